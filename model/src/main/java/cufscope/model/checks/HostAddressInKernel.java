package cufscope.model.checks;

import cufscope.model.facts.Passing;
import cufscope.model.lowering.LoweredFile;
import cufscope.model.lowering.Passings;
import cufscope.model.messages.KernelFault;
import cufscope.model.options.Profile;
import cufscope.model.syntax.Attribute;
import java.util.stream.Stream;

/** A kernel's VALUE dummy that flang passes as the address of a host temporary. */
final class HostAddressInKernel {

    private HostAddressInKernel() {}

    static void check(LoweredFile file, Report report) {
        file.variables()
                .filter(variable -> variable.isDummy()
                        && variable.scope().execution().isKernel()
                        && Stream.of(Profile.values())
                                .anyMatch(profile -> Passings.of(variable, profile) == Passing.HOST_TEMPORARY))
                .forEach(dummy -> report.warning(
                        dummy.location(),
                        new KernelFault.HostAddress(dummy.spelling(), dummy.has(Attribute.Kind.OPTIONAL))));
    }
}
