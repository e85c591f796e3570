package cufscope.model.facts;

import java.util.List;
import java.util.Map;

/**
 * A change to a launch that the source does not have. Where the kernel asks for blockDim, the grid follows the block, so that it covers as many threads.
 *
 * @param block x, y and z, of at most 1,024 threads
 * @param padding the elements added to the first dimension, by {@link MemoryAccess#tile}
 */
public record Variation(List<Long> block, Map<String, Integer> padding) {}
