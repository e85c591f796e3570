package cufscope.model.threads;

import cufscope.model.values.Name;
import org.jspecify.annotations.Nullable;

/**
 * Values to try for what a program leaves open, by each name's {@link LaunchValue.Role}.
 *
 * @param shrink the supposed extent of a block is divided by it
 * @param turn the pass of each host loop, from 0; a great one is the last
 * @param outlier null for none
 */
record Guesses(
        long grid,
        long size,
        long other,
        long start,
        long shrink,
        long turn,
        @Nullable Outlier outlier) {
    /** The one name that is far from all others. */
    record Outlier(Name name, long value) {}

    /** Sizes that every usual block divides. */
    static final Guesses ROUND = new Guesses(1024, 1024, 32, 1, 1, 0, null);

    static final Guesses ODD = new Guesses(1001, 1001, 1, 0, 2, 1, null);
    static final Guesses LATE = new Guesses(1001, 1001, 32, 1, 4, Long.MAX_VALUE, null);
    static final Guesses SMALL = new Guesses(13, 13, 13, 1, 64, 0, null);

    /** For a launch whose unknowns divide its grid, as a count of GPUs does. */
    static final Guesses FEW = new Guesses(2, 2, 2, 1, 1, 0, null);

    /** Enough work to fill the blocks, and all else small. */
    static final Guesses BUSY = new Guesses(1024, 13, 13, 1, 64, 0, null);

    /** It outgrows a product of several small sizes, and its last element falls to the thread that has a small size's. */
    static final long FAR = (1 << 17) + 13;

    Guesses withOutlier(Name name, long value) {
        return new Guesses(grid, size, other, start, shrink, 0, new Outlier(name, value));
    }

    Guesses withFullBlocks() {
        return new Guesses(grid, size, other, start, 1, turn, outlier);
    }

    /** What is small becomes smaller still. */
    Guesses shrunkTo(long value) {
        return new Guesses(grid == size ? value : grid, value, value, start, shrink, turn, outlier);
    }

    Guesses allOf(long value) {
        return new Guesses(value, value, value, start, shrink, turn, outlier);
    }

    /** For a launch that sizes so small do not bring about. */
    Guesses larger() {
        return new Guesses(Math.max(grid, 2 * size + 1), 2 * size + 1, 2 * other + 1, start, shrink, turn, outlier);
    }

    long valueOf(Name name, LaunchValue.Role role, long blockExtent) {
        if (role != LaunchValue.Role.BLOCK && outlier != null && name.equals(outlier.name())) {
            return outlier.value();
        }
        return switch (role) {
            case BLOCK -> Math.max(3, blockExtent / shrink);
            case GRID -> grid;
            case SIZE -> size;
            case START -> start;
            case OTHER -> other;
        };
    }
}
