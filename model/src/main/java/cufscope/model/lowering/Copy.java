package cufscope.model.lowering;

import cufscope.model.facts.CudaAttribute;
import cufscope.model.facts.Reason;
import cufscope.model.facts.Transfer;
import cufscope.model.messages.WhyMoved;
import cufscope.model.options.Profile;
import cufscope.model.options.Rule;
import cufscope.model.semantics.Callee;
import cufscope.model.semantics.Callees;
import cufscope.model.semantics.Operand;
import cufscope.model.semantics.Operands;
import cufscope.model.semantics.Pairing;
import cufscope.model.semantics.Step;
import cufscope.model.semantics.Symbol;
import cufscope.model.semantics.Type;
import cufscope.model.semantics.Variable;
import cufscope.model.syntax.Action;
import cufscope.model.syntax.Attribute;
import cufscope.model.syntax.Expr;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What an assignment in host code does with CUDA data.
 *
 * @param sources the distinct CUDA objects on the right that the host does not read in place
 * @param kind null if it is no transfer, or is refused
 */
public record Copy(Step step, Attributed target, List<Attributed> sources, Form form, Transfer.@Nullable Kind kind) {
    /** The name of the generic that defines assignments. */
    public static final String ASSIGNMENT = "assignment(=)";

    public enum Form {
        /** The host does the assignment itself. */
        ON_HOST,
        DIRECT,
        /** The source goes to a host temporary, from which the host evaluates the expression. */
        THROUGH_TEMPORARY,
        SEVERAL_SOURCES,
        /** An expression of CUDA data is assigned to CUDA data. */
        COMPUTED_ON_DEVICE
    }

    /** Null if neither side has CUDA data, or something about it is unknown. */
    public static @Nullable Copy of(Step step, Profile profile) {
        if (!(step.action() instanceof Action.Assignment assignment)
                || assignment.pointer()
                || step.isDeviceCode()
                || step.region().isOffloaded()
                || step.region().isElementwise()) {
            return null;
        }
        Operand left = step.describe(assignment.target());
        if (!left.isVariable() || left.opaque()) {
            return null;
        }
        Attributed target = new Attributed(assignment.target(), left, attributeOf(left, profile));
        Map<Variable, Attributed> distinct = new LinkedHashMap<>();
        for (Attributed source : Attributed.operandsOf(assignment.value(), step, profile)) {
            CudaAttribute attribute = attributeOf(source.operand(), profile);
            if (isCuda(attribute, profile)) {
                distinct.putIfAbsent(
                        source.operand().last(), new Attributed(source.expr(), source.operand(), attribute));
            }
        }
        if (distinct.isEmpty() && !isCuda(target.attribute(), profile)) {
            return null;
        }
        Operand right = step.describe(assignment.value());
        // What an undeclared function returns is host data, but a name from a missing module may be anything.
        boolean function = assignment.value() instanceof Expr.Apply(var _, var _, Expr.Name name, var _)
                && !(step.scope().find(name.name()) instanceof Symbol.Opaque);
        boolean unknown = distinct.isEmpty() && right.opaque() && !function;
        return unknown || mayBeDefined(step)
                ? null
                : classify(step, target, List.copyOf(distinct.values()), right, profile);
    }

    private static Copy classify(Step step, Attributed target, List<Attributed> all, Operand right, Profile profile) {
        boolean partsOnHost = profile.follows(Rule.MANAGED_PARTS_ASSIGNED_ON_HOST);
        boolean insideManaged =
                !partsOnHost && attributesAlong(target.operand(), profile).anyMatch(CudaAttribute::isManagedOrUnified);
        // Release 22 does not see through an associate name to find that the host could write there.
        Expr.Name written = Operands.baseName(target.expr());
        boolean aliased = insideManaged
                && written != null
                && step.scope().find(written.name()) instanceof Variable name
                && name.isAssociateName();
        boolean toDevice = aliased || (target.attribute().isDeviceOnly() && !insideManaged);
        boolean toManaged = !toDevice && isCuda(target.attribute(), profile);
        boolean fromDevice = all.stream().anyMatch(source -> source.attribute().isDeviceOnly());
        boolean plainSource = right.isVariable();
        List<Attributed> sources = partsOnHost && !plainSource
                ? all.stream()
                        .filter(source -> source.attribute().isDeviceOnly())
                        .toList()
                : all;
        if (!toDevice
                && !fromDevice
                && (partsOnHost ? !copiesWholeManaged(target, sources, right, all.size(), profile) : toManaged)) {
            return new Copy(step, target, List.of(), Form.ON_HOST, null);
        } else if (sources.size() > 1) {
            return new Copy(step, target, sources, Form.SEVERAL_SOURCES, null);
        } else if (sources.isEmpty()) {
            return new Copy(step, target, sources, Form.DIRECT, Transfer.Kind.HOST_DEVICE);
        } else if (toDevice || toManaged) {
            return plainSource
                    ? new Copy(step, target, sources, Form.DIRECT, Transfer.Kind.DEVICE_DEVICE)
                    : new Copy(step, target, sources, Form.COMPUTED_ON_DEVICE, null);
        }
        return new Copy(
                step, target, sources, plainSource ? Form.DIRECT : Form.THROUGH_TEMPORARY, Transfer.Kind.DEVICE_HOST);
    }

