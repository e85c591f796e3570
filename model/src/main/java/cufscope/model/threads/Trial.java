package cufscope.model.threads;

import cufscope.model.facts.Examination;
import cufscope.model.facts.Variation;
import cufscope.model.options.GpuLimits;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A launch with a number for everything, ready to be evaluated.
 *
 * @param grid empty for a kernel loop, whose ranges decide it
 * @param inputs in the order of the code's; a token where there is no number
 * @param guessed the positions of the inputs that rest on a supposition
 * @param gridKnown whether two blocks that are evaluated surely both exist
 * @param inStep whether the threads of a warp may rely on each other; the passes of a kernel loop may go to any threads
 */
record Trial(
        List<Long> grid,
        List<Long> block,
        List<Long> inputs,
        Set<Integer> guessed,
        Map<String, Integer> padding,
        boolean gridKnown,
        boolean inStep,
        @Nullable Long dynamicShared,
        List<Examination.Supposition> supposed) {

    static final int MAX_THREADS = (int) GpuLimits.DOCUMENTED.threadsPerBlock();

    static boolean isBlock(List<Long> shape) {
        return shape.stream().allMatch(extent -> extent >= 1 && extent <= MAX_THREADS) && threads(shape) <= MAX_THREADS;
    }

    static int threads(List<Long> shape) {
        return (int) (shape.get(0) * shape.get(1) * shape.get(2));
    }

    Trial launchedAs(List<Long> otherGrid, List<Long> otherBlock) {
        return new Trial(otherGrid, otherBlock, inputs, guessed, padding, gridKnown, inStep, dynamicShared, supposed);
    }

    Trial outOfStep() {
        return new Trial(grid, block, inputs, guessed, padding, gridKnown, false, dynamicShared, supposed);
    }

    Trial varied(Variation change, KernelCode code) {
        List<Long> covering = IntStream.range(0, grid.size())
                .mapToObj(axis -> code.uses(KernelCode.BLOCK_DIM, axis)
                        ? Math.ceilDiv(
                                grid.get(axis) * block.get(axis), change.block().get(axis))
                        : grid.get(axis))
                .toList();
        return new Trial(
                covering,
                change.block(),
                inputs,
                guessed,
                change.padding(),
                gridKnown,
                inStep,
                dynamicShared,
                supposed);
    }
}
