package cufscope.model.flow;

import cufscope.model.facts.Id;
import cufscope.model.semantics.Scope;
import cufscope.model.syntax.Expr;
import cufscope.model.syntax.Node;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A DO construct, or the statements between a label and a GO TO back to it. */
public final class Loop {
    private final Node place;
    private final Scope scope;
    private final @Nullable Loop outer;
    private final Expr.@Nullable Keyword control;
    private final Vertex.Head head;
    final List<Vertex.Exit> exits = new ArrayList<>(1);

    @Nullable
    Vertex back;

    int last;

    Loop(Node place, Scope scope, @Nullable Loop outer, Expr.@Nullable Keyword control, Vertex before) {
        this.place = place;
        this.scope = scope;
        this.outer = outer;
        this.control = control;
        this.head = new Vertex.Head(before, this);
    }

    public Id id() {
        return scope.site(place, place);
    }

    public Node place() {
        return place;
    }

    public Scope scope() {
        return scope;
    }

    public @Nullable Loop outer() {
        return outer;
    }

    /** Empty if it has no index. */
    public String index() {
        return control == null ? "" : scope.spelling(control.name());
    }

    /** Null unless it is counted. */
    public Expr.@Nullable Range range() {
        return control != null && control.value() instanceof Expr.Range range ? range : null;
    }

    public Vertex.Head head() {
        return head;
    }

    /** The end of a pass that leads to another; null if none does. */
    public @Nullable Vertex back() {
        return back;
    }

    /** The ways out, with the end of a counted loop last. */
    public List<Vertex.Exit> exits() {
        return exits;
    }

    /** The number of the last vertex in it. */
    public int last() {
        return last;
    }

    public boolean contains(Vertex vertex) {
        return vertex.number() >= head.number() && vertex.number() <= last;
    }
}
