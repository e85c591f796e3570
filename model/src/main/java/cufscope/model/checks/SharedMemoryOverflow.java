package cufscope.model.checks;

import cufscope.model.facts.Severity;
import cufscope.model.link.Prospect;
import cufscope.model.link.Visit;
import cufscope.model.lowering.LoweredFile;
import cufscope.model.lowering.SharedMemory;
import cufscope.model.messages.LimitFault;
import cufscope.model.options.Architectures;
import cufscope.model.options.GpuLimits;
import cufscope.model.semantics.Procedure;
import cufscope.model.semantics.Variable;
import java.util.List;

/** More shared memory than a block gets. */
final class SharedMemoryOverflow {

    private SharedMemoryOverflow() {}

    static void check(LoweredFile file, Report report) {
        file.procedures().forEach(procedure -> check(procedure, report));
    }

    /** With no architecture known, only what none of them allows is an error. */
    private static void check(Procedure procedure, Report report) {
        List<Variable> variables = SharedMemory.of(procedure);
        long total = Budget.total(variables);
        Long known = SharedMemory.limit(procedure);
        boolean fitsSome = total <= Architectures.MOST_SHARED;
        long limit = known != null ? known : fitsSome ? Architectures.USUAL_SHARED : Architectures.MOST_SHARED;
        Budget.overflow(variables, limit)
                .ifPresent(overflow -> report.add(
                        known == null && fitsSome ? Severity.WARNING : Severity.ERROR,
                        overflow.variable().location(),
                        fitsSome && limit == Architectures.USUAL_SHARED
                                ? new LimitFault.SharedForSomeArchitectures(procedure.spelling(), total, limit)
                                : new LimitFault.StaticShared(procedure.spelling(), total, limit),
                        overflow.notes()));
    }

    static void checkLaunches(Prospect prospect, Report report) {
        GpuLimits limits = prospect.scenario().limitsOrDocumented();
        Launches.check(prospect, report, (_, launched) -> {
            Visit.Quantity dynamic = launched.sharedBytes();
            Procedure kernel = Launches.kernel(launched);
            Long asked =
                    dynamic == null ? null : prospect.range(dynamic.value()).value();
            if (dynamic == null || kernel == null || asked == null || asked <= 0) {
                return null;
            }
            long declared = Budget.total(SharedMemory.of(kernel));
            long total = asked + declared;
            // The driver wants no request from a kernel whose static variables alone pass the usual limit.
            boolean needsRequest = total > limits.sharedPerBlock() && declared <= limits.sharedPerBlock();
            boolean refused = total > limits.sharedOptIn();
            return refused || (needsRequest && !prospect.graph().callsLibrary("cudafuncsetattribute"))
                    ? new Launches.Fault(
                            new LimitFault.LaunchShared(total, limits.sharedPerBlock(), limits.sharedOptIn()),
                            dynamic,
                            refused ? Severity.ERROR : Severity.WARNING,
                            dynamic.trace())
                    : null;
        });
    }
}
