package cufscope.views.threads;

import cufscope.model.facts.Space;
import cufscope.model.facts.WarpPattern;
import cufscope.model.words.AccessWords;
import java.util.Comparator;
import java.util.Objects;

/** How much an access costs beyond the fewest possible. The worst comes last. */
public record Waste(Space space, WarpPattern pattern) implements Comparable<Waste> {
    private static final int SECTORS_TOO_MANY = 3;

    /** A cost that is not known may be any, so a fair one must not stand for it. */
    private static final Comparator<Waste> ORDER = Comparator.comparing(Waste::isPoor)
            .thenComparing(Waste::isUnknown)
            .thenComparingDouble(Waste::ratio)
            .thenComparingInt(waste -> Objects.requireNonNullElse(waste.pattern.cost(), 0));

    /** Twice the fewest or more; but in global memory, a few threads that straddle a sector or two waste little. */
    public boolean isPoor() {
        WarpPattern.Warp warp = pattern.warp();
        return warp != null
                && ratio() >= 2
                && (space != Space.GLOBAL || warp.cost() - warp.fewest() >= SECTORS_TOO_MANY);
    }

    /** For the gutter: "4 sectors" or "32-way", after "~" if it rests on supposed values; "?" if it is unknown. */
    public String brief() {
        Integer cost = pattern.cost();
        if (cost == null) {
            return "?";
        }
        return tilde()
                + switch (space) {
                    case SHARED -> cost == 1 ? "no conflict" : cost + "-way";
                    case CONSTANT -> cost + " addr.";
                    default -> AccessWords.cost(space, cost);
                };
    }

    /** For the list: "32 sectors, fewest 4". */
    String againstFewest() {
        WarpPattern.Warp warp = pattern.warp();
        if (warp == null) {
            return isUnknown() ? "unknown" : "not reached";
        }
        return tilde()
                + AccessWords.cost(space, warp.cost())
                + (space == Space.GLOBAL && warp.cost() > warp.fewest() ? ", fewest " + warp.fewest() : "");
    }

    @Override
    public int compareTo(Waste other) {
        return ORDER.compare(this, other);
    }

    private boolean isUnknown() {
        return pattern.warp() == null && pattern.doubt() != WarpPattern.Doubt.NOT_REACHED;
    }

    private double ratio() {
        WarpPattern.Warp warp = pattern.warp();
        return warp == null ? 0 : (double) warp.cost() / Math.max(1, warp.fewest());
    }

    private String tilde() {
        return pattern.doubt() == null ? "" : "~";
    }
}
