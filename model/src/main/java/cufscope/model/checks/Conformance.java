package cufscope.model.checks;

import cufscope.model.facts.Bounds;
import cufscope.model.facts.ShapeKind;
import cufscope.model.facts.TypeCategory;
import cufscope.model.messages.Excerpt;
import cufscope.model.messages.Mismatch;
import cufscope.model.semantics.Intrinsics;
import cufscope.model.semantics.Operand;
import cufscope.model.semantics.Operands;
import cufscope.model.semantics.Pairing;
import cufscope.model.semantics.Procedure;
import cufscope.model.semantics.Step;
import cufscope.model.semantics.Type;
import cufscope.model.semantics.Variable;
import cufscope.model.syntax.Attribute;
import cufscope.model.syntax.Expr;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The language's rules for the arguments of one specific procedure, memory spaces aside. What is unknown conforms. */
record Conformance(Step step, Procedure callee) {
    /** One way in which a call fails them; the pair is null where it concerns the call as a whole. */
    record Breach(Mismatch mismatch, Pairing.@Nullable Pair pair) {}

    /** Where the arguments do not line up with the dummies, that alone is told. */
    List<Breach> breaches(Pairing pairing, List<Pairing.Actual> actuals) {
        Mismatch slip = slip(pairing, actuals);
        if (slip != null) {
            return List.of(new Breach(slip, null));
        }
        List<Breach> found = new ArrayList<>(0);
        for (Pairing.Pair pair : pairing.pairs()) {
            Mismatch mismatch = pair.actual() == null ? null : of(pair.dummy(), pair.actual());
            if (mismatch != null) {
                found.add(new Breach(mismatch, pair));
            }
        }
        return found;
    }

    /** Why the arguments do not line up with the dummies; null if they do. */
    @Nullable
    Mismatch slip(Pairing pairing, List<Pairing.Actual> actuals) {
        Mismatch slip = pairing.incompleteness();
        boolean counted = slip instanceof Mismatch.TooMany || slip instanceof Mismatch.NoArgument;
        if (!counted || actuals.stream().anyMatch(actual -> actual.keyword() != null)) {
            return slip;
        }
        List<Variable> dummies = pairing.pairs().stream()
                .filter(pair -> pair.actual() == null
                        || !pair.actual().expr().equals(pairing.callee().passed()))
                .map(Pairing.Pair::dummy)
                .toList();
        if (actuals.size() < dummies.size() && dummies.stream().anyMatch(dummy -> dummy.has(Attribute.Kind.OPTIONAL))) {
            return slip;
        }
        Variable skipped = actuals.size() == dummies.size() - 1 ? skipped(dummies, actuals) : null;
        return skipped == null
                ? new Mismatch.OtherCount(dummies.size(), actuals.size())
                : new Mismatch.Skipped(skipped.spelling(), dummies.size(), actuals.size());
    }

    /** The one dummy without which the others suit the actuals best; null if there are several. */
    private @Nullable Variable skipped(List<Variable> dummies, List<Pairing.Actual> actuals) {
        Variable best = null;
        for (int gap = 0, score = 0, highest = Integer.MIN_VALUE; gap < dummies.size(); gap++) {
            if (gap > 0) {
                Pairing.Actual moved = actuals.get(gap - 1);
                score += likeness(dummies.get(gap - 1), moved) - likeness(dummies.get(gap), moved);
            }
            best = score > highest ? dummies.get(gap) : score == highest ? null : best;
            highest = Math.max(highest, score);
        }
        return best;
    }

    private int likeness(Variable dummy, Pairing.Actual actual) {
        Operand operand = actual.operand();
        boolean namesake =
                operand.isDesignator() && GpuTies.stem(operand.last().name()).equals(GpuTies.stem(dummy.name()));
        return (of(dummy, actual) == null ? 2 : 0) + (namesake ? 1 : 0);
    }

    @Nullable
    Mismatch of(Variable dummy, Pairing.Actual actual) {
        Mismatch ofType = ofType(dummy, actual);
        return ofType != null || !isComparable(dummy, actual) || dummy.isProcedure() ? ofType : ofShape(dummy, actual);
    }

    @Nullable
    Mismatch ofType(Variable dummy, Pairing.Actual actual) {
        Operand operand = actual.operand();
        if (!isComparable(dummy, actual)) {
            return null;
        } else if (dummy.isProcedure()) {
            // A scalar may be a function that nothing has called yet.
            return operand.isVariable() && operand.rank() == 0 ? null : new Mismatch.WantsProcedure(dummy.spelling());
        }
        return Pairing.accepts(dummy, operand.type()) || areNamesakes(dummy.type(), operand.type())
                ? null
                : new Mismatch.ActualOfOtherType(
                        written(actual),
                        operand.type().spelling(),
                        dummy.spelling(),
                        dummy.type().spelling());
    }

