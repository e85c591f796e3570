package cufscope.model.lowering;

import cufscope.model.facts.Allocation;
import cufscope.model.facts.CudaAttribute;
import cufscope.model.facts.Figure;
import cufscope.model.facts.Origin;
import cufscope.model.facts.Reason;
import cufscope.model.messages.WhyPlaced;
import cufscope.model.options.Profile;
import cufscope.model.options.Rule;
import cufscope.model.semantics.Operand;
import cufscope.model.semantics.Scope;
import cufscope.model.semantics.Step;
import cufscope.model.semantics.Variable;
import cufscope.model.syntax.Expr;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Which allocator serves each object of an ALLOCATE. */
public final class Allocations {
    private Allocations() {}

    /** The attribute whose allocator serves an object in a scope. */
    public static CudaAttribute attribute(Operand object, Scope scope, Profile profile) {
        if (!object.isVariable()) {
            return CudaAttribute.NONE;
        }
        Attribution own = Attribution.lowered(object.last(), profile);
        if (object.last().isComponent()
                && own.origin() == Origin.IMPLICIT
                && own.cause() != Attribution.Cause.COMPONENT
                && Attribution.of(object, profile) == CudaAttribute.DEVICE) {
            return CudaAttribute.DEVICE;
        }
        return own.attribute() == CudaAttribute.NONE && Placements.allocatesUnified(scope, profile)
                ? CudaAttribute.UNIFIED
                : own.attribute();
    }

    /** The fact, with no figures yet. */
    public static Allocation of(Expr object, Step step, Profile profile) {
        Expr designator = object instanceof Expr.Apply shaped ? shaped.base() : object;
        Operand operand = step.describe(designator);
        String written = step.scope().compilation().tree().squeezedText(designator);
        String declared =
                operand.parts().stream().map(part -> part.variable().spelling()).collect(Collectors.joining("%"));
        String text = declared.equalsIgnoreCase(written) ? declared : written;
        if (!operand.isVariable()) {
            return new Allocation(
                    step.site(object),
                    step.location(),
                    step.scope().id(),
                    text,
                    null,
                    CudaAttribute.NONE,
                    null,
                    List.of(),
                    Figure.UNKNOWN,
                    Figure.UNKNOWN,
                    List.of(new Reason(new WhyPlaced.HeapAssumed(), step.location())));
        }
        Variable variable = operand.last();
        CudaAttribute own = Attribution.lowered(variable, profile).attribute();
        CudaAttribute attribute = attribute(operand, step.scope(), profile);
        List<Reason> reasons = new ArrayList<>(List.of(PlacementReasons.ofLowered(variable, profile)));
        if (attribute != own && attribute == CudaAttribute.DEVICE) {
            reasons.add(new Reason(
                    new WhyPlaced.EnclosingDeviceWins(), operand.base().location()));
        } else if (attribute != own) {
            reasons.add(new Reason(new WhyPlaced.ByRule(Rule.UNIFIED_MODE_ALLOCATOR), step.location()));
        } else if (attribute == CudaAttribute.NONE && Attribution.of(operand, profile) != CudaAttribute.NONE) {
            reasons.add(
                    new Reason(new WhyPlaced.NothingInherited(), operand.base().location()));
        }

        return new Allocation(
                step.site(object),
                step.location(),
                step.scope().id(),
                text,
                variable.id(),
                attribute,
                null,
                variable.dimensions(),
                Figure.UNKNOWN,
                Figure.UNKNOWN,
                reasons);
    }
}
