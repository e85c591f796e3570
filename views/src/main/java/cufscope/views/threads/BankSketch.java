package cufscope.views.threads;

import cufscope.model.facts.MemoryAccess;
import cufscope.model.facts.WarpPattern;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * A warp above the 32 banks of shared memory. The different words that it wants of one bank are piled up on it, the
 * first on top. Wide elements are served by half or quarter warps, which cannot conflict, so each has a tier of its own.
 */
final class BankSketch {
    private static final double WIDTH = 1.0 / WarpPattern.BANKS;
    private static final double BRICK = 1.3;
    private static final double TALLEST = 9.85;
    private static final double BETWEEN_TIERS = 0.9;
    private static final int FEW_PILES = 4;
    private static final double LEGIBLE = 1;
    private static final double BASE = 1.4;

    /** The threads that are served together, and for each bank the lanes that want each of its words. */
    private record Tier(List<WarpPattern.Hit> hits, Map<Integer, NavigableMap<Long, Integer>> piles) {
        static Tier of(List<WarpPattern.Hit> hits, int bytes) {
            Map<Integer, NavigableMap<Long, Integer>> piles = new TreeMap<>();
            for (WarpPattern.Hit hit : hits) {
                for (long word = wordOf(hit.address()); word <= wordOf(hit.address() + bytes - 1); word++) {
                    piles.computeIfAbsent(bankOf(word), _ -> new TreeMap<>())
                            .merge(word, 1 << hit.lane(), (some, more) -> some | more);
                }
            }
            return new Tier(hits, piles);
        }

        int tallest() {
            return piles.values().stream().mapToInt(Map::size).max().orElse(0);
        }
    }

    private final WarpPattern.Warp warp;
    private final List<Tier> tiers;
    private final int layers;
    private final double brick;
    private final int[] lanesByBank = new int[WarpPattern.BANKS];
    private final List<Sketch.Mark> marks = new ArrayList<>();

    BankSketch(MemoryAccess access, WarpPattern.Warp warp) {
        this.warp = warp;
        int together = servedTogether(access);
        tiers = warp.lanes().stream()
                .collect(Collectors.groupingBy(hit -> hit.lane() / together, TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(hits -> Tier.of(hits, Math.max(1, access.bytes())))
                .toList();
        layers = tiers.stream().mapToInt(Tier::tallest).sum();
        brick = Math.min(BRICK, TALLEST / layers);
    }

    /** How many threads' elements fit the 128 bytes that the banks serve at once. */
    static int servedTogether(MemoryAccess access) {
        return access.bytes() == 8 || access.bytes() == 16
                ? WarpPattern.BANKS * WarpPattern.BANK_BYTES / access.bytes()
                : WarpPattern.LANES;
    }

    Sketch under(List<Long> block) {
        double floor = LaneRow.BOTTOM + (layers > 8 ? 1.6 : 3.4) - BETWEEN_TIERS;
        for (Tier tier : tiers) {
            floor += BETWEEN_TIERS + brick * tier.tallest();
            lay(tier, floor);
        }
        for (int bank = 0; bank < WarpPattern.BANKS; bank++) {
            marks.add(new Sketch.Box("bank", lanesByBank[bank], bank * WIDTH, floor + 0.1, WIDTH, BASE));
            marks.add(new Sketch.Caption(
                    "bank-number",
                    lanesByBank[bank],
                    (bank + 0.5) * WIDTH,
                    floor + 0.1 + BASE / 2,
                    Sketch.Anchor.MIDDLE,
                    Integer.toString(bank)));
        }
        marks.add(new Sketch.Caption("axis", 0, 0.15 * WIDTH, floor + BASE + 0.75, Sketch.Anchor.START, "bank"));
        marks.addAll(LaneRow.of(warp, block));
        return new Sketch(floor + BASE + 1.3, List.copyOf(marks));
    }

    private void lay(Tier tier, double floor) {
        // Among many piles, a line to a word low in one would seem to end at another.
        boolean fanned = tier.piles().size() <= FEW_PILES && tier.tallest() > 1;
        Map<Long, Double> ends = new HashMap<>();
        tier.piles().forEach((bank, pile) -> {
            double top = floor - brick * pile.size();
            int level = 0;
            for (Map.Entry<Long, Integer> word : pile.entrySet()) {
                // A derived type's words come one after another, though nothing conflicts.
                boolean waits = level > 0 && warp.most() > 1;
                Sketch.Box box = new Sketch.Box(
                        waits ? "waiting" : "served",
                        word.getValue(),
                        bank * WIDTH,
                        top + brick * level++,
                        WIDTH,
                        brick);
                marks.add(box);
                lanesByBank[bank] |= box.lanes();
                ends.put(word.getKey(), fanned ? box.y() + brick / 2 : top);
                if (Integer.bitCount(box.lanes()) > 1 && brick >= LEGIBLE) {
                    marks.add(new Sketch.Caption(
                            waits ? "waiting-sharers" : "sharers",
                            box.lanes(),
                            box.middle(),
                            box.y() + brick / 2,
                            Sketch.Anchor.MIDDLE,
                            Integer.toString(Integer.bitCount(box.lanes()))));
                }
            }
        });
        for (WarpPattern.Hit hit : tier.hits()) {
            long word = wordOf(hit.address());
            marks.addFirst(new Sketch.Wire(
                    "wire",
                    1 << hit.lane(),
                    LaneRow.middleOf(hit.lane()),
                    LaneRow.BOTTOM,
                    (bankOf(word) + 0.5) * WIDTH,
                    ends.getOrDefault(word, floor)));
        }
    }

    static long wordOf(long address) {
        return Math.floorDiv(address, WarpPattern.BANK_BYTES);
    }

    static int bankOf(long word) {
        return Math.floorMod(word, WarpPattern.BANKS);
    }
}
