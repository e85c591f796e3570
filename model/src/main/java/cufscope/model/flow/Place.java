package cufscope.model.flow;

import cufscope.model.facts.TypeCategory;
import cufscope.model.semantics.Folder;
import cufscope.model.semantics.Operand;
import cufscope.model.semantics.Operands;
import cufscope.model.semantics.Scope;
import cufscope.model.semantics.Type;
import cufscope.model.semantics.Variable;
import cufscope.model.syntax.Expr;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The data that a designator names.
 *
 * @param parts its variable, then each component
 * @param blurred whether it is some part of what the parts name, which cannot be told more closely
 */
public record Place(List<Operand.Part> parts, Type type, int rank, boolean blurred) {
    /** Null for anything but a designator. */
    public static @Nullable Place of(Expr expr, Scope scope) {
        Expr.Name base = Operands.baseName(expr.unkeyed());
        if (base == null || !(scope.find(base.name()) instanceof Variable variable)) {
            return null;
        }
        Operand selector = variable.selector();
        if (selector != null && !selector.isDesignator()) {
            return expr.unkeyed() instanceof Expr.Name ? whole(variable) : null;
        }
        if (selector == null && expr instanceof Expr.Name) {
            return variable.isProcedure()
                    ? null
                    : new Place(
                            List.of(new Operand.Part(variable, List.of(), scope)),
                            variable.type(),
                            variable.rank(),
                            false);
        }
        Operand operand = new Operands(scope).describe(expr);
        if (!operand.isDesignator() || operand.last().isProcedure()) {
            return null;
        }
        Type declared = operand.last().type();
        boolean narrowed = !declared.equals(operand.type()) && !declared.polymorphic();
        // An associate name's subscripts were worked out at the head of its construct, and may have changed since.
        boolean stale = selector != null
                && selector.parts().stream()
                        .anyMatch(part -> part.subscripts().stream()
                                .anyMatch(subscript -> Folder.in(part.scope()).integer(subscript) == null));
        boolean misfit = false;
        for (Operand.Part part : operand.parts()) {
            misfit |= !part.subscripts().isEmpty() && !part.isWellFormed();
        }
        return new Place(operand.parts(), operand.type(), operand.rank(), narrowed || stale || misfit);
    }

    public static Place whole(Variable variable) {
        return new Place(
                List.of(new Operand.Part(variable, List.of(), variable.scope())),
                variable.type(),
                variable.rank(),
                false);
    }

    public Variable root() {
        return parts.getFirst().variable();
    }

    public Variable last() {
        return parts.getLast().variable();
    }

    Operand operand() {
        return new Operand(type, rank, parts, false);
    }

    public boolean isWhole() {
        return !blurred && parts.getLast().subscripts().isEmpty() && rank == last().rank();
    }

    /** The whole of its last part. */
    public Place unsubscripted() {
        List<Operand.Part> whole = new ArrayList<>(parts);
        whole.set(
                whole.size() - 1,
                new Operand.Part(last(), List.of(), parts.getLast().scope()));
        return new Place(whole, last().type(), last().rank(), blurred && parts.size() > 1);
    }

    public Place member(Variable component) {
        List<Operand.Part> longer = new ArrayList<>(parts);
        longer.add(new Operand.Part(component, List.of(), parts.getLast().scope()));
        return new Place(longer, component.type(), component.rank(), blurred);
    }

    /** Its names, without subscripts. */
    public String name() {
        return parts.size() == 1
                ? root().spelling()
                : parts.stream().map(part -> part.variable().spelling()).collect(Collectors.joining("%"));
    }

    /** Whether changing it can change a size or a count. */
    boolean isFollowed() {
        return holdsIntegers(type)
                || (last().isIndirect() && parts.getLast().subscripts().isEmpty());
    }

    public static boolean holdsIntegers(Type type) {
        TypeCategory category = type.category();
        return category != TypeCategory.REAL && category != TypeCategory.COMPLEX && category != TypeCategory.CHARACTER;
    }
}
