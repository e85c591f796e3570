package cufscope.app.report;

import cufscope.gpu.run.FirstNaN;
import cufscope.gpu.run.RunComparison;
import cufscope.gpu.run.RunComparisonWords;
import cufscope.gpu.run.RunFacts;
import cufscope.gpu.run.RunSite;
import cufscope.gpu.run.RunTotal;
import cufscope.gpu.run.RunWords;
import cufscope.gpu.run.SitePair;
import cufscope.model.compare.Change;
import cufscope.model.facts.Location;
import cufscope.model.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A difference between two recordings, in the shape of a {@link Change}.
 *
 * @param run the second run's process; null for what is about all of them
 */
record RunChange(
        @Nullable RunFacts run,
        String topic,
        String subject,
        String codedSubject,
        @Nullable Location location,
        List<Change.Row> rows,
        List<String> because) {

    static RunChange ofProcesses(List<String> before, List<String> after) {
        return new RunChange(
                null,
                "run",
                "processes",
                "processes",
                null,
                List.of(new Change.Row("processes", Words.listed(before, 3), Words.listed(after, 3))),
                List.of("Only one process of each run is compared."));
    }

    static List<RunChange> allOf(RunComparison comparison) {
        RunFacts before = comparison.before();
        RunFacts after = comparison.after();
        List<RunChange> changes = new ArrayList<>();
        if (comparison.endingChanged()) {
            changes.add(
                    whole(after, "ending", List.of(new Change.Row("the program", outcome(before), outcome(after)))));
        }
        if (comparison.nanChanged()) {
            changes.add(whole(
                    after,
                    "values",
                    List.of(new Change.Row("first NaN", nan(before.firstNaN()), nan(after.firstNaN())))));
        }
        comparison.changedSites().forEach(pair -> changes.add(of(after, pair)));
        // A total that moved with a site says nothing new.
        List<Change.Row> totals = comparison.totals().stream()
                .filter(RunTotal::changed)
                .map(total -> new Change.Row(
                        RunComparisonWords.measure(total.measure()).toLowerCase(Locale.ROOT),
                        RunComparisonWords.figure(total.measure(), total.before()),
                        RunComparisonWords.figure(total.measure(), total.after())))
                .toList();
        if (!totals.isEmpty() && comparison.changedSites().isEmpty()) {
            changes.add(whole(after, "totals", totals));
        }
        return changes;
    }

    private static RunChange whole(RunFacts run, String subject, List<Change.Row> rows) {
        return new RunChange(run, "run", subject, subject, null, rows, List.of());
    }

    private static RunChange of(RunFacts run, SitePair pair) {
        RunSite site = pair.site();
        boolean both = pair.before() != null && pair.after() != null;
        List<Change.Row> rows = (both ? pair.changed() : List.of(SitePair.Aspect.TIMES, SitePair.Aspect.BYTES))
                .stream()
                        .map(aspect -> new Change.Row(
                                RunComparisonWords.aspect(aspect),
                                RunComparisonWords.figure(aspect, pair.before()),
                                RunComparisonWords.figure(aspect, pair.after())))
                        .filter(row -> row.before() != null || row.after() != null)
                        .toList();
        Location was = pair.before() == null ? null : pair.before().location();
        String moved = was == null
                        || site.location() == null
                        || was.line() == site.location().line()
                ? ""
                : "The first run had it at " + Words.place(was) + ".";
        return new RunChange(
                run,
                site.kind().spelling(),
                pair.label(),
                pair.named().codedLabel(),
                site.location(),
                rows,
                Stream.of(
                                site.unasked() == null ? "" : RunWords.comparison(site),
                                both ? "" : RunComparisonWords.change(pair),
                                moved)
                        .filter(sentence -> !sentence.isEmpty())
                        .toList());
    }

    private static String outcome(RunFacts run) {
        return TextRun.oneLine(RunComparisonWords.outcome(run));
    }

    private static String nan(@Nullable FirstNaN first) {
        return first == null
                ? "none"
                : "launch " + Words.number(first.number()) + " of "
                        + first.launch().name();
    }
}
