package cufscope.views.threads;

import cufscope.model.facts.WarpPattern;
import java.util.ArrayList;
import java.util.List;

/** The top of a warp's picture: its 32 threads by their threadIdx%x, under the rows of the block that they lie in. */
final class LaneRow {
    static final double WIDTH = 1.0 / WarpPattern.LANES;
    static final double BOTTOM = 2.9;
    private static final double TOP = 1.4;

    private LaneRow() {}

    static double middleOf(int lane) {
        return (lane + 0.5) * WIDTH;
    }

    static List<Sketch.Mark> of(WarpPattern.Warp warp, List<Long> block) {
        List<Sketch.Mark> marks = new ArrayList<>();
        int active = warp.lanes().stream().mapToInt(hit -> 1 << hit.lane()).reduce(0, (some, more) -> some | more);
        int present = lanesIn(warp, block);
        for (int lane = 0; lane < WarpPattern.LANES; lane++) {
            int bit = 1 << lane;
            boolean takesPart = (active & bit) != 0;
            marks.add(new Sketch.Box(takesPart ? "lane" : "idle-lane", bit, lane * WIDTH, TOP, WIDTH, BOTTOM - TOP));
            if (lane < present) {
                marks.add(new Sketch.Caption(
                        takesPart ? "lane-number" : "axis",
                        bit,
                        middleOf(lane),
                        (TOP + BOTTOM) / 2,
                        Sketch.Anchor.MIDDLE,
                        warp.thread(lane, block).getFirst().toString()));
            }
        }
        for (int lane = 0; lane < present; lane++) {
            List<Long> thread = warp.thread(lane, block);
            if (lane == 0 || thread.getFirst() == 1) {
                long end = Math.min(present, lane + block.getFirst() - thread.getFirst() + 1);
                marks.add(new Sketch.Wire(
                        "bracket", 0, (lane + 0.15) * WIDTH, TOP - 0.25, ((double) end - 0.15) * WIDTH, TOP - 0.25));
                marks.add(new Sketch.Caption(
                        "axis",
                        0,
                        (lane + 0.15) * WIDTH,
                        0.5,
                        Sketch.Anchor.START,
                        rowName(thread, block, end - lane == present)));
            }
        }
        return marks;
    }

    /** A block's last warp may be short. */
    static int lanesIn(WarpPattern.Warp warp, List<Long> block) {
        return Math.clamp(
                block.get(0) * block.get(1) * block.get(2) - (long) warp.number() * WarpPattern.LANES,
                0,
                WarpPattern.LANES);
    }

    private static String rowName(List<Long> thread, List<Long> block, boolean alone) {
        List<String> parts = new ArrayList<>();
        if (alone) {
            parts.add("threadIdx%x");
        }
        if (block.get(1) > 1) {
            parts.add("y = " + thread.get(1));
        }
        if (block.get(2) > 1) {
            parts.add("z = " + thread.get(2));
        }
        return String.join(", ", parts);
    }
}
