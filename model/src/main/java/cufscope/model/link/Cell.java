package cufscope.model.link;

import cufscope.model.facts.TypeCategory;
import cufscope.model.semantics.Variable;
import cufscope.model.syntax.Attribute;
import cufscope.model.values.Name;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One integer of the program's state. */
record Cell(Variable root, Tail tail) {
    /** Cells key every memory, and the generated methods are slow without the optimizing compiler. */
    @Override
    public int hashCode() {
        return 31 * (31 * (31 * root.hashCode() + tail.aspect().hashCode()) + tail.dimension())
                + tail.path().hashCode();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Cell cell
                && root.equals(cell.root)
                && tail.aspect() == cell.tail.aspect()
                && tail.dimension() == cell.tail.dimension()
                && tail.path().equals(cell.tail.path());
    }

    /** Its variable, then its components. */
    List<Variable> variables() {
        List<Variable> variables = new ArrayList<>(tail.path().size() + 1);
        variables.add(root);
        for (Tail.Selector selector : tail.path()) {
            if (selector instanceof Tail.Component(var component)) {
                variables.add(component);
            }
        }
        return variables;
    }

    Variable last() {
        return tail.path().isEmpty() ? root : variables().getLast();
    }

    Cell with(Tail.Aspect aspect, int dimension) {
        return new Cell(root, new Tail(tail.path(), aspect, dimension));
    }

    /** The same, seen from the last variable or component on its way that the program itself declares. */
    Cell anchored() {
        for (int i = tail.path().size() - 1; i >= 0; i--) {
            if (tail.path().get(i) instanceof Tail.Component(var component)
                    && !component.scope().isBuiltIn()) {
                return new Cell(component, tail.from(i + 1));
            }
        }
        return this;
    }

    boolean isExact() {
        return !tail.path().contains(Tail.Element.ANY);
    }

    Name.Kind kind() {
        return switch (tail.aspect()) {
            case VALUE -> last().type().category() == TypeCategory.LOGICAL ? Name.Kind.LOGICAL : Name.Kind.INTEGER;
            case LOWER, EXTENT -> Name.Kind.BOUND;
            case ALLOCATED, PRESENT, DENSE -> Name.Kind.LOGICAL;
        };
    }

    int bits() {
        return tail.aspect() == Tail.Aspect.VALUE ? Reader.bits(last().type()) : Long.SIZE;
    }

    /** As Fortran. */
    String text() {
        StringBuilder text = new StringBuilder(root.spelling());
        for (Tail.Selector selector : tail.path()) {
            text.append(
                    switch (selector) {
                        case Tail.Component(var component) -> "%" + component.spelling();
                        case Tail.Element(var indices) ->
                            indices.isEmpty()
                                    ? "(:)"
                                    : indices.stream().map(String::valueOf).collect(Collectors.joining(",", "(", ")"));
                    });
        }
        int dimension = tail.dimension() + 1;
        return switch (tail.aspect()) {
            case VALUE -> text.toString();
            case LOWER -> "lbound(" + text + "," + dimension + ")";
            case EXTENT -> "size(" + text + (last().rank() == 1 ? "" : "," + dimension) + ")";
            case ALLOCATED -> (last().has(Attribute.Kind.POINTER) ? "associated(" : "allocated(") + text + ")";
            case PRESENT -> "present(" + text + ")";
            case DENSE -> "is_contiguous(" + text + ")";
        };
    }
}
