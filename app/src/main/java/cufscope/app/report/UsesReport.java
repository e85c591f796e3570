package cufscope.app.report;

import cufscope.app.cli.Columns;
import cufscope.app.cli.Json;
import cufscope.app.cli.Style;
import cufscope.model.facts.Id;
import cufscope.model.facts.Location;
import cufscope.model.facts.ScopeFact;
import cufscope.model.facts.Use;
import cufscope.model.index.Index;
import cufscope.model.index.SymbolSearch.Match;
import cufscope.model.index.Usage;
import cufscope.model.words.UseWords;
import cufscope.model.words.Words;
import java.io.PrintWriter;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The uses of the variables that one name matches. */
public final class UsesReport {
    private static final int WIDEST_EXCERPT = 100;

    private final Index index;
    private final List<Match> matches;
    private final Map<String, List<String>> lines = new HashMap<>();

    private record Row(Match match, Usage usage) {}

    /** The uses that differ only in their columns share a row of text. */
    private record Line(String file, int line, Use.Side side, Id procedure) {}

    public UsesReport(Index index, List<Match> matches) {
        this.index = index;
        this.matches = matches;
    }

    public void printJson(PrintWriter out) {
        List<Row> rows = matches.stream()
                .flatMap(match -> index.uses().of(match.path()).stream().map(usage -> new Row(match, usage)))
                .toList();
        Json.print(out, json -> {
            json.put("format", JsonReport.FORMAT);
            json.objects("symbols", matches, match -> {
                json.putName("name", match.qualifiedName());
                JsonReport.place(json, match.symbol().location());
            });
            json.objects("uses", rows, row -> {
                Usage usage = row.usage();
                JsonReport.place(json, usage.location())
                        .put("column", usage.location().column())
                        .putName("procedure", procedure(usage.procedure()))
                        .put("access", usage.access())
                        .put("side", usage.side())
                        .putName("scope", scope(usage.procedure()))
                        .putName("name", usage.name())
                        .putName("symbol", row.match().qualifiedName())
                        .put("throughDummy", usage.throughDummy());
                if (usage.access() == Use.Access.PASS) {
                    json.putName(
                            "followed",
                            usage.followed().stream().map(this::scope).toList());
                }
            });
        });
    }

    public void printText(PrintWriter out) {
        for (Match match : matches) {
            List<Usage> uses = index.uses().of(match.path());
            out.println(Style.BOLD.of(match.qualifiedName()) + "  "
                    + Style.DIM.of(Words.fullPlace(match.symbol().location())));
            out.println("  " + Style.PLAIN.of(match.symbol().declaration()));
            out.println("  " + UseWords.tally(uses) + ".");
            out.println();
            Columns columns = new Columns();
            uses.stream()
                    .collect(Collectors.groupingBy(UsesReport::line, LinkedHashMap::new, Collectors.toList()))
                    .values()
                    .forEach(same -> row(columns.row(), same));
            columns.print(out, 2);
            if (!uses.isEmpty()) {
                out.println();
            }
            UseWords.caveats(uses).forEach(caveat -> out.println("  " + Style.DIM.of(caveat)));
            if (!match.equals(matches.getLast())) {
                out.println();
            }
        }
    }

    private static Line line(Usage usage) {
        return new Line(usage.location().file(), usage.location().line(), usage.side(), usage.procedure());
    }

    private void row(Columns row, List<Usage> same) {
        Usage first = same.getFirst();
        boolean changes =
                same.stream().anyMatch(usage -> usage.access() != Use.Access.READ && usage.access() != Use.Access.PASS);
        String dummies = same.stream()
                .filter(Usage::throughDummy)
                .map(Usage::name)
                .distinct()
                .collect(Collectors.joining(", "));
        row.cell(Words.fullPlace(first.location()), Style.DIM)
                .cell(
                        same.stream()
                                .map(Usage::access)
                                .distinct()
                                .sorted()
                                .map(Use.Access::spelling)
                                .collect(Collectors.joining(", ")),
                        changes ? Style.YELLOW : Style.PLAIN)
                .cell(first.side().spelling(), first.side() == Use.Side.HOST ? Style.BLUE : Style.GREEN)
                .cell(procedure(first.procedure()) + (dummies.isEmpty() ? "" : ", as " + dummies))
                .cell(excerpt(first.location()));
    }

    private String excerpt(Location location) {
        List<String> source = lines.computeIfAbsent(
                location.file(),
                file -> index.file(file)
                        .map(fact -> fact.text().lines().toList())
                        .orElse(List.of()));
        return location.line() > source.size()
                ? ""
                : Words.shortened(source.get(location.line() - 1).strip(), WIDEST_EXCERPT);
    }

    private String procedure(Id id) {
        return index.scope(id)
                .flatMap(scope -> index.enclosing(scope).stream()
                        .filter(around -> around.kind() != ScopeFact.Kind.BLOCK)
                        .findFirst())
                .map(ScopeFact::name)
                .orElse("");
    }

    private String scope(Id id) {
        return index.scope(id).map(ScopeFact::qualifiedName).orElse("");
    }
}
