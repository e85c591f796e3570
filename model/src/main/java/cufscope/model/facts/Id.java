package cufscope.model.facts;

import org.jspecify.annotations.Nullable;

/**
 * Names a scope, variable, type or kernel. It survives edits and changes of options, so a selection can too.
 *
 * @param unit the path of the file that is compiled; a name may recur in other files
 * @param name the flang-style mangled name, made unique within the file
 */
public record Id(String unit, String name) {
    /** Ids key every index, and the generated methods are slow without the optimizing compiler. */
    @Override
    public int hashCode() {
        return 31 * unit.hashCode() + name.hashCode();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Id id && name.equals(id.name) && unit.equals(id.unit);
    }
}
