package cufscope.model.checks;

import cufscope.model.facts.CudaAttribute;
import cufscope.model.facts.Origin;
import cufscope.model.facts.Reason;
import cufscope.model.lowering.Attribution;
import cufscope.model.lowering.LoweredFile;
import cufscope.model.messages.AccessFault;
import cufscope.model.messages.WhyAttributed;
import cufscope.model.semantics.Operand;
import cufscope.model.semantics.Step;
import cufscope.model.semantics.Variable;
import cufscope.model.syntax.Action;
import cufscope.model.syntax.Attribute;
import cufscope.model.syntax.Expr;
import java.util.List;

/** Host code allocating an attributed component of a DEVICE object. */
final class DeviceParentAllocate {

    private DeviceParentAllocate() {}

    static void check(LoweredFile file, Report report) {
        file.steps().filter(Step::isHostCode).forEach(step -> {
            for (Expr object :
                    step.action() instanceof Action.Allocate allocate ? allocate.objects() : List.<Expr>of()) {
                List<Variable> parts = step.describe(object).parts().stream()
                        .map(Operand.Part::variable)
                        .toList();
                if (parts.size() > 1
                        && Attribution.declared(parts.getLast(), file.profile()).origin() == Origin.WRITTEN) {
                    parts.subList(0, parts.size() - 1).stream()
                            .filter(parent -> parent.has(Attribute.Kind.DEVICE))
                            .findFirst()
                            .ifPresent(parent -> report.warning(
                                    Report.placeOf(step, object),
                                    new AccessFault.DeviceParent(parts.getLast().spelling(), parent.spelling()),
                                    new Reason(
                                            new WhyAttributed.Named(
                                                    parent.spelling(), new WhyAttributed.Written(CudaAttribute.DEVICE)),
                                            parent.location())));
                }
            }
        });
    }
}
