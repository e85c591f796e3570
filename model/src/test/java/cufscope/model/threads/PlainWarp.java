package cufscope.model.threads;

import cufscope.model.facts.MemoryAccess;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The threads of one warp in one pass of one access, and what they cost. Elements have 4 or 8 bytes. */
record PlainWarp(List<Touch> touches, int bytes) {
    static Map<Touch.Place, List<PlainWarp>> byPlace(Stream<Touch> touches, int bytes) {
        return touches
                .collect(Collectors.groupingBy(
                        touch -> List.of(touch.place(), touch.block(), touch.warp(), touch.time())))
                .values()
                .stream()
                .map(together -> new PlainWarp(together, bytes))
                .collect(Collectors.groupingBy(warp -> warp.first().place()));
    }

    Touch first() {
        return touches.getFirst();
    }

    int cost() {
        if (!first().array().shared()) {
            return (int) touches.stream()
                    .mapToLong(touch -> Math.floorDiv(touch.offset() * bytes, 32))
                    .distinct()
                    .count();
        }
        boolean whole = bytes == 4 || (first().is(MemoryAccess.Kind.READ) && (isPaired(1) || isPaired(2)));
        List<Integer> passes =
                touches.stream()
                        .collect(Collectors.groupingBy(touch -> whole ? 0 : touch.thread() / 16))
                        .values()
                        .stream()
                        .map(this::passes)
                        .toList();
        return Math.ceilDiv(passes.stream().mapToInt(Integer::intValue).sum(), passes.size());
    }

    private boolean isPaired(int bit) {
        return touches.stream().map(touch -> touch.thread() | bit).distinct().count()
                == touches.stream()
                        .map(touch -> List.of(touch.thread() | bit, touch.offset()))
                        .distinct()
                        .count();
    }

    private int passes(List<Touch> part) {
        return Collections.max(part.stream()
                .map(Touch::offset)
                .distinct()
                .collect(Collectors.toMap(offset -> Math.floorMod(offset * bytes, 128), _ -> 1, Integer::sum))
                .values());
    }
}
