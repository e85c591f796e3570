package cufscope.model.lowering;

import cufscope.model.facts.CallSite;
import cufscope.model.facts.ContiguityCheck;
import cufscope.model.facts.CudaAttribute;
import cufscope.model.facts.Figure;
import cufscope.model.facts.Geometry;
import cufscope.model.facts.Location;
import cufscope.model.facts.Passing;
import cufscope.model.facts.Reason;
import cufscope.model.facts.Space;
import cufscope.model.facts.TypeCategory;
import cufscope.model.messages.Excerpt;
import cufscope.model.messages.Mismatch;
import cufscope.model.messages.Spacing;
import cufscope.model.messages.WhyPassed;
import cufscope.model.messages.WhyPlaced;
import cufscope.model.options.Profile;
import cufscope.model.options.Rule;
import cufscope.model.semantics.Callee;
import cufscope.model.semantics.Operand;
import cufscope.model.semantics.Pairing;
import cufscope.model.semantics.Procedure;
import cufscope.model.semantics.Specifics;
import cufscope.model.semantics.Step;
import cufscope.model.semantics.Variable;
import cufscope.model.syntax.Attribute;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The facts about calls. */
public final class CallSites {
    private final Invocation call;
    private final Step step;
    private final Profile profile;

    public CallSites(Invocation call) {
        this.call = call;
        this.step = call.step();
        this.profile = call.matching().profile();
    }

    CallSite site(LoweredCall lowered) {
        Procedure callee = call.procedure();
        List<Invocation.Candidate> listed = call.callee() instanceof Callee.Overloaded ? listed() : List.of();
        return new CallSite(
                step.site(call.designator()),
                step.location(),
                step.scope().id(),
                call.spelling(),
                callee == null || callee.scope().isBuiltIn()
                        ? null
                        : callee.scope().id(),
                callee != null
                        ? Names.of(callee)
                        : call.callee() instanceof Callee.ImplicitInterface ? Names.ofExternal(call.name()) : null,
                call.isLaunch() ? Geometry.UNKNOWN : null,
                Figure.UNKNOWN,
                lowered.arguments().stream().map(this::association).toList(),
                listed.stream().map(this::candidate).toList(),
                call.callee() instanceof Callee.Overloaded generic
                        ? generic.specifics().all().size() - listed.size()
                        : 0,
                null);
    }

    /** Of too many candidates, the best and then the others that fit. */
    private List<Invocation.Candidate> listed() {
        List<Invocation.Candidate> all = call.candidates();
        return all.size() <= Specifics.FEW
                ? all
                : Stream.of(call.best().stream(), all.stream().filter(Invocation.Candidate::fits), all.stream())
                        .flatMap(some -> some.limit(Specifics.FEW))
                        .distinct()
                        .limit(Specifics.FEW)
                        .toList();
    }

    List<ContiguityCheck> checks(LoweredCall lowered) {
        List<ContiguityCheck> checks = new ArrayList<>();
        for (LoweredCall.Passed passed : lowered.arguments()) {
            if (passed.checked() && passed.dummy() != null) {
                String argument = passed.actual() == null
                        ? passed.dummy().name()
                        : step.scope().text(passed.actual().expr());
                boolean packed = passed.passing() == Passing.HOST_TEMPORARY
                        || (passed.actual() != null && passed.dummy().has(Attribute.Kind.CONTIGUOUS));
                checks.add(new ContiguityCheck(
                        step.location(),
                        step.scope().id(),
                        argument,
                        packed
                                ? ContiguityCheck.Outcome.PASSES
                                : passed.contiguity().outcome(),
                        packed
                                ? new Spacing.PackedForDummy()
                                : passed.contiguity().why()));
            }
        }
        return checks;
    }

    /** Why a candidate cannot be chosen; null if it can. */
    public @Nullable Mismatch failure(Invocation.Candidate candidate) {
        if (candidate.failure() != null) {
            return candidate.failure();
        }
        return candidate.pairing().pairs().stream()
                .map(pair -> mismatch(pair.dummy(), pair.actual()))
                .filter(Objects::nonNull)
                .findFirst()
                .orElseGet(() -> candidate.fits() ? null : omission(candidate));
    }

    private @Nullable Mismatch omission(Invocation.Candidate candidate) {
        return candidate.pairing().pairs().stream()
                .filter(pair -> pair.actual() == null
                        && call.matching().distanceOfOmitted(pair.dummy()) == SpaceMatching.NO_FIT)
                .map(pair -> new Mismatch.Omitted(
                        pair.dummy().spelling(), call.matching().attributeOf(pair.dummy())))
                .findFirst()
                .orElse(null);
    }

    /** Why an actual's memory space does not suit a dummy; null if it does. */
    public @Nullable Mismatch mismatch(@Nullable Variable dummy, Pairing.@Nullable Actual actual) {
        if (dummy == null || actual == null || call.suits(dummy, actual.operand())) {
            return null;
        } else if (step.isDeviceCode()) {
            return new Mismatch.NoDeviceVariable(new Excerpt(step.scope().text(actual.expr())), dummy.spelling());
        }
        return new Mismatch.OtherSpace(
                new Excerpt(step.scope().text(actual.expr())),
                call.matching().attributeOf(actual.operand()),
                dummy.spelling(),
                call.matching().attributeOf(dummy));
    }

