package cufscope.model.checks;

import cufscope.model.facts.CudaAttribute;
import cufscope.model.facts.Execution;
import cufscope.model.lowering.Attribution;
import cufscope.model.lowering.LoweredFile;
import cufscope.model.lowering.SharedMemory;
import cufscope.model.messages.AttributeFault;
import cufscope.model.messages.AttributeFault.Obstacle;
import cufscope.model.semantics.Scope;
import cufscope.model.semantics.Variable;
import cufscope.model.syntax.Attribute;
import org.jspecify.annotations.Nullable;

/** A CUDA data attribute together with something that rules it out. */
final class IncompatibleAttribute {

    private IncompatibleAttribute() {}

    static void check(LoweredFile file, Report report) {
        file.attributed().forEach(variable -> {
            CudaAttribute attribute =
                    Attribution.declared(variable, file.profile()).attribute();
            boolean fixed = attribute == CudaAttribute.CONSTANT || attribute == CudaAttribute.SHARED;
            Obstacle refusal = obstacle(variable, attribute);
            if (fixed && variable.has(Attribute.Kind.ALLOCATABLE)) {
                report.error(
                        variable.location(),
                        new AttributeFault.Incompatible(variable.spelling(), attribute, Obstacle.ALLOCATABLE));
            } else if (refusal != null) {
                report.warning(
                        variable.location(), new AttributeFault.Incompatible(variable.spelling(), attribute, refusal));
            }
        });
    }

    private static @Nullable Obstacle obstacle(Variable variable, CudaAttribute attribute) {
        boolean fixed = attribute == CudaAttribute.CONSTANT || attribute == CudaAttribute.SHARED;
        boolean onGpu = attribute == CudaAttribute.DEVICE
                || attribute == CudaAttribute.MANAGED
                || attribute == CudaAttribute.CONSTANT;
        Scope scope = variable.scope();
        if (fixed && (variable.has(Attribute.Kind.POINTER) || variable.has(Attribute.Kind.TARGET))) {
            return Obstacle.POINTER_OR_TARGET;
        } else if (onGpu && (variable.has(Attribute.Kind.COMMON) || variable.has(Attribute.Kind.EQUIVALENCE))) {
            return Obstacle.STORAGE_ASSOCIATED;
        } else if (attribute == CudaAttribute.CONSTANT && variable.isAutomatic() && SharedMemory.isDynamic(variable)) {
            return Obstacle.RUN_TIME_BOUNDS;
        } else if (attribute == CudaAttribute.MANAGED
                && variable.has(Attribute.Kind.POINTER)
                && variable.rank() != 0
                && !variable.isDummy()) {
            return Obstacle.POINTER_ARRAY;
        } else if (attribute != CudaAttribute.DEVICE || variable.isIndirect()) {
            return null;
        } else if (variable.isComponent()) {
            return Obstacle.DIRECT_COMPONENT;
        }
        return variable.isSaved()
                        && scope.execution() == Execution.HOST
                        && scope.subprogram().procedure() != null
                ? Obstacle.SAVED_ON_HOST
                : null;
    }
}
