package cufscope.model.semantics;

import cufscope.model.syntax.Node;
import org.jspecify.annotations.Nullable;

/**
 * A USE statement, or a submodule's naming of its parent.
 *
 * @param module null if it is missing
 */
public record ModuleUse(
        Node statement, String name, @Nullable Scope module) {
    /** The module's name as it is declared; in lower case where it has no source. */
    public String spelling() {
        return module != null && module.name().equals(name) ? module.spelling() : name;
    }
}
