package cufscope.model.facts;

import org.jspecify.annotations.Nullable;

/**
 * The type of a scalar, or of one element of an array.
 *
 * @param spelling as in Fortran: {@code real(8)}
 * @param kind 0 where the type has none or it is unknown
 * @param bytes null if unknown
 * @param layout for a derived type, its {@link TypeLayout}, which is absent for a built-in type
 */
public record ElementType(
        String spelling,
        TypeCategory category,
        int kind,
        boolean polymorphic,
        @Nullable Long bytes,
        @Nullable Id layout) {
    /** With a derived type's name in lower case. A macro that stands for a type keeps its case. */
    public String foldedSpelling() {
        return category == TypeCategory.DERIVED ? NameCase.folded(spelling) : spelling;
    }
}
