package cufscope.model.checks;

import cufscope.model.facts.CudaAttribute;
import cufscope.model.facts.Execution;
import cufscope.model.facts.Location;
import cufscope.model.facts.Message;
import cufscope.model.facts.Reason;
import cufscope.model.facts.Remedy;
import cufscope.model.facts.Severity;
import cufscope.model.lowering.SpaceMatching;
import cufscope.model.messages.ArgumentFault;
import cufscope.model.messages.CallFault;
import cufscope.model.messages.Excerpt;
import cufscope.model.messages.Mismatch;
import cufscope.model.messages.Remark;
import cufscope.model.options.MemoryMode;
import cufscope.model.options.Options;
import cufscope.model.semantics.Callee;
import cufscope.model.semantics.Operand;
import cufscope.model.semantics.Operands;
import cufscope.model.semantics.Pairing;
import cufscope.model.semantics.Procedure;
import cufscope.model.semantics.Step;
import cufscope.model.semantics.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A call with no explicit interface that fits none of the definitions that it may be linked with. */
final class ExternalCallMismatch {
    private record Fault(
            Location place,
            Message message,
            List<Reason> notes,
            @Nullable Remedy remedy) {}

    private final Externals.Call call;
    private final Step step;
    private final Excerpt name;
    private final Procedure callee;
    private final Forwarding forwarding;

    private ExternalCallMismatch(Externals.Call call, Procedure callee, Forwarding forwarding) {
        this.call = call;
        this.step = call.step();
        this.name = new Excerpt(step.scope().spelling(call.designator()));
        this.callee = callee;
        this.forwarding = forwarding;
    }

    /** A warning, since no compiler need notice, and the linker may be given another definition. */
    static void check(Externals externals, Report report) {
        for (Externals.Call call : externals.calls) {
            List<Fault> faults = call.definitions().stream()
                    .map(Externals::procedureOf)
                    .filter(callee -> !callee.isDoubtful())
                    .flatMap(callee ->
                            Stream.ofNullable(new ExternalCallMismatch(call, callee, externals.forwarding).fault()))
                    .toList();
            if (faults.size() == call.definitions().size()) {
                Fault first = faults.getFirst();
                report.addAt(
                        call.step(),
                        first.place(),
                        Severity.WARNING,
                        first.message(),
                        first.notes(),
                        List.of(),
                        first.remedy());
            }
        }
    }

    private @Nullable Fault fault() {
        Location whole = Report.placeOfCall(step, call.designator());
        Message ofProcedure = ofProcedure();
        if (ofProcedure != null) {
            return new Fault(whole, ofProcedure, List.of(definition()), null);
        }
        for (Variable dummy : callee.dummies()) {
            for (ArgumentFault.Trait trait : Traits.of(dummy)) {
                // An optional argument that is given goes by address like any other.
                if (trait != ArgumentFault.Trait.OPTIONAL
                        || call.actuals().size() < callee.dummies().size()) {
                    return new Fault(
                            whole,
                            new ArgumentFault.DummyNeedsInterface(name, dummy.spelling(), trait),
                            List.of(Report.declaration(dummy)),
                            null);
                }
            }
        }
        if (callee.execution().isDeviceOnly()) {
            return new Fault(
                    whole, new ArgumentFault.NeedsInterface(name, callee.execution()), List.of(definition()), null);
        }
        List<Conformance.Breach> breaches = breaches();
        if (breaches.isEmpty()) {
            return null;
        }
        Conformance.Breach first = breaches.getFirst();
        Kinds kinds = Kinds.of(step, first);
        Message fault = new ArgumentFault.UnfitExternal(name, first.mismatch());
        return new Fault(
                ArgumentMismatch.placeOf(step, call.designator(), first),
                kinds == null ? fault : kinds.hinted(fault),
                ArgumentMismatch.notes(step, callee, first, breaches),
                kinds == null ? null : kinds.remedy());
    }

    private @Nullable Message ofProcedure() {
        Execution execution = callee.execution();
        if (call.launch() != execution.isKernel()) {
            return call.launch() ? new CallFault.NoKernel(name) : new CallFault.NoChevrons(name);
        } else if (execution == Execution.DEVICE && step.isHostCode()) {
            return new CallFault.DeviceOnly(name);
        } else if (execution == Execution.HOST && step.isDeviceCode() && !callee.isOffloadRoutine()) {
            return new CallFault.HostOnly(name);
        }
        Variable result = callee.result();
        if ((result != null) == ArgumentMismatch.isStatement(step, call.designator())) {
            return new ArgumentFault.UnfitExternal(name, new Mismatch.OtherSort(result != null));
        }
        return result == null || Pairing.accepts(result, call.result())
                ? null
                : new ArgumentFault.UnfitExternal(
                        name,
                        new Mismatch.OtherResult(
                                result.type().spelling(), call.result().spelling()));
    }

    private List<Conformance.Breach> breaches() {
        Pairing pairing = new Pairing(new Callee.Specific(callee), call.actuals(), new Operands(step.scope()));
        Conformance conformance = new Conformance(step, callee);
        Mismatch slip = conformance.slip(pairing, call.actuals());
        if (slip != null) {
            return List.of(new Conformance.Breach(slip, null));
        }
        List<Conformance.Breach> found = new ArrayList<>(0);
        for (Pairing.Pair pair : pairing.pairs()) {
            Mismatch mismatch = pair.actual() == null ? null : mismatch(conformance, pair.dummy(), pair.actual());
            if (mismatch != null) {
                found.add(new Conformance.Breach(mismatch, pair));
            }
        }
        return found;
    }

    /** Ranks are let be: a scalar and an array both go by address, which Fortran 77 programs rely on. */
    private @Nullable Mismatch mismatch(Conformance conformance, Variable dummy, Pairing.Actual actual) {
        Mismatch ofType =
                Traits.viewsComplexAsReal(dummy, actual.operand().type()) ? null : conformance.ofType(dummy, actual);
        Mismatch ofSpace = ofType == null ? ofSpace(dummy, actual) : ofType;
        return ofSpace == null ? conformance.ofSize(dummy, actual) : ofSpace;
    }

    private @Nullable Mismatch ofSpace(Variable dummy, Pairing.Actual actual) {
        Operand operand = actual.operand();
        Options options = step.scope().compilation().options();
        SpaceMatching matching = SpaceMatching.ofImplicitCall(step, options.profileOrDefault());
        if (matching.distance(dummy, operand) != SpaceMatching.NO_FIT) {
            return null;
        }
        CudaAttribute given = matching.attributeOf(operand);
        boolean harmless = given.isDeviceOnly()
                ? dummy.cudaAttribute() == null && forwarding.fateOf(dummy) != Forwarding.Fate.TAKEN_FOR_HOST_DATA
                : operand.isVariable()
                        && operand.base().isDummy()
                        && (forwarding.carriesDeviceData(operand.base())
                                || options.memoryOrDefault() == MemoryMode.MANAGED);
        return harmless
                ? null
                : new Mismatch.OtherSpace(
                        Report.excerpt(step, actual.expr()), given, dummy.spelling(), matching.attributeOf(dummy));
    }

    private Reason definition() {
        return new Reason(new Remark.DefinedHere(callee.spelling()), callee.location());
    }
}
