package cufscope.model.flow;

import cufscope.model.facts.CudaAttribute;
import cufscope.model.facts.Figure;
import cufscope.model.facts.Id;
import cufscope.model.facts.NameCase;
import cufscope.model.facts.Reason;
import cufscope.model.facts.Transfer;
import cufscope.model.facts.TypeCategory;
import cufscope.model.lowering.Attribution;
import cufscope.model.lowering.Copy;
import cufscope.model.messages.WhyMoved;
import cufscope.model.options.Profile;
import cufscope.model.semantics.Step;
import cufscope.model.semantics.Type;
import cufscope.model.semantics.Variable;
import cufscope.model.syntax.Action;
import cufscope.model.syntax.Attribute;
import cufscope.model.syntax.Expr;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The copies that assignments make. */
final class Moves {
    private Moves() {}

    static Effect.Move ofAssignment(Copy copy, Place target, Profile profile) {
        Step step = copy.step();
        Expr value = copy.sources().isEmpty()
                ? ((Action.Assignment) step.action()).value()
                : copy.sources().getFirst().expr();
        Place source = Place.of(value, step.scope());
        boolean temporary = copy.form() == Copy.Form.THROUGH_TEMPORARY;
        List<Place> sides = source == null
                ? (temporary ? List.of() : List.of(target))
                : temporary
                        ? List.of(copy.copiesWholeArray(profile) ? source.unsubscripted() : source)
                        : source.rank() == target.rank() ? List.of(target, source) : List.of(target);
        Transfer fact = new Transfer(
                step.site(step.place()),
                step.location(),
                step.scope().id(),
                step.scope().text(step.place()),
                null,
                null,
                Objects.requireNonNull(copy.kind()),
                source == null || source.root().isConstant() ? null : source.name(),
                temporary ? null : target.name(),
                copy.isFill(),
                Figure.UNKNOWN,
                Figure.UNKNOWN,
                Figure.UNKNOWN,
                temporary,
                step.region().hostLoops(),
                copy.reasons(profile));
        return new Effect.Move(
                step,
                fact,
                new Effect.Amount.Shaped(
                        sides.isEmpty()
                                ? Type.Unknown.UNNAMED
                                : sides.getFirst().type(),
                        sides,
                        null),
                copy);
    }

    /** Assigning an object copies each of its allocatable components, and so those that are on the GPU. */
    static List<Effect> ofComponents(Step step, Place target, Expr value, Profile profile) {
        List<Effect> effects = new ArrayList<>(0);
        Place source = Place.of(value, step.scope());
        if (source != null && target.rank() == 0 && source.type().category() == TypeCategory.DERIVED) {
            components(step, target, source, profile, effects);
        }
        return effects;
    }

    private static void components(Step step, Place target, Place source, Profile profile, List<Effect> effects) {
        if (!(target.type() instanceof Type.Derived(var type, var _))
                || type.indirectUltimates().isEmpty()) {
            return;
        }
        for (Variable component : type.components()) {
            Place to = target.member(component);
            Place from = source.member(component);
            if (component.has(Attribute.Kind.ALLOCATABLE)
                    && Attribution.declared(component, profile).attribute() == CudaAttribute.DEVICE) {
                Id site = step.site(step.place());
                Transfer fact = new Transfer(
                        new Id(site.unit(), site.name() + "." + NameCase.folded(to.name())),
                        step.location(),
                        step.scope().id(),
                        step.scope().text(step.place()),
                        null,
                        null,
                        Transfer.Kind.DEVICE_DEVICE,
                        from.name(),
                        to.name(),
                        false,
                        Figure.UNKNOWN,
                        Figure.UNKNOWN,
                        Figure.UNKNOWN,
                        false,
                        step.region().hostLoops(),
                        List.of(new Reason(new WhyMoved.DeviceComponent(component.spelling()), component.location())));
                effects.add(new Effect.Resize(step, to, CudaAttribute.DEVICE));
                effects.add(
                        new Effect.Move(step, fact, new Effect.Amount.Shaped(component.type(), List.of(to), to), null));
            } else if (!component.isIndirect() && component.rank() == 0) {
                components(step, to, from, profile, effects);
            }
        }
    }
}
