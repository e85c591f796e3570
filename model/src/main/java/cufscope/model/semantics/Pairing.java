package cufscope.model.semantics;

import cufscope.model.facts.ShapeKind;
import cufscope.model.messages.Mismatch;
import cufscope.model.syntax.Attribute;
import cufscope.model.syntax.Expr;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The actual arguments of a call set against the dummies of one procedure, by position and keyword. */
public final class Pairing {
    public record Actual(@Nullable String keyword, Expr expr, Operand operand) {}

    /** The actual is null where it is absent. */
    public record Pair(Variable dummy, @Nullable Actual actual) {}

    private final Callee.Specific callee;
    private final Procedure procedure;
    private final List<Pair> pairs = new ArrayList<>();
    private @Nullable Mismatch misfit;

    public Pairing(Callee.Specific callee, List<Actual> actuals, Operands operands) {
        this.callee = callee;
        procedure = callee.procedure();
        List<Variable> dummies = procedure.dummies();
        dummies.forEach(dummy -> pairs.add(new Pair(dummy, null)));
        int passed = callee.passedPosition();
        if (callee.passed() != null) {
            place(passed, new Actual(null, callee.passed(), operands.describe(callee.passed())));
        }
        int position = 0;
        for (Actual actual : actuals) {
            position += position == passed ? 1 : 0;
            place(actual.keyword() == null ? position++ : indexOf(actual.keyword()), actual);
        }
    }

    public static List<Actual> describe(List<Expr> arguments, Operands operands) {
        List<Actual> actuals = new ArrayList<>(arguments.size());
        for (Expr argument : arguments) {
            String keyword =
                    argument instanceof Expr.Keyword keyed ? keyed.name().name() : null;
            actuals.add(new Actual(keyword, argument.unkeyed(), operands.describe(argument)));
        }
        return actuals;
    }

    public Callee.Specific callee() {
        return callee;
    }

    public Procedure procedure() {
        return procedure;
    }

    /** In the dummies' order. */
    public List<Pair> pairs() {
        return pairs;
    }

    /** Why an actual has no dummy, or a dummy that needs one no actual; null if neither is so. */
    public @Nullable Mismatch incompleteness() {
        return misfit != null
                ? misfit
                : pairs.stream()
                        .filter(pair -> pair.actual() == null && !pair.dummy().has(Attribute.Kind.OPTIONAL))
                        .map(pair -> new Mismatch.NoArgument(pair.dummy().spelling()))
                        .findFirst()
                        .orElse(null);
    }

    /** Whether a generic can or may choose this procedure, memory spaces aside. */
    public boolean fits() {
        return misfit == null && firstFailing() == null;
    }

    /** Why a generic cannot choose this procedure, memory spaces aside; null if it can or may. */
    public @Nullable Mismatch failure() {
        Pair pair = misfit == null ? firstFailing() : null;
        if (pair == null) {
            return misfit;
        }
        Actual actual = pair.actual();
        return actual == null
                ? new Mismatch.NoArgument(pair.dummy().spelling())
                : mismatch(pair.dummy(), actual.operand());
    }

    private @Nullable Pair firstFailing() {
        for (Pair pair : pairs) {
            Actual actual = pair.actual();
            if (actual == null
                    ? !pair.dummy().has(Attribute.Kind.OPTIONAL)
                    : !matches(pair.dummy(), actual.operand())) {
                return pair;
            }
        }
        return null;
    }

    /** Whether every type, kind and rank that {@link #failure} compares is known. */
    public boolean isCertain() {
        return !procedure.isDoubtful()
                && pairs.stream()
                        .allMatch(pair -> pair.actual() == null
                                || (isKnown(pair.dummy().type())
                                        && isKnown(pair.actual().operand().type())
                                        && pair.actual().operand().rank() != Operand.UNKNOWN_RANK));
    }

    Operand result() {
        Variable result = procedure.result();
        if (result == null || result.cudaAttribute() != null || result.has(Attribute.Kind.POINTER)) {
            return result == null ? Operand.UNKNOWN : new Operand(result.type(), result.rank(), List.of(), true);
        }
        List<Operand> given = pairs.stream()
                .map(Pair::actual)
                .filter(Objects::nonNull)
                .map(Actual::operand)
                .toList();
        return Operand.value(result.type(), procedure.isElemental() ? Operands.elementalRank(given) : result.rank());
    }

    private int indexOf(String keyword) {
        return IntStream.range(0, pairs.size())
                .filter(i -> pairs.get(i).dummy().name().equals(keyword))
                .findFirst()
                .orElse(-1);
    }

    private void place(int index, Actual actual) {
        if (index < 0 || index >= pairs.size()) {
            misfit = actual.keyword() != null
                    ? new Mismatch.NoSuchDummy(actual.keyword())
                    : new Mismatch.TooMany(pairs.size());
        } else if (pairs.get(index).actual() != null) {
            misfit = new Mismatch.GivenTwice(pairs.get(index).dummy().spelling());
        } else {
            pairs.set(index, new Pair(pairs.get(index).dummy(), actual));
        }
    }

    private boolean matches(Variable dummy, Operand actual) {
        return dummy.isProcedure() ? actual.opaque() : accepts(dummy, actual.type()) && acceptsRank(dummy, actual);
    }

    private static Mismatch mismatch(Variable dummy, Operand actual) {
        if (dummy.isProcedure()) {
            return new Mismatch.WantsProcedure(dummy.spelling());
        }
        return accepts(dummy, actual.type())
                ? new Mismatch.OtherRank(dummy.spelling(), dummy.rank(), actual.rank())
                : new Mismatch.OtherType(
                        dummy.spelling(), dummy.type().spelling(), actual.type().spelling());
    }

    private boolean acceptsRank(Variable dummy, Operand actual) {
        return dummy.rank() == actual.rank() || actual.rank() == Operand.UNKNOWN_RANK || takesAnyRank(dummy, procedure);
    }

    public static boolean takesAnyRank(Variable dummy, Procedure procedure) {
        return dummy.ignores('r')
                || procedure.isElemental()
                || dummy.rank() == Operand.UNKNOWN_RANK
                || (dummy.type() instanceof Type.Any any
                        && !any.polymorphic()
                        && dummy.shape() == ShapeKind.ASSUMED_SIZE);
    }

    /** Whether a dummy takes, or may take, data of this type and kind. */
    public static boolean accepts(Variable dummy, Type actual) {
        Type wanted = dummy.type();
        if (dummy.ignores('t')
                || wanted instanceof Type.Unknown
                || actual instanceof Type.Unknown
                || wanted instanceof Type.Any) {
            return true;
        } else if (wanted instanceof Type.Derived(var declared, boolean polymorphic)
                && actual instanceof Type.Derived(var given, var _)) {
            // SEQUENCE and bind(c) types of one name are the same type wherever they are defined.
            return declared.name().equals(given.name())
                    || (polymorphic && (given.extendsOrIs(declared) || given.isIncomplete()));
        }
        return wanted.category() == actual.category()
                && (dummy.ignores('k') || wanted.kind() == 0 || actual.kind() == 0 || wanted.kind() == actual.kind());
    }

    private static boolean isKnown(Type type) {
        return !(type instanceof Type.Unknown) && !(type instanceof Type.Intrinsic && type.kind() == 0);
    }
}
