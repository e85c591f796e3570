package cufscope.model.syntax;

import cufscope.model.syntax.Attribute.Kind;
import cufscope.model.syntax.Declaration.Entities;
import cufscope.model.syntax.Declaration.Entity;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Statements of a specification part. */
final class Specifications {
    private final Cursor in;
    private final Expressions expressions;
    private final TypeSpecs types;
    private final Attributes attributes;
    private final StorageStatements storage;

    Specifications(Cursor in, Expressions expressions) {
        this.in = in;
        this.expressions = expressions;
        this.types = expressions.types();
        this.attributes = new Attributes(in, expressions);
        this.storage = new StorageStatements(in, expressions);
    }

    /** Null if the statement is of another sort. */
    @Nullable
    Parsed statement() {
        TypeSpec type = types.declarationType();
        if (type != null) {
            return entities(type, attributes.list(), in.list(this::entity));
        }
        if (in.keyword("use")) {
            return use();
        } else if (in.keyword("implicit")) {
            return implicit();
        } else if (in.keyword("import")) {
            return imports();
        } else if (in.keyword("sequence") || in.sees("format (")) {
            return nothing();
        } else if (in.keyword("abstract interface")) {
            return new Marker.InterfaceStart(in.start(), in.end(), in.atEnd() ? null : genericName(), true);
        } else if (in.keyword("interface")) {
            return new Marker.InterfaceStart(in.start(), in.end(), in.atEnd() ? null : genericName(), false);
        } else if (in.keyword("type")) {
            return typeStart();
        } else if (in.keyword("enumerator")) {
            in.accept("::");
            return entities(null, List.of(Attribute.of(in, Kind.ENUMERATOR)), in.list(this::entity));
        } else if (in.keyword("enum")) {
            in.skipRest();
            return new Marker.EnumStart(in.start(), in.end());
        } else if (in.accept("procedure (")) {
            return entities(procedureInterface(), attributes.list(), in.list(this::entity));
        } else if (in.keyword("module procedure") || in.keyword("procedure")) {
            in.accept("::");
            return new Marker.Procedures(in.start(), in.end(), in.list(in::name));
        } else if (in.keyword("generic")) {
            Declaration.Binding generic = generic();
            return new Declaration.Interface(
                    in.start(),
                    in.end(),
                    new Expr.Name(in.start(), in.end(), generic.name()),
                    List.of(),
                    generic.targets(),
                    false);
        }
        Declaration associated = storage.statement();
        return associated != null ? associated : attributeStatement();
    }

    /**
     * Reads the statement as a declaration whose type is a macro; null if it has another shape.
     *
     * @param needsColons whether {@code Vec x} could be a misspelt action here, such as {@code cal x}
     */
    @Nullable
    Entities macroDeclaration(boolean needsColons) {
        in.reset(in.start());
        boolean colons = in.charAt(in.find(in.start(), ":") + 1) == ':';
        if (needsColons && !colons) {
            return null;
        }
        try {
            in.name();
            if (colons && in.peek() == '(') {
                in.skipGroup();
            }
            TypeSpec type = new TypeSpec.Macro(in.asWritten(in.start(), in.tokenEnd()));
            if (!colons && !in.atName()) {
                return null;
            }
            Entities declared = entities(type, attributes.list(), in.list(this::entity));
            return in.atEnd() ? declared : null;
        } catch (SyntaxError _) {
            return null;
        }
    }

    /** A statement after a type's CONTAINS; null if it binds nothing. */
    @Nullable
    Parsed bindings() {
        if (in.keyword("generic")) {
            return new Marker.Bindings(in.start(), in.end(), List.of(generic()));
        } else if (in.keyword("final")) {
            in.accept("::");
            return new Marker.Bindings(
                    in.start(),
                    in.end(),
                    List.of(new Declaration.Binding(Declaration.Binding.FINAL, false, List.of(), in.list(in::name))));
        } else if (!in.keyword("procedure")) {
            return null;
        }
        List<Expr.Name> declared = in.peek() == '(' ? in.parenthesized(in::name) : List.of();
        List<Attribute> shared = attributes.list();
        return new Marker.Bindings(in.start(), in.end(), in.list(() -> {
            Expr.Name name = in.name();
            List<Expr.Name> target =
                    in.accept("=>") ? List.of(in.name()) : declared.isEmpty() ? List.of(name) : declared;
            return new Declaration.Binding(name.name(), false, shared, target);
        }));
    }

    private Declaration.Binding generic() {
        List<Attribute> access = attributes.list();
        String name = genericName().name();
        in.expect("=>");
        return new Declaration.Binding(name, true, access, in.list(in::name));
    }

    private Parsed nothing() {
        in.skipRest();
        return new Marker.Nothing(in.start(), in.end());
    }

    private Entities entities(@Nullable TypeSpec type, List<Attribute> given, List<Entity> entities) {
        return new Entities(in.start(), in.end(), type, given, entities);
    }

