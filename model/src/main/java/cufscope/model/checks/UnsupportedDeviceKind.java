package cufscope.model.checks;

import cufscope.model.facts.TypeCategory;
import cufscope.model.lowering.Attribution;
import cufscope.model.lowering.LoweredFile;
import cufscope.model.messages.AttributeFault;
import cufscope.model.semantics.Type;

/** Device data of a kind that the GPU lacks. */
final class UnsupportedDeviceKind {

    private UnsupportedDeviceKind() {}

    static void check(LoweredFile file, Report report) {
        file.variables()
                .filter(variable -> variable.isObject()
                        && isMissingOnGpu(variable.type())
                        && Attribution.declared(variable, file.profile())
                                .attribute()
                                .isDeviceOnly())
                .forEach(variable -> report.warning(
                        variable.location(),
                        new AttributeFault.MissingKind(
                                variable.spelling(), variable.type().spelling())));
    }

    private static boolean isMissingOnGpu(Type type) {
        return type.kind() > 8 || (type.category() == TypeCategory.CHARACTER && type.kind() == 4);
    }
}
