package cufscope.model.checks;

import cufscope.model.lowering.LoweredFile;
import cufscope.model.lowering.Passings;
import cufscope.model.messages.KernelFault;

/** A dummy of a bind(c) kernel that some compilers pass by descriptor and others by base address. */
final class BindcDescriptor {

    private BindcDescriptor() {}

    static void check(LoweredFile file, Report report) {
        file.variables()
                .filter(variable -> variable.isDummy() && Passings.goesByBaseAddressSomewhere(variable))
                .forEach(dummy -> report.warning(dummy.location(), new KernelFault.BindcDescriptor(dummy.spelling())));
    }
}
