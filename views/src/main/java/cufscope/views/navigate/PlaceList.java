package cufscope.views.navigate;

import cufscope.model.facts.Location;
import cufscope.model.index.Target;
import cufscope.model.index.Usage;
import cufscope.model.words.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * The answer to a search or an inquiry.
 *
 * @param hits by file and line; only the first, where there are too many
 * @param total how many there are in all
 * @param caveats what it may leave out, or hold too much of
 */
record PlaceList(List<Hit> hits, int total, List<String> caveats) {
    static final int MOST = 5_000;
    static final PlaceList NONE = new PlaceList(List.of(), 0, List.of());

    /**
     * @param target what its row selects
     * @param line its text, or else the name that stands there
     * @param uses what it does to a variable's data
     */
    record Hit(Location place, Target target, String line, List<Usage> uses) {}

    PlaceList only(UseGroup group) {
        List<Hit> kept =
                hits.stream().filter(hit -> !group.of(hit.uses()).isEmpty()).toList();
        return group == UseGroup.ALL ? this : new PlaceList(kept, kept.size(), caveats);
    }

    Map<String, List<Hit>> byFile() {
        return hits.stream()
                .limit(MOST)
                .collect(Collectors.groupingBy(hit -> hit.place().file(), LinkedHashMap::new, Collectors.toList()));
    }

    String tally() {
        return total == 0
                ? ""
                : total > MOST
                        ? "the first " + Words.number(MOST) + " of " + Words.number(total)
                        : Words.number(total) + " in " + Words.count(byFile().size(), "file");
    }
}
