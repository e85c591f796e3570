package cufscope.views.threads;

import cufscope.model.facts.Examination;
import cufscope.model.facts.MemoryAccess;
import cufscope.model.facts.Variation;
import cufscope.model.options.GpuLimits;
import cufscope.model.words.AccessWords;
import cufscope.model.words.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The block and the padding that the user is trying, beside the launch's own block.
 *
 * @param padding by tile, with no zeros
 */
record WhatIf(List<Long> own, List<Long> block, Map<String, Integer> padding) {
    static final int MOST_PADDING = 64;

    static WhatIf none(Examination launch) {
        return new WhatIf(launch.block(), launch.block(), Map.of());
    }

    boolean changes() {
        return !block.equals(own) || !padding.isEmpty();
    }

    boolean needsReplay() {
        return changes() && isLaunchable();
    }

    Variation variation() {
        return new Variation(block, padding);
    }

    /** The largest extent that a GPU takes along an axis, while the others stay. */
    long most(int axis) {
        long others = block.get((axis + 1) % 3) * block.get((axis + 2) % 3);
        GpuLimits limits = GpuLimits.DOCUMENTED;
        return Math.clamp(
                limits.threadsPerBlock() / Math.max(1, others),
                1,
                limits.block().get(axis));
    }

    /** False only while it keeps a block of the program's that no GPU takes. */
    boolean isLaunchable() {
        return IntStream.range(0, 3).allMatch(axis -> block.get(axis) >= 1 && block.get(axis) <= most(axis));
    }

    WhatIf withExtent(int axis, long extent) {
        List<Long> next = new ArrayList<>(block);
        next.set(axis, extent);
        return new WhatIf(own, List.copyOf(next), padding);
    }

    int paddingOf(String tile) {
        return padding.getOrDefault(tile, 0);
    }

    WhatIf withPadding(String tile, int elements) {
        Map<String, Integer> next = new HashMap<>(padding);
        next.put(tile, elements);
        next.remove(tile, 0);
        return new WhatIf(own, block, Map.copyOf(next));
    }

    /** The same changes, to a launch that was analysed again. A block that was not changed follows the program. */
    WhatIf carriedTo(Examination launch, List<MemoryAccess> accesses) {
        Map<String, Integer> kept = new HashMap<>(padding);
        kept.keySet().removeIf(tile -> accesses.stream().noneMatch(access -> tile.equals(access.tile())));
        return new WhatIf(launch.block(), block.equals(own) ? launch.block() : block, Map.copyOf(kept));
    }

    /** With a lesson's {@code block} and {@code padding}; empty if one is ill-formed, or cannot be applied. */
    Optional<WhatIf> filled(Map<String, String> values, @Nullable String tile) {
        WhatIf next = new WhatIf(own, own, Map.of());
        for (Map.Entry<String, String> entry : values.entrySet()) {
            String text = entry.getValue().strip();
            if (entry.getKey().equals("block") && text.matches("\\d{1,4}( *, *\\d{1,4}){0,2}")) {
                List<Long> extents = Stream.concat(
                                Stream.of(text.split(" *, *", -1)).map(Long::valueOf), Stream.of(1L, 1L))
                        .limit(3)
                        .toList();
                next = new WhatIf(own, extents, next.padding);
            } else if (entry.getKey().equals("padding")
                    && tile != null
                    && text.matches("\\d{1,2}")
                    && Integer.parseInt(text) <= MOST_PADDING) {
                next = next.withPadding(tile, Integer.parseInt(text));
            } else {
                return Optional.empty();
            }
        }
        return Optional.of(next).filter(tried -> tried.isLaunchable() || !tried.changes());
    }

    /** "a block of 4 × 8, not 32 × 8, and tile padded by 1". */
    String words() {
        List<String> parts = new ArrayList<>();
        if (!block.equals(own)) {
            parts.add("a block of " + AccessWords.shape(block) + " in place of " + AccessWords.shape(own));
        }
        new TreeMap<>(padding).forEach((tile, elements) -> parts.add(tile + " padded by " + elements));
        return Words.listed(parts, parts.size());
    }
}
