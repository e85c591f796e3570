package cufscope.model.threads;

import cufscope.model.facts.Bounds;
import cufscope.model.facts.Hazard;
import java.util.List;
import java.util.Objects;

/** A fault that the threads of one trial showed. */
sealed interface Incident {
    /** What tells it from the others, and finds it again in another trial. */
    record Key(Hazard.Kind kind, List<?> places) {}

    /** @param site -1 at a barrier */
    record Party(int site, List<Long> block, int thread, List<Long> subscripts) {}

    /**
     * @param dimension the subscript that is out of its bounds; -1 if only the memory is left
     * @param bounds of that dimension or, counting elements from 1, of the memory
     * @param position the subscript, or the element's number in the memory
     */
    record Overrun(Party party, int dimension, Bounds bounds, long position, boolean leavesMemory) implements Incident {
        boolean isBelow() {
            return position < Objects.requireNonNull(bounds.lower());
        }

        /** From the bound that it has passed. */
        long distance() {
            return Math.abs(position - Objects.requireNonNull(isBelow() ? bounds.lower() : bounds.upper()));
        }
    }

    record Divergence(Instruction.Barrier barrier, Party arriving, Party absent) implements Incident {}

    /** @param update whether both are one statement's change to a location that it reads too */
    record Clash(Party earlier, Party later, boolean update) implements Incident {}

    default Key key() {
        return this instanceof Overrun overrun
                ? new Key(
                        Hazard.Kind.OUT_OF_BOUNDS, List.of(overrun.party.site(), overrun.dimension, overrun.isBelow()))
                : subject();
    }

    /** One access may pass several bounds, and is told once. */
    default Key subject() {
        return switch (this) {
            case Overrun overrun -> new Key(Hazard.Kind.OUT_OF_BOUNDS, List.of(overrun.party.site()));
            case Divergence divergence ->
                new Key(Hazard.Kind.DIVERGENT_BARRIER, List.of(divergence.barrier.location()));
            case Clash(var earlier, var later, var _) ->
                new Key(
                        Hazard.Kind.RACE,
                        List.of(Math.min(earlier.site(), later.site()), Math.max(earlier.site(), later.site())));
        };
    }
}
