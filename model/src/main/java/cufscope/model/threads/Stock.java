package cufscope.model.threads;

import static cufscope.model.threads.Term.Constant.ONE;
import static cufscope.model.threads.Term.Constant.UNKNOWN;
import static cufscope.model.threads.Term.Constant.ZERO;

import cufscope.model.facts.ShapeKind;
import cufscope.model.facts.Space;
import cufscope.model.facts.TypeCategory;
import cufscope.model.flow.Place;
import cufscope.model.lowering.SharedMemory;
import cufscope.model.messages.Unexamined;
import cufscope.model.semantics.Layout;
import cufscope.model.semantics.Type;
import cufscope.model.semantics.Variable;
import cufscope.model.syntax.Attribute;
import cufscope.model.syntax.Expr;
import cufscope.model.values.Formula;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Lays out the arrays and scalars of a kernel: those from outside, the shared ones and each thread's own. */
final class Stock {
    private static final Term DYNAMIC_SHARED = new Term.Constant(-1);

    /** The scalars from outside that the kernel writes. The others are read once, at the launch. */
    final Set<String> written;

    private final Set<String> knownWritten;
    private final Set<String> settled = new HashSet<>();
    private final Set<String> begun = new HashSet<>();
    private final Draft draft;
    private final Map<String, Home.InMemory> outside = new HashMap<>();
    private final Map<String, Term.Slot> reals = new HashMap<>();
    private final Map<Variable, Home.InMemory> shared = new HashMap<>();
    private final Map<Variable, Integer> numbers = new HashMap<>();

    Stock(Draft draft, Set<String> written) {
        this.draft = draft;
        this.written = written;
        this.knownWritten = Set.copyOf(written);
    }

    static Term bytes(Type type) {
        Long bytes = type.polymorphic() ? null : Layout.of(type).bytes();
        return bytes == null ? UNKNOWN : new Term.Constant(bytes);
    }

    static String key(Place place) {
        return place.root().id() + place.name();
    }

    /** Whether it read something once that has since turned out to be written. */
    boolean tookWrittenForSettled() {
        return written.stream().anyMatch(key -> settled.contains(key) && !knownWritten.contains(key));
    }

    /** What a scalar holds at the launch. */
    Term.Slot scalar(Place place) {
        settled.add(key(place));
        TypeCategory category = place.type().category();
        if (category == TypeCategory.INTEGER || category == TypeCategory.LOGICAL || category == TypeCategory.UNKNOWN) {
            return draft.input(new LaunchValue.ValueOf(place), place.name());
        }
        return reals.computeIfAbsent(
                key(place),
                key -> draft.atStart(() -> {
                    Term.Slot slot = draft.slot(place.name());
                    draft.assign(slot, new Term.Constant(Lanes.token(Formula.mix(1, key.hashCode()))));
                    return slot;
                }));
    }

    /** An array or a scalar that the host has placed. */
    Home.InMemory fromOutside(Place place, Activation kernel) {
        Home.InMemory known = outside.get(key(place));
        if (known == null) {
            // Only a bound that names its own array asks twice.
            if (!begun.add(key(place))) {
                throw new Draft.Refusal(
                        new Unexamined.Statement(place.last().location().line()));
            }
            known = draft.atStart(() -> layOut(place, kernel));
            outside.put(key(place), known);
        }
        return known;
    }

    private Home.InMemory layOut(Place place, Activation kernel) {
        Variable variable = place.last();
        Term element = bytes(variable.type());
        boolean dummy = place.parts().size() == 1 && kernel.isKernelDummy(variable);
        List<Reference.Dimension> dimensions = dummy && isDeclared(variable)
                ? declared(variable, kernel, ZERO)
                : IntStream.range(0, Math.max(0, variable.rank()))
                        .mapToObj(d -> given(place, d, element))
                        .toList();
        if (variable.has(Attribute.Kind.VOLATILE)) {
            draft.traits.add(KernelCode.Trait.ORDERS_GLOBAL);
        }
        Space space = place.root().has(Attribute.Kind.CONSTANT) ? Space.CONSTANT : Space.GLOBAL;
        Term capacity = draft.playing(LaunchValue.Role.SIZE, draft.input(new LaunchValue.Capacity(place), ""));
        return new Home.InMemory(
                memory(
                        place.name(),
                        variable,
                        space,
                        draft.fixed(capacity.times(element)),
                        draft.input(new LaunchValue.Identity(place), "")),
                draft.fixed(draft.input(new LaunchValue.Offset(place), "").times(element)),
                List.of(),
                dimensions,
                null);
    }

    private Reference.Dimension given(Place array, int d, Term element) {
        String about = "(" + array.name() + "," + (d + 1) + ")";
        return new Reference.Dimension(
                draft.playing(LaunchValue.Role.START, draft.input(new LaunchValue.Lower(array, d), "lbound" + about)),
                isOpenEnded(array.last(), d)
                        ? UNKNOWN
                        : draft.playing(
                                LaunchValue.Role.SIZE, draft.input(new LaunchValue.Extent(array, d), "size" + about)),
                draft.fixed(draft.input(new LaunchValue.Stride(array, d), "").times(element)));
    }

