package cufscope.model.threads;

import cufscope.model.facts.Location;
import cufscope.model.facts.MemoryAccess;
import cufscope.model.values.Algebra;
import cufscope.model.values.Formula;
import cufscope.model.values.FormulaText;
import cufscope.model.values.Name;
import cufscope.model.values.Operator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** Writes each subscript as a formula, by putting in the assignments above it. What differs between ways or passes keeps its name. */
final class AccessFormulas {
    private static final int MAX_LENGTH = 100;
    private static final Location NOWHERE = Location.ofLine("", 1);

    private final KernelCode code;
    private final Map<Integer, List<String>> subscripts = new HashMap<>();
    /** For each open block, the slots at each jump to its end. */
    private final Map<Integer, List<Formula[]>> leavers = new HashMap<>();

    private Formula[] slots;
    private int symbols;

    private AccessFormulas(KernelCode code) {
        this.code = code;
        slots = new Formula[code.slotNames().size()];
        Arrays.setAll(slots, this::named);
        code.paddings().values().forEach(slot -> slots[slot] = Formula.ZERO);
    }

    static List<MemoryAccess> accesses(KernelCode code) {
        AccessFormulas formulas = new AccessFormulas(code);
        formulas.run(code.prologue());
        formulas.run(code.body());
        return IntStream.range(0, code.sites().size())
                .filter(site -> code.sites().get(site).isListed())
                .mapToObj(
                        site -> code.sites().get(site).access().with(formulas.subscripts.getOrDefault(site, List.of())))
                .toList();
    }

    private Formula named(int slot) {
        String name = code.slotNames().get(slot);
        return name.isEmpty() ? Formula.UNKNOWN : symbol(name);
    }

    private Formula symbol(String text) {
        return new Formula.Symbol(
                new Name(MemoryAccess.folded(text), text, "", NOWHERE, Name.Kind.INTEGER, false),
                ++symbols,
                new Formula.Symbol.Source.Written());
    }

    private void run(List<Instruction> instructions) {
        for (Instruction instruction : instructions) {
            switch (instruction) {
                case Instruction.Assign(int slot, Term term) -> {
                    Formula value = formula(term);
                    boolean index = code.ranges().stream().anyMatch(range -> range.slot() == slot);
                    slots[slot] = index || value instanceof Formula.Opaque || value.size() > MAX_LENGTH / 2
                            ? named(slot)
                            : value;
                }
                case Instruction.Store(Reference target, Term value) -> {
                    var _ = formula(value);
                    var _ = note(target);
                }
                case Instruction.Evaluate(Term term) -> {
                    var _ = formula(term);
                }
                case Instruction.If fork -> fork(fork);
                case Instruction.Block block -> block(block);
                case Instruction.Loop loop -> {
                    loop.changed().forEach(slot -> slots[slot] = named(slot));
                    run(loop.body());
                    loop.changed().forEach(slot -> slots[slot] = named(slot));
                }
                case Instruction.Leave(int label) ->
                    leavers.computeIfAbsent(label, _ -> new ArrayList<>()).add(slots.clone());
                case Instruction.Barrier _ -> {}
            }
        }
    }

    private void fork(Instruction.If fork) {
        var _ = formula(fork.condition());
        Formula[] before = slots.clone();
        run(fork.then());
        Formula[] then = slots;
        slots = before;
        run(fork.otherwise());
        if (fork.then().isEmpty() || !(fork.then().getLast() instanceof Instruction.Leave)) {
            join(then);
        }
    }

    private void block(Instruction.Block block) {
        run(block.body());
        leavers.getOrDefault(block.label(), List.of()).forEach(this::join);
        leavers.remove(block.label());
    }

    private void join(Formula[] other) {
        for (int slot = 0; slot < slots.length; slot++) {
            slots[slot] = slots[slot].equals(other[slot]) ? slots[slot] : named(slot);
        }
    }

    private Formula note(Reference reference) {
        List<String> written = new ArrayList<>();
        for (Reference.Subscript each : reference.subscripts()) {
            written.add(Objects.requireNonNullElse(FormulaText.of(formula(each.index())), "?"));
        }
        subscripts.put(reference.site(), written);
        String element = code.sites().get(reference.site()).access().name()
                + (written.isEmpty() ? "" : "(" + String.join(",", written) + ")");
        return element.length() > MAX_LENGTH ? Formula.UNKNOWN : symbol(element);
    }

    private Formula formula(Term term) {
        return switch (term) {
            case Term.Constant(long value) -> Lanes.isKnown(value) ? Formula.of(value) : Formula.UNKNOWN;
            case Term.Slot(int number) -> slots[number];
            case Term.Operation(var operator, Term left, Term right) ->
                operation(operator, formula(left), formula(right));
            case Term.Load(Reference source) -> note(source);
            case Term.Blend blend -> {
                blend.operands().forEach(operand -> run(List.of(new Instruction.Evaluate(operand))));
                yield Formula.UNKNOWN;
            }
            case Term.Lookup lookup -> {
                var _ = formula(lookup.position());
                yield Formula.UNKNOWN;
            }
            case Term.After(var body, Term result) -> {
                run(body);
                yield formula(result);
            }
        };
    }

    private static Formula operation(LaneOperator operator, Formula a, Formula b) {
        return switch (operator) {
            case ADD -> Algebra.plus(a, b);
            case SUBTRACT -> Algebra.minus(a, b);
            case MULTIPLY, MULTIPLY_WIDE -> Algebra.times(a, b);
            case DIVIDE -> Algebra.apply(Operator.DIVIDE, a, b);
            case POWER -> Algebra.apply(Operator.POWER, a, b);
            case MOD -> Algebra.apply(Operator.MOD, a, b);
            case MODULO -> Algebra.apply(Operator.MODULO, a, b);
            case MIN -> Algebra.apply(Operator.MIN, a, b);
            case MAX -> Algebra.apply(Operator.MAX, a, b);
            case BIT_AND -> Algebra.apply(Operator.BIT_AND, a, b);
            case BIT_OR -> Algebra.apply(Operator.BIT_OR, a, b);
            case BIT_XOR -> Algebra.apply(Operator.BIT_XOR, a, b);
            case SHIFT, EQUAL, UNEQUAL, LESS, AT_MOST, AND, OR -> Formula.UNKNOWN;
        };
    }
}
