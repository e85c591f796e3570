package cufscope.views.threads;

import cufscope.model.facts.MemoryAccess;
import cufscope.model.facts.Space;
import cufscope.model.facts.WarpPattern;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * A warp above the sectors of global memory that it touches, with the bytes that it uses filled in. Constant memory is
 * drawn alike, with an element in place of a sector. In a narrow sector the bytes run downwards, or they would not show.
 */
final class SectorSketch {
    private static final double TOP = LaneRow.BOTTOM + 3.6;
    private static final double HEIGHT = 3;
    private static final double NARROW = 0.05;

    /** Between a sector's edge and its bytes, across and down. */
    private static final double MARGIN = 0.005;

    private static final double RIM = 0.23;
    private static final int WIDEST_GAP = 3;
    private static final int MOST_WITH_GAPS = 40;

    /** The width of a stretch that is left out, as a part of a sector's and at most. */
    private static final double CUT = 0.4;

    private static final double WIDEST_CUT = 0.025;

    private final MemoryAccess access;
    private final WarpPattern.Warp warp;
    private final int bytes;
    private final int unit;
    private final NavigableMap<Long, Integer> lanesBySector = new TreeMap<>();
    private final Map<Long, Sketch.Box> boxes = new HashMap<>();
    private final List<Sketch.Mark> marks = new ArrayList<>();

    SectorSketch(MemoryAccess access, WarpPattern.Warp warp) {
        this.access = access;
        this.warp = warp;
        bytes = Math.max(1, access.bytes());
        unit = access.space() == Space.CONSTANT ? bytes : WarpPattern.SECTOR_BYTES;
        for (WarpPattern.Hit hit : warp.lanes()) {
            for (long sector = sectorOf(hit.address()); sector <= sectorOf(hit.address() + bytes - 1); sector++) {
                lanesBySector.merge(sector, 1 << hit.lane(), (some, more) -> some | more);
            }
        }
    }

    Sketch under(List<Long> block) {
        placeSectors();
        Map<Long, Integer> lanesByAddress = new TreeMap<>();
        warp.lanes().forEach(hit -> lanesByAddress.merge(hit.address(), 1 << hit.lane(), (some, more) -> some | more));
        clearFullSectors(lanesByAddress.keySet());
        lanesByAddress.forEach((address, lanes) -> marks.addAll(pieces(address, lanes)));
        for (WarpPattern.Hit hit : warp.lanes()) {
            double middle = pieces(hit.address(), 0).getFirst().middle();
            marks.add(new Sketch.Wire(
                    "wire", 1 << hit.lane(), LaneRow.middleOf(hit.lane()), LaneRow.BOTTOM, middle, TOP));
        }
        nameElements();
        marks.addAll(LaneRow.of(warp, block));
        return new Sketch(TOP + HEIGHT + 1.4, List.copyOf(marks));
    }

    private void placeSectors() {
        List<Long> touched = List.copyOf(lanesBySector.keySet());
        List<Long> gaps = IntStream.range(0, touched.size())
                .mapToObj(at -> at == 0 ? 0 : touched.get(at) - touched.get(at - 1) - 1)
                .toList();
        long near = gaps.stream()
                .filter(gap -> gap <= WIDEST_GAP)
                .mapToLong(gap -> gap)
                .sum();
        boolean roomy = touched.size() + near <= MOST_WITH_GAPS;
        long longestDrawn = roomy ? WIDEST_GAP : 0;
        double cuts = (double) gaps.stream().filter(gap -> gap > longestDrawn).count();
        double slots = (double) (touched.size() + (roomy ? near : 0));
        double cut = Math.min(WIDEST_CUT, CUT / (slots + CUT * cuts));
        // An element is never wider than its thread, so that a perfect pattern has upright lines.
        double width = Math.min((1 - cut * cuts) / slots, Math.max(LaneRow.WIDTH * unit / bytes, 3 * LaneRow.WIDTH));
        double whole = width * slots + cut * cuts;
        double middle = warp.lanes().stream()
                .mapToDouble(hit -> LaneRow.middleOf(hit.lane()))
                .average()
                .orElse(0.5);
        double x = Math.max(0, Math.min(middle - whole / 2, 1 - whole));
        for (int at = 0; at < touched.size(); at++) {
            long gap = gaps.get(at);
            if (gap > longestDrawn) {
                marks.add(new Sketch.Wire("cut", 0, x + cut * 0.7, TOP + 1, x + cut * 0.3, TOP + HEIGHT - 1));
                x += cut;
            } else {
                for (long skipped = 0; skipped < gap; skipped++) {
                    marks.add(new Sketch.Box("untouched", 0, x, TOP, width, HEIGHT));
                    x += width;
                }
            }
            long sector = touched.get(at);
            Sketch.Box box = new Sketch.Box("sector", lanesBySector.getOrDefault(sector, 0), x, TOP, width, HEIGHT);
            boxes.put(sector, box);
            marks.add(box);
            x += width;
        }
    }

    /** Hatching between the elements of a sector that is used whole would look like waste. */
    private void clearFullSectors(Set<Long> addresses) {
        boxes.forEach((sector, box) -> {
            long used = addresses.stream()
                    .mapToLong(address -> Math.max(
                            0, Math.min(address + bytes, (sector + 1) * unit) - Math.max(address, sector * unit)))
                    .sum();
            if (used >= unit) {
                marks.add(new Sketch.Box("unhatched", 0, box.x(), box.y(), box.width(), box.height()));
            }
        });
    }

    /** An element's bytes, in each sector that has some. */
    private List<Sketch.Box> pieces(long address, int lanes) {
        List<Sketch.Box> pieces = new ArrayList<>();
        for (long sector = sectorOf(address); sector <= sectorOf(address + bytes - 1); sector++) {
            Sketch.Box box = Objects.requireNonNull(boxes.get(sector));
            double from = (double) Math.max(0, address - sector * unit) / unit;
            double share = (double) Math.min(unit, address + bytes - sector * unit) / unit - from;
            double inner = HEIGHT - 2 * RIM;
            double across = box.width() - 2 * MARGIN;
            pieces.add(
                    box.width() < NARROW
                            ? new Sketch.Box(
                                    "used-row", lanes, box.x(), TOP + from * HEIGHT, box.width(), share * HEIGHT)
                            : new Sketch.Box(
                                    "used", lanes, box.x() + MARGIN + from * across, TOP + RIM, share * across, inner));
        }
        return pieces;
    }

    /** The first element of each sector. */
    private void nameElements() {
        Set<Long> named = new HashSet<>();
        warp.lanes().stream()
                .sorted(Comparator.comparingLong(WarpPattern.Hit::address))
                .filter(hit -> named.add(sectorOf(hit.address())))
                .forEach(hit -> marks.add(new Sketch.Caption(
                        "element",
                        0,
                        pieces(hit.address(), 0).getFirst().x(),
                        TOP + HEIGHT + 0.75,
                        Sketch.Anchor.START,
                        WarpWords.element(access, hit.subscripts()))));
    }

    private long sectorOf(long address) {
        return Math.floorDiv(address, unit);
    }
}
