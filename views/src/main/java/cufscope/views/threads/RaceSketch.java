package cufscope.views.threads;

import cufscope.model.facts.Examination;
import cufscope.model.facts.Hazard;
import cufscope.model.facts.MemoryAccess;
import cufscope.model.facts.WarpPattern;
import cufscope.model.words.Words;
import java.util.ArrayList;
import java.util.List;

/** Two threads, under the warps of their block or blocks, and the element at which they meet. */
final class RaceSketch {
    private static final double WARPS_TOP = 1.2;
    private static final double WARPS_HEIGHT = 1.5;
    private static final double TOP = 4.3;
    private static final double HEIGHT = 2.9;
    private static final double MIDDLE = TOP + HEIGHT / 2;
    private static final double THREAD_WIDTH = 0.29;
    private static final double ELEMENT_WIDTH = 0.26;
    private static final double HALF = 0.48;
    private static final int NAMED_WARPS = 8;
    private static final int LETTERS = 18;

    private final List<MemoryAccess> accesses;
    private final Examination examination;
    private final List<Sketch.Mark> marks = new ArrayList<>();

    RaceSketch(List<MemoryAccess> accesses, Examination examination) {
        this.accesses = accesses;
        this.examination = examination;
    }

    /** A witness may come from another block that was tried for the same launch. */
    boolean places(Hazard.Witness witness) {
        return witness.access() >= 0 && witness.thread() < examination.threadsPerBlock();
    }

    Sketch of(Hazard.Witness first, Hazard.Witness second) {
        boolean together = first.block().equals(second.block());
        // The lower thread stands on the left, so that their lines do not cross.
        boolean inOrder = !together || first.thread() <= second.thread();
        Hazard.Witness left = inOrder ? first : second;
        Hazard.Witness right = inOrder ? second : first;
        if (together) {
            warps(0, 1, List.of(left, right));
            thread(left, placeOf(left, 0, 1), true);
            thread(right, placeOf(right, 0, 1), false);
        } else {
            warps(0, HALF, List.of(left));
            warps(1 - HALF, HALF, List.of(right));
            thread(left, placeOf(left, 0, HALF), true);
            thread(right, placeOf(right, 1 - HALF, HALF), false);
        }
        String element = WarpWords.element(accesses.get(second.access()), second.subscripts());
        marks.add(new Sketch.Box("contested", 0, (1 - ELEMENT_WIDTH) / 2, TOP + 0.4, ELEMENT_WIDTH, HEIGHT - 0.8));
        marks.add(new Sketch.Caption(
                "contested-name", 0, 0.5, MIDDLE, Sketch.Anchor.MIDDLE, Words.shortened(element, LETTERS)));
        marks.add(new Sketch.Caption(
                "alarm",
                0,
                0.5,
                TOP + HEIGHT + 0.6,
                Sketch.Anchor.MIDDLE,
                together ? "no barrier between them" : "no barrier orders two blocks"));
        return new Sketch(TOP + HEIGHT + 1.3, List.copyOf(marks));
    }

    private void warps(double x, double width, List<Hazard.Witness> racing) {
        int count = warpCount();
        String block = "Block " + WarpWords.index(racing.getFirst().block(), examination.grid());
        marks.add(
                new Sketch.Caption("axis", 0, x, 0.5, Sketch.Anchor.START, block + ": " + Words.count(count, "warp")));
        for (int warp = 0; warp < count; warp++) {
            int number = warp;
            boolean involved = racing.stream().anyMatch(witness -> witness.thread() / WarpPattern.LANES == number);
            Sketch.Box box = new Sketch.Box(
                    involved ? "lane" : "idle-lane",
                    0,
                    x + width * warp / count,
                    WARPS_TOP,
                    width / count,
                    WARPS_HEIGHT);
            marks.add(box);
            marks.add(new Sketch.Caption(
                    involved ? "lane-number" : "axis",
                    0,
                    box.middle(),
                    WARPS_TOP + WARPS_HEIGHT / 2,
                    Sketch.Anchor.MIDDLE,
                    (count <= NAMED_WARPS * width ? "warp " : "") + (warp + 1)));
        }
    }

    private double placeOf(Hazard.Witness witness, double x, double width) {
        return x + width * (witness.thread() + 0.5) / (warpCount() * WarpPattern.LANES);
    }

    private void thread(Hazard.Witness witness, double place, boolean onLeft) {
        MemoryAccess access = accesses.get(witness.access());
        Sketch.Box box = new Sketch.Box("lane", 0, onLeft ? 0 : 1 - THREAD_WIDTH, TOP, THREAD_WIDTH, HEIGHT);
        double under = WARPS_TOP + WARPS_HEIGHT;
        marks.add(new Sketch.Wire("racer", 0, place, under - 0.4, place, under));
        marks.add(new Sketch.Wire("racer", 0, place, under, box.middle(), TOP));
        marks.add(box);
        List<Long> thread = Hazard.Witness.threadIdx(witness.thread(), examination.block());
        marks.add(new Sketch.Caption(
                "racer-name",
                0,
                box.middle(),
                MIDDLE - 0.6,
                Sketch.Anchor.MIDDLE,
                "Thread " + WarpWords.index(thread, examination.block())));
        marks.add(new Sketch.Caption(
                "deed",
                0,
                box.middle(),
                MIDDLE + 0.65,
                Sketch.Anchor.MIDDLE,
                WarpWords.verb(access) + " on line " + access.location().line()));
        double atThread = onLeft ? THREAD_WIDTH : 1 - THREAD_WIDTH;
        double atElement = 0.5 + (onLeft ? -ELEMENT_WIDTH : ELEMENT_WIDTH) / 2;
        boolean reads = access.kind() == MemoryAccess.Kind.READ;
        marks.add(new Sketch.Wire("racer", 0, atThread, MIDDLE, atElement, MIDDLE));
        marks.add(new Sketch.Tip("racer-tip", 0, reads ? atThread : atElement, MIDDLE, reads == onLeft));
    }

    private int warpCount() {
        return (int) Math.ceilDiv(examination.threadsPerBlock(), WarpPattern.LANES);
    }
}
