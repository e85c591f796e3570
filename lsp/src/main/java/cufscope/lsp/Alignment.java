package cufscope.lsp;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Which parts of a text are still there after edits, and where. Lines and columns count from 0. */
final class Alignment {
    static final int GONE = -1;

    /** Of a text with itself. */
    static final Alignment SAME = new Alignment(List.of(), List.of());

    private final List<String> before;
    private final List<String> after;
    private final int[] forward;
    private final int[] backward;

    private Alignment(List<String> before, List<String> after) {
        this.before = before;
        this.after = after;
        forward = new int[before.size()];
        backward = new int[after.size()];
        Arrays.fill(forward, GONE);
        Arrays.fill(backward, GONE);
        Map<String, Integer> uniqueBefore = uniqueLines(before);
        Map<String, Integer> uniqueAfter = uniqueLines(after);
        int from = 0;
        int to = 0;
        // A line that stands once in each text is an anchor. The others are matched only from an anchor outwards.
        for (int line = 0; line < before.size(); line++) {
            int partner = uniqueAfter.getOrDefault(before.get(line), GONE);
            if (partner >= to && uniqueBefore.getOrDefault(before.get(line), GONE) == line) {
                matchEnds(from, line, to, partner);
                pair(line, partner);
                from = line + 1;
                to = partner + 1;
            }
        }
        matchEnds(from, before.size(), to, after.size());
    }

    /** Both texts end their lines with {@code \n}. */
    static Alignment of(String before, String after) {
        return before.equals(after)
                ? SAME
                : new Alignment(List.of(before.split("\n", -1)), List.of(after.split("\n", -1)));
    }

    boolean isSame() {
        return before.isEmpty();
    }

    /** Where an earlier line is now, if it is unchanged up to and with that column. */
    int lineNow(int line, int column) {
        if (isSame()) {
            return line;
        }
        return line >= 0 && line < forward.length && holds(line, forward[line], column) ? forward[line] : GONE;
    }

    /** Where a line was, if it is unchanged up to and with that column. */
    int lineThen(int line, int column) {
        if (isSame()) {
            return line;
        }
        return line >= 0 && line < backward.length && holds(backward[line], line, column) ? backward[line] : GONE;
    }

    /** What follows an edit on its line may have become a comment, a string or a component, so only what precedes it holds. */
    private boolean holds(int earlier, int later, int column) {
        if (earlier == GONE || later == GONE) {
            return false;
        }
        int difference = Arrays.mismatch(
                before.get(earlier).toCharArray(), after.get(later).toCharArray());
        return difference < 0 || column < difference;
    }

    private void matchEnds(int from, int fromEnd, int to, int toEnd) {
        while (from < fromEnd && to < toEnd && before.get(from).equals(after.get(to))) {
            pair(from++, to++);
        }
        while (from < fromEnd && to < toEnd && before.get(fromEnd - 1).equals(after.get(toEnd - 1))) {
            pair(--fromEnd, --toEnd);
        }
        if (fromEnd - from == 1 && toEnd - to == 1) {
            pair(from, to);
        }
    }

    private void pair(int earlier, int later) {
        forward[earlier] = later;
        backward[later] = earlier;
    }

    private static Map<String, Integer> uniqueLines(List<String> lines) {
        Map<String, Integer> places = HashMap.newHashMap(lines.size());
        for (int line = 0; line < lines.size(); line++) {
            places.merge(lines.get(line), line, (_, _) -> GONE);
        }
        return places;
    }
}
