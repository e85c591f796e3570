package cufscope.model.threads;

import static cufscope.model.facts.MemoryAccess.Kind.ATOMIC;
import static cufscope.model.facts.MemoryAccess.Kind.READ;
import static cufscope.model.facts.MemoryAccess.Kind.WRITE;

import cufscope.model.facts.MemoryAccess;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Races by their definition, pair by pair. Between what must be reported and what may be lies a margin of idioms. */
record PlainRaces(Specimen specimen) {
    /** Whether two accesses may be called a race. */
    boolean collide(Touch one, Touch other) {
        boolean oneBlock = one.block() == other.block();
        boolean writes = one.is(WRITE) && other.is(WRITE);
        boolean inStep = oneBlock && one.warp() == other.warp() && !(writes && one.time() == other.time());
        return (oneBlock
                        ? one.thread() != other.thread() && one.barriers() == other.barriers()
                        : !one.array().shared())
                && !inStep
                && (one.place().kind() != other.place().kind() || writes)
                && !(writes && one.value() == other.value() && !updates(one) && !updates(other))
                && one.array().equals(other.array())
                && one.subscripts().equals(other.subscripts());
    }

    /** The arrays on which a race must be reported. */
    Set<String> racyArrays(Stream<Touch> touches) {
        return locations(touches)
                .filter(this::hasRace)
                .map(location -> location.getFirst().array().name())
                .collect(Collectors.toSet());
    }

    private static Stream<List<Touch>> locations(Stream<Touch> touches) {
        return touches
                .filter(touch -> !touch.strays() && !touch.array().name().equals("a"))
                .collect(Collectors.groupingBy(touch ->
                        List.of(touch.array().name(), touch.array().shared() ? touch.block() : 0, touch.offset())))
                .values()
                .stream();
    }

    /** Whether a write meets another thread's access of a kind in one block, be it an idiom or not. */
    static boolean meet(List<Touch> block, MemoryAccess.Kind kind) {
        return locations(block.stream())
                .anyMatch(location -> location.stream()
                        .filter(write -> write.is(WRITE))
                        .anyMatch(write -> location.stream()
                                .anyMatch(other -> other.is(kind)
                                        && other.thread() != write.thread()
                                        && other.barriers() == write.barriers())));
    }

    private boolean hasRace(List<Touch> location) {
        List<Touch> writes = location.stream().filter(touch -> touch.is(WRITE)).toList();
        // A reader cannot tell whether a value was written once more.
        boolean repeated = writes.stream().mapToLong(Touch::value).distinct().count() < writes.size();
        // Of the changes that one statement makes alike, the first and the last lie furthest apart.
        Stream<Touch> changes = location.stream()
                .filter(touch -> !touch.is(READ))
                .collect(Collectors.groupingBy(touch -> List.of(touch.value(), touch.time())))
                .values()
                .stream()
                .flatMap(alike -> Stream.of(alike.getFirst(), alike.getLast()));
        return changes.anyMatch(change ->
                location.stream().anyMatch(other -> collide(change, other) && harms(change, other, repeated)));
    }

    /** Peeking at global memory that atomics change is an idiom. */
    private boolean harms(Touch change, Touch other, boolean repeated) {
        return switch (other.place().kind()) {
            case READ -> change.is(ATOMIC) ? change.array().shared() : !repeated;
            case WRITE -> change.is(ATOMIC) || surelyDiffer(change, other) || updates(change);
            case ATOMIC -> true;
        };
    }

    /** Threads that run alone cannot tell what shared memory holds, which may be one value in many places. */
    private boolean surelyDiffer(Touch one, Touch other) {
        return one.value() != other.value() && !(storesFromShared(one) && storesFromShared(other));
    }

    private boolean storesFromShared(Touch write) {
        return statement(write).matches(".* = .*\\b(s\\(|tile\\(|old).*");
    }

    private String statement(Touch touch) {
        return specimen.body().get(touch.place().line() - specimen.firstLine());
    }

    /** Whether its statement reads the element that it writes, so that the value depends on who comes first. */
    private boolean updates(Touch write) {
        return statement(write).contains("= " + write.place().text());
    }
}
