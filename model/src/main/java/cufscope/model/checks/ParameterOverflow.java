package cufscope.model.checks;

import cufscope.model.facts.ParameterBlock;
import cufscope.model.facts.Reason;
import cufscope.model.lowering.LoweredFile;
import cufscope.model.messages.LimitFault;
import cufscope.model.messages.Remark;
import cufscope.model.semantics.Variable;
import java.util.Collections;
import java.util.Comparator;

/** A kernel whose parameter block is larger than CUDA allows. */
final class ParameterOverflow {

    private ParameterOverflow() {}

    static void check(LoweredFile file, Report report) {
        file.procedures().filter(procedure -> procedure.execution().isKernel()).forEach(kernel -> {
            if (file.parameters(kernel) instanceof ParameterBlock.Known(var slots, int bytes)
                    && bytes > ParameterBlock.LIMIT) {
                ParameterBlock.Slot largest =
                        Collections.max(slots, Comparator.comparingInt(ParameterBlock.Slot::size));
                Variable dummy = kernel.dummies().get(largest.argument());
                report.error(
                        kernel.scope().location(),
                        new LimitFault.Parameters(kernel.spelling(), bytes, ParameterBlock.LIMIT),
                        new Reason(new Remark.Takes(dummy.spelling(), largest.size()), dummy.location()));
            }
        });
    }
}
