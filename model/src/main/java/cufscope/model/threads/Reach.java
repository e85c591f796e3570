package cufscope.model.threads;

import java.util.BitSet;
import java.util.List;

/**
 * One access, as the threads of a block make it together. Its arrays are {@link Lanes}.
 *
 * @param size of the memory, in bytes
 * @param addresses in bytes, from the start of the memory
 */
@SuppressWarnings("ArrayRecordComponent") // never compared, and too many to copy
record Reach(int number, KernelCode.Site site, long identity, long[] size, List<Index> indices, long[] addresses) {
    /** In place of a dimension, for the allocation as a whole. */
    static final int MEMORY = -1;

    record Index(long[] value, long[] lower, long[] extent, long[] stride) {
        boolean isOutside(int lane) {
            long index = Lanes.at(value, lane);
            long first = Lanes.at(lower, lane);
            long count = Lanes.at(extent, lane);
            return Lanes.isKnown(index)
                    && Lanes.isKnown(first)
                    && (index < first || (Lanes.isKnown(count) && index - first >= count));
        }
    }

    static Reach of(int number, KernelCode.Site site, long identity, long[] size, long[] base, List<Index> indices) {
        int length = base.length;
        for (Index index : indices) {
            length = Math.max(length, Math.max(index.value.length, Math.max(index.lower.length, index.stride.length)));
        }
        long[] addresses = Lanes.spread(base, length);
        for (Index index : indices) {
            for (int lane = 0; lane < length; lane++) {
                addresses[lane] = LaneOperator.ADD.apply(addresses[lane], offset(index, lane));
            }
        }
        return new Reach(number, site, identity, size, indices, addresses);
    }

    private static long offset(Index index, int lane) {
        long skipped = LaneOperator.SUBTRACT.apply(Lanes.at(index.value, lane), Lanes.at(index.lower, lane));
        return skipped == 0 ? 0 : LaneOperator.MULTIPLY_WIDE.apply(skipped, Lanes.at(index.stride, lane));
    }

    long address(int lane) {
        return Lanes.at(addresses, lane);
    }

    /** Empty unless all are known. */
    List<Long> subscripts(int lane) {
        List<Long> all =
                indices.stream().map(index -> Lanes.at(index.value, lane)).toList();
        return all.stream().allMatch(Lanes::isKnown) ? all : List.of();
    }

    /** Those of some threads that are outside one dimension, or outside the {@link #MEMORY}. */
    BitSet strays(int dimension, BitSet lanes) {
        BitSet strays = new BitSet(0);
        Index index = dimension == MEMORY ? null : indices.get(dimension);
        for (int lane = lanes.nextSetBit(0); lane >= 0; lane = lanes.nextSetBit(lane + 1)) {
            if (index == null ? leavesMemory(lane) : index.isOutside(lane)) {
                strays.set(lane);
            }
        }
        return strays;
    }

    boolean leavesMemory(int lane) {
        long address = address(lane);
        long bytes = Lanes.at(size, lane);
        return Lanes.isKnown(address)
                && Lanes.isKnown(bytes)
                && (address < 0 || address + site.access().bytes() > bytes);
    }
}
