package cufscope.model.messages;

import static cufscope.model.messages.Phrases.quoted;
import static cufscope.model.messages.Phrases.verb;

import cufscope.model.facts.MemoryAccess;
import cufscope.model.facts.Message;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An access that takes more of the memory's time than it needs. */
public sealed interface PatternFault extends Message {
    enum Cure {
        SWAP_LOOPS,
        SWAP_INDICES,
        TILE,
        WIDER_BLOCK,
        UNIT_STRIDE,
        SEPARATE_ARRAYS,
        DENSE_ARRAY;

        /** Whether it changes which thread does what, and so serves all arrays at once. */
        public boolean isOfThreads() {
            return this == SWAP_LOOPS || this == SWAP_INDICES || this == WIDER_BLOCK;
        }
    }

    record Scattered(MemoryAccess.Kind kind, String array, int sectors, int fewest, Cure cure)
            implements PatternFault {}

    /** @param padding the elements that cure it, added to the first dimension; null if none do */
    record BankConflict(
            MemoryAccess.Kind kind,
            String array,
            int ways,
            @Nullable Integer padding) implements PatternFault {}

    @Override
    default String text() {
        return switch (this) {
            case Scattered(var kind, var array, int sectors, int fewest, var cure) ->
                "a warp " + verb(kind) + " " + quoted(array) + " in " + sectors + " sectors, where " + fewest
                        + " would do; " + advice(cure);
            case BankConflict(var kind, var array, int ways, var padding) ->
                "a warp " + verb(kind) + " " + quoted(array)
                        + (List.of(8, 11, 18).contains(ways) ? " with an " : " with a ") + ways + "-way bank conflict; "
                        + (padding == null
                                ? "let adjacent threads take adjacent elements"
                                : "pad its first dimension by " + padding);
        };
    }

    private static String advice(Cure cure) {
        return switch (cure) {
            case SWAP_LOOPS ->
                "make the loop over its first subscript the innermost that is shared out, or reorder its dimensions";
            case SWAP_INDICES -> "let threadIdx%x run along its first subscript, or reorder its dimensions";
            case TILE -> "other arrays run the other way, so turn it through a shared tile, or reorder its dimensions";
            case WIDER_BLOCK -> "make the block wider in x";
            case UNIT_STRIDE -> "let adjacent threads take adjacent elements";
            case SEPARATE_ARRAYS -> "keep each component in an array of its own";
            case DENSE_ARRAY -> "pass it an array with no gaps between its elements";
        };
    }
}