    /** A program may bring a dim3 of its own. */
    static boolean areNamesakes(Type one, Type other) {
        return one instanceof Type.Derived && one.spelling().equalsIgnoreCase(other.spelling());
    }

    private @Nullable Mismatch ofShape(Variable dummy, Pairing.Actual actual) {
        Operand operand = actual.operand();
        if (Pairing.takesAnyRank(dummy, callee) || !hasSureRank(actual)) {
            return null;
        }
        boolean bySequence = dummy.shape() == ShapeKind.EXPLICIT || dummy.shape() == ShapeKind.ASSUMED_SIZE;
        if (bySequence ? operand.rank() == 0 && !startsSequence(actual) : operand.rank() != dummy.rank()) {
            return new Mismatch.ActualOfOtherRank(written(actual), operand.rank(), dummy.spelling(), dummy.rank());
        } else if (dummy.takesShapeFromActual()
                && operand.isWhole()
                && operand.last().shape() == ShapeKind.ASSUMED_SIZE) {
            return new Mismatch.ActualOfNoShape(written(actual), dummy.spelling());
        } else if (dummy.isIndirect() && !suitsIndirect(dummy, operand)) {
            return new Mismatch.ActualNotIndirect(written(actual), dummy.spelling(), dummy.indirection());
        }
        return ofSize(dummy, actual);
    }

    @Nullable
    Mismatch ofSize(Variable dummy, Pairing.Actual actual) {
        Operand operand = actual.operand();
        boolean alike = operand.isWhole()
                && isComparable(dummy, actual)
                && dummy.type().equals(operand.type())
                && dummy.type().category() != TypeCategory.CHARACTER
                && !dummy.ignores('r')
                // A dummy's last extent is often only a token.
                && !operand.last().isDummy();
        Long given = alike ? elements(operand.last()) : null;
        Long wanted = given == null ? null : elements(dummy);
        return given != null && wanted != null && given < wanted
                ? new Mismatch.ActualTooSmall(written(actual), given, dummy.spelling(), wanted)
                : null;
    }

    private static @Nullable Long elements(Variable array) {
        double count = 1;
        for (Bounds bounds : array.dimensions()) {
            Long extent = bounds.extent();
            if (extent == null) {
                return null;
            }
            count *= extent;
        }
        return array.shape() == ShapeKind.EXPLICIT ? Long.valueOf((long) count) : null;
    }

    private static boolean suitsIndirect(Variable dummy, Operand actual) {
        return dummy.ignores('t')
                || dummy.ignores('p')
                || (dummy.has(Attribute.Kind.POINTER) && dummy.has(Attribute.Kind.INTENT_IN))
                || (actual.isWhole() && actual.last().indirection() == dummy.indirection());
    }

    /** An element stands for the rest of its array, and a string for its characters. */
    private static boolean startsSequence(Pairing.Actual actual) {
        Operand operand = actual.operand();
        return operand.type() instanceof Type.Unknown
                || operand.type().category() == TypeCategory.CHARACTER
                || operand.parts().stream().anyMatch(part -> part.variable().rank() != 0);
    }

    private boolean hasSureRank(Pairing.Actual actual) {
        return actual.operand().rank() != Operand.UNKNOWN_RANK
                && Operands.subscripts(actual.expr()).stream()
                        .allMatch(subscript -> subscript instanceof Expr.Range
                                || step.describe(subscript).rank() != Operand.UNKNOWN_RANK);
    }

    private boolean isComparable(Variable dummy, Pairing.Actual actual) {
        Operand operand = actual.operand();
        return !operand.opaque()
                && !dummy.name().equals("*")
                && dummy.hidingMacro() == null
                && operand.parts().stream()
                        .noneMatch(part -> part.variable().scope().hasGapInDeclarations()
                                && part.variable().rank() == 0
                                && dummy.rank() != 0)
                && (operand.isDesignator() || !guessesResult(actual.expr()));
    }

    /** A function that nothing declares may be an intrinsic of some compiler's, whose result its first letter does not tell. */
    private boolean guessesResult(Expr root) {
        List<Expr> undeclared = new ArrayList<>(0);
        Step.walk(root, expr -> {
            if (expr instanceof Expr.Apply(var _, var _, Expr.Name name, var _)
                    && !step.scope().mayKnow(name.name())
                    && !Intrinsics.exists(name.name())) {
                undeclared.add(name);
            }
            return true;
        });
        return !undeclared.isEmpty();
    }

    private Excerpt written(Pairing.Actual actual) {
        return Report.excerpt(step, actual.expr());
    }
}
