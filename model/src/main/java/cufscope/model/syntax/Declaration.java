package cufscope.model.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A statement that declares. */
public sealed interface Declaration extends Statement {
    record Use(int start, int end, Expr.Name module, boolean intrinsic, boolean only, List<Rename> names)
            implements Declaration {}

    record Rename(Expr.Name local, String remote) {}

    record Import(int start, int end, List<Expr.Name> names) implements Declaration {}

    /** No rules is IMPLICIT NONE. */
    record Implicit(int start, int end, List<ImplicitRule> rules) implements Declaration {}

    record ImplicitRule(TypeSpec type, char first, char last) {}

    /** Any statement that gives names a type or attributes: COMMON, DATA and PARAMETER as much as REAL. */
    record Entities(int start, int end, @Nullable TypeSpec type, List<Attribute> attributes, List<Entity> entities)
            implements Declaration {}

    record Entity(
            Expr.Name name,
            List<Expr> dimensions,
            @Nullable Expr length,
            @Nullable Expr initializer,
            Attribute.@Nullable Kind role) {
        static Entity of(Expr.Name name) {
            return new Entity(name, List.of(), null, null, null);
        }
    }

    record Namelists(int start, int end, List<Group> groups) implements Declaration {}

    record Group(Expr.Name name, List<Expr.Name> members) {}

    record Enumeration(int start, int end, List<Entities> enumerators) implements Declaration {}

    record TypeDefinition(
            int start,
            int end,
            Expr.Name name,
            List<Attribute> attributes,
            List<Entities> components,
            List<Binding> bindings,
            int last)
            implements Declaration {}

    /** A type-bound procedure with its one target, or a generic binding with its specific bindings. */
    record Binding(String name, boolean generic, List<Attribute> attributes, List<Expr.Name> targets) {
        /** The name of a FINAL statement's binding, which no identifier can have. */
        public static final String FINAL = "(final)";
    }

    /** An interface block, or a GENERIC statement. */
    record Interface(
            int start,
            int end,
            Expr.@Nullable Name generic,
            List<Unit> bodies,
            List<Expr.Name> procedures,
            boolean isAbstract)
            implements Declaration {}

    record IgnoreTkr(int start, int end, List<Ignored> dummies) implements Declaration {}

    /** A null name means every dummy. */
    record Ignored(String letters, @Nullable String name) {}

    /**
     * A {@code !gpu$} line, which compilers take for a comment.
     *
     * @param unknown the words in it that mean nothing
     */
    record Annotations(int start, int end, List<Annotation> all, List<Expr.Name> unknown) implements Declaration {}

    record Entry(int start, int end, Header header) implements Declaration {}

    /** Stands for an unparsed statement or a missing include, either of which may have declared anything. */
    record Gap(int start, int end) implements Declaration {}
}
