package cufscope.model.threads;

import cufscope.model.facts.WarpPattern;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The costs of the warps that make one access, and the subscripts that they use. */
final class WarpTally {
    /** More warps of one block seldom tell more. */
    private static final int WARPS_PER_BLOCK = 32;

    private static final int WARPS = 128;

    /** The least and the greatest subscript seen in one dimension, and its bounds. */
    static final class Spread {
        long least = Long.MAX_VALUE;
        long greatest = Long.MIN_VALUE;
        long lower = Lanes.VAGUE;
        long extent = Lanes.VAGUE;
    }

    final List<Spread> spreads = new ArrayList<>();

    private final KernelCode.Site site;
    private final Map<Integer, Integer> counts = new LinkedHashMap<>();
    private final Map<Integer, WarpPattern.Warp> samples = new HashMap<>();
    private int fullest;
    private int measured;
    private int measuredHere;
    private boolean indirect;
    private WarpPattern.@Nullable Doubt lost;

    WarpTally(KernelCode.Site site) {
        this.site = site;
    }

    void nextBlock() {
        measuredHere = 0;
    }

    /** Whether some thread's address was not known. */
    boolean isIncomplete() {
        return lost != null;
    }

    void add(Reach reach, BlockRun run) {
        BitSet present = run.crowd.present;
        if (!site.isListed() || present.isEmpty()) {
            return;
        }
        spread(reach, present);
        long[] words = present.toLongArray();
        for (int warp = 0; warp < 2 * words.length; warp++) {
            int lanes = (int) (words[warp / 2] >>> (warp % 2 * WarpPattern.LANES));
            int count = Integer.bitCount(lanes);
            if (count > fullest || (count == fullest && measured < WARPS && measuredHere < WARPS_PER_BLOCK)) {
                measure(reach, run.blockIdx, warp, lanes);
            }
        }
    }

    private void spread(Reach reach, BitSet present) {
        for (int d = 0; d < reach.indices().size(); d++) {
            if (d == spreads.size()) {
                spreads.add(new Spread());
            }
            Spread spread = spreads.get(d);
            Reach.Index index = reach.indices().get(d);
            long[] values = index.value();
            int first = present.nextSetBit(0);
            spread.lower = Lanes.at(index.lower(), first);
            spread.extent = Lanes.at(index.extent(), first);
            for (int lane = first; lane >= 0; lane = values.length == 1 ? -1 : present.nextSetBit(lane + 1)) {
                long value = Lanes.at(values, lane);
                if (Lanes.isKnown(value)) {
                    spread.least = Math.min(spread.least, value);
                    spread.greatest = Math.max(spread.greatest, value);
                } else {
                    lost = WarpPattern.Doubt.INDIRECT;
                    indirect |= value != Lanes.VAGUE;
                }
            }
        }
    }

    private void measure(Reach reach, List<Long> block, int warp, int lanes) {
        long[] addresses = new long[WarpPattern.LANES];
        for (int lane = 0; lane < addresses.length; lane++) {
            boolean takesPart = WarpCost.has(lanes, lane);
            addresses[lane] = takesPart ? reach.address(warp * WarpPattern.LANES + lane) : 0;
            if (!Lanes.isKnown(addresses[lane]) || site.access().bytes() == 0) {
                lost = lost == null ? WarpPattern.Doubt.LAYOUT : lost;
                return;
            }
        }
        if (lanes == 0) {
            return;
        } else if (Integer.bitCount(lanes) > fullest) {
            fullest = Integer.bitCount(lanes);
            counts.clear();
            samples.clear();
            measured = 0;
        }
        measured++;
        measuredHere++;
        WarpCost warpCost = new WarpCost(site.access(), addresses, lanes);
        int cost = warpCost.cost();
        if (counts.merge(cost, 1, Integer::sum) == 1) {
            List<WarpPattern.Hit> hits = IntStream.range(0, WarpPattern.LANES)
                    .filter(lane -> WarpCost.has(lanes, lane))
                    .mapToObj(lane -> new WarpPattern.Hit(
                            lane, addresses[lane], reach.subscripts(warp * WarpPattern.LANES + lane)))
                    .toList();
            samples.put(cost, new WarpPattern.Warp(block, warp, hits, cost, warpCost.fewest(), cost, cost));
        }
    }

    WarpPattern pattern() {
        if (indirect || counts.isEmpty()) {
            return new WarpPattern(null, lost == null ? WarpPattern.Doubt.NOT_REACHED : lost);
        }
        int commonest =
                Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
        WarpPattern.Warp warp = Objects.requireNonNull(samples.get(commonest));
        return new WarpPattern(
                new WarpPattern.Warp(
                        warp.block(),
                        warp.number(),
                        warp.lanes(),
                        commonest,
                        warp.fewest(),
                        Collections.min(counts.keySet()),
                        Collections.max(counts.keySet())),
                null);
    }
}
