package cufscope.model.lowering;

import cufscope.model.facts.Bounds;
import cufscope.model.facts.ContiguityCheck;
import cufscope.model.facts.Indirection;
import cufscope.model.messages.Spacing;
import cufscope.model.semantics.Layout;
import cufscope.model.semantics.Operand;
import cufscope.model.semantics.Variable;
import cufscope.model.syntax.Attribute;
import cufscope.model.syntax.Expr;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Whether an actual argument's elements are adjacent in memory.
 *
 * @param strided whether the subscripts themselves ask for gaps, even if a degenerate size could still close them
 * @param firstDimension whether the gap is in the argument's first dimension
 */
public record Adjacency(ContiguityCheck.Outcome outcome, boolean strided, boolean firstDimension, Spacing why) {
    private static final Adjacency ADJACENT =
            new Adjacency(ContiguityCheck.Outcome.PASSES, false, false, new Spacing.Adjacent());

    private enum Answer {
        NO,
        MAYBE,
        YES
    }

    static Adjacency of(Operand actual, Function<Variable, List<Bounds>> bounds) {
        if (!actual.isVariable() || actual.rank() == 0) {
            return actual.opaque() ? unknown(new Spacing.Opaque()) : ADJACENT;
        }
        int index = actual.parts().size() - 1;
        while (index > 0 && rankOf(actual.parts().get(index), bounds) == 0) {
            index--;
        }
        Operand.Part part = actual.parts().get(index);
        List<Bounds> selected = actual.bounds(bounds);
        if (selected.stream().anyMatch(dimension -> Objects.equals(dimension.extent(), 0L))) {
            return ADJACENT;
        } else if (index < actual.parts().size() - 1) {
            return componentOfEach(part.variable(), actual.last(), selected);
        } else if (!part.subscripts().isEmpty() && (!part.isWellFormed() || rankOf(part, bounds) != actual.rank())) {
            return unknown(new Spacing.SubscriptsNotFollowed());
        }
        Adjacency section = part.subscripts().isEmpty() ? ADJACENT : section(part, bounds.apply(part.variable()));
        Variable array = part.variable();
        boolean mayHaveGaps = (array.takesShapeFromActual() || array.indirection() == Indirection.POINTER)
                && !array.has(Attribute.Kind.CONTIGUOUS);
        return section.equals(ADJACENT) && mayHaveGaps ? unknown(new Spacing.MayBeSection(array.spelling())) : section;
    }

    private static int rankOf(Operand.Part part, Function<Variable, List<Bounds>> bounds) {
        List<Bounds> declared = bounds.apply(part.variable());
        return part.subscripts().isEmpty() || !part.isWellFormed()
                ? Math.abs(part.variable().rank())
                : (int) IntStream.range(0, declared.size())
                        .filter(i -> part.selected(i, declared.get(i)) != null)
                        .count();
    }

    private static Adjacency componentOfEach(Variable array, Variable component, List<Bounds> selected) {
        Long whole = Layout.of(array.type()).bytes();
        Long piece = Layout.of(component.type()).bytes();
        if (whole == null || piece == null || whole.equals(piece)) {
            return unknown(new Spacing.ComponentOfEach(array.spelling()));
        }
        boolean several = selected.stream().anyMatch(dimension -> dimension.extent() != null && dimension.extent() > 1);
        return gap(several, true, new Spacing.BetweenComponents(array.spelling()));
    }

    /** A dimension with several elements must have unit stride, and every dimension before it must be whole. */
    private static Adjacency section(Operand.Part part, List<Bounds> declared) {
        Adjacency result = ADJACENT;
        Answer earlierWhole = Answer.YES;
        // The last dimension that is surely not whole, and the last single index; 0 for none.
        int partial = 0;
        int index = 0;
        boolean first = true;
        for (int i = 0; i < declared.size(); i++) {
            Bounds selected = part.selected(i, declared.get(i));
            Long extent = selected == null ? Long.valueOf(1) : selected.extent();
            Long step = part.step(i);
            if (selected != null && !(part.subscripts().get(i) instanceof Expr.Range)) {
                return ADJACENT; // a vector subscript makes a packed copy
            }
            if (extent == null || extent > 1) {
                int dimension = i + 1;
                Adjacency here = step != null && step != 1
                        ? gap(extent != null, first, new Spacing.Stride(dimension, step))
                        : earlierWhole == Answer.NO
                                ? gap(extent != null, first, new Spacing.AfterPart(dimension, partial))
                                : index > 0 && earlierWhole == Answer.MAYBE
                                        ? gap(false, first, new Spacing.AfterPart(dimension, index))
                                        : step == null
                                                ? unknown(new Spacing.UnknownStride(dimension))
                                                : earlierWhole == Answer.MAYBE
                                                        ? unknown(new Spacing.AfterUnknown(dimension))
                                                        : ADJACENT;
                result = here.severity() > result.severity() ? here : result;
            }
            Answer whole = isWhole(part, i, extent, declared.get(i).extent());
            earlierWhole = whole.compareTo(earlierWhole) < 0 ? whole : earlierWhole;
            partial = whole == Answer.NO ? i + 1 : partial;
            index = selected == null && whole != Answer.YES ? i + 1 : index;
            first &= selected == null;
        }
        return result;
    }

    private static Answer isWhole(Operand.Part part, int dimension, @Nullable Long selected, @Nullable Long declared) {
        if (selected != null && declared != null) {
            return selected.equals(declared) ? Answer.YES : Answer.NO;
        }
        boolean colon = part.subscripts().get(dimension) instanceof Expr.Range range
                && range.first() == null
                && range.last() == null;
        return colon && Objects.equals(part.step(dimension), 1L) ? Answer.YES : Answer.MAYBE;
    }

    private int severity() {
        return outcome == ContiguityCheck.Outcome.ABORTS
                ? 3
                : strided ? 2 : outcome == ContiguityCheck.Outcome.UNKNOWN ? 1 : 0;
    }

    private static Adjacency gap(boolean certain, boolean firstDimension, Spacing why) {
        return new Adjacency(
                certain ? ContiguityCheck.Outcome.ABORTS : ContiguityCheck.Outcome.UNKNOWN, true, firstDimension, why);
    }

    private static Adjacency unknown(Spacing why) {
        return new Adjacency(ContiguityCheck.Outcome.UNKNOWN, false, false, why);
    }
}
