package cufscope.model.semantics;

import cufscope.model.facts.Bounds;
import cufscope.model.facts.CudaAttribute;
import cufscope.model.facts.DataClause;
import cufscope.model.facts.Id;
import cufscope.model.facts.Indirection;
import cufscope.model.facts.Location;
import cufscope.model.facts.ScopeFact;
import cufscope.model.facts.ShapeKind;
import cufscope.model.syntax.Attribute;
import cufscope.model.syntax.Attribute.Kind;
import cufscope.model.syntax.Expr;
import cufscope.model.syntax.Offload;
import cufscope.model.syntax.SyntaxTree;
import cufscope.model.syntax.TypeSpec;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A variable, named constant, component, associate name, or a procedure known only by a declaration. */
public final class Variable implements Symbol {
    public record Declare(Offload directive, DataClause clause) {}

    private final Scope scope;
    private final SyntaxTree tree;
    private long kinds;
    private @Nullable Id id;
    Expr.Name name;
    List<Attribute> attributes = List.of();
    Type type = Type.Unknown.UNNAMED;

    @Nullable
    TypeSpec typeSpec;

    @Nullable
    Expr length;

    ShapeKind shape = ShapeKind.SCALAR;
    List<Expr> dimensionSyntax = List.of();
    List<Bounds> dimensions = List.of();

    @Nullable
    Expr initializer;

    @Nullable
    Value value;

    @Nullable
    Operand selector;

    @Nullable
    String macro;

    String ignored = "";
    boolean dummy;
    boolean result;
    boolean procedure;
    boolean firstMetInCode;

    @Nullable
    Declare declare;

    Variable(Scope scope, Expr.Name name) {
        this(scope, scope.compilation().tree(), name);
    }

    private Variable(Scope scope, SyntaxTree tree, Expr.Name name) {
        this.scope = scope;
        this.tree = tree;
        this.name = name;
    }

    /** The same dummy or result, in a separate module procedure that does not declare it again. */
    Variable copyInto(Scope other) {
        Variable copy = new Variable(other, tree, name);
        attributes.forEach(copy::add);
        copy.type = type;
        copy.typeSpec = typeSpec;
        copy.macro = macro;
        copy.length = length;
        copy.shape = shape;
        copy.dimensionSyntax = dimensionSyntax;
        copy.dimensions = dimensions;
        copy.dummy = dummy;
        copy.result = result;
        copy.procedure = procedure;
        return copy;
    }

    void add(Attribute attribute) {
        attributes = attributes.isEmpty()
                ? List.of(attribute)
                : Stream.concat(attributes.stream(), Stream.of(attribute)).toList();
        kinds |= bit(attribute.kind());
    }

    @SuppressWarnings("EnumOrdinal") // an EnumSet for each of a million variables costs too much
    private static long bit(Kind kind) {
        return 1L << kind.ordinal();
    }

    public String name() {
        return name.name();
    }

    /** Its name as it is declared, for facts and messages. */
    public String spelling() {
        return tree.spelling(name);
    }

    public Expr.Name nameNode() {
        return name;
    }

    public Scope scope() {
        return scope;
    }

    public Id id() {
        Id known = id;
        if (known == null) {
            known = new Id(scope.id().unit(), scope.id().name() + "E" + name());
            id = known;
        }
        return known;
    }

    public Location location() {
        return tree.locate(name);
    }

    /** The tree in which its declaration's nodes lie. */
    public SyntaxTree tree() {
        return tree;
    }

    public boolean has(Kind kind) {
        return (kinds & bit(kind)) != 0;
    }

    public List<Attribute> attributes() {
        return attributes;
    }

    /** The CUDA attribute in its declaration; the first, if there are several. */
    public @Nullable Attribute cudaAttribute() {
        for (int i = 0; i < attributes.size(); i++) {
            if (attributes.get(i).kind().cuda() != CudaAttribute.NONE) {
                return attributes.get(i);
            }
        }
        return null;
    }

    /** The undefined macro in its declaration, if that may hide a CUDA attribute. */
    public @Nullable String hidingMacro() {
        return macro != null && cudaAttribute() == null ? macro : null;
    }

    public Type type() {
        return type;
    }

    public @Nullable TypeSpec typeSpec() {
        return typeSpec;
    }

    /** A character's length as written. */
    public @Nullable Expr length() {
        return length;
    }

    public ShapeKind shape() {
        return shape;
    }

    public List<Expr> dimensionSyntax() {
        return dimensionSyntax;
    }

    public List<Bounds> dimensions() {
        return dimensions;
    }

    /** {@link Operand#UNKNOWN_RANK} for an assumed rank. */
    public int rank() {
        return shape == ShapeKind.ASSUMED_RANK ? Operand.UNKNOWN_RANK : dimensions.size();
    }

    public Indirection indirection() {
        return has(Kind.ALLOCATABLE)
                ? Indirection.ALLOCATABLE
                : has(Kind.POINTER) ? Indirection.POINTER : Indirection.NONE;
    }

    public boolean isIndirect() {
        return indirection() != Indirection.NONE;
    }

    /** Whether the caller's descriptor gives its shape. */
    public boolean takesShapeFromActual() {
        return shape == ShapeKind.ASSUMED_SHAPE || shape == ShapeKind.ASSUMED_RANK;
    }

    public @Nullable Expr initializer() {
        return initializer;
    }

    /** Its initializer, folded. */
    public @Nullable Value value() {
        return value;
    }

    /** Whether {@code ignore_tkr} has a letter for it. */
    public boolean ignores(char letter) {
        return ignored.indexOf(letter) >= 0;
    }

    public boolean isDummy() {
        return dummy;
    }

    public boolean isResult() {
        return result;
    }

    public boolean isProcedure() {
        return procedure;
    }

    public boolean isProcedurePointer() {
        return procedure && has(Kind.POINTER);
    }

    public boolean isConstant() {
        return has(Kind.PARAMETER) || has(Kind.ENUMERATOR);
    }

    public boolean isComponent() {
        return scope.kind() == ScopeFact.Kind.TYPE;
    }

    public boolean isAssociateName() {
        return selector != null;
    }

    /** What an associate name stands for. */
    public @Nullable Operand selector() {
        return selector;
    }

    /** Whether it is something that has a place in memory of its own. */
    public boolean isObject() {
        return !procedure && !isConstant() && selector == null && !has(Kind.KIND) && !has(Kind.LEN);
    }

    /** Whether it is implicitly typed and no declaration names it. */
    public boolean isFirstMetInCode() {
        return firstMetInCode;
    }

    /** Whether an OpenACC or OpenMP declaration gives it a copy on the device. */
    public boolean isMappedByDirective() {
        return declare != null;
    }

    /** Null unless a DECLARE directive that is switched on names it. */
    public @Nullable Declare declare() {
        return declare != null && declare.directive().isOn(scope.compilation().options()) ? declare : null;
    }

    public boolean isInitialized() {
        return initializer != null || has(Kind.DATA);
    }

    /** Whether a SAVE or an initial value makes it outlive its procedure. */
    public boolean isSaved() {
        return !dummy
                && !result
                && (isInitialized() || has(Kind.SAVE) || has(Kind.STATIC) || (scope.savesAll && !isAutomatic()));
    }

    /** Whether it is a local whose size is set on entry. */
    public boolean isAutomatic() {
        boolean sizedAtEntry =
                shape == ShapeKind.EXPLICIT && dimensions.stream().anyMatch(bounds -> bounds.extent() == null);
        return sizedAtEntry && !dummy && scope.isExecutable() && scope.kind() != ScopeFact.Kind.PROGRAM;
    }
}
