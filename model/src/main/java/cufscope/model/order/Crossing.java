package cufscope.model.order;

import cufscope.model.flow.Candidacy;
import cufscope.model.link.Linked;
import cufscope.model.semantics.Step;
import cufscope.model.semantics.Variable;
import cufscope.model.syntax.Expr;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a callee's names mean to the caller, in one call. */
public final class Crossing {
    final Linked callee;
    final Step step;
    final Expr designator;
    private final Candidacy choice;
    private final Map<Variable, Deed.Touch> actuals;

    /** @param actuals for each dummy that is a variable of the caller's, the access that passes it */
    Crossing(Linked callee, Step step, Expr designator, Candidacy choice, Map<Variable, Deed.Touch> actuals) {
        this.callee = callee;
        this.step = step;
        this.designator = designator;
        this.choice = choice;
        this.actuals = actuals;
    }

    public Step step() {
        return step;
    }

    public String calleeName() {
        return callee.scope().spelling();
    }

    public boolean passes(Datum datum) {
        return actuals.values().stream().anyMatch(actual -> actual.datum().overlaps(datum));
    }

    public Map<Variable, Deed.Touch> actuals() {
        return actuals;
    }

    /** Null if it is absent. */
    @Nullable
    Expr argument(Variable dummy) {
        Candidacy.Argument given = choice.argument(callee.flow().dummies().indexOf(dummy));
        return given == null ? null : given.expr();
    }

    boolean isDummy(Variable variable) {
        return variable.isDummy() && variable.scope().equals(callee.scope());
    }

    /** The caller's name for a datum; null if it has none. */
    public @Nullable Datum outside(Datum datum) {
        Deed.Touch actual = actuals.get(datum.root());
        if (actual != null) {
            return datum.under(actual.datum());
        }
        return isDummy(datum.root()) || datum.isLocalTo(callee.scope()) ? null : datum;
    }

    public Channel outside(Channel channel) {
        if (!(channel instanceof Channel.Named(var datum, var element)) || !isDummy(datum.root())) {
            return channel;
        }
        Expr argument = argument(datum.root());
        return argument != null && datum.path().size() == 1 && List.of().equals(element)
                ? Channel.of(argument, step.scope())
                : Channel.Unnamed.ANY;
    }

    /** The part of the caller's variable that a datum lies in; null for the whole. */
    public @Nullable String section(Datum datum) {
        Deed.Touch actual = actuals.get(datum.root());
        return actual == null ? null : actual.section();
    }
}
