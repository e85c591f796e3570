package cufscope.model.facts;

import cufscope.model.options.Spelled;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a run of the program will do, under the assumptions in force.
 *
 * @param entry the {@link ScopeFact} of the main program that is followed; null if there is none
 * @param passes the entry's first, then its loops and procedures; after them those of other programs and of
 *     procedures that nothing calls. Only those that reach GPU work are here
 * @param step the position in {@code passes} of the entry's loop that reaches the most launches; null if none does GPU work
 * @param sizes of the symbols whose declarations do not fix one
 * @param interiors of the kernels that have a source
 * @param refusals the assumptions and the entry that could not be applied
 */
public record Forecast(
        @Nullable Id entry,
        List<Unknown> unknowns,
        Footprint footprint,
        List<Pass> passes,
        @Nullable Integer step,
        Map<Id, Figure> sizes,
        List<Interior> interiors,
        List<Refusal> refusals) {
    public static final Forecast NONE =
            new Forecast(null, List.of(), Footprint.NONE, List.of(), null, Map.of(), List.of(), List.of());

    /** @param choices what could have been meant */
    public record Refusal(Kind kind, String name, List<String> choices) {
        public enum Kind implements Spelled {
            NO_SUCH_NAME,
            AMBIGUOUS_NAME,
            /** There is such a variable, but no figure waits for its value. */
            NOT_AN_UNKNOWN,
            NO_SUCH_ENTRY,
            AMBIGUOUS_ENTRY
        }
    }
}
