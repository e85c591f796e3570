package cufscope.model.threads;

import cufscope.model.facts.MemoryAccess;
import cufscope.model.facts.Space;
import cufscope.model.facts.WarpPattern;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** What the hardware makes of one warp's addresses. */
final class WarpCost {
    private static final int PASS_BYTES = WarpPattern.BANKS * WarpPattern.BANK_BYTES;
    private static final int WIDEST = 16;

    private final MemoryAccess access;
    private final long[] addresses;
    private final int lanes;

    /** @param lanes one bit for each that takes part */
    WarpCost(MemoryAccess access, long[] addresses, int lanes) {
        this.access = access;
        this.addresses = addresses;
        this.lanes = lanes;
    }

    static boolean has(int lanes, int lane) {
        return (lanes >>> lane & 1) != 0;
    }

    int cost() {
        return switch (access.space()) {
            case SHARED -> ways();
            case CONSTANT -> units(lanes, 1, 1).length;
            default -> units(lanes, access.bytes(), WarpPattern.SECTOR_BYTES).length;
        };
    }

    int fewest() {
        return access.space() == Space.GLOBAL
                ? Math.ceilDiv(units(lanes, 1, 1).length * access.bytes(), WarpPattern.SECTOR_BYTES)
                : 1;
    }

    /**
     * The passes that it takes, over those that it would take with no conflict. A pass serves 128 bytes, so wide pieces
     * go by half or quarter warps, and only lanes of one part conflict.
     */
    private int ways() {
        boolean paired = isLoad() && (agreesAcross(1) || agreesAcross(2));
        int passes = 0;
        int parts = 0;
        for (int width : pieces()) {
            int together = Math.min(WarpPattern.LANES, PASS_BYTES / width * (paired ? 2 : 1));
            for (int first = 0; first < WarpPattern.LANES; first += together) {
                int part = lanes & (int) (((1L << together) - 1) << first);
                if (part != 0) {
                    passes += tallestBank(units(part, width, WarpPattern.BANK_BYTES));
                    parts++;
                }
            }
        }
        return Math.ceilDiv(passes, parts);
    }

    private boolean isLoad() {
        return access.kind() == MemoryAccess.Kind.READ;
    }

    /**
     * The widths of the instructions that move an element. The assembler knows where a shared array lies, and joins an
     * element's components as far as they are aligned alike in all lanes.
     */
    private List<Integer> pieces() {
        long first = addresses[Integer.numberOfTrailingZeros(lanes)];
        long distances = WIDEST;
        for (int lane = 0; lane < WarpPattern.LANES; lane++) {
            distances |= has(lanes, lane) ? addresses[lane] - first : 0;
        }
        int alignment = (int) Long.lowestOneBit(distances);
        int start = Math.floorMod(first, alignment);
        // The pieces of a longer element only repeat the pattern.
        int end = start + Math.min(access.bytes(), PASS_BYTES);
        List<Integer> widths = new ArrayList<>();
        for (int at = start; at < end; ) {
            // A load may take an aligned piece that holds more than is wanted; a store may not.
            int last = Math.min(end - 1, at | (alignment - 1));
            int width = isLoad()
                    ? Math.max(1, 2 * Integer.highestOneBit(at ^ last))
                    : Integer.lowestOneBit(at | Integer.highestOneBit(last - at + 1));
            widths.add(width);
            at += width - at % width;
        }
        return widths;
    }

    /** Whether lanes whose numbers differ only in one bit never want different addresses. Two such load as one. */
    private boolean agreesAcross(int bit) {
        for (int lane = 0; lane < WarpPattern.LANES; lane++) {
            if (has(lanes, lane) && has(lanes, lane ^ bit) && addresses[lane] != addresses[lane ^ bit]) {
                return false;
            }
        }
        return true;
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
