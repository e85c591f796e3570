package cufscope.model.checks;

import cufscope.model.facts.CudaAttribute;
import cufscope.model.facts.Reason;
import cufscope.model.lowering.LoweredFile;
import cufscope.model.messages.AttributeFault;
import cufscope.model.messages.Remark;
import cufscope.model.syntax.Attribute;
import java.util.List;

/** Two CUDA data attributes on one object, or one on what is no object. */
final class ConflictingAttributes {

    private ConflictingAttributes() {}

    static void check(LoweredFile file, Report report) {
        file.attributed().forEach(variable -> {
            List<Attribute> written = variable.attributes().stream()
                    .filter(attribute -> attribute.kind().cuda() != CudaAttribute.NONE)
                    .toList();
            Attribute first = written.getFirst();
            written.stream()
                    .filter(other -> other.kind() != first.kind())
                    .findFirst()
                    .ifPresent(other -> report.error(
                            variable.tree().locate(other),
                            new AttributeFault.Conflicting(
                                    variable.spelling(),
                                    first.kind().cuda(),
                                    other.kind().cuda()),
                            new Reason(
                                    new Remark.FirstAttribute(first.kind().cuda()),
                                    variable.tree().locate(first))));
            if (variable.typeSpec() == null && variable.scope().uses(variable.name())) {
                report.error(variable.tree().locate(first), new AttributeFault.UseAssociated(variable.spelling()));
            } else if (variable.has(Attribute.Kind.EXTERNAL)) {
                report.warning(variable.tree().locate(first), new AttributeFault.OnProcedure(variable.spelling()));
            }
        });
    }
}
