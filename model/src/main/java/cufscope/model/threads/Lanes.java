package cufscope.model.threads;

import cufscope.model.values.Formula;
import java.util.Arrays;
import java.util.BitSet;

/**
 * A value in each thread of a block: an array with one element for each thread, or with one for all. They are never changed.
 *
 * <p>An element is an integer or a truth value, a <em>token</em>, or {@link #VAGUE}. A token stands for a value that is not
 * known, by a digest of how it was computed, so two threads with the same token hold the same value. A <em>toss</em> is
 * the token of a test that may come out either way for each thread, whatever it does for the others.
 */
final class Lanes {
    /** Nothing is known of it, not even whether it equals another. */
    static final long VAGUE = Long.MIN_VALUE;

    private static final long LIMIT = 1L << 61;

    private Lanes() {}

    static long[] uniform(long value) {
        return new long[] {value};
    }

    static long at(long[] lanes, int lane) {
        return lanes[lanes.length == 1 ? 0 : lane];
    }

    static boolean isKnown(long value) {
        return value > -LIMIT && value < LIMIT;
    }

    static long token(long digest) {
        return digest >>> 2 | 1L << 62;
    }

    static long tokenOf(double real) {
        return token(Formula.mix(0, Double.doubleToLongBits(real)));
    }

    static long mixed(long one, long other) {
        return one == VAGUE || other == VAGUE
                ? VAGUE
                : token((Long.rotateLeft(one, 29) ^ other) * 0x9E3779B97F4A7C15L + one);
    }

    static long[] apply(LaneOperator operator, long[] left, long[] right) {
        long[] result = new long[Math.max(left.length, right.length)];
        int leftStep = left.length == 1 ? 0 : 1;
        int rightStep = right.length == 1 ? 0 : 1;
        for (int lane = 0; lane < result.length; lane++) {
            result[lane] = operator.apply(left[lane * leftStep], right[lane * rightStep]);
        }
        return result;
    }

    /** As {@link #apply}, with a toss where a thread compares data of its own. */
    static long[] compare(LaneOperator order, long[] left, long[] right) {
        long[] result = apply(order, left, right);
        for (int lane = 0; lane < result.length; lane++) {
            if (result[lane] > LIMIT && (isOwnToken(left, lane) || isOwnToken(right, lane))) {
                result[lane] = -result[lane];
            }
        }
        return result;
    }

    private static boolean isOwnToken(long[] lanes, int lane) {
        return lanes.length > 1 && lanes[lane] > LIMIT;
    }

    static boolean isToss(long value) {
        return value != VAGUE && value < -LIMIT;
    }

    /** The chosen lanes of one value, and the other lanes of another. */
    static long[] select(BitSet chosen, long[] fresh, long[] old, int threads) {
        if (fresh.length == 1 && Arrays.equals(fresh, old)) {
            return old;
        }
        long[] result = spread(old, threads);
        for (int lane = chosen.nextSetBit(0); lane >= 0; lane = chosen.nextSetBit(lane + 1)) {
            result[lane] = at(fresh, lane);
        }
        return result;
    }

    /** In the chosen lanes, what two values agree on. */
    static long[] agreed(BitSet chosen, long[] one, long[] kept, int threads) {
        long[] result = spread(kept, threads);
        for (int lane = chosen.nextSetBit(0); lane >= 0; lane = chosen.nextSetBit(lane + 1)) {
            result[lane] = at(one, lane) == result[lane] ? result[lane] : VAGUE;
        }
        return result;
    }

    /** After more of the same work, numbers are lost; tokens still tell which threads agree. */
    static long[] aged(long[] lanes) {
        long[] result = lanes.clone();
        for (int lane = 0; lane < result.length; lane++) {
            result[lane] = isKnown(result[lane]) ? VAGUE : result[lane];
        }
        return result;
    }

    static long[] spread(long[] lanes, int threads) {
        long[] all = Arrays.copyOf(lanes, threads);
        Arrays.fill(all, lanes.length, threads, lanes[0]);
        return all;
    }
}