    /** A variable that device code declares for itself, other than a plain scalar. */
    Home local(Variable variable, Activation owner) {
        if (variable.isIndirect()
                || variable.has(Attribute.Kind.CRAY_POINTEE)
                || variable.has(Attribute.Kind.EQUIVALENCE)) {
            return Home.LOST;
        } else if (!variable.has(Attribute.Kind.SHARED)) {
            return own(variable, Space.PER_THREAD, declared(variable, owner, ZERO), null);
        }
        Home.InMemory known = shared.get(variable);
        if (known == null) {
            String tile = variable.rank() > 1 ? variable.spelling() : null;
            Term padding = tile == null
                    ? ZERO
                    : new Term.Slot(draft.paddings.computeIfAbsent(
                            tile, _ -> draft.slot("").number()));
            known = draft.atStart(() -> own(variable, Space.SHARED, declared(variable, owner, padding), tile));
            shared.put(variable, known);
        }
        return known;
    }

    private Home.InMemory own(
            Variable variable, Space space, List<Reference.Dimension> dimensions, @Nullable String tile) {
        // Assumed-size shared arrays all start where the launch's bytes do.
        int memory = variable.shape() == ShapeKind.ASSUMED_SIZE
                ? memory(
                        variable.spelling(),
                        variable,
                        space,
                        draft.input(new LaunchValue.DynamicSharedBytes(), ""),
                        DYNAMIC_SHARED)
                : memory(
                        variable.spelling(),
                        variable,
                        space,
                        draft.fixed(
                                dimensions.isEmpty()
                                        ? bytes(variable.type())
                                        : dimensions
                                                .getLast()
                                                .stride()
                                                .times(dimensions.getLast().extent())),
                        new Term.Constant(-2L - numbers.computeIfAbsent(variable, _ -> numbers.size())));
        return new Home.InMemory(memory, ZERO, List.of(), dimensions, tile);
    }

    /** Global memory at an address that only the run knows. */
    Home.InMemory somewhere(String name, Variable component) {
        return new Home.InMemory(
                memory(name, component, Space.GLOBAL, UNKNOWN, UNKNOWN), UNKNOWN, List.of(), List.of(), null);
    }

    private int memory(String name, Variable variable, Space space, Term size, Term identity) {
        draft.memories.add(new KernelCode.Memory(
                name,
                variable.location(),
                space,
                size,
                bytes(variable.type()),
                identity,
                space == Space.SHARED && SharedMemory.isDynamic(variable)));
        return draft.memories.size() - 1;
    }

    static boolean isDeclared(Variable variable) {
        return variable.shape() == ShapeKind.EXPLICIT || variable.shape() == ShapeKind.ASSUMED_SIZE;
    }

    /** Old code declares a dummy with a last extent of 1 where it means a star. */
    private static boolean isOpenEnded(Variable array, int d) {
        return d == array.rank() - 1
                && (array.shape() == ShapeKind.ASSUMED_SIZE
                        || (array.isDummy()
                                && array.dimensionSyntax().get(d) instanceof Expr.IntegerLiteral literal
                                && Objects.equals(literal.value(), 1L)));
    }

    /** The dimensions that a declaration gives, with the elements adjacent. */
    List<Reference.Dimension> declared(Variable array, Activation owner, Term padding) {
        List<Reference.Dimension> dimensions = new ArrayList<>();
        Term stride = bytes(array.type());
        for (int d = 0; d < array.rank(); d++) {
            Term lower = declaredLower(array, d, owner);
            Expr written = array.dimensionSyntax().get(d);
            Expr last = written instanceof Expr.Range range ? range.last() : written;
            Long constant = array.dimensions().get(d).upper();
            Term upper = last == null || isOpenEnded(array, d)
                    ? UNKNOWN
                    : constant != null
                            ? new Term.Constant(constant)
                            : draft.playing(LaunchValue.Role.SIZE, owner.bound(last, array));
            Term extent = draft.fixed(lower.countTo(upper, ONE).plus(d == 0 ? padding : ZERO));
            dimensions.add(new Reference.Dimension(lower, extent, stride));
            stride = draft.fixed(stride.times(extent));
        }
        return dimensions;
    }

    Term declaredLower(Variable array, int d, Activation owner) {
        Long constant = array.dimensions().get(d).lower();
        return array.dimensionSyntax().get(d) instanceof Expr.Range range && range.first() != null
                ? (constant != null
                        ? new Term.Constant(constant)
                        : draft.fixed(draft.playing(LaunchValue.Role.START, owner.bound(range.first(), array))))
                : ONE;
    }
}
