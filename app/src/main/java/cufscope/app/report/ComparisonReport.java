package cufscope.app.report;

import cufscope.app.cli.Columns;
import cufscope.app.cli.Json;
import cufscope.app.cli.Style;
import cufscope.model.compare.Change;
import cufscope.model.compare.Comparison;
import cufscope.model.facts.Evidence;
import cufscope.model.words.Words;
import java.io.PrintWriter;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The differences between two analyses, side by side. */
public final class ComparisonReport {
    private ComparisonReport() {}

    /** Either may be null, but not both. */
    public static void printText(@Nullable Comparison comparison, @Nullable RunDiffReport runs, PrintWriter out) {
        if (comparison != null) {
            printText(comparison, runs == null ? "" : " between the predictions", out);
        }
        if (comparison != null && runs != null) {
            out.println();
        }
        if (runs != null) {
            runs.printText(out);
        }
    }

    private static void printText(Comparison comparison, String scope, PrintWriter out) {
        List<Change> changes = comparison.changes();
        out.println(Style.BOLD.of((changes.isEmpty() ? "No changes" : Words.count(changes.size(), "change")) + scope));
        sideBySide(comparison.settings(), out);
        for (Change change : changes) {
            out.println();
            out.println(Style.BOLD.of(change.topic().spelling().replace('-', ' ') + " " + change.subject()) + "  "
                    + Style.DIM.of(Words.fullPlace(change.location())));
            sideBySide(change.rows(), out);
            change.because().forEach(cause -> out.println("  " + Style.DIM.of(cause)));
        }
    }

    static void sideBySide(List<Change.Row> rows, PrintWriter out) {
        Columns columns = new Columns();
        rows.forEach(row -> columns.row()
                .cell(row.aspect())
                .cell(Objects.requireNonNullElse(row.before(), "(absent)"), Style.MAGENTA)
                .cell("->", Style.DIM)
                .cell(Objects.requireNonNullElse(row.after(), "(absent)"), Style.GREEN));
        columns.print(out, 2);
    }

    /** Either may be null, but not both. */
    public static void printJson(@Nullable Comparison comparison, @Nullable RunDiffReport runs, PrintWriter out) {
        Stream<Change> predicted = comparison == null ? Stream.empty() : comparison.changes().stream();
        Stream<RunChange> recorded = runs == null ? Stream.empty() : runs.changes().stream();
        Json.print(out, json -> {
            json.put("format", 1)
                    .objects(
                            "settings",
                            comparison == null ? List.<Change.Row>of() : comparison.settings(),
                            row -> row(json, row))
                    .objects(
                            "changes",
                            Stream.<Runnable>concat(
                                            predicted.map(change -> () -> predicted(json, change)),
                                            recorded.map(change -> () -> recorded(json, change)))
                                    .toList(),
                            Runnable::run);
            if (runs != null) {
                runs.printJson(json);
            }
        });
    }

    private static void predicted(Json json, Change change) {
        json.put("topic", change.topic())
                .put("subject", change.codedSubject())
                .put("file", change.location().file())
                .put("line", change.location().line())
                .objects("rows", change.rows(), row -> row(json, row))
                .put("because", change.because());
    }

    private static void recorded(Json json, RunChange change) {
        json.put("topic", change.topic())
                .put("subject", change.codedSubject())
                .put("file", RunPlaces.file(change.location()))
                .put("line", RunPlaces.line(change.location()))
                .objects("rows", change.rows(), row -> row(json, row))
                .put("because", change.because())
                .put("evidence", Evidence.RECORDED)
                .put(
                        "rank",
                        change.run() == null
                                ? null
                                : change.run().trace().header().rank());
    }

    private static void row(Json json, Change.Row row) {
        Change.Row codes = row.coded();
        json.put("aspect", codes.aspect()).put("before", codes.before()).put("after", codes.after());
    }
}
