package cufscope.model.semantics;

import cufscope.model.syntax.Action;
import cufscope.model.syntax.Expr;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Learns from a subprogram's statements what its declarations leave unsaid: implicit variables, and which scalars are functions. */
final class ImplicitNames {
    private final Scope subprogram;
    private final Deque<String> constructorIndices = new ArrayDeque<>();
    private final Outsiders outsiders;
    private int constructors;

    /** @param outsiders hears of each name too, which saves a second walk */
    ImplicitNames(Scope subprogram, Outsiders outsiders) {
        this.outsiders = outsiders;
        this.subprogram = subprogram;
    }

    boolean definesStatementFunction(Action.Assignment assignment) {
        if (!(assignment.target() instanceof Expr.Apply(var _, var _, Expr.Name name, var dummies))
                || !dummies.stream().allMatch(Expr.Name.class::isInstance)) {
            return false;
        }
        boolean function = subprogram.local(name.name()).symbol() instanceof Variable variable
                ? variable.rank() == 0 && !subprogram.hasGapInDeclarations
                : !subprogram.mayKnow(name.name());
        if (function) {
            subprogram.variable(name).procedure = true;
            subprogram.declare(name.name(), Symbol.Opaque.UNKNOWN);
        }
        return function;
    }

    /** A substring's are not a call's. */
    static boolean mayBeCall(List<Expr> arguments) {
        return arguments.isEmpty() || !(arguments.getFirst() instanceof Expr.Range);
    }

    static void meetProcedure(Expr callee, Scope scope) {
        if (callee instanceof Expr.Name name
                && scope.find(name.name()) instanceof Variable variable
                && variable.rank() == 0
                && variable.scope().compilation().equals(scope.compilation())
                && variable.scope().isExecutable()
                && variable.isObject()
                && !variable.isResult()
                && !variable.scope().hasGapInDeclarations) {
            variable.procedure = true;
        }
    }

    void meet(Expr expr, Scope scope) {
        switch (expr) {
            case Expr.Name name -> {
                variable(name, scope);
                outsiders.meet(name.name(), scope);
            }
            case Expr.Apply(var _, var _, Expr.Name name, var arguments) -> {
                if (mayBeCall(arguments)) {
                    meetProcedure(name, scope);
                }
                outsiders.meet(name.name(), scope);
                meetAll(arguments, scope);
            }
            case Expr.ArrayConstructor array -> {
                constructors++;
                meetAll(array.items(), scope);
                constructors--;
            }
            case Expr.ImpliedDo loop
            when constructors > 0 -> {
                constructorIndices.push(loop.index().name());
                meetAll(loop.children(), scope);
                constructorIndices.pop();
            }
            case Expr.ImpliedDo loop -> {
                variable(loop.index(), scope);
                meetAll(loop.children(), scope);
            }
            default -> meetAll(expr.children(), scope);
        }
    }

    private void meetAll(List<Expr> expressions, Scope scope) {
        for (int i = 0; i < expressions.size(); i++) {
            meet(expressions.get(i), scope);
        }
    }

    private void variable(Expr.Name name, Scope scope) {
        Type type = scope.implicitType(name.name());
        if (type != null && !scope.mayKnow(name.name()) && !constructorIndices.contains(name.name())) {
            Variable variable = subprogram.variable(name);
            variable.type = type;
            variable.firstMetInCode = true;
        }
    }
}
