package cufscope.model.checks;

import cufscope.model.facts.Message;
import cufscope.model.facts.Remedy;
import cufscope.model.facts.TypeCategory;
import cufscope.model.messages.ArgumentFault;
import cufscope.model.messages.Excerpt;
import cufscope.model.messages.Mismatch;
import cufscope.model.semantics.Operand;
import cufscope.model.semantics.Pairing;
import cufscope.model.semantics.Step;
import cufscope.model.semantics.Type;
import cufscope.model.semantics.Variable;
import cufscope.model.syntax.Expr;
import cufscope.model.syntax.TypeSpec;
import org.jspecify.annotations.Nullable;

/** What can be said of an actual and a dummy that differ only in kind. */
record Kinds(Step step, Variable dummy, Pairing.Actual actual) {
    /** Null unless the breach is of that sort. */
    static @Nullable Kinds of(Step step, Conformance.Breach breach) {
        Pairing.Pair pair = breach.pair();
        Pairing.Actual actual = pair == null ? null : pair.actual();
        return pair != null
                        && actual != null
                        && breach.mismatch() instanceof Mismatch.ActualOfOtherType
                        && pair.dummy().type() instanceof Type.Intrinsic wanted
                        && wanted.category() == actual.operand().type().category()
                ? new Kinds(step, pair.dummy(), actual)
                : null;
    }

    /** Whether a compiler that sees the interface may convert the actual. */
    boolean isConvertible() {
        return !actual.operand().isVariable() && actual.operand().rank() == 0 && !isReal();
    }

    /** The fault, with a hint where the narrower side has a default kind that a compiler's option would widen. */
    Message hinted(Message fault) {
        Operand operand = actual.operand();
        int wanted = dummy.type().kind();
        int given = operand.type().kind();
        boolean widened = (wanted == 4 && given == 8 && hasDefaultKind(dummy))
                || (wanted == 8 && given == 4 && (!operand.isDesignator() || hasDefaultKind(operand.last())));
        return widened && !step.scope().compilation().options().saysLanguage()
                ? new ArgumentFault.UnlessWidened(fault, isReal())
                : fault;
    }

    /** A literal can be written in the dummy's kind; of two variables, either may be the wrong one. */
    @Nullable
    Remedy remedy() {
        Expr literal = actual.expr() instanceof Expr.Unary signed ? signed.operand() : actual.expr();
        boolean plain = (literal instanceof Expr.RealLiteral real && real.kind() == null)
                || (literal instanceof Expr.IntegerLiteral whole
                        && whole.kind() == null
                        && dummy.type().kind() == 8);
        String text = step.scope().text(literal);
        if (!plain || !text.matches("[\\d.]+([eEdD][-+]?\\d+)?")) {
            return null;
        }
        String rewritten = text.replaceFirst("[dD]", "e") + "_" + kindName();
        return Remedies.of(
                new ArgumentFault.Rewrite(new Excerpt(text), new Excerpt(rewritten)),
                Remedies.replace(Remedies.treeOf(step), literal, rewritten));
    }

    /** The dummy's own name for its kind, if the caller knows that too. */
    private String kindName() {
        return dummy.typeSpec() instanceof TypeSpec.Intrinsic spec
                        && spec.kind() instanceof Expr.Name name
                        && step.scope().find(name.name()) instanceof Variable constant
                        && constant.equals(dummy.scope().find(name.name()))
                ? constant.spelling()
                : Integer.toString(dummy.type().kind());
    }

    private boolean isReal() {
        return dummy.type().category() == TypeCategory.REAL || dummy.type().category() == TypeCategory.COMPLEX;
    }

    private static boolean hasDefaultKind(Variable variable) {
        return variable.typeSpec() == null
                || (variable.typeSpec() instanceof TypeSpec.Intrinsic spec
                        && spec.kind() == null
                        && spec.starSize() == 0);
    }
}
