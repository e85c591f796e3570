package cufscope.model.facts;

import cufscope.model.options.Spelled;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How one access falls on memory. A cost is the sectors that a warp touches in global memory, the ways of the bank
 * conflict in shared memory, and the different addresses in constant memory. Only the fullest warps count.
 *
 * @param warp one with the commonest cost; null if no warp's addresses are known
 * @param doubt why its cost cannot be relied on
 */
public record WarpPattern(@Nullable Warp warp, @Nullable Doubt doubt) {
    public static final int LANES = 32;
    public static final int SECTOR_BYTES = 32;
    public static final int BANKS = 32;
    public static final int BANK_BYTES = 4;

    public enum Doubt implements Spelled {
        /** A subscript is read from memory, or is otherwise not followed. */
        INDIRECT,
        /** The array's extents, or the size of its elements, are not known. */
        LAYOUT,
        /** None of the threads that were evaluated gets there. */
        NOT_REACHED,
        /** The cost changes with a value that the program leaves open. The warp is that of the supposed values. */
        SUPPOSED
    }

    /**
     * @param block its blockIdx
     * @param number within its block, from 0
     * @param lanes those that take part
     * @param fewest the cost of the same data, ideally placed
     * @param least the lowest cost of any warp that is as full
     * @param most the highest
     */
    public record Warp(List<Long> block, int number, List<Hit> lanes, int cost, int fewest, int least, int most) {
        /** The threadIdx of a lane, in a block of a shape. */
        public List<Long> thread(int lane, List<Long> shape) {
            return Hazard.Witness.threadIdx(number * LANES + lane, shape);
        }
    }

    /**
     * @param lane from 0
     * @param address in bytes, from the start of the allocation or of the shared array
     */
    public record Hit(int lane, long address, List<Long> subscripts) {}

    /** Null where there is no warp. */
    public @Nullable Integer cost() {
        return warp == null ? null : warp.cost();
    }
}
