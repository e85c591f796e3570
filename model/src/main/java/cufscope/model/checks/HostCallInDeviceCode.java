package cufscope.model.checks;

import cufscope.model.facts.Execution;
import cufscope.model.lowering.LoweredFile;
import cufscope.model.messages.CallFault;
import cufscope.model.options.Rule;
import cufscope.model.semantics.Procedure;
import cufscope.model.semantics.Step;
import java.util.List;

/** Device code calling a procedure that is compiled only for the host, or launching a kernel. */
final class HostCallInDeviceCode {

    private HostCallInDeviceCode() {}

    static void check(LoweredFile file, Report report) {
        file.invocations().forEach(call -> {
            Step step = call.step();
            Procedure callee = call.procedure();
            boolean hostOnly = callee != null
                    && callee.execution() == Execution.HOST
                    && !callee.isDoubtful()
                    && !callee.scope().isBuiltIn()
                    && !callee.isOffloadRoutine();
            if (call.isLaunch() && step.isDeviceCode()) {
                report.warning(step.location(), new CallFault.LaunchFromDevice(call.written()));
            } else if (callee != null
                    && hostOnly
                    && !step.isHostCode()
                    && !step.region().isOffloaded()
                    && callee.scope().execution() == Execution.HOST) {
                report.refused(
                        profile -> step.isDeviceCode() || profile.follows(Rule.HOST_DEVICE_CALLS_CHECKED),
                        Report.placeOf(call),
                        new CallFault.HostOnly(call.written()),
                        List.of(Report.declaration(callee)));
            }
        });
    }
}
