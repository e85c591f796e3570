package cufscope.model.semantics;

import cufscope.model.facts.Bounds;
import cufscope.model.syntax.Expr;
import cufscope.model.syntax.SyntaxTree;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What is known of an expression.
 *
 * @param parts for a designator, its variable and then each component; otherwise empty
 * @param opaque whether it may be a variable that the analysis cannot see, or cannot see all of
 */
public record Operand(Type type, int rank, List<Part> parts, boolean opaque) {
    public static final int UNKNOWN_RANK = -1;
    static final Operand UNKNOWN = new Operand(Type.Unknown.UNNAMED, UNKNOWN_RANK, List.of(), true);

    /** {@code subscripts} is empty for a whole array or a scalar; they are written in {@code scope}. */
    public record Part(Variable variable, List<Expr> subscripts, Scope scope) {
        /** Null for a single index. */
        public @Nullable Bounds selected(int dimension, Bounds declared) {
            Expr subscript = subscripts.get(dimension);
            if (!(subscript instanceof Expr.Range range)) {
                return new Operands(scope).describe(subscript).rank() == 0 ? null : Bounds.UNKNOWN;
            }
            Folder folder = Folder.in(scope);
            Long first = range.first() == null ? declared.lower() : folder.integer(range.first());
            Long last = range.last() == null ? declared.upper() : folder.integer(range.last());
            Long step = step(dimension);
            if (hasOneElement(dimension, range)) {
                return new Bounds(1L, 1L);
            }
            return new Bounds(
                    1L,
                    first == null || last == null || step == null || step == 0
                            ? null
                            : Math.max(0, (last - first + step) / step));
        }

        /** Whether both ends are written alike, as in {@code j:j}, or in a {@code :} over a dimension declared so. */
        private boolean hasOneElement(int dimension, Expr.Range range) {
            if (range.first() != null || range.last() != null) {
                return endsAlike(scope.compilation().tree(), range);
            }
            List<Expr> declared = variable.dimensionSyntax();
            return dimension < declared.size()
                    && declared.get(dimension) instanceof Expr.Range bounds
                    && endsAlike(variable.tree(), bounds);
        }

        private static boolean endsAlike(SyntaxTree tree, Expr.Range range) {
            return range.first() != null
                    && range.last() != null
                    && tree.compactText(range.first()).equals(tree.compactText(range.last()));
        }

        /** Null if it is known only at run time, or the subscript is a vector. */
        public @Nullable Long step(int dimension) {
            return !(subscripts.get(dimension) instanceof Expr.Range range)
                    ? null
                    : range.step() == null ? Long.valueOf(1) : Folder.in(scope).integer(range.step());
        }

        public boolean isWellFormed() {
            return subscripts.size() == variable.dimensions().size();
        }
    }

    static Operand value(Type type, int rank) {
        return new Operand(type, rank, List.of(), false);
    }

    public boolean isDesignator() {
        return !parts.isEmpty();
    }

    /** Whether it names storage, as a named constant does not. */
    public boolean isVariable() {
        return isDesignator() && !base().isConstant() && !last().isProcedure();
    }

    public Variable base() {
        return parts.getFirst().variable();
    }

    public Variable last() {
        return parts.getLast().variable();
    }

    /** Whether its last part has no subscripts, and no earlier part makes it an array. */
    public boolean isWhole() {
        return isDesignator() && parts.getLast().subscripts().isEmpty() && rank == last().rank();
    }

    /** The bounds of each of its dimensions, given those of the variables. */
    public List<Bounds> bounds(Function<Variable, List<Bounds>> declared) {
        List<Bounds> bounds = new ArrayList<>();
        for (Part part : parts) {
            List<Bounds> whole = declared.apply(part.variable());
            for (int i = 0; i < whole.size(); i++) {
                Bounds selected = part.subscripts().isEmpty()
                        ? whole.get(i)
                        : part.isWellFormed() ? part.selected(i, whole.get(i)) : Bounds.UNKNOWN;
                if (selected != null) {
                    bounds.add(selected);
                }
            }
        }
        return bounds.size() == rank ? bounds : Collections.nCopies(Math.max(1, rank), Bounds.UNKNOWN);
    }
}
