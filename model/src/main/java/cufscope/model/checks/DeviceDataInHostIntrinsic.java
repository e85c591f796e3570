package cufscope.model.checks;

import cufscope.model.lowering.Attributed;
import cufscope.model.lowering.Attribution;
import cufscope.model.lowering.LoweredFile;
import cufscope.model.messages.AccessFault;
import cufscope.model.semantics.Callee;
import cufscope.model.semantics.Intrinsics;

/** Device data given to an intrinsic that runs on the host. */
final class DeviceDataInHostIntrinsic {

    private DeviceDataInHostIntrinsic() {}

    static void check(LoweredFile file, Report report) {
        file.invocations().filter(call -> call.step().isHostCode()).forEach(call -> {
            if (call.callee() instanceof Callee.Intrinsic(String name, boolean extended)
                    && !extended
                    && !Intrinsics.isInquiry(name)) {
                call.actuals().stream()
                        .filter(actual -> actual.operand().isVariable()
                                && Attribution.of(actual.operand(), file.profile())
                                        .isDeviceOnly())
                        .findFirst()
                        .ifPresent(actual -> report.warning(
                                Report.placeOf(call.step(), actual.expr()),
                                new AccessFault.HostIntrinsic(Report.excerpt(call.step(), actual.expr()), name),
                                Attributed.reason(actual.operand(), file.profile())));
            }
        });
    }
}