    private static boolean copiesWholeManaged(
            Attributed target, List<Attributed> sources, Operand right, int managedOnRight, Profile profile) {
        boolean mayReallocate =
                target.operand().isWhole() && target.operand().last().has(Attribute.Kind.ALLOCATABLE);
        boolean managedExpression = managedOnRight > 0 && !right.isVariable();
        return !mayReallocate
                && !managedExpression
                && (isWholeManaged(target, profile)
                        || sources.stream().anyMatch(source -> isWholeManaged(source, profile)));
    }

    private static boolean isWholeManaged(Attributed side, Profile profile) {
        Operand operand = side.operand();
        return operand.isWhole()
                && operand.rank() != 0
                && Attribution.declared(operand.last(), profile).attribute() == CudaAttribute.MANAGED;
    }

    /** Release 22 looks at every name in a designator, so a PINNED component does not hide its base's attribute. */
    private static CudaAttribute attributeOf(Operand designator, Profile profile) {
        CudaAttribute innermost = Attribution.of(designator, profile);
        return innermost != CudaAttribute.PINNED || profile.follows(Rule.MANAGED_PARTS_ASSIGNED_ON_HOST)
                ? innermost
                : attributesAlong(designator, profile)
                        .filter(attribute -> isCuda(attribute, profile))
                        .findFirst()
                        .orElse(innermost);
    }

    private static Stream<CudaAttribute> attributesAlong(Operand designator, Profile profile) {
        return designator.parts().stream()
                .map(part -> Attribution.declared(part.variable(), profile).attribute());
    }

    private static boolean isCuda(CudaAttribute attribute, Profile profile) {
        return attribute.isDeviceOnly()
                || attribute == CudaAttribute.MANAGED
                || (attribute == CudaAttribute.UNIFIED && !profile.follows(Rule.MANAGED_PARTS_ASSIGNED_ON_HOST));
    }

    /** A defined assignment is a call, and what it copies is up to its procedure. */
    public static boolean mayBeDefined(Step step) {
        Action.Assignment assignment = (Action.Assignment) step.action();
        Operand left = step.describe(assignment.target());
        if (left.type() instanceof Type.Intrinsic
                && step.describe(assignment.value()).type() instanceof Type.Intrinsic) {
            return false;
        }
        Operands operands = new Operands(step.scope());
        List<Pairing.Actual> actuals = Pairing.describe(List.of(assignment.target(), assignment.value()), operands);
        return (left.type() instanceof Type.Derived derived
                        && derived.definition().binds(ASSIGNMENT))
                || (new Callees(step.scope()).of(new Expr.Name(0, 0, ASSIGNMENT))
                                instanceof Callee.Overloaded overloaded
                        && (overloaded.isTooOpen(actuals)
                                || !overloaded.fitting(actuals, operands).isEmpty()));
    }

    /** Whether flang copies all of an array of which the expression reads only a part. */
    public boolean copiesWholeArray(Profile profile) {
        return form == Form.THROUGH_TEMPORARY
                && profile.follows(Rule.FLANG_ABI)
                && sources.getFirst().operand().last().rank() != 0
                && !sources.getFirst().operand().isWhole();
    }

    public boolean isFill() {
        return target.operand().rank() != 0
                && form == Form.DIRECT
                && step.describe(((Action.Assignment) step.action()).value()).rank() == 0;
    }

    public List<Reason> reasons(Profile profile) {
        List<Reason> reasons = new ArrayList<>();
        reasons.add(Attributed.reason(target.operand(), profile));
        sources.forEach(source -> reasons.add(Attributed.reason(source.operand(), profile)));
        if (copiesWholeArray(profile)) {
            reasons.add(new Reason(
                    new WhyMoved.WholeArray(sources.getFirst().operand().last().spelling()), step.location()));
        } else if (form == Form.THROUGH_TEMPORARY) {
            reasons.add(new Reason(new WhyMoved.ThroughTemporary(), step.location()));
        } else if (isFill() && kind == Transfer.Kind.HOST_DEVICE) {
            reasons.add(new Reason(WhyMoved.fill(profile), step.location()));
        }
        return reasons;
    }
}
