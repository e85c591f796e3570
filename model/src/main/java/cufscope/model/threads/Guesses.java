package cufscope.model.threads;

import cufscope.model.values.Name;
import org.jspecify.annotations.Nullable;

/**
 * Values to try for what a program leaves open.
 *
 * @param shrink the supposed extent of a block is divided by it
 * @param turn the pass of each host loop, from 0; a great one is the last
 * @param outlier the one name that is far from all others; null for none
 */
record Guesses(
        long size,
        long other,
        long start,
        long shrink,
        long turn,
        @Nullable Name outlier) {
    /** Sizes that every usual block divides. */
    static final Guesses ROUND = new Guesses(1024, 32, 1, 1, 0, null);

    static final Guesses ODD = new Guesses(1001, 1, 0, 2, 1, null);
    static final Guesses LATE = new Guesses(1001, 32, 1, 4, Long.MAX_VALUE, null);
    static final Guesses SMALL = new Guesses(13, 13, 1, 64, 0, null);

    /** It outgrows a product of several small sizes. */
    private static final long FAR = 100_003;

    Guesses withOutlier(Name name) {
        return new Guesses(size, other, start, 1, 0, name);
    }

    /** For a launch that has no block at all with sizes so small. */
    Guesses larger() {
        return new Guesses(2 * size + 1, other, start, shrink, turn, outlier);
    }

    long valueOf(Name name, LaunchValue.Role role, long blockExtent) {
        return switch (role) {
            case BLOCK -> Math.max(3, blockExtent / shrink);
            case SIZE -> name.equals(outlier) ? FAR : size;
            case START -> name.equals(outlier) ? -FAR : start;
            case OTHER -> name.equals(outlier) ? FAR : other;
        };
    }
}
