package cufscope.model.checks;

import cufscope.model.facts.CudaAttribute;
import cufscope.model.facts.Diagnostic;
import cufscope.model.facts.Execution;
import cufscope.model.facts.ScopeFact;
import cufscope.model.facts.Space;
import cufscope.model.flow.Accesses;
import cufscope.model.link.CallGraph;
import cufscope.model.lowering.Attributed;
import cufscope.model.lowering.Attribution;
import cufscope.model.lowering.LoopKernel;
import cufscope.model.lowering.LoweredBody;
import cufscope.model.lowering.LoweredFile;
import cufscope.model.lowering.Placements;
import cufscope.model.messages.AccessFault;
import cufscope.model.messages.Refused;
import cufscope.model.options.MemoryMode;
import cufscope.model.options.Options;
import cufscope.model.options.Profile;
import cufscope.model.options.Rule;
import cufscope.model.semantics.Operand;
import cufscope.model.semantics.Step;
import cufscope.model.semantics.Variable;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** A host array or module variable in device code, or a host array in a {@code !$cuf} loop. */
final class HostDataInDeviceCode {

    private HostDataInDeviceCode() {}

    static void check(LoweredFile file, Report report) {
        Options options = file.compilation().options();
        for (LoweredBody body :
                options.memoryOrDefault() == MemoryMode.UNIFIED ? List.<LoweredBody>of() : file.bodies()) {
            for (Step step : body.steps()) {
                boolean inLoop = step.region().kernelLoop() != null;

                if (step.isDeviceCode() && !LoopKernel.isEvaluatedBeforeLaunch(step)) {
                    Set<Variable> seen = new HashSet<>();
                    Accesses.of(step).all().stream()
                            .filter(use -> !(inLoop
                                            && body.body()
                                                    .mapped()
                                                    .contains(use.operand().base()))
                                    && isOnHost(use.operand(), step, file.profile())
                                    && seen.add(use.operand().last()))
                            .forEach(use -> report(use, step, file.profile(), report));
                }
            }
        }
    }

    /** nvfortran lets a kernel loop use whatever a directive has put on the device, in any procedure. */
    static Predicate<Diagnostic> settled(CallGraph graph) {
        DirectiveNames named = new DirectiveNames(graph);
        return finding -> (finding.content() instanceof Refused refused ? refused.fault() : finding.content())
                        instanceof AccessFault.HostData(var name, var inLoop)
                && inLoop
                && named.mayBeMapped(name, finding.location());
    }

    private static void report(Accesses.Access use, Step step, Profile profile, Report report) {
        Operand operand = use.operand();
        boolean inLoop = step.region().kernelLoop() != null;
        report.refused(
                other -> isOnHost(operand, step, other),
                Report.placeOf(step, use.place()),
                new AccessFault.HostData(operand.last().spelling(), inLoop),
                List.of(Attributed.reason(operand, profile)));
    }

    private static boolean isOnHost(Operand operand, Step step, Profile profile) {
        Variable base = operand.base();
        if (operand.opaque()
                || base.isMappedByDirective()
                || base.scope().execution() != Execution.HOST
                || base.scope().hasGapInDeclarations()
                || Attribution.of(operand, profile) != CudaAttribute.NONE
                || Placements.of(operand, profile).side() != Space.Side.HOST) {
            return false;
        } else if (step.region().kernelLoop() == null) {
            return true;
        }
        boolean mayBeManaged = step.scope().compilation().options().memoryOrDefault() == MemoryMode.MANAGED
                && base.isDummy()
                && profile.follows(Rule.MANAGED_MODE_TRUSTS_DUMMIES);
        boolean declaredInLoop = base.scope().kind() == ScopeFact.Kind.BLOCK
                && base.scope().place().start() > step.region().kernelLoop().start();
        return !mayBeManaged
                && !declaredInLoop
                && operand.parts().stream().anyMatch(part -> part.variable().rank() != 0);
    }
}
