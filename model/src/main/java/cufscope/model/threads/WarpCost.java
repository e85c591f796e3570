package cufscope.model.threads;

import cufscope.model.facts.Space;
import cufscope.model.facts.WarpPattern;
import java.util.Arrays;

/** What the hardware makes of one warp's addresses. */
final class WarpCost {
    private static final int PASS_BYTES = WarpPattern.BANKS * WarpPattern.BANK_BYTES;
    private static final int WIDEST = 16;

    private final KernelCode.Site site;
    private final long[] addresses;
    private final int lanes;

    /** @param lanes one bit for each that takes part */
    WarpCost(KernelCode.Site site, long[] addresses, int lanes) {
        this.site = site;
        this.addresses = addresses;
        this.lanes = lanes;
    }

    static boolean has(int lanes, int lane) {
        return (lanes >>> lane & 1) != 0;
    }

    int cost() {
        return switch (site.access().space()) {
            case SHARED -> ways();
            case CONSTANT -> units(lanes, 1, 1).length;
            default -> units(lanes, site.access().bytes(), WarpPattern.SECTOR_BYTES).length;
        };
    }

    int fewest() {
        return site.access().space() == Space.GLOBAL
                ? Math.ceilDiv(units(lanes, 1, 1).length * site.access().bytes(), WarpPattern.SECTOR_BYTES)
                : 1;
    }

    /** A pass serves 128 bytes, so wide elements go by half or quarter warps, and only lanes of one part conflict. */
    private int ways() {
        int width = Math.min(site.width(), WIDEST);
        int together = Math.min(WarpPattern.LANES, PASS_BYTES / width);
        int passes = 0;
        int parts = 0;
        for (int first = 0; first < WarpPattern.LANES; first += together) {
            int part = lanes & (int) (((1L << together) - 1) << first);
            if (part != 0) {
                passes += tallestBank(units(part, width, WarpPattern.BANK_BYTES));
                parts++;
            }
        }
        return Math.ceilDiv(passes, parts);
    }

    private static int tallestBank(long[] words) {
        int[] banks = new int[WarpPattern.BANKS];
        int tallest = 0;
        for (long word : words) {
            tallest = Math.max(tallest, ++banks[Math.floorMod(word, WarpPattern.BANKS)]);
        }
        return tallest;
    }

    /** The different units of a size on which so many bytes of each chosen lane lie. */
    private long[] units(int chosen, int bytes, int unit) {
        long[] all = new long[Integer.bitCount(chosen) * (bytes / unit + 2)];
        int count = 0;
        for (int lane = 0; lane < WarpPattern.LANES; lane++) {
            long last = Math.floorDiv(addresses[lane] + bytes - 1, unit);
            for (long each = Math.floorDiv(addresses[lane], unit); has(chosen, lane) && each <= last; each++) {
                if (count == 0 || all[count - 1] != each) {
                    all[count++] = each;
                }
            }
        }
        Arrays.sort(all, 0, count);
        int distinct = 0;
        for (int i = 0; i < count; i++) {
            if (i == 0 || all[i] != all[i - 1]) {
                all[distinct++] = all[i];
            }
        }
        return Arrays.copyOf(all, distinct);
    }
}
