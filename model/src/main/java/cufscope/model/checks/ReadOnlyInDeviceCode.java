package cufscope.model.checks;

import cufscope.model.facts.CudaAttribute;
import cufscope.model.lowering.Attributed;
import cufscope.model.lowering.Attribution;
import cufscope.model.lowering.LoweredFile;
import cufscope.model.messages.AccessFault;
import cufscope.model.semantics.Operand;
import cufscope.model.semantics.Step;
import cufscope.model.syntax.Action;

/** Device code assigning to CONSTANT data. */
final class ReadOnlyInDeviceCode {

    private ReadOnlyInDeviceCode() {}

    static void check(LoweredFile file, Report report) {
        file.steps().filter(Step::isDeviceCode).forEach(step -> {
            Operand target =
                    step.action() instanceof Action.Assignment assignment ? step.describe(assignment.target()) : null;
            if (target != null
                    && target.isVariable()
                    && Attribution.of(target, file.profile()) == CudaAttribute.CONSTANT) {
                report.error(
                        step.location(),
                        new AccessFault.WritesConstant(target.base().spelling()),
                        Attributed.reason(target, file.profile()));
            }
        });
    }
}
