package cufscope.model.checks;

import cufscope.model.facts.Reason;
import cufscope.model.lowering.LoweredFile;
import cufscope.model.lowering.SharedMemory;
import cufscope.model.messages.KernelFault;
import cufscope.model.messages.Remark;
import cufscope.model.semantics.Layout;
import cufscope.model.semantics.Variable;
import java.util.Optional;

/** Static and dynamic shared variables in one kernel, which flang 22 cannot compile. */
final class MixedSharedMemory {

    private MixedSharedMemory() {}

    static void check(LoweredFile file, Report report) {
        file.procedures().map(SharedMemory::of).forEach(shared -> {
            Optional<Variable> fixed = shared.stream()
                    .filter(variable -> Layout.dataBytes(variable) != null)
                    .findFirst();
            Optional<Variable> dynamic =
                    shared.stream().filter(SharedMemory::isDynamic).findFirst();
            if (fixed.isPresent() && dynamic.isPresent()) {
                report.warning(
                        dynamic.get().location(),
                        new KernelFault.MixedShared(
                                dynamic.get().spelling(), fixed.get().spelling()),
                        new Reason(
                                new Remark.FixedSize(fixed.get().spelling()),
                                fixed.get().location()));
            }
        });
    }
}
