package cufscope.model.threads;

import cufscope.model.flow.Place;
import cufscope.model.link.Arrival;
import cufscope.model.semantics.Scope;
import cufscope.model.semantics.Variable;
import cufscope.model.syntax.Expr;
import cufscope.model.values.Formula;

/** A number that a kernel gets from the host's state at its launch. */
sealed interface LaunchValue {
    /** What it is used for, which decides the values that are tried where it is unknown. The later one wins. */
    enum Role {
        OTHER,
        SIZE,
        GRID,
        START,
        BLOCK
    }

    record ValueOf(Place scalar) implements LaunchValue {}

    /** An expression that the host works out. */
    record Computed(Expr expr, Scope scope) implements LaunchValue {}

    record Present(Variable dummy) implements LaunchValue {}

    record Lower(Place array, int dimension) implements LaunchValue {}

    record Extent(Place array, int dimension) implements LaunchValue {}

    /** In elements, as are the next two. */
    record Stride(Place array, int dimension) implements LaunchValue {}

    /** From the start of the allocation that holds it. */
    record Offset(Place array) implements LaunchValue {}

    /** Of that allocation. */
    record Capacity(Place array) implements LaunchValue {}

    record Identity(Place array) implements LaunchValue {}

    record DynamicSharedBytes() implements LaunchValue {}

    default Formula at(Arrival arrival) {
        return switch (this) {
            case ValueOf(var scalar) -> arrival.value(scalar);
            case Computed(var expr, var scope) -> arrival.number(expr, scope);
            case Present(var dummy) -> arrival.present(dummy);
            case Lower(var array, int dimension) -> arrival.lower(array, dimension);
            case Extent(var array, int dimension) -> arrival.extent(array, dimension);
            case Stride(var array, int dimension) ->
                arrival.backing(array).strides().get(dimension);
            case Offset(var array) -> arrival.backing(array).offset();
            case Capacity(var array) -> arrival.backing(array).capacity();
            case Identity(var array) -> Formula.of(arrival.backing(array).allocation());
            case DynamicSharedBytes _ -> arrival.sharedBytes();
        };
    }
}
