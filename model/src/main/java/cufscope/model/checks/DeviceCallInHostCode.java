package cufscope.model.checks;

import cufscope.model.facts.Execution;
import cufscope.model.lowering.LoweredFile;
import cufscope.model.messages.CallFault;
import cufscope.model.semantics.Procedure;

/** Host code calling a procedure that is compiled only for the device. */
final class DeviceCallInHostCode {

    private DeviceCallInHostCode() {}

    static void check(LoweredFile file, Report report) {
        file.invocations()
                .filter(call -> call.step().isHostCode()
                        && !call.isLaunch()
                        && !call.step().scope().subprogram().hasGapInDeclarations())
                .forEach(call -> {
                    Procedure callee = call.procedure();
                    if (callee != null
                            && callee.execution() == Execution.DEVICE
                            && !callee.scope().isBuiltIn()) {
                        report.error(
                                Report.placeOf(call),
                                new CallFault.DeviceOnly(call.written()),
                                Report.declaration(callee));
                    }
                });
    }
}
