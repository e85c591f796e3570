package cufscope.model.checks;

import cufscope.model.link.Prospect;
import cufscope.model.link.Visit;
import cufscope.model.messages.LimitFault;
import cufscope.model.semantics.Procedure;

/** A launch that gives a kernel's dynamic shared arrays fewer bytes than their declarations take. */
final class DynamicSharedTooSmall {
    private DynamicSharedTooSmall() {}

    static void check(Prospect prospect, Report report) {
        Launches.check(prospect, report, (_, launched) -> {
            Visit.Quantity given = launched.sharedBytes();
            Long needed = prospect.range(launched.dynamicShared()).value();
            Long bytes = given == null ? null : prospect.range(given.value()).value();
            Procedure kernel = Launches.kernel(launched);
            return given != null && kernel != null && needed != null && bytes != null && bytes > 0 && bytes < needed
                    ? new Launches.Fault(new LimitFault.TooLittleShared(kernel.spelling(), bytes, needed), given)
                    : null;
        });
    }
}
