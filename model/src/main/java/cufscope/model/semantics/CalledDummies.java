package cufscope.model.semantics;

import cufscope.model.syntax.Action;
import cufscope.model.syntax.Declaration;
import cufscope.model.syntax.Expr;
import cufscope.model.syntax.Statement;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Finds the dummies of a module's procedures that only a call shows to be procedures. Other files read them while this one's
 * bodies are being resolved, so that would be too late.
 */
final class CalledDummies {
    private CalledDummies() {}

    static void mark(Scope module) {
        for (Scope scope : module.children()) {
            Procedure procedure = scope.procedure();
            Set<String> names = procedure == null
                    ? Set.of()
                    : procedure.dummies().stream()
                            .filter(dummy -> dummy.isObject() && dummy.rank() == 0)
                            .map(Variable::name)
                            .collect(Collectors.toSet());
            for (Scope inner : names.isEmpty() ? List.<Scope>of() : scope.withDescendants()) {
                if (inner.unit != null && inner.isExecutable()) {
                    statements(inner.unit.body(), names, inner);
                }
            }
        }
    }

    private static void statements(List<Statement> statements, Set<String> names, Scope scope) {
        for (Statement statement : statements) {
            if (statement instanceof Action.Construct construct) {
                for (Action.Branch branch : construct.branches()) {
                    expressions(branch.controls(), names, scope);
                    statements(branch.body(), notHidden(names, construct.kind(), branch), scope);
                }
            } else if (statement instanceof Action action) {
                if (action instanceof Action.Call call) {
                    meet(call.callee(), names, scope);
                }
                expressions(BodyResolver.expressionsOf(action), names, scope);
            }
        }
    }

    private static Set<String> notHidden(Set<String> names, Action.Construct.Kind kind, Action.Branch branch) {
        Set<String> left = new HashSet<>(names);
        for (Expr control : branch.controls()) {
            if (kind != Action.Construct.Kind.DO && control instanceof Expr.Keyword alias) {
                left.remove(alias.name().name());
            }
        }
        for (Statement statement : branch.body()) {
            if (kind == Action.Construct.Kind.BLOCK && statement instanceof Declaration.Entities local) {
                local.entities().forEach(entity -> left.remove(entity.name().name()));
            }
        }
        return left;
    }

    private static void expressions(List<Expr> roots, Set<String> names, Scope scope) {
        roots.forEach(root -> Step.walk(root, expr -> {
            if (expr instanceof Expr.Apply apply && ImplicitNames.mayBeCall(apply.arguments())) {
                meet(apply.base(), names, scope);
            }
            return true;
        }));
    }

    private static void meet(Expr callee, Set<String> names, Scope scope) {
        if (callee instanceof Expr.Name name && names.contains(name.name())) {
            ImplicitNames.meetProcedure(callee, scope);
        }
    }
}
