package cufscope.model.checks;

import cufscope.model.facts.Execution;
import cufscope.model.facts.ScopeFact;
import cufscope.model.lowering.LoweredFile;
import cufscope.model.messages.AttributeFault;
import cufscope.model.semantics.Scope;
import cufscope.model.syntax.Attribute;

/** A CUDA data attribute in a scope that cannot have it. */
final class MisplacedAttribute {

    private MisplacedAttribute() {}

    static void check(LoweredFile file, Report report) {
        file.attributed().forEach(variable -> {
            Scope scope = variable.scope();
            String name = variable.spelling();
            boolean inHostSubprogram =
                    scope.execution() == Execution.HOST && scope.subprogram().procedure() != null;
            if (scope.kind() == ScopeFact.Kind.BLOCK_DATA) {
                report.warning(variable.location(), new AttributeFault.InBlockData(name));
            } else if (variable.has(Attribute.Kind.SHARED)
                    && scope.execution() == Execution.HOST
                    && !scope.subprogram().hasGapInDeclarations()) {
                report.error(variable.location(), new AttributeFault.SharedOnHost(name));
            } else if (variable.has(Attribute.Kind.CONSTANT) && inHostSubprogram) {
                report.warning(variable.location(), new AttributeFault.ConstantOnHost(name));
            } else if (variable.has(Attribute.Kind.UNIFIED)
                    && (scope.isModule() || (scope.execution().isDeviceOnly() && !variable.isDummy()))) {
                report.warning(variable.location(), new AttributeFault.UnifiedOffHost(name));
            }
        });
    }
}
