package cufscope.model.checks;

import cufscope.model.lowering.LoweredFile;
import cufscope.model.messages.AttributeFault;
import cufscope.model.syntax.Attribute;

/** TEXTURE, which flang refuses and CUDA 12 dropped. */
final class TextureAttribute {

    private TextureAttribute() {}

    static void check(LoweredFile file, Report report) {
        file.attributed()
                .filter(variable -> variable.has(Attribute.Kind.TEXTURE))
                .forEach(variable ->
                        report.warning(variable.location(), new AttributeFault.Texture(variable.spelling())));
    }
}
