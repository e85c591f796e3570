package cufscope.model.checks;

import cufscope.model.facts.CudaAttribute;
import cufscope.model.facts.Execution;
import cufscope.model.facts.ShapeKind;
import cufscope.model.lowering.Attribution;
import cufscope.model.lowering.Invocation;
import cufscope.model.lowering.LoweredBody;
import cufscope.model.lowering.LoweredFile;
import cufscope.model.messages.AttributeFault;
import cufscope.model.options.Feature;
import cufscope.model.semantics.Scope;
import cufscope.model.semantics.Variable;
import cufscope.model.syntax.Attribute;
import java.util.List;

/** A host procedure's dummy whose data the GPU needs, and which {@code -frepack-arrays} moves to host memory. */
final class RepackedDummy {
    private static final List<Attribute.Kind> EXEMPT = List.of(
            Attribute.Kind.CONTIGUOUS, Attribute.Kind.TARGET, Attribute.Kind.VOLATILE, Attribute.Kind.ASYNCHRONOUS);

    private RepackedDummy() {}

    static void check(LoweredFile file, Report report) {
        for (LoweredBody body :
                file.compilation().options().has(Feature.REPACK_ARRAYS) ? file.bodies() : List.<LoweredBody>of()) {
            Scope scope = body.body().scope();
            if (scope.execution() == Execution.HOST) {
                boolean launches =
                        !body.loops().isEmpty() || body.invocations().stream().anyMatch(Invocation::isLaunch);
                scope.variables().stream().filter(RepackedDummy::isRepacked).forEach(dummy -> {
                    CudaAttribute attribute =
                            Attribution.declared(dummy, file.profile()).attribute();
                    // The host can read managed data, so its copy does harm only on the GPU.
                    if (attribute.isDeviceOnly() || (attribute.isManagedOrUnified() && launches)) {
                        report.warning(
                                dummy.location(),
                                new AttributeFault.Repacked(dummy.spelling(), scope.spelling(), attribute));
                    }
                });
            }
        }
    }

    private static boolean isRepacked(Variable variable) {
        return variable.isDummy()
                && variable.shape() == ShapeKind.ASSUMED_SHAPE
                && EXEMPT.stream().noneMatch(variable::has);
    }
}
