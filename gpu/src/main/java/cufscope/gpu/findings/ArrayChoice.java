package cufscope.gpu.findings;

import cufscope.gpu.query.ProbeMemory;
import cufscope.gpu.query.WalkQuery;
import cufscope.model.Declarations;
import cufscope.model.facts.Bounds;
import cufscope.model.facts.NameCase;
import cufscope.model.facts.ShapeKind;
import cufscope.model.facts.SymbolFact;
import cufscope.model.options.Options;
import cufscope.model.project.UnreadableInputException;
import cufscope.model.runtime.Descriptor;
import cufscope.model.runtime.Descriptors;
import cufscope.model.runtime.Section;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An object, with what a user types to say which of its descriptors is meant.
 *
 * @param bounds such as {@code 0:9,10}; blank for the declared ones
 * @param elementBytes null for the type's own
 * @param section such as {@code a(:,1:10:2)}; blank for the object's own descriptor
 * @param memory null for the kind nearest to where the object lives
 */
public record ArrayChoice(
        SymbolFact symbol,
        String bounds,
        @Nullable Long elementBytes,
        String section,
        @Nullable ProbeMemory memory) {
    /** Whether the declaration leaves some bound to the run. */
    public static boolean needsBounds(SymbolFact symbol) {
        return symbol.shape() == ShapeKind.ASSUMED_RANK
                || symbol.dimensions().stream().anyMatch(bounds -> bounds.extent() == null);
    }

    public WalkQuery query() throws UnreadableInputException {
        Descriptor whole = Descriptors.of(symbol, chosenBounds(), elementBytes);
        return WalkQuery.of(
                // A capture finds its answer by these.
                NameCase.folded(symbol.name()),
                NameCase.foldedDeclaration(symbol.declaration()),
                section.strip(),
                section.isBlank()
                        ? Section.whole(whole)
                        : Section.passed(whole, Declarations.section(symbol.name(), section)),
                memory == null ? ProbeMemory.nearest(symbol.placement().data()) : memory);
    }

    private List<Bounds> chosenBounds() throws UnreadableInputException {
        if (bounds.isBlank()) {
            return symbol.dimensions();
        }
        try {
            String list = bounds.strip().startsWith("(") ? bounds : "(" + bounds + ")";
            return Declarations.read("real :: a" + list, Options.NONE).dimensions();
        } catch (UnreadableInputException unreadable) {
            throw new UnreadableInputException("'" + bounds + "' is not a list of bounds such as 0:9,10.");
        }
    }
}
