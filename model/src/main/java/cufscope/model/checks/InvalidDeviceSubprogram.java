package cufscope.model.checks;

import cufscope.model.lowering.LoweredFile;
import cufscope.model.messages.KernelFault;
import cufscope.model.semantics.Scope;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A kernel or device subprogram of a sort that CUDA Fortran does not have. */
final class InvalidDeviceSubprogram {
    private static final Set<String> KNOWN = Set.of("host", "device", "global", "grid_global");

    private InvalidDeviceSubprogram() {}

    static void check(LoweredFile file, Report report) {
        file.procedures()
                .filter(procedure -> !procedure.header().prefix().cuda().isEmpty())
                .forEach(procedure -> {
                    Scope scope = procedure.scope();
                    Set<String> words = Set.copyOf(procedure.header().prefix().cuda());
                    String name = procedure.spelling();
                    boolean kernel = procedure.execution().isKernel();
                    Scope parent = scope.parent();
                    boolean internal = scope.isExecutable() && parent != null && parent.isExecutable();
                    Optional<String> prefix = Stream.of("recursive", "pure", "elemental")
                            .filter(procedure.header().prefix().words()::contains)
                            .findFirst();
                    if (!KNOWN.containsAll(words) || (words.size() > 1 && !words.equals(Set.of("host", "device")))) {
                        report.error(scope.location(), new KernelFault.UnknownAttributes(name));
                    } else if (kernel && procedure.result() != null) {
                        report.error(scope.location(), new KernelFault.IsFunction(name));
                    } else if (kernel && prefix.isPresent()) {
                        report.warning(scope.location(), new KernelFault.Prefixed(name, prefix.get()));
                    } else if (procedure.execution().isDeviceOnly()
                            && (internal
                                    || scope.children().stream()
                                            .anyMatch(child -> child.procedure() != null && child.isExecutable()))) {
                        report.warning(scope.location(), new KernelFault.Internal(name));
                    }
                });
    }
}
