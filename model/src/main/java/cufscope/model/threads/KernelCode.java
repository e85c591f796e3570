package cufscope.model.threads;

import cufscope.model.facts.Location;
import cufscope.model.facts.MemoryAccess;
import cufscope.model.facts.Reason;
import cufscope.model.facts.Space;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A kernel with its device procedures written out, reduced to what decides addresses. It refers to nothing of the
 * analysis, so it can be run on any thread.
 *
 * @param prologue works out the arrays' bounds and a kernel loop's ranges
 * @param slotNames empty for a temporary
 * @param inputs the slots that the launch fills
 * @param paddings for each shared array, the slot that is added to its first extent
 * @param ranges of a kernel loop, the loops that become x, y and z; otherwise empty
 */
record KernelCode(
        List<Instruction> prologue,
        List<Instruction> body,
        List<String> slotNames,
        List<Integer> inputs,
        Map<String, Integer> paddings,
        List<Memory> memories,
        List<Site> sites,
        List<LoopRange> ranges,
        Set<Trait> traits,
        Set<Integer> builtInsUsed) {

    /** The first slots are the x, y and z of each of these. */
    static final List<String> BUILT_INS = List.of("threadIdx", "blockIdx", "blockDim", "gridDim");

    static final int THREAD_IDX = 0;
    static final int BLOCK_IDX = 3;
    static final int BLOCK_DIM = 6;
    static final int GRID_DIM = 9;

    /** The block that RETURN leaves in the kernel itself. */
    static final int END = 0;

    enum Trait {
        /** It may order its threads by locks, or the compiler does, so no two accesses surely race. */
        ORDERS_THREADS,
        /** It may order global memory by fences, flags or a barrier of the grid. */
        ORDERS_GLOBAL
    }

    /** An allocation or a variable. Two with the same identity are one. The size and the element are in bytes. */
    record Memory(
            String name,
            Location declared,
            Space space,
            Term size,
            Term element,
            Term identity,
            boolean sizedByLaunch) {}

    /**
     * @param access with no formulas yet
     * @param updates whether its statement reads what it writes
     * @param shifted whether a subscript adds or takes a constant, as for a neighbour
     * @param test the innermost above it
     * @param origins for each subscript, the assignments that it rests on
     * @param ranks of each part of its name
     */
    record Site(
            MemoryAccess access,
            int memory,
            boolean updates,
            boolean shifted,
            List<List<Reason>> origins,
            List<Integer> ranks,
            @Nullable Location test) {
        boolean isListed() {
            return access.space() != Space.PER_THREAD;
        }

        boolean writes() {
            return access.kind() != MemoryAccess.Kind.READ;
        }
    }

    record LoopRange(String index, int slot, Term first, Term step, Term trips) {}

    Site siteOf(Incident.Party party) {
        return sites.get(party.site());
    }

    boolean isLoop() {
        return !ranges.isEmpty();
    }

    boolean uses(int builtIn, int axis) {
        return builtInsUsed.contains(builtIn + axis);
    }
}
