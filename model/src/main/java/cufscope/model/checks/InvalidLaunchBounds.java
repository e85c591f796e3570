package cufscope.model.checks;

import cufscope.model.facts.Location;
import cufscope.model.lowering.LoweredFile;
import cufscope.model.messages.KernelFault;

/** {@code launch_bounds} or {@code cluster_dims} off a kernel, or with the wrong number of operands. */
final class InvalidLaunchBounds {

    private InvalidLaunchBounds() {}

    static void check(LoweredFile file, Report report) {
        file.procedures().forEach(procedure -> {
            int bounds = procedure.header().prefix().launchBounds().size();
            int cluster = procedure.header().prefix().clusterDims().size();
            Location location = procedure.scope().location();
            if (bounds + cluster > 0 && !procedure.execution().isKernel()) {
                report.error(location, new KernelFault.BoundsOffKernel(procedure.spelling()));
            } else if (bounds > 3 || (cluster != 0 && cluster != 3)) {
                report.error(location, new KernelFault.BoundsCount());
            } else if (bounds == 1) {
                report.warning(location, new KernelFault.SingleBound());
            }
        });
    }
}
