package cufscope.model.flow;

import cufscope.model.facts.CudaAttribute;
import cufscope.model.facts.Figure;
import cufscope.model.facts.Reason;
import cufscope.model.facts.Transfer;
import cufscope.model.facts.Use;
import cufscope.model.lowering.Attributed;
import cufscope.model.lowering.SpaceMatching;
import cufscope.model.messages.WhyMoved;
import cufscope.model.semantics.Behaviour;
import cufscope.model.semantics.Folder;
import cufscope.model.semantics.Layout;
import cufscope.model.semantics.Operand;
import cufscope.model.semantics.Step;
import cufscope.model.semantics.Variable;
import cufscope.model.syntax.Action;
import cufscope.model.syntax.Annotation.Role;
import cufscope.model.syntax.Annotation.Trait;
import cufscope.model.syntax.Attribute;
import cufscope.model.syntax.Expr;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The effects of the library routines that copy, fill, allocate and free. */
final class RuntimeCalls {
    private final SpaceMatching matching;
    private final Step step;
    private final LibraryCall call;
    private final Behaviour behaviour;

    private RuntimeCalls(SpaceMatching matching, LibraryCall call) {
        this.matching = matching;
        this.step = matching.step();
        this.call = call;
        this.behaviour = call.behaviour();
    }

    /** Empty for any other routine, and where the arguments do not tell. */
    static List<Effect> of(SpaceMatching matching, LibraryCall call) {
        Expr to = call.behaviour().has(Role.TO) ? call.argument(Role.TO) : takerOfResult(matching.step(), call);
        Effect.Site site = to == null ? null : new RuntimeCalls(matching, call).site(Buffer.of(to, matching.step()));
        if (site == null) {
            return List.of();
        }
        List<Effect> effects = new ArrayList<>(List.of(site));
        for (Expr actual : call.actuals()) {
            Place place = actual != null && isChanged(call, actual)
                    ? Place.of(
                            Buffer.of(actual, matching.step()).data(),
                            matching.step().scope())
                    : null;
            if (place != null && Place.holdsIntegers(place.type())) {
                effects.add(new Effect.Spoil(place.unsubscripted()));
            }
        }
        return effects;
    }

    /** Of a routine that returns the address of what it allocates. */
    private static @Nullable Expr takerOfResult(Step step, LibraryCall call) {
        return call.behaviour().has(Trait.ALLOCATES)
                        && step.action() instanceof Action.Assignment assignment
                        && assignment.value() instanceof Expr.Apply value
                        && value.base().equals(call.name())
                ? assignment.target()
                : null;
    }

    private static boolean isChanged(LibraryCall call, Expr actual) {
        Use.Access access = call.accessTo(actual);
        return access == Use.Access.WRITE || access == Use.Access.READWRITE;
    }

    private Effect.@Nullable Site site(Buffer to) {
        if (call.moves()) {
            return move(to);
        }
        Place target = place(to);
        CudaAttribute attribute = behaviour.has(Trait.PINNED)
                ? CudaAttribute.PINNED
                : behaviour.has(Trait.MANAGED) ? CudaAttribute.MANAGED : CudaAttribute.DEVICE;
        if (target == null) {
            return null;
        } else if (behaviour.has(Trait.FREES)) {
            return new Effect.Free(step, target, attribute, true);
        }
        // The library pads each row of a pitched allocation as it sees fit.
        Expr count = behaviour.has(Trait.ALLOCATES) && !behaviour.has(Role.ROWS) ? call.argument(Role.COUNT) : null;
        boolean bytes = countsBytes(to);
        return count == null
                ? null
                : new Effect.Allocate(
                        step,
                        step.site(to.data()),
                        to.data(),
                        target,
                        attribute,
                        bytes ? List.of() : List.of(count),
                        null,
                        false,
                        bytes ? count : null);
    }

    private @Nullable Place place(@Nullable Buffer buffer) {
        return buffer == null ? null : Place.of(buffer.data(), step.scope());
    }

    /** CUDA Fortran counts elements, unless it is given a bare address. */
    private boolean countsBytes(@Nullable Buffer buffer) {
        return call.fromC() || (buffer != null && buffer.isAddress());
    }

    private Effect.@Nullable Move move(Buffer to) {
        boolean fill = behaviour.has(Trait.FILLS);
        Expr given = fill ? null : call.argument(Role.FROM);
        Buffer from = given == null ? null : Buffer.of(given, step);
        Transfer.Kind kind = fill ? Transfer.Kind.DEVICE_DEVICE : from == null ? null : direction(to, from);
        if (kind == null) {
            return null;
        }
        Place target = place(to);
        Place source = place(from);
        boolean bytes = countsBytes(to) || countsBytes(from);
        Long unit = bytes ? Long.valueOf(1) : Layout.of(to.operand().type()).bytes();
        String routine = step.scope().spelling(call.name());
        List<Reason> reasons =
                new ArrayList<>(List.of(new Reason(new WhyMoved.Counted(routine, bytes), step.location())));
        Stream.of(call.argument(Role.TO), given)
                .filter(Objects::nonNull)
                .map(step::describe)
                .filter(Operand::isVariable)
                .forEach(side -> reasons.add(Attributed.reason(side, matching.profile())));
        Transfer fact = new Transfer(
                step.site(to.data()), // the routine's name stands for the call itself
                step.location(),
                step.scope().id(),
                step.scope().text(step.place()),
                routine,
                null,
                kind,
                source == null ? null : source.name(),
                target == null ? null : target.name(),
                fill,
                Figure.UNKNOWN,
                Figure.UNKNOWN,
                Figure.UNKNOWN,
                false,
                step.region().hostLoops(),
                reasons);
        List<Expr> pitches = behaviour
                .each(Role.PITCH)
                .flatMap(List::stream)
                .flatMap(dummy -> Stream.ofNullable(call.argument(dummy)))
                .toList();
        Expr rows = call.argument(Role.ROWS);
        return new Effect.Move(
                step,
                fact,
                new Effect.Amount.Counted(
                        behaviour.has(Role.ROWS) && rows == null ? null : unit,
                        call.argument(Role.COUNT),
                        rows,
                        pitches,
                        call),
                null);
    }

    /** By where the two sides are, and else by the direction that is given. Null for a copy within the host. */
    private Transfer.@Nullable Kind direction(Buffer to, Buffer from) {
        Direction stated = Direction.of(Folder.in(step.scope()).integer(call.argument(Role.DIRECTION)));
        boolean toGpu = isOnGpu(to, Role.TO);
        boolean fromGpu = isOnGpu(from, Role.FROM);
        boolean plain = Stream.of(to, from)
                .allMatch(side -> side.operand().isVariable()
                        && !countsBytes(side)
                        && !matching.attributeOf(side.operand()).isManagedOrUnified());
        return stated != null && stated.kind() != null && !(plain && (toGpu || fromGpu))
                ? stated.kind()
                : Direction.between(fromGpu, toGpu).kind();
    }

    private boolean isOnGpu(Buffer buffer, Role role) {
        CudaAttribute attribute = matching.attributeOf(buffer.operand());
        Expr actual = call.argument(role);
        Variable dummy = actual == null ? null : call.dummyOf(actual);
        return attribute.isDeviceOnly()
                || attribute.isManagedOrUnified()
                || buffer.operand().type().isBuiltIn("c_devptr")
                || (dummy != null
                        && dummy.has(Attribute.Kind.DEVICE)
                        && (!dummy.ignores('d') || behaviour.has(Trait.RAW)));
    }
}
