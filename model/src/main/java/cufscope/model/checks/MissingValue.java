package cufscope.model.checks;

import cufscope.model.lowering.LoweredFile;
import cufscope.model.messages.CallFault;

/** A host scalar passed to a kernel's dummy that lacks VALUE. */
final class MissingValue {

    private MissingValue() {}

    static void check(LoweredFile file, Report report) {
        for (Misfit misfit : Misfit.in(file)) {
            if (misfit.wantsValue()) {
                misfit.report(
                        report,
                        new CallFault.LacksValue(
                                misfit.call().written(),
                                misfit.dummy().spelling(),
                                Report.excerpt(
                                        misfit.call().step(), misfit.actual().expr())));
                if (misfit.call().chosen() != null && misfit.call().chosen().incompleteness() == null) {
                    report.offer(new ValueRemedy(misfit.dummy()).remedy());
                }
            }
        }
    }
}
