package cufscope.model.checks;

import cufscope.model.facts.TypeCategory;
import cufscope.model.lowering.Invocation;
import cufscope.model.lowering.LoweredFile;
import cufscope.model.lowering.SpaceMatching;
import cufscope.model.messages.CallFault;
import cufscope.model.options.Rule;
import cufscope.model.semantics.Procedure;
import cufscope.model.semantics.Step;
import cufscope.model.semantics.Type;
import cufscope.model.syntax.Expr;
import java.util.List;

/** Chevrons on what is no kernel, or with operands of the wrong number or type. */
final class InvalidLaunch {

    private InvalidLaunch() {}

    static void check(LoweredFile file, Report report) {
        file.invocations().filter(Invocation::isLaunch).forEach(call -> {
            Procedure callee = call.procedure();
            Step step = call.step();
            if (callee != null && !callee.execution().isKernel() && !callee.isDoubtful()) {
                report.refused(
                        profile ->
                                !SpaceMatching.mayBeCKernel(callee) || !profile.follows(Rule.BINDC_LAUNCHED_AS_KERNEL),
                        step.location(),
                        new CallFault.NoKernel(call.written()),
                        List.of(Report.declaration(callee)));
            }
            if (call.chevrons().size() < 2 || call.chevrons().size() > 4) {
                report.error(step.location(), new CallFault.ChevronCount());
            }
            for (Expr operand : call.chevrons().stream().limit(2).toList()) {
                Type type = step.describe(operand).type();
                // A program may bring a dim3 of its own.
                if (type.category() != TypeCategory.INTEGER
                        && type.category() != TypeCategory.UNKNOWN
                        && !type.spelling().equalsIgnoreCase("type(dim3)")) {
                    report.error(
                            Report.placeOf(step, operand),
                            new CallFault.ChevronType(Report.excerpt(step, operand), type.spelling()));
                }
            }
        });
    }
}
