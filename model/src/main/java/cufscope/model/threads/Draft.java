package cufscope.model.threads;

import static cufscope.model.threads.Term.Constant.UNKNOWN;

import cufscope.model.facts.Geometry;
import cufscope.model.facts.Location;
import cufscope.model.facts.Reason;
import cufscope.model.messages.Unexamined;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BinaryOperator;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A {@link KernelCode} while it is written. */
final class Draft {
    private static final int MAX_INSTRUCTIONS = 20_000;
    private static final int MAX_ORIGINS = 3;

    /** The kernel holds something that cannot be translated. */
    static final class Refusal extends RuntimeException {
        private static final long serialVersionUID = 1;
        final transient Unexamined cause;

        Refusal(Unexamined cause) {
            super(null, null, false, false);
            this.cause = cause;
        }
    }

    record Guard(String text, Location location) {}

    /** What the body of a loop does, which matters where some of its passes are left out. */
    private static final class Footing {
        final Set<Integer> changed = new TreeSet<>();
        final Set<Integer> left = new TreeSet<>();
        boolean synchronizes;
    }

    final Map<LaunchValue, Term.Slot> inputs = new LinkedHashMap<>();
    final Map<Integer, LaunchValue.Role> roles = new HashMap<>();
    final Map<String, Integer> paddings = new TreeMap<>();
    final List<KernelCode.Memory> memories = new ArrayList<>();
    final List<KernelCode.Site> sites = new ArrayList<>();
    final List<KernelCode.LoopRange> ranges = new ArrayList<>();
    final Set<KernelCode.Trait> traits = EnumSet.noneOf(KernelCode.Trait.class);
    final List<Guard> guards = new ArrayList<>();

    private final List<String> slotNames = new ArrayList<>();
    private final Set<Integer> builtInsUsed = new TreeSet<>();
    private final Map<Integer, List<Reason>> origins = new HashMap<>();
    private final List<Instruction> prologue = new ArrayList<>();
    private List<Instruction> current = new ArrayList<>();
    private Deque<Footing> loops = new ArrayDeque<>();
    private int labels = KernelCode.END;
    private int barriers;
    private int instructions;

    Draft() {
        KernelCode.BUILT_INS.forEach(name -> Geometry.AXES.forEach(axis -> slotNames.add(name + "%" + axis)));
    }

    KernelCode finish(List<Instruction> body) {
        return new KernelCode(
                prologue,
                List.of(new Instruction.Block(KernelCode.END, body)),
                slotNames,
                inputs.values().stream().map(Term.Slot::number).toList(),
                paddings,
                memories,
                sites,
                ranges,
                traits,
                builtInsUsed);
    }

    Term.Slot slot(String name) {
        slotNames.add(name);
        return new Term.Slot(slotNames.size() - 1);
    }

    Term builtIn(int which, int axis) {
        builtInsUsed.add(which + axis);
        return new Term.Slot(which + axis);
    }

    Term.Slot input(LaunchValue wanted, String name) {
        return inputs.computeIfAbsent(wanted, _ -> slot(name));
    }

    Term playing(LaunchValue.Role role, Term term) {
        term.slots().forEach(slot -> roles.merge(slot, role, BinaryOperator.maxBy(Comparator.naturalOrder())));
        return term;
    }

    @Nullable
    Location innermostTest() {
        return guards.isEmpty() ? null : guards.getLast().location();
    }

    int label() {
        return ++labels;
    }

    /** The barriers so far. */
    int interval() {
        return barriers;
    }

    void add(Instruction instruction) {
        if (++instructions > MAX_INSTRUCTIONS) {
            throw new Refusal(new Unexamined.TooLong(MAX_INSTRUCTIONS));
        }
        current.add(instruction);
    }

    void assign(Term.Slot slot, Term value) {
        loops.forEach(loop -> loop.changed.add(slot.number()));
        add(new Instruction.Assign(slot.number(), value));
    }

    /** Notes the statement that gave an integer its value. */
    void trace(Term.Slot slot, Term value, Reason statement) {
        origins.put(
                slot.number(),
                Stream.concat(Stream.of(statement), originsOf(value).stream())
                        .limit(MAX_ORIGINS)
                        .toList());
    }