    /** The declarations that decide whether an actual suits a dummy. */
    public List<Reason> declarations(@Nullable Variable dummy, Pairing.@Nullable Actual actual) {
        List<Reason> reasons = new ArrayList<>();
        if (actual != null && actual.operand().isVariable()) {
            reasons.add(Attributed.reason(actual.operand(), profile));
            if (call.matching().isDeviceView(actual.operand())) {
                reasons.add(new Reason(new WhyPassed.DeviceView(), step.location()));
            }
        }
        if (dummy != null && dummy.isObject() && !dummy.scope().isBuiltIn()) {
            reasons.add(
                    call.matching().attributeOf(dummy)
                                    == Attribution.declared(dummy, profile).attribute()
                            ? PlacementReasons.ofAttribute(dummy, profile)
                            : new Reason(new WhyPlaced.ByRule(Rule.BINDC_LAUNCHED_AS_KERNEL), dummy.location()));
        }
        return reasons;
    }

    private CallSite.Candidate candidate(Invocation.Candidate candidate) {
        Procedure procedure = candidate.pairing().procedure();
        return new CallSite.Candidate(
                procedure.spelling(),
                procedure.scope().isBuiltIn() ? step.location() : procedure.location(),
                candidate.pairing().equals(call.chosen()),
                candidate.fits() ? candidate.distances() : List.of(),
                failure(candidate));
    }

    private CallSite.Association association(LoweredCall.Passed passed) {
        Variable dummy = passed.dummy();
        Pairing.Actual actual = passed.actual();
        List<Reason> reasons = declarations(dummy, actual);
        Location place = actual == null ? step.location() : step.scope().locate(actual.expr());
        if (passed.passing() == Passing.HOST_TEMPORARY && passed.contiguity().strided()) {
            reasons.add(new Reason(new WhyPassed.Packed(passed.contiguity().why()), place));
        } else if (dummy != null && actual != null) {
            reasons.add(new Reason(
                    Passings.reason(dummy, Passings.of(dummy, profile)),
                    dummy.scope().isBuiltIn() ? place : dummy.location()));
        }
        if (dummy != null && dummy.ignores('d')) {
            reasons.add(new Reason(new WhyPassed.AnySpace(), place));
        } else if (dummy != null && call.matching().isUntypedBuffer(dummy)) {
            reasons.add(new Reason(new WhyPlaced.ByRule(Rule.UNTYPED_BUFFERS_TAKE_ANY_SPACE), place));
        } else if (dummy != null
                && call.isLaunch()
                && dummy.takesShapeFromActual()
                && profile.follows(Rule.CONTIGUITY_CHECK)) {
            reasons.add(new Reason(new WhyPassed.LaunchUnchecked(), place));
        }
        CallSite.Side given = actual == null ? null : side(actual, place);
        return new CallSite.Association(
                given,
                dummy == null ? null : side(dummy, given, place),
                passed.passing(),
                dummy != null
                        ? FirTypes.ofDummy(dummy, profile)
                        : actual == null ? null : implicitType(actual.operand()),
                mismatch(dummy, actual),
                reasons);
    }

    private @Nullable String implicitType(Operand actual) {
        String data = actual.isWhole()
                ? FirTypes.data(actual.last())
                : actual.rank() == 0 ? FirTypes.element(actual.type()) : null;
        if (data == null || !(call.callee() instanceof Callee.ImplicitInterface)) {
            return null;
        }
        return actual.type().category() == TypeCategory.CHARACTER
                ? "!fir.boxchar<" + actual.type().kind() + ">"
                : "!fir.ref<" + data + ">";
    }

    private CallSite.Side side(Pairing.Actual actual, Location place) {
        Operand operand = actual.operand();
        CudaAttribute attribute = call.matching().attributeOf(operand);
        boolean declared = operand.isDesignator() && !operand.last().scope().isBuiltIn();
        Space space = attribute == CudaAttribute.DEVICE && call.matching().isDeviceView(operand)
                ? Space.GLOBAL
                : !operand.isVariable() && step.isDeviceCode() ? Space.PER_THREAD : Placements.of(operand, profile);
        return new CallSite.Side(
                step.scope().text(actual.expr()),
                declared && operand.last().isObject() ? operand.last().id() : null,
                declared ? DeclarationText.of(operand.last()) : "",
                attribute,
                space,
                place);
    }

    private CallSite.Side side(Variable dummy, CallSite.@Nullable Side actual, Location place) {
        boolean own = !dummy.scope().isBuiltIn();
        CudaAttribute wanted = call.matching().attributeOf(dummy);
        Space space =
                dummy.isProcedure() || dummy.ignores('d') || call.matching().isUntypedBuffer(dummy)
                        ? Space.UNKNOWN
                        : wanted == Attribution.declared(dummy, profile).attribute()
                                ? Placements.of(dummy, profile).data()
                                : Placements.spaceOf(wanted);
        boolean onGpu = actual != null
                && (actual.space().side() == Space.Side.GPU || actual.space().side() == Space.Side.BOTH);
        return new CallSite.Side(
                dummy.spelling(),
                own && dummy.isObject() ? dummy.id() : null,
                DeclarationText.of(dummy),
                wanted,
                actual != null && onGpu && space == Space.WITH_ACTUAL ? actual.space() : space,
                own ? dummy.location() : place);
    }
}
