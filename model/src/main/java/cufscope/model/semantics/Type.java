package cufscope.model.semantics;

import cufscope.model.facts.TypeCategory;
import org.jspecify.annotations.Nullable;

/** A resolved type. */
public sealed interface Type {

    /** The kind is 0 if unknown; a character's length is null if it is not constant. */
    record Intrinsic(
            TypeCategory category, int kind, @Nullable Long length) implements Type {
        public static final Intrinsic INTEGER = new Intrinsic(TypeCategory.INTEGER, 4, null);
    }

    record Derived(DerivedType definition, boolean polymorphic) implements Type {}

    /** {@code class(*)} or {@code type(*)}. */
    record Any(boolean polymorphic) implements Type {}

    record Unknown(String spelling) implements Type {
        public static final Unknown UNNAMED = new Unknown("unknown type");
    }

    default TypeCategory category() {
        return this instanceof Derived
                ? TypeCategory.DERIVED
                : this instanceof Any ? TypeCategory.ANY : TypeCategory.UNKNOWN;
    }

    default int kind() {
        return 0;
    }

    default boolean polymorphic() {
        return false;
    }

    default String spelling() {
        String keyword = polymorphic() ? "class(" : "type(";
        return switch (this) {
            case Intrinsic(var category, int kind, Long length)
            when category == TypeCategory.CHARACTER ->
                "character(" + (length == null ? "*" : length.toString()) + (kind > 1 ? "," + kind : "") + ")";
            case Intrinsic intrinsic ->
                intrinsic.category().spelling() + "(" + (kind() == 0 ? "?" : Integer.toString(kind())) + ")";
            case Derived derived ->
                keyword + derived.definition().spelling().replace(DerivedType.BUILT_IN_PREFIX, "") + ")";
            case Any _ -> keyword + "*)";
            case Unknown unknown -> unknown.spelling();
        };
    }

    /** Whether it is the built-in type that users call by this name, such as {@code dim3}. */
    default boolean isBuiltIn(String name) {
        return this instanceof Derived derived
                && derived.definition().name().equals(DerivedType.BUILT_IN_PREFIX + name);
    }
}