    List<Reason> originsOf(Term term) {
        return term.slots()
                .flatMap(slot -> origins.getOrDefault(slot, List.of()).stream())
                .distinct()
                .limit(MAX_ORIGINS)
                .toList();
    }

    /** The value as it is now, to be used several times. */
    Term fixed(Term value) {
        if (value instanceof Term.Constant) {
            return value;
        }
        Term.Slot copy = slot("");
        assign(copy, value);
        origins.put(copy.number(), originsOf(value));
        return copy;
    }

    void leave(int label) {
        loops.forEach(loop -> loop.left.add(label));
        add(new Instruction.Leave(label));
    }

    void barrier(Location location, boolean ofBlock, boolean certain) {
        loops.forEach(loop -> loop.synchronizes = true);
        barriers += certain ? 1 : 0;
        add(new Instruction.Barrier(location, ofBlock, innermostTest()));
    }

    /** The instructions that some work adds, kept apart. */
    List<Instruction> apart(Runnable work) {
        List<Instruction> outer = current;
        int guarded = guards.size();
        current = new ArrayList<>();
        work.run();
        List<Instruction> made = current;
        current = outer;
        guards.subList(guarded, guards.size()).clear();
        return made;
    }

    /** A value whose instructions run where it stands in its expression. */
    Term inPlace(Supplier<Term> work) {
        List<Term> result = new ArrayList<>(1);
        List<Instruction> body = apart(() -> result.add(work.get()));
        return body.isEmpty() ? result.getFirst() : new Term.After(body, result.getFirst());
    }

    /** Works something out before the kernel's first statement. */
    <T> T atStart(Supplier<T> work) {
        Deque<Footing> open = loops;
        List<Instruction> outer = current;
        loops = new ArrayDeque<>();
        current = prologue;
        T result = work.get();
        current = outer;
        loops = open;
        return result;
    }

    /** The threads that end go first, so that a barrier in the other branch does not wait for them. */
    void when(Term condition, Runnable then, Runnable otherwise) {
        List<Instruction> yes = apart(then);
        List<Instruction> no = apart(otherwise);
        add(
                ends(no) && !ends(yes) && !yes.isEmpty()
                        ? new Instruction.If(condition.not(), no, yes)
                        : new Instruction.If(condition, yes, no));
    }

    private static boolean ends(List<Instruction> body) {
        return !body.isEmpty() && body.getLast().equals(new Instruction.Leave(KernelCode.END));
    }

    void block(int label, Runnable body) {
        add(new Instruction.Block(label, apart(body)));
    }

    /** A loop that only a jump to its exit ends. */
    void loop(int exit, Runnable body) {
        loop(exit, slot(""), UNKNOWN, body);
    }

    void countedLoop(int exit, Term.Slot index, Term from, Term to, Term by, Runnable body) {
        boolean downwards = by instanceof Term.Constant(long value) && value < 0;
        Term first = fixed(playing(downwards ? LaunchValue.Role.SIZE : LaunchValue.Role.START, from));
        Term step = fixed(by);
        Term trips = fixed(first.countTo(to, step));
        Term.Slot pass = slot("");
        loop(exit, pass, trips, () -> {
            when(
                    Term.of(LaneOperator.AT_MOST, trips, pass),
                    () -> {
                        assign(index, first.plus(trips.times(step)));
                        add(new Instruction.Leave(exit));
                    },
                    () -> {});
            assign(index, first.plus(pass.times(step)));
            body.run();
        });
    }

    private void loop(int exit, Term.Slot pass, Term trips, Runnable body) {
        Footing footing = new Footing();
        loops.push(footing);
        List<Instruction> made = apart(body);
        loops.pop();
        add(new Instruction.Block(
                exit,
                List.of(new Instruction.Loop(
                        exit,
                        pass.number(),
                        trips,
                        made,
                        List.copyOf(footing.changed),
                        List.copyOf(footing.left),
                        footing.synchronizes))));
    }
}
