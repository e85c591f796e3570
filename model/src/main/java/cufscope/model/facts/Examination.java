package cufscope.model.facts;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A kernel's threads, evaluated for one launch.
 *
 * @param launch null if nothing that was read launches it
 * @param grid x, y and z
 * @param block x, y and z
 * @param blockSupposed whether the block is not the program's: there is no launch, or the compiler or the run chooses it
 * @param supposed the values that were tried for what the program leaves open
 * @param sharedBytes static and dynamic, for one block; null if unknown
 * @param patterns one for each of the {@link Interior}'s accesses
 * @param replay null in a bundle, which holds no code to evaluate
 */
public record Examination(
        @Nullable Location launch,
        List<Long> grid,
        List<Long> block,
        boolean blockSupposed,
        List<Supposition> supposed,
        @Nullable Long sharedBytes,
        List<WarpPattern> patterns,
        List<Hazard> hazards,
        @Nullable Replay replay) {

    public record Supposition(String name, long value) {}

    /** Evaluates the same launch with something changed. It takes milliseconds, on any thread. */
    public interface Replay {
        Examination with(Variation variation);
    }

    public long threadsPerBlock() {
        return block.get(0) * block.get(1) * block.get(2);
    }
}
