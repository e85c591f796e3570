package cufscope.model.order;

import cufscope.model.facts.CudaAttribute;
import cufscope.model.flow.FileFlow;
import cufscope.model.flow.Place;
import cufscope.model.lowering.Attribution;
import cufscope.model.semantics.Operand;
import cufscope.model.semantics.Scope;
import cufscope.model.semantics.Type;
import cufscope.model.semantics.Variable;
import cufscope.model.syntax.Attribute;
import cufscope.model.syntax.Expr;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A variable, or a component of one, whatever its subscripts. */
public record Datum(List<Variable> path) {
    public static Datum of(Variable variable) {
        return new Datum(List.of(variable));
    }

    public static Datum of(Place place) {
        return new Datum(place.parts().stream().map(Operand.Part::variable).toList());
    }

    static Datum of(Operand designator) {
        return designator.parts().size() == 1
                ? of(designator.base())
                : new Datum(
                        designator.parts().stream().map(Operand.Part::variable).toList());
    }

    public Variable root() {
        return path.get(0); // getFirst is slow without the optimizing compiler
    }

    public Variable last() {
        return path.get(path.size() - 1);
    }

    public Datum member(Variable component) {
        return new Datum(Stream.concat(path.stream(), Stream.of(component)).toList());
    }

    /** Whether it is the other, or the other is a part of it. */
    public boolean holds(Datum other) {
        return root().equals(other.root())
                && path.size() <= other.path.size()
                && (path.size() == 1 || path.equals(other.path.subList(0, path.size())));
    }

    public boolean overlaps(Datum other) {
        return holds(other) || other.holds(this);
    }

    /** The same part of another variable. */
    public Datum under(Datum base) {
        if (path.size() == 1) {
            return base;
        }
        List<Variable> parts = new ArrayList<>(base.path);
        parts.addAll(path.subList(1, path.size()));
        return new Datum(parts);
    }

    /** Its first part that is an array, or else itself: the thing that is copied as one. */
    public Datum array() {
        int length = (int) path.stream().takeWhile(part -> part.rank() == 0).count() + 1;
        return length >= path.size() ? this : new Datum(path.subList(0, length));
    }

    /** Whether it stands for a component of each element of an array, and so for many objects. */
    public boolean isPlural() {
        return path.subList(0, path.size() - 1).stream().anyMatch(part -> part.rank() != 0);
    }

    public boolean has(Attribute.Kind kind) {
        return path.stream().anyMatch(part -> part.has(kind));
    }

    /** Whether the same storage can go by a name that is not followed. */
    public boolean mayHaveAlias() {
        return Stream.of(
                        Attribute.Kind.POINTER,
                        Attribute.Kind.TARGET,
                        Attribute.Kind.COMMON,
                        Attribute.Kind.EQUIVALENCE,
                        Attribute.Kind.CRAY_POINTEE,
                        Attribute.Kind.BIND)
                .anyMatch(this::has);
    }

    /** Whether no initializer points it at anything. */
    public boolean startsEmpty() {
        return path.stream()
                .allMatch(part -> !part.isInitialized()
                        || (part.initializer() instanceof Expr.Apply(var _, var _, Expr.Name function, var _)
                                && function.name().equals("null")));
    }

    public boolean isEvent() {
        return last().type() instanceof Type.Derived(var type, var _)
                && type.scope().isBuiltIn()
                && type.name().equals("cudaevent");
    }

    public CudaAttribute attribute() {
        Operand designator = new Operand(
                last().type(),
                last().rank(),
                path.stream()
                        .map(part -> new Operand.Part(part, List.of(), part.scope()))
                        .toList(),
                false);
        return Attribution.of(designator, root().scope().compilation().options().profileOrDefault());
    }

    /** Whether each call of a procedure has one of its own. */
    public boolean isLocalTo(Scope subprogram) {
        return root().scope().subprogram().equals(subprogram) && !root().isDummy() && !FileFlow.isStatic(root());
    }

    public String name() {
        return path.stream().map(Variable::spelling).collect(Collectors.joining("%"));
    }
}
