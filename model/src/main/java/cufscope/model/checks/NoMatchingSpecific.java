package cufscope.model.checks;

import cufscope.model.facts.Reason;
import cufscope.model.lowering.CallSites;
import cufscope.model.lowering.Invocation;
import cufscope.model.lowering.LoweredFile;
import cufscope.model.messages.CallFault;
import cufscope.model.messages.Remark;
import cufscope.model.semantics.Callee;
import cufscope.model.semantics.Operand;
import cufscope.model.semantics.Pairing;
import cufscope.model.semantics.Procedure;
import cufscope.model.semantics.Variable;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A call of a generic that involves the GPU, and that none of its specifics fits. */
final class NoMatchingSpecific {
    private static final int MAX_NOTES = 8;
    private static final Predicate<Procedure> UNSURE = NoMatchingSpecific::isUnsure;

    private NoMatchingSpecific() {}

    static void check(LoweredFile file, Report report) {
        file.invocations().filter(call -> fails(call) && concernsGpu(call)).forEach(call -> {
            CallSites sites = new CallSites(call);
            List<Invocation.Candidate> nearestFirst = call.candidates().stream()
                    .sorted(Comparator.comparing(Invocation.Candidate::ruledOut)
                            .thenComparingLong(candidate -> faults(call, candidate.pairing())))
                    .toList();
            List<Reason> notes = nearestFirst.stream()
                    .limit(MAX_NOTES)
                    .map(candidate -> new Reason(
                            new Remark.Specific(
                                    candidate.pairing().procedure().spelling(),
                                    Objects.requireNonNull(sites.failure(candidate))),
                            candidate.pairing().procedure().location()))
                    .toList();
            report.refused(
                    profile -> fails(call.under(profile)),
                    Report.placeOf(call),
                    new CallFault.NoSpecific(
                            call.written(), Objects.requireNonNull(sites.failure(nearestFirst.getFirst()))),
                    notes);
        });
    }

    /** The argument that would have tied it to the GPU may be the very one that is missing. */
    private static boolean concernsGpu(Invocation call) {
        return call.isLaunch()
                || call.involvesDeviceData()
                || call.candidates().stream()
                        .allMatch(candidate -> GpuTies.has(candidate.pairing().procedure()));
    }

    private static long faults(Invocation call, Pairing pairing) {
        return pairing.incompleteness() != null
                ? Integer.MAX_VALUE
                : pairing.pairs().stream()
                        .mapToLong(pair -> pair.actual() == null
                                ? 0
                                : faults(call, pair.dummy(), pair.actual().operand()))
                        .sum();
    }

    private static long faults(Invocation call, Variable dummy, Operand actual) {
        return Stream.of(
                        Pairing.accepts(dummy, actual.type()), dummy.rank() == actual.rank(), call.suits(dummy, actual))
                .filter(agrees -> !agrees)
                .count();
    }

    private static boolean fails(Invocation call) {
        return call.callee() instanceof Callee.Overloaded generic
                && !generic.open()
                && !LibraryCallMismatch.covers(call)
                && call.best().isEmpty()
                && !call.candidates().isEmpty()
                && !generic.specifics().any(UNSURE);
    }

    private static boolean isUnsure(Procedure procedure) {
        return procedure.isDoubtful() || procedure.scope().isBuiltIn();
    }
}
