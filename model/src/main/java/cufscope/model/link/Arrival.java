package cufscope.model.link;

import cufscope.model.flow.Place;
import cufscope.model.flow.Vertex;
import cufscope.model.semantics.Layout;
import cufscope.model.semantics.Operand;
import cufscope.model.semantics.Scope;
import cufscope.model.semantics.Variable;
import cufscope.model.syntax.Action;
import cufscope.model.syntax.Expr;
import cufscope.model.values.Algebra;
import cufscope.model.values.Formula;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a kernel finds at its start, as one launch is reached in one way. A kernel loop finds the host's own state. */
public final class Arrival {
    /**
     * Where an array's elements lie. All but the first are counted in elements.
     *
     * @param allocation the same for two arrays of one launch that lie in one
     */
    public record Backing(int allocation, Formula offset, Formula capacity, List<Formula> strides) {}

    private final Frame frame;
    private final Vertex at;
    private final @Nullable Visit visit;
    private final Map<Place, Backing> backings = new HashMap<>();
    private final Map<List<Variable>, Integer> allocations = new HashMap<>();

    private Arrival(Frame frame, Vertex at, @Nullable Visit visit) {
        this.frame = frame;
        this.at = at;
        this.visit = visit;
    }

    /** Null unless the visit is to a kernel loop, or to a launch of a kernel that has a source. */
    public static @Nullable Arrival of(Visit visit) {
        if (!(visit.measure() instanceof Visit.Launched launched)) {
            return null;
        }
        Frame host = visit.stage().frame;
        if (launched.effect().step().action() instanceof Action.KernelLoop) {
            return new Arrival(host, visit.vertex().dominator(), visit);
        }
        Frame kernel = new Measures(host).kernel((Vertex.Act) visit.vertex(), launched.effect());
        return kernel == null ? null : new Arrival(kernel, kernel.values.graph.start(), visit);
    }

    /** For a kernel that nothing launches. */
    public static Arrival unlaunched(Prospect prospect, Linked kernel) {
        Values values = prospect.link.solver.of(kernel);
        return new Arrival(Frame.root(values), values.graph.start(), null);
    }

    /** The kernel, or the procedure that holds the loop. */
    public Linked procedure() {
        return frame.values.procedure;
    }

    public @Nullable Visit visit() {
        return visit;
    }

    public Visit.@Nullable Launched launch() {
        return visit == null ? null : (Visit.Launched) visit.measure();
    }

    public Formula number(Expr expr, Scope scope) {
        return ask(frame, at, reader -> reader.in(scope).number(expr));
    }

    public Formula value(Place scalar) {
        return read(scalar, Tail.VALUE);
    }

    public Formula present(Variable dummy) {
        return read(Place.whole(dummy), Tail.of(Tail.Aspect.PRESENT, 0));
    }

    public Formula lower(Place array, int dimension) {
        return read(array, Tail.of(Tail.Aspect.LOWER, dimension));
    }

    public Formula extent(Place array, int dimension) {
        return read(array, Tail.of(Tail.Aspect.EXTENT, dimension));
    }

    /** Unknown too where the launch gives none, which is a fault of its own. */
    public Formula sharedBytes() {
        Visit.Launched launched = launch();
        Visit.Quantity bytes = launched == null ? null : launched.sharedBytes();
        return bytes != null && !bytes.value().equals(Formula.ZERO) ? bytes.value() : Formula.UNKNOWN;
    }

    /** What must all be above zero for the run to come this way. */
    public List<Formula> conditions() {
        List<Formula> conditions = new ArrayList<>();
        if (visit != null) {
            conditions.add(Algebra.times(
                    visit.count(),
                    ask(
                            visit.stage().frame,
                            at,
                            reader -> reader.values().counts.survival(visit.vertex()))));
            for (Stage stage = visit.stage(); stage.outer() != null; stage = stage.outer()) {
                conditions.add(stage.entered());
            }
        }
        return conditions;
    }

    public Backing backing(Place array) {
        return backings.computeIfAbsent(array, _ -> backing(array, frame, at));
    }

