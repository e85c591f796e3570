package cufscope.model.link;

import cufscope.model.facts.TypeCategory;
import cufscope.model.flow.Place;
import cufscope.model.flow.Vertex;
import cufscope.model.semantics.Folder;
import cufscope.model.semantics.Operand;
import cufscope.model.semantics.Operands;
import cufscope.model.semantics.Scope;
import cufscope.model.semantics.Type;
import cufscope.model.semantics.Variable;
import cufscope.model.syntax.Expr;
import cufscope.model.syntax.Node;
import cufscope.model.values.Algebra;
import cufscope.model.values.Formula;
import cufscope.model.values.Formula.Symbol;
import cufscope.model.values.Name;
import cufscope.model.values.Operator;
import java.util.List;
import java.util.Objects;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Reads expressions as formulas, with the cells as they are after a vertex.
 *
 * @param position of the element that is wanted of arrays of rank 1, from 0; null for none
 */
record Reader(
        Values values, Vertex at, Scope scope, @Nullable Formula position) {
    private static final int MAX_ITEMS = 16;

    private static final int MAX_LETTERS = 2_000;
    private static final int MAX_QUOTED = 48;

    Reader(Values values, Vertex at, Scope scope) {
        this(values, at, scope, null);
    }

    Reader at(@Nullable Formula element) {
        return new Reader(values, at, scope, element);
    }

    Reader in(Scope other) {
        return new Reader(values, at, other, position);
    }

    static int bits(Type type) {
        return type.category() == TypeCategory.INTEGER && type.kind() > 0
                ? Math.min(type.kind() * Byte.SIZE, Long.SIZE)
                : Long.SIZE;
    }

    Operand describe(Expr expr) {
        return new Operands(scope).describe(expr);
    }

    int rank(Expr expr) {
        return describe(expr).rank();
    }

    /** The value of an integer expression, which must fit its kind. */
    Formula number(Expr expr) {
        return Algebra.within(value(expr, Tail.VALUE, 0), bits(describe(expr).type()));
    }

    /** 1 or 0. */
    Formula condition(Expr expr) {
        return test(value(expr, Tail.VALUE, 0), expr);
    }

    /** A test that is not followed still has one outcome. */
    Formula test(Formula outcome, Node place) {
        boolean lost = outcome instanceof Formula.Opaque
                || outcome instanceof Formula.Undefined
                || outcome.weight() > 2 * Algebra.MAX_WEIGHT;
        return lost ? Algebra.chance(origin(place)) : Algebra.folded(Algebra.not(Algebra.apply(Operator.NIL, outcome)));
    }

    private long origin(Node place) {
        return Formula.mix(values.procedure.origin(at), Formula.mix(place.start(), place.end()));
    }

    /** Of one dimension of a declaration, an ALLOCATE or a pointer assignment. */
    Formula lower(Expr dimension) {
        return dimension instanceof Expr.Range range && range.first() != null ? number(range.first()) : Formula.ONE;
    }

    Formula extent(Expr dimension) {
        if (!(dimension instanceof Expr.Range range)) {
            return Algebra.apply(Operator.EXTENT, number(dimension));
        }
        return range.last() == null
                ? Formula.UNKNOWN
                : range.first() == null ? extent(range.last()) : count(range.first(), range.last(), null);
    }

    /** Of the values from one expression to another. */
    Formula count(Expr first, Expr last, @Nullable Expr step) {
        int bits = Math.max(bits(describe(first).type()), bits(describe(last).type()));
        Formula stride = step == null ? Formula.ONE : number(step);
        Formula span =
                Algebra.plus(Algebra.minus(value(last, Tail.VALUE, bits), value(first, Tail.VALUE, bits)), stride);
        return Algebra.apply(Operator.EXTENT, Algebra.apply(Operator.DIVIDE, Algebra.within(span, bits), stride));
    }

    /**
     * A part of an expression's value, or one of its bounds. Sums and products are not cut to their kind.
     *
     * @param bits of the integer that takes it; 0 for the expression's own
     */
    Formula value(Expr expr, Tail tail, int bits) {
        if (expr.end() - expr.start() > MAX_LETTERS) {
            return Formula.UNKNOWN;
        } else if (expr instanceof Expr.Keyword keyed) {
            return value(keyed.value(), tail, bits);
        } else if (!tail.equals(Tail.VALUE)) {
            return part(expr, tail, bits);
        }
        Operand operand = describe(expr);
        if (operand.type().category() == TypeCategory.REAL) {
            return new Reals(this).rounded(expr, Operator.DIVIDE);
        } else if (!Place.holdsIntegers(operand.type())
                || (operand.rank() != 0
                        && operand.rank() != Operand.UNKNOWN_RANK
                        && (position == null || operand.rank() > 1))) {
            return Formula.UNKNOWN;
        }
        int own = bits(operand.type());
        Formula value = part(expr, tail, own);
        value = value instanceof Formula.Opaque && operand.type().category() != TypeCategory.LOGICAL
                ? asWritten(expr, value)
                : value;
        return bits > own ? Algebra.within(value, own) : value;
    }

    /** A name from a missing module can be assumed; any other expression that is not followed stands as it is written. */
    private Formula asWritten(Expr expr, Formula opaque) {
        String text = scope.compilation().tree().squeezedText(expr);
        if (position != null
                || text.length() > MAX_QUOTED
                || text.indexOf('\'') >= 0
                || text.indexOf('"') >= 0
                || !opaque.equals(Formula.UNKNOWN)) {
            return opaque;
        }
        Name name = new Name(text, "", scope.locate(expr), Name.Kind.INTEGER, false);
        return switch (expr) {
            case Expr.Name _ -> Algebra.named(name, origin(expr), opaque);
            case Expr.Apply _, Expr.Member _ -> new Symbol(name, origin(expr), new Symbol.Source.Written());
            default -> opaque;
        };
    }

    private Formula part(Expr expr, Tail tail, int bits) {
        Place place = Place.of(expr, scope);
        if (place != null) {
            Formula value = read(place, tail);
            boolean lost = tail.equals(Tail.VALUE)
                    && value instanceof Symbol symbol
                    && symbol.source() instanceof Symbol.Source.Written
                    && !(expr instanceof Expr.Name);
            return lost ? Formula.UNKNOWN : value;
        }
        return switch (expr) {
            case Expr.Parentheses(var _, var _, var items)
            when items.size() == 1 && !tail.isShape() -> value(items.getFirst(), tail, bits);
            case Expr.Conditional choice ->
                Algebra.merge(
                        value(choice.whenTrue(), tail, bits),
                        value(choice.whenFalse(), tail, bits),
                        condition(choice.condition()));
            case Expr.Apply apply -> new Functions(this, apply).value(tail, bits);
            case Expr _ when tail.isShape() -> Shapes.computed(expr, tail, this);
            case Expr.ArrayConstructor array -> item(array.items(), tail, bits);
            case Expr _ when !tail.equals(Tail.VALUE) -> Formula.UNKNOWN;
            case Expr.Unary unary ->
                switch (unary.operator()) {
                    case "+" -> value(unary.operand(), tail, bits);
                    case "-" -> Algebra.minus(Formula.ZERO, value(unary.operand(), tail, bits));
                    case ".not." -> Algebra.not(condition(unary.operand()));
                    default -> Formula.UNKNOWN;
                };
            case Expr.Binary binary -> binary(binary, bits);
            case Expr.IntegerLiteral _, Expr.LogicalLiteral _ ->
                Declared.of(Folder.in(scope).fold(expr));
            default -> Formula.UNKNOWN;
        };
    }

    private Formula binary(Expr.Binary binary, int bits) {
        Expr left = binary.left();
        Expr right = binary.right();
        TypeCategory category = describe(left).type().category();
        if (category == TypeCategory.LOGICAL || binary.operator().startsWith(".")) {
            return switch (binary.operator()) {
                case ".and." -> Algebra.times(condition(left), condition(right));
                case ".or." -> Algebra.or(condition(left), condition(right));
                case ".eqv." -> Algebra.equal(condition(left), condition(right));
                case ".neqv.", ".xor." -> Algebra.not(Algebra.equal(condition(left), condition(right)));
                default -> Formula.UNKNOWN;
            };
        } else if (!isInteger(left) || !isInteger(right)) {
            return Declared.of(Folder.in(scope).fold(binary));
        }
        return switch (binary.operator()) {
            case "+" -> Algebra.plus(value(left, Tail.VALUE, bits), value(right, Tail.VALUE, bits));
            case "-" -> Algebra.minus(value(left, Tail.VALUE, bits), value(right, Tail.VALUE, bits));
            case "*" -> Algebra.times(value(left, Tail.VALUE, bits), value(right, Tail.VALUE, bits));
            case "/" -> Algebra.apply(Operator.DIVIDE, number(left), number(right));
            case "**" -> Algebra.apply(Operator.POWER, number(left), number(right));
            case "==" -> Algebra.equal(number(left), number(right));
            case "/=" -> Algebra.not(Algebra.equal(number(left), number(right)));
            case ">" -> Algebra.greater(number(left), number(right));
            case "<" -> Algebra.greater(number(right), number(left));
            case "<=" -> Algebra.not(Algebra.greater(number(left), number(right)));
            case ">=" -> Algebra.not(Algebra.greater(number(right), number(left)));
            default -> Formula.UNKNOWN;
        };
    }

    /** What has no known type is taken for an integer only if all that can be made of it is its name. */
    boolean isInteger(Expr expr) {
        Type type = describe(expr).type();
        return type.category() == TypeCategory.INTEGER || (type instanceof Type.Unknown && !mentionsOtherType(expr));
    }

    private boolean mentionsOtherType(Expr expr) {
        TypeCategory category = describe(expr).type().category();
        return category == TypeCategory.UNKNOWN
                ? !(expr instanceof Expr.Apply || expr instanceof Expr.Member)
                        && expr.children().stream().anyMatch(this::mentionsOtherType)
                : category != TypeCategory.INTEGER;
    }

    private Formula item(List<Expr> items, Tail tail, int bits) {
        if (position == null
                || items.size() > MAX_ITEMS
                || items.stream().anyMatch(item -> item instanceof Expr.ImpliedDo || rank(item) != 0)) {
            return Formula.UNKNOWN;
        }
        return chosen(position, 0, items.size() - 1, index -> at(null).value(items.get((int) index), tail, bits));
    }

    /** The value for whichever of some numbers an index is. */
    static Formula chosen(Formula index, long first, long last, LongFunction<Formula> value) {
        Long known = index.constant();
        if (known != null) {
            return known >= first && known <= last ? value.apply(known) : Formula.UNKNOWN;
        } else if (index instanceof Formula.Opaque || last < first) {
            return Formula.UNKNOWN;
        }
        Formula chosen = value.apply(last);
        for (long each = last - 1; each >= first; each--) {
            chosen = Algebra.merge(value.apply(each), chosen, Algebra.equal(index, Formula.of(each)));
        }
        return chosen;
    }

    /** What an array gets for the element that a tail starts with, when an expression is assigned or passed to it. */
    Formula element(Expr expr, Variable array, Formula lower, Tail tail, int bits) {
        List<Long> indices = Objects.requireNonNull(tail.leadingElement()).indices();
        if (rank(expr) == 0) {
            return value(expr, tail.from(1), bits);
        } else if (indices.size() == 1) {
            return at(Algebra.minus(Formula.of(indices.getFirst()), lower)).value(expr, tail.from(1), bits);
        }
        Place source = Place.of(expr, scope);
        return source != null
                        && source.isWhole()
                        && sameBounds(array, source.last())
                        && array.type().equals(source.type())
                ? read(source, tail)
                : Formula.UNKNOWN;
    }

    static boolean sameBounds(Variable one, Variable other) {
        return one.dimensions().equals(other.dimensions())
                && one.dimensions().stream().allMatch(bounds -> bounds.extent() != null);
    }

    Formula read(Place place, Tail tail) {
        if (tail.isShape() && !place.isWhole()) {
            return Shapes.section(place, tail, this);
        }
        return new Designator(
                        this, place, place.parts().size() - 1, tail.isShape() || tail.leadingElement() != null, tail)
                .read();
    }

    /** A bound of the whole array that one of a place's parts names. */
    Formula read(Place place, int part, Tail bound) {
        return new Designator(this, place, part, true, bound).read();
    }
}
