package cufscope.model.threads;

import static cufscope.model.threads.Term.Constant.UNKNOWN;

import cufscope.model.flow.Place;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where device code finds what a name or a designator stands for. */
sealed interface Home {
    Home LOST = new Lost();

    /** A scalar of the thread's own. */
    record InSlot(Term.Slot slot) implements Home {}

    /** Something from outside the kernel, which has not been looked at yet. */
    record Outside(Place place) implements Home {}

    /**
     * An array, or one element or scalar.
     *
     * @param chosen the subscripts that lead to it
     * @param dimensions those that are still open
     * @param tile see {@link cufscope.model.facts.MemoryAccess#tile}
     */
    record InMemory(
            int memory,
            Term base,
            List<Reference.Subscript> chosen,
            List<Reference.Dimension> dimensions,
            @Nullable String tile)
            implements Home {
        /** Of its first element. */
        Term address() {
            Term address = base;
            for (Reference.Subscript each : chosen) {
                Reference.Dimension dimension = each.dimension();
                address = address.plus(each.index().minus(dimension.lower()).times(dimension.stride()));
            }
            return address;
        }

        /** Somewhere in the same memory. */
        InMemory blurred() {
            return new InMemory(memory, UNKNOWN, List.of(), List.of(), tile);
        }
    }

    /** It is not followed. */
    record Lost() implements Home {}
}
