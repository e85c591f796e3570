package cufscope.model.facts;

import cufscope.model.options.Spelled;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A fault of a kernel's threads, with the threads that show it.
 *
 * @param witness for a barrier, a thread that reaches it
 * @param other in a race, the access that comes first in the source's order; for a barrier, a thread that does not reach it
 */
public record Hazard(
        Kind kind,
        Location location,
        Message message,
        Witness witness,
        @Nullable Witness other) {
    public enum Kind implements Spelled {
        OUT_OF_BOUNDS,
        DIVERGENT_BARRIER,
        RACE
    }

    /**
     * @param access its position in the {@link Interior}; -1 for a barrier, and for a thread's own array
     * @param block its blockIdx
     * @param thread its position in the block, from 0; 32 of them make a warp
     */
    public record Witness(int access, List<Long> block, int thread, List<Long> subscripts) {
        public static List<Long> threadIdx(int thread, List<Long> shape) {
            long x = shape.get(0);
            long y = shape.get(1);
            return List.of(thread % x + 1, thread / x % y + 1, thread / (x * y) + 1);
        }
    }
}
