package cufscope.model.words;

import cufscope.model.runtime.Occupancy;
import java.util.ArrayList;
import java.util.List;

/** A kernel's occupancy in words. */
public final class OccupancyWords {
    private OccupancyWords() {}

    /** "75%", or "at most 75%". */
    public static String share(Occupancy occupancy) {
        return (occupancy.isUpperBound() ? "at most " : "") + Math.round(100 * occupancy.share()) + "%";
    }

    /** "48 of 64 warps, in 6 blocks". */
    public static String residents(Occupancy occupancy) {
        return occupancy.blocks() == 0
                ? "no block fits"
                : occupancy.warps() + " of " + occupancy.maxWarps() + " warps, in "
                        + Words.count(occupancy.blocks(), "block");
    }

    /** "limited by registers"; empty where every warp's place is taken. */
    public static String limit(Occupancy occupancy) {
        List<String> limits =
                occupancy.limits().stream().map(OccupancyWords::resource).toList();
        return occupancy.warps() == occupancy.maxWarps() ? "" : "limited by " + Words.listed(limits, limits.size());
    }

    public static String resource(Occupancy.Resource resource) {
        return switch (resource) {
            case WARPS -> "the block's size";
            case BLOCKS -> "the number of blocks";
            case SHARED_MEMORY -> "shared memory";
            case REGISTERS -> "registers";
        };
    }

    /** Why it is only an upper bound: "the registers are not known"; empty if it is exact. */
    public static String unknown(Occupancy occupancy) {
        if (!occupancy.isUpperBound()) {
            return "";
        }
        if (occupancy.registers() != null) {
            return "the shared memory is not known";
        }
        return "the registers " + (occupancy.sharedBytes() == null ? "and the shared memory " : "") + "are not known";
    }

    /** "compute capability 8.0, from the build". */
    public static String target(Occupancy.Target target) {
        return "compute capability " + target.multiprocessor().capability() + origin(target.origin());
    }

    /** ", from the build", to follow an architecture's name. */
    public static String origin(Occupancy.Origin origin) {
        return switch (origin) {
            case BUILD -> ", from the build";
            case BINARY -> ", from the binary";
            case GPU -> ", from the GPU";
            case CHOICE -> "";
            case DEFAULT -> ", by default";
        };
    }

    /** All of it, to follow "Occupancy: ". */
    public static String summary(Occupancy occupancy) {
        List<String> parts = new ArrayList<>(List.of(
                share(occupancy) + " (" + residents(occupancy) + ") on " + target(occupancy.target()),
                limit(occupancy),
                unknown(occupancy)));
        parts.removeIf(String::isEmpty);
        return String.join("; ", parts);
    }
}