    private Formula read(Place place, Tail tail) {
        return ask(frame, at, reader -> reader.read(place, tail));
    }

    private static Formula ask(Frame frame, Vertex at, Function<Reader, Formula> question) {
        Reader reader = new Reader(frame.values, at, frame.values.procedure.scope());
        return frame.values
                .solver
                .trail
                .aside(() -> frame.resolve(question.apply(reader)))
                .value();
    }

    /** Of a whole array, a section or an element. */
    private Backing backing(Place place, Frame where, Vertex when) {
        Place whole = place.unsubscripted();
        Backing outer = wholeBacking(whole, where, when);
        Operand.Part part = place.parts().getLast();
        if (part.subscripts().isEmpty()) {
            return outer;
        }
        Formula offset = outer.offset();
        List<Formula> strides = new ArrayList<>();
        for (int d = 0; d < part.subscripts().size(); d++) {
            Expr subscript = part.subscripts().get(d);
            Formula stride = outer.strides().get(d);
            Expr first = subscript instanceof Expr.Range range ? range.first() : subscript;
            Tail lower = Tail.of(Tail.Aspect.LOWER, d);
            if (first != null) {
                Formula skipped = ask(
                        where,
                        when,
                        reader -> Algebra.minus(reader.in(part.scope()).number(first), reader.read(whole, lower)));
                offset = Algebra.plus(offset, Algebra.times(skipped, stride));
            }
            if (subscript instanceof Expr.Range range) {
                Expr step = range.step();
                strides.add(
                        step != null
                                ? Algebra.times(
                                        stride,
                                        ask(
                                                where,
                                                when,
                                                reader ->
                                                        reader.in(part.scope()).number(step)))
                                : stride);
            }
        }
        return new Backing(outer.allocation(), offset, outer.capacity(), strides);
    }

    private Backing wholeBacking(Place whole, Frame where, Vertex when) {
        Variable array = whole.last();
        List<Formula> strides = new ArrayList<>();
        Formula elements = Formula.ONE;
        for (int d = 0; d < array.rank(); d++) {
            Tail extent = Tail.of(Tail.Aspect.EXTENT, d);
            strides.add(elements);
            elements = Algebra.times(elements, ask(where, when, reader -> reader.read(whole, extent)));
        }
        boolean dummy = whole.parts().size() == 1 && array.isDummy() && !array.isIndirect();
        Binding call = where.binding();
        Frame caller = where.caller();
        Place actual = dummy && call != null ? call.placeOf(array) : null;
        if (call != null && caller != null && actual != null && isPlain(actual, array)) {
            Backing given = backing(actual, caller, call.before());
            boolean strided = array.takesShapeFromActual() && given.strides().size() == array.rank();
            return new Backing(
                    given.allocation(), given.offset(), given.capacity(), strided ? given.strides() : strides);
        }
        boolean ofSeveral =
                whole.parts().stream().anyMatch(part -> !part.subscripts().isEmpty());
        return new Backing(
                allocations.computeIfAbsent(
                        ofSeveral
                                ? Collections.nCopies(allocations.size() + 2, array)
                                : whole.parts().stream()
                                        .map(Operand.Part::variable)
                                        .toList(),
                        _ -> allocations.size()),
                Formula.ZERO,
                dummy && !array.takesShapeFromActual() ? Formula.UNKNOWN : elements,
                actual != null && array.takesShapeFromActual()
                        ? Collections.nCopies(strides.size(), Formula.UNKNOWN)
                        : strides);
    }

    /** Whether an actual is elements of one array, as wide as the dummy's. */
    private static boolean isPlain(Place actual, Variable dummy) {
        return !actual.blurred()
                && Objects.equals(
                        Layout.of(actual.type()).bytes(),
                        Layout.of(dummy.type()).bytes())
                && actual.rank() <= actual.last().rank()
                && actual.parts().subList(0, actual.parts().size() - 1).stream()
                        .allMatch(part -> part.variable().rank() == 0
                                || (!part.subscripts().isEmpty()
                                        && part.subscripts().stream().noneMatch(Expr.Range.class::isInstance)));
    }
}
