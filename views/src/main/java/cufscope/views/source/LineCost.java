package cufscope.views.source;

import cufscope.model.words.AccessWords;
import cufscope.model.words.Words;
import cufscope.views.threads.AccessPlaces;
import cufscope.views.threads.Waste;
import java.util.List;
import java.util.Optional;

/**
 * What the worst access of a line costs a warp, for the gutter.
 *
 * @param description of all the line's accesses
 */
record LineCost(AccessPlaces.Spot worst, String text, boolean poor, String description) {
    private static final int DESCRIBED = 8;

    /** Empty where the line has no access. */
    static Optional<LineCost> on(AccessPlaces accesses, int line) {
        return accesses.worstOn(line).map(spot -> {
            Waste waste = spot.worst();
            return new LineCost(spot, waste.brief(), waste.isPoor(), describe(accesses.on(line)));
        });
    }

    private static String describe(List<AccessPlaces.Spot> spots) {
        List<String> lines = spots.stream()
                .map(spot -> Words.capitalized(AccessWords.kind(spot.access())) + " of "
                        + spot.access().text() + ": " + AccessWords.pattern(spot.interior(), spot.position()))
                .distinct()
                .toList();
        return String.join("\n", lines.subList(0, Math.min(DESCRIBED, lines.size())))
                + (lines.size() > DESCRIBED ? "\nand " + (lines.size() - DESCRIBED) + " more" : "")
                + "\n\nPredicted, for one warp.";
    }
}
