package cufscope.model.checks;

import cufscope.model.facts.Reason;
import cufscope.model.facts.Severity;
import cufscope.model.link.Prospect;
import cufscope.model.link.Visit;
import cufscope.model.lowering.SharedMemory;
import cufscope.model.messages.LimitFault;
import cufscope.model.messages.Remark;
import cufscope.model.semantics.Procedure;
import java.util.List;

/** A launch that gives no bytes to a kernel's dynamic shared arrays. */
final class DynamicSharedMissing {
    private DynamicSharedMissing() {}

    static void check(Prospect prospect, Report report) {
        Launches.check(prospect, report, (_, launched) -> {
            Procedure kernel = Launches.kernel(launched);
            Visit.Quantity given = launched.sharedBytes();
            if (kernel == null
                    || (given != null
                            && (!prospect.range(given.value()).is(0)
                                    || (!given.isFixed()
                                            && prospect.range(launched.dynamicShared())
                                                            .low()
                                                    <= 0)))) {
                return null;
            }
            return SharedMemory.of(kernel).stream()
                    .filter(SharedMemory::isDynamic)
                    .findFirst()
                    .map(array -> new Launches.Fault(
                            new LimitFault.NoDynamicShared(kernel.spelling(), array.spelling()),
                            given,
                            Severity.ERROR,
                            List.of(new Reason(new Remark.SizedByLaunch(array.spelling()), array.location()))))
                    .orElse(null);
        });
    }
}
