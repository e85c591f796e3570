package cufscope.app.report;

import cufscope.model.facts.Examination;
import cufscope.model.facts.Interior;
import cufscope.model.facts.Kernel;
import cufscope.model.facts.Location;
import cufscope.model.facts.MemoryAccess;
import cufscope.model.facts.Message;
import cufscope.model.facts.Space;
import cufscope.model.facts.WarpPattern;
import cufscope.model.index.Index;
import cufscope.model.runtime.Occupancy;
import cufscope.model.words.AccessWords;
import cufscope.model.words.OccupancyWords;
import cufscope.model.words.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What the text and HTML reports say of a kernel's threads: a table of accesses, and lines below it. */
record InteriorDigest(List<Row> rows, List<String> lines) {
    private static final int ROWS_SHOWN = 16;

    /** @param excess the most that a warp pays above the ideal */
    record Row(String place, Space space, String kind, String text, String cost, int excess) {}

    static InteriorDigest of(Index index, Kernel kernel) {
        return index.interior(kernel.id())
                .map(interior -> of(interior, kernel, target(index, kernel)))
                .orElse(new InteriorDigest(List.of(), List.of()));
    }

    /** A report has neither a binary nor a GPU to ask. */
    static Occupancy.Target target(Index index, Kernel kernel) {
        return Occupancy.Target.ofBuild(index, kernel).orElse(Occupancy.Target.DEFAULT);
    }

    private static InteriorDigest of(Interior interior, Kernel kernel, Occupancy.Target target) {
        // With no launch examined, every row would only repeat the cause.
        List<Row> all = IntStream.range(
                        0,
                        interior.examinations().isEmpty()
                                ? 0
                                : interior.accesses().size())
                .mapToObj(position -> row(interior, position, kernel))
                .distinct()
                .toList();
        Set<Row> worst = all.stream()
                .sorted(Comparator.comparingInt(Row::excess).reversed())
                .limit(ROWS_SHOWN)
                .collect(Collectors.toSet());
        List<String> lines = new ArrayList<>();
        if (all.size() > worst.size()) {
            lines.add("Left out: " + Words.count(all.size() - worst.size(), "access")
                    + " with no more waste than these. The JSON report has all.");
        }
        for (Examination examination : interior.examinations()) {
            Location launch = examination.launch();
            lines.add("Examined " + (launch == null ? "with no launch" : "for " + Words.place(launch)) + ": "
                    + AccessWords.launch(examination));
            lines.add("Occupancy: " + OccupancyWords.summary(Occupancy.of(target, examination, null)));
        }
        Message cause = interior.unexamined();
        if (cause != null) {
            lines.add((interior.examinations().isEmpty() ? "Not examined: " : "Not examined to its end: ")
                    + cause.text());
        }
        return new InteriorDigest(all.stream().filter(worst::contains).toList(), lines);
    }

    private static Row row(Interior interior, int position, Kernel kernel) {
        MemoryAccess access = interior.accesses().get(position);
        Location at = access.location();
        int excess = 0;
        for (WarpPattern pattern : interior.patterns(position)) {
            WarpPattern.Warp warp = pattern.warp();
            excess = warp == null ? excess : Math.max(excess, warp.cost() - warp.fewest());
        }
        return new Row(
                at.file().equals(kernel.location().file()) ? "line " + at.line() : Words.place(at),
                access.space(),
                AccessWords.kind(access),
                access.text(),
                AccessWords.pattern(interior, position),
                excess);
    }
}