    private Entity entity() {
        Expr.Name name = in.name();
        List<Expr> dimensions = expressions.optionalItems();
        if (in.peek() == '[') {
            in.skipGroup();
        }
        Expr length = in.accept('*') ? types.starLength() : null;
        if (dimensions.isEmpty()) {
            dimensions = expressions.optionalItems();
        }
        if (in.peek() == '/') {
            storage.skipValues();
            return new Entity(name, dimensions, length, null, Kind.DATA);
        }
        Expr initializer = in.accept("=>") || in.accept('=') ? expressions.expression() : null;
        return new Entity(name, dimensions, length, initializer, null);
    }

    private @Nullable Parsed attributeStatement() {
        List<Attribute> given;
        if (in.accept("attributes (")) {
            given = in.list(this::requiredAttribute);
            in.expect(')');
        } else if (in.accept("parameter (")) {
            List<Entity> constants = in.list(this::entity);
            in.expect(')');
            return entities(null, List.of(Attribute.of(in, Kind.PARAMETER)), constants);
        } else {
            Attribute attribute = attributes.attribute();
            if (attribute == null) {
                return null;
            }
            given = List.of(attribute);
        }
        in.accept("::");
        List<Entity> named = in.atEnd() ? List.of() : in.list(this::attributed);
        return entities(null, given, named);
    }

    private Attribute requiredAttribute() {
        Attribute attribute = attributes.attribute();
        if (attribute == null) {
            throw in.expected("a data attribute");
        }
        return attribute;
    }

    private Entity attributed() {
        if (in.accept('/')) {
            Expr.Name block = in.name();
            in.expect('/');
            return new Entity(block, List.of(), null, null, Kind.COMMON);
        }
        return atGenericSpecification() ? Entity.of(genericName()) : entity();
    }

    private boolean atGenericSpecification() {
        return in.sees("operator (") || in.sees("assignment (") || in.sees("read (") || in.sees("write (");
    }

    /** A name, or {@code operator(+)} and its kin as one name. */
    private Expr.Name genericName() {
        boolean specification = atGenericSpecification();
        Expr.Name name = in.name();
        if (!specification) {
            return name;
        }
        int open = in.position();
        in.skipGroup();
        String operator =
                Expressions.normalized(in.lowerCase(open + 1, in.tokenEnd() - 1).strip());
        return new Expr.Name(name.start(), in.tokenEnd(), name.name() + "(" + operator + ")");
    }

    private Declaration use() {
        boolean intrinsic = in.accept(',') && in.name().name().equals("intrinsic");
        in.accept("::");
        Expr.Name module = in.name();
        boolean only = in.accept(", only :");
        List<Declaration.Rename> names = new ArrayList<>();
        // Compilers forgive a comma at the end of the list, which conditionals often leave.
        for (boolean more = only || in.accept(','); more && !in.atEnd(); more = in.accept(',')) {
            Expr.Name local = genericName();
            names.add(new Declaration.Rename(
                    local, in.accept("=>") ? genericName().name() : local.name()));
        }
        return new Declaration.Use(in.start(), in.end(), module, intrinsic, only, names);
    }

    private Parsed imports() {
        boolean listed = in.accept(',') ? in.keyword("only") && in.accept(':') : in.accept("::") || !in.atEnd();
        return listed ? new Declaration.Import(in.start(), in.end(), in.list(this::genericName)) : nothing();
    }

    private Parsed implicit() {
        if (in.keyword("none")) {
            boolean externalOnly = in.sees("( external )");
            in.skipRest();
            return externalOnly ? nothing() : new Declaration.Implicit(in.start(), in.end(), List.of());
        }
        List<Declaration.ImplicitRule> rules = new ArrayList<>();
        do {
            TypeSpec type = types.implicitType();
            if (type == null) {
                throw in.expected("a type or NONE");
            }
            rules.addAll(in.parenthesized(() -> {
                char first = in.name().name().charAt(0);
                return new Declaration.ImplicitRule(
                        type, first, in.accept('-') ? in.name().name().charAt(0) : first);
            }));
        } while (in.accept(','));
        return new Declaration.Implicit(in.start(), in.end(), rules);
    }

    private Parsed typeStart() {
        List<Attribute> given = attributes.list();
        Expr.Name name = in.name();
        expressions.optionalItems();
        return new Marker.TypeStart(in.start(), in.end(), name, given);
    }

    private TypeSpec procedureInterface() {
        TypeSpec named = in.peek() == ')'
                ? null
                : in.sees("type (") || in.sees("class (") ? types.declarationType() : types.named(false);
        in.expect(')');
        return named instanceof TypeSpec.Derived derived
                ? new TypeSpec.ProcedureInterface(derived.name(), null)
                : new TypeSpec.ProcedureInterface(null, named);
    }
}
