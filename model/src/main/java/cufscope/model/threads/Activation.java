package cufscope.model.threads;

import cufscope.model.facts.ScopeFact;
import cufscope.model.flow.Effect;
import cufscope.model.flow.Place;
import cufscope.model.link.Linked;
import cufscope.model.semantics.Scope;
import cufscope.model.semantics.Step;
import cufscope.model.semantics.Type;
import cufscope.model.semantics.Variable;
import cufscope.model.syntax.Action;
import cufscope.model.syntax.Attribute;
import cufscope.model.syntax.Expr;
import cufscope.model.syntax.Node;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A kernel, a kernel loop or one call of a device procedure, while it is translated: what each of its names stands for. */
final class Activation {
    final Draft draft;
    final Stock stock;
    final Linked procedure;
    final int end;
    final @Nullable Activation caller;

    private final Map<Variable, Home> homes = new HashMap<>();
    private final Map<Variable, Term> presences = new HashMap<>();
    private final Map<Integer, Effect.Call> calls = new HashMap<>();
    private final Map<Integer, Step> steps = new HashMap<>();
    private final Action.@Nullable KernelLoop directive;

    /** Of a kernel, or of a kernel loop in a host procedure. */
    Activation(Draft draft, Stock stock, Linked procedure, Action.@Nullable KernelLoop directive) {
        this(draft, stock, procedure, directive, KernelCode.END, null);
    }

    private Activation(
            Draft draft,
            Stock stock,
            Linked procedure,
            Action.@Nullable KernelLoop directive,
            int end,
            @Nullable Activation caller) {
        this.draft = draft;
        this.stock = stock;
        this.procedure = procedure;
        this.directive = directive;
        this.end = end;
        this.caller = caller;
        procedure.flow().steps().stream()
                .filter(step ->
                        directive == null || directive.equals(step.region().kernelLoop()))
                .forEach(step -> steps.put(step.place().start(), step));
        procedure.flow().calls().forEach(call -> calls.put(call.designator().start(), call));
    }

    Activation calling(Linked callee) {
        return new Activation(draft, stock, callee, null, draft.label(), this);
    }

    boolean ofLoop() {
        return directive != null;
    }

    Activation kernel() {
        return caller == null ? this : caller.kernel();
    }

    boolean isWithin(Linked other) {
        return procedure.equals(other) || (caller != null && caller.isWithin(other));
    }

    boolean isKernelDummy(Variable variable) {
        return !ofLoop() && variable.isDummy() && variable.scope().equals(procedure.scope());
    }

    /** Null for what is no statement after all, such as a statement function. */
    @Nullable
    Step stepAt(Node place) {
        return steps.get(place.start());
    }

    /** Null unless the call has one callee, and is made once. */
    Linked.@Nullable Edge edgeAt(Expr designator) {
        Effect.Call call = calls.get(designator.start());
        List<Linked.Edge> edges = call == null || call.repeated() ? List.of() : procedure.edgesOf(call);
        return edges.size() == 1 ? edges.getFirst() : null;
    }

    void bind(Variable variable, Home home) {
        homes.put(variable, home);
    }

    void bindPresence(Variable dummy, Term present) {
        presences.put(dummy, present);
    }

    Term presence(Variable dummy) {
        return presences.computeIfAbsent(dummy, _ -> draft.input(new LaunchValue.Present(dummy), ""));
    }

    /** Lays out a scope's own arrays, whose bounds are those on entry. */
    void enter(Scope scope) {
        for (Variable variable : scope.variables()) {
            if (variable.isObject() && variable.rank() > 0 && !variable.isDummy()) {
                homeOf(variable);
            }
        }
    }

    Home homeOf(Variable variable) {
        Home home = homes.get(variable);
        if (home == null) {
            homes.put(variable, Home.LOST); // for a bound that names its own array
            home = place(variable);
            homes.put(variable, home);
        }
        return home;
    }

    private Home place(Variable variable) {
        boolean plain = variable.rank() == 0 && !(variable.type() instanceof Type.Derived);
        boolean owned = variable.isAssociateName()
                || (variable.scope().subprogram().equals(procedure.scope())
                        && (ofLoop() ? isInLoop(variable) : !variable.isDummy())
                        && (!variable.isSaved() || variable.has(Attribute.Kind.SHARED)));
        if (owned) {
            return plain && !variable.has(Attribute.Kind.SHARED) && !variable.isIndirect()
                    ? new Home.InSlot(draft.slot(variable.spelling()))
                    : stock.local(variable, this);
        } else if (variable.has(Attribute.Kind.SHARED)) {
            return variable.isDummy() ? Home.LOST : stock.local(variable, kernel());
        } else if (variable.has(Attribute.Kind.CRAY_POINTEE) || variable.rank() < 0) {
            return Home.LOST;
        }
        // A kernel loop gives each thread a copy of every scalar, and reduces those that need it.
        boolean copied = plain && (ofLoop() || (isKernelDummy(variable) && variable.has(Attribute.Kind.VALUE)));
        Place whole = Place.whole(variable);
        if (!copied) {
            return new Home.Outside(whole);
        }
        return new Home.InSlot(
                ofLoop() && isAssigned(variable) ? draft.slot(variable.spelling()) : stock.scalar(whole));
    }

    /** Asking the host for the value of a loop's temporary would only add an unknown. */
    private boolean isAssigned(Variable variable) {
        return steps.values().stream()
                .flatMap(step -> step.expressions().stream()
                        .limit(1)
                        .filter(first -> first instanceof Expr.Keyword || step.action() instanceof Action.Assignment))
                .map(first -> first instanceof Expr.Keyword keyed ? keyed.name() : first)
                .anyMatch(target ->
                        target instanceof Expr.Name name && name.name().equals(variable.name()));
    }

    private boolean isInLoop(Variable variable) {
        return variable.scope().kind() == ScopeFact.Kind.BLOCK
                && steps.containsKey(variable.scope().place().start());
    }

    /** A bound in the declaration of one of its arrays. */
    Term bound(Expr expr, Variable array) {
        return new TermTranslator(this, array.scope()).term(expr);
    }
}
