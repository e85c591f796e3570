package cufscope.views.threads;

import cufscope.model.facts.Examination;
import cufscope.model.facts.Hazard;
import cufscope.model.facts.Location;
import cufscope.model.facts.MemoryAccess;
import cufscope.model.facts.Space;
import cufscope.model.facts.WarpPattern;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/** Warps with given addresses, so that a picture is tested apart from the analysis. */
final class MadeWarps {
    static final List<Long> ONE = List.of(1L, 1L, 1L);
    static final List<Long> ROW = List.of(128L, 1L, 1L);

    private MadeWarps() {}

    static MemoryAccess access(Space space, MemoryAccess.Kind kind, int bytes, int line, int interval) {
        return new MemoryAccess(
                "a",
                "a(i)",
                Location.ofLine("a.cuf", line),
                space,
                kind,
                bytes,
                List.of("i"),
                List.of(),
                interval,
                space == Space.SHARED ? "a" : null);
    }

    static MemoryAccess read(Space space, int bytes) {
        return access(space, MemoryAccess.Kind.READ, bytes, 1, 0);
    }

    /** Lane by lane, the element from 0. */
    static WarpPattern.Warp warp(int lanes, int bytes, IntToLongFunction element, int cost, int fewest) {
        List<WarpPattern.Hit> hits = IntStream.range(0, lanes)
                .mapToObj(lane -> new WarpPattern.Hit(
                        lane, bytes * element.applyAsLong(lane), List.of(element.applyAsLong(lane) + 1)))
                .toList();
        return new WarpPattern.Warp(ONE, 0, hits, cost, fewest, cost, cost);
    }

    static Examination launch(List<Long> block, List<WarpPattern> patterns, List<Hazard> hazards) {
        return new Examination(null, List.of(4L, 1L, 1L), block, false, List.of(), 0L, patterns, hazards, null);
    }

    static <M extends Sketch.Mark> List<M> marks(Sketch sketch, Class<M> type, String style) {
        return sketch.marks().stream()
                .filter(mark -> mark.style().equals(style))
                .map(type::cast)
                .toList();
    }

    static List<Sketch.Box> boxes(Sketch sketch, String style) {
        return marks(sketch, Sketch.Box.class, style);
    }

    static List<String> captions(Sketch sketch, String style) {
        return marks(sketch, Sketch.Caption.class, style).stream()
                .map(Sketch.Caption::text)
                .toList();
    }
}
