package cufscope.model.checks;

import cufscope.model.facts.CudaAttribute;
import cufscope.model.lowering.Attributed;
import cufscope.model.lowering.Attribution;
import cufscope.model.lowering.LoweredFile;
import cufscope.model.messages.AccessFault;
import cufscope.model.options.Profile;
import cufscope.model.semantics.Operand;
import cufscope.model.semantics.Step;
import cufscope.model.syntax.Action;
import cufscope.model.syntax.Expr;
import java.util.List;

/** STREAM= or PINNED= on an object that cannot use it, or given twice. */
final class AllocateOptionMismatch {

    private AllocateOptionMismatch() {}

    static void check(LoweredFile file, Report report) {
        file.steps().forEach(step -> {
            if (step.action() instanceof Action.Allocate allocate) {
                option(allocate, "stream", CudaAttribute.DEVICE, step, file.profile(), report);
                option(allocate, "pinned", CudaAttribute.PINNED, step, file.profile(), report);
            }
        });
    }

    private static void option(
            Action.Allocate allocate, String name, CudaAttribute needed, Step step, Profile profile, Report report) {
        long given = allocate.options().stream()
                .filter(option -> option instanceof Expr.Keyword keyword
                        && keyword.name().name().equals(name))
                .count();
        if (given > 1) {
            report.error(step.location(), new AccessFault.OptionTwice(name));
        }
        for (Expr object : given == 0 ? List.<Expr>of() : allocate.objects()) {
            Operand operand = step.describe(object);
            if (operand.isVariable() && Attribution.of(operand, profile) != needed) {
                report.warning(
                        Report.placeOf(step, object),
                        new AccessFault.OptionUnsuited(
                                name, needed, operand.last().spelling()),
                        Attributed.reason(operand, profile));
            }
        }
    }
}
