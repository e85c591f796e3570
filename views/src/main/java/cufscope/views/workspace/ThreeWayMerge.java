package cufscope.views.workspace;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Joins two edits of one text, line by line. Where they clash, both stand between markers as Git writes them. */
record ThreeWayMerge(String text, int clashes) {
    private record Stretch(boolean mine, int from, int to, List<String> lines) {}

    static ThreeWayMerge of(String original, String mine, String theirs) {
        List<String> base = lines(original);
        List<Stretch> stretches = Stream.concat(changes(base, mine, true), changes(base, theirs, false))
                .sorted(Comparator.comparingInt(Stretch::from))
                .toList();
        List<String> merged = new ArrayList<>();
        int clashes = 0;
        int done = 0;
        int next = 0;
        while (next < stretches.size()) {
            int first = next;
            int from = stretches.get(first).from();
            merged.addAll(base.subList(done, from));
            done = from;
            // Changes that touch may depend on each other, so they are settled together.
            while (next < stretches.size() && stretches.get(next).from() <= done) {
                done = Math.max(done, stretches.get(next++).to());
            }
            List<Stretch> together = stretches.subList(first, next);
            List<String> before = base.subList(from, done);
            List<String> here = applied(before, from, together, true);
            List<String> there = applied(before, from, together, false);
            if (here.equals(before) || there.equals(before) || here.equals(there)) {
                merged.addAll(here.equals(before) ? there : here);
            } else {
                clashes++;
                Stream.of(List.of("<<<<<<< here"), here, List.of("======="), there, List.of(">>>>>>> on disk"))
                        .forEach(merged::addAll);
            }
        }
        merged.addAll(base.subList(done, base.size()));
        return new ThreeWayMerge(String.join("\n", merged), clashes);
    }

    private static List<String> lines(String text) {
        return List.of(text.split("\n", -1));
    }

    private static Stream<Stretch> changes(List<String> base, String edited, boolean mine) {
        return DiffUtils.diff(base, lines(edited)).getDeltas().stream().map(delta -> stretch(delta, mine));
    }

    private static Stretch stretch(AbstractDelta<String> delta, boolean mine) {
        int from = delta.getSource().getPosition();
        return new Stretch(
                mine, from, from + delta.getSource().size(), delta.getTarget().getLines());
    }

    private static List<String> applied(List<String> before, int start, List<Stretch> stretches, boolean mine) {
        List<String> after = new ArrayList<>(before);
        for (Stretch stretch : stretches.reversed()) {
            if (stretch.mine() == mine) {
                after.subList(stretch.from() - start, stretch.to() - start).clear();
                after.addAll(stretch.from() - start, stretch.lines());
            }
        }
        return after;
    }
}
