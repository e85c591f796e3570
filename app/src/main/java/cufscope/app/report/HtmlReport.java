package cufscope.app.report;

import static cufscope.model.words.Words.fullPlace;
import static java.nio.charset.StandardCharsets.UTF_8;

import cufscope.gpu.query.Reading;
import cufscope.gpu.run.JoinedRun;
import cufscope.model.facts.Analysis;
import cufscope.model.facts.CallSite;
import cufscope.model.facts.Figure;
import cufscope.model.index.Index;
import cufscope.model.words.ConductWords;
import cufscope.model.words.Redaction;
import cufscope.model.words.SiteWords;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The analysis as one page that needs no script, network or other file.
 *
 * @param variables the environment to predict from, if no reading has one
 * @param provenance a sentence on where the facts come from, or nothing
 */
public record HtmlReport(
        Analysis analysis,
        @Nullable ChosenLoop step,
        Map<String, String> variables,
        List<Reading<?>> readings,
        String provenance,
        @Nullable JoinedRun run) {

    public void print(PrintWriter out) {
        Html html = new Html(out);
        Index index = new Index(analysis);
        Digest digest = new Digest(index);
        out.print("""
                <!DOCTYPE html>
                <html lang="en">
                <head>
                <meta charset="utf-8">
                <meta name="viewport" content="width=device-width, initial-scale=1">
                <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
                """);
        HtmlHeader header = new HtmlHeader(html, index, run);
        html.text("title", header.subject() + " · cufscope report");
        out.print("\n<style>\n" + stylesheet() + "</style>\n</head>\n<body>\n");
        html.element("header", () -> header.print(digest, provenance));
        HtmlSections sections = new HtmlSections();
        if (run != null) {
            sections.add("Recorded", () -> new HtmlRun(html).print(new RunDigest(run, index)));
        }
        if (run == null || !index.isEmpty()) {
            predictions(html, sections, index, digest);
        }
        sections.print(html);
        out.print("</body>\n</html>\n");
    }

    private void predictions(Html html, HtmlSections sections, Index index, Digest digest) {
        sections.add(
                Digest.problemsTitle(run),
                () -> new HtmlProblems(html, index.sourceLines()).print(analysis.diagnostics()));
        new HtmlForecast(html, index).addTo(sections, step);
        sections.add("Memory", () -> new HtmlMemory(html, digest, index).print());
        if (!index.kernels().isEmpty()) {
            sections.add("Kernels", () -> index.kernels().forEach(new HtmlKernel(html, index)::print));
        }
        if (!digest.dataDirectives().isEmpty()) {
            sections.add(
                    "Data directives", () -> digest.dataDirectives().forEach(new HtmlDirective(html, index)::print));
        }
        statements(html, sections, index);
        HtmlRuntime runtime = new HtmlRuntime(html, analysis, readings);
        sections.add("Environment", () -> runtime.environments(variables));
        sections.add("Descriptors", runtime::descriptors);
    }

    private void statements(Html html, HtmlSections sections, Index index) {
        if (!analysis.calls().isEmpty()) {
            sections.add("Launches and calls", () -> analysis.calls().forEach(call -> call(html, index, call)));
        }
        if (!analysis.transfers().isEmpty()) {
            sections.add(
                    "Transfers",
                    () -> html.table(
                            "Place\nDirection\nBytes\nRuns\nStatement\nHow",
                            analysis.transfers(),
                            transfer -> html.text("td", fullPlace(transfer.location()))
                                    .text("td", SiteWords.direction(transfer))
                                    .element("td.size", () -> size(html, transfer.size()))
                                    .text("td", Digest.times(transfer.times()))
                                    .text("td.code", Redaction.name(transfer))
                                    .text("td", SiteWords.circumstances(transfer))));
        }
        if (!analysis.allocations().isEmpty()) {
            sections.add(
                    "Allocations",
                    () -> html.table(
                            "Place\nObject\nBytes\nRuns\nSpace\nMade by",
                            analysis.allocations(),
                            allocation -> html.text("td", fullPlace(allocation.location()))
                                    .text("td.code", allocation.object())
                                    .element("td.size", () -> size(html, allocation.size()))
                                    .text("td", Digest.times(allocation.times()))
                                    .text("td", Spellings.space(allocation))
                                    .text("td", SiteWords.maker(allocation))));
        }
        if (!analysis.contiguityChecks().isEmpty()) {
            sections.add(
                    "Run-time contiguity checks",
                    () -> html.table(
                            "Place\nArgument\nOutcome\nWhy",
                            analysis.contiguityChecks(),
                            check -> html.text("td", fullPlace(check.location()))
                                    .text("td.code", check.argument())
                                    .text("td", check.outcome().spelling())
                                    .text("td", check.explanation())));
        }
    }

    private static void size(Html html, Figure size) {
        html.text("span.number", Digest.bytes(size));
        html.text("p.note", Digest.basis(size));
    }

    private static void call(Html html, Index index, CallSite call) {
        html.element("div.card", () -> {
            html.element("h3", () -> html.text("code", Digest.heading(call)).text("span.place", Digest.where(call)));
            if (call.conduct() != null) {
                html.text("p", ConductWords.sentences(call.conduct()));
            }
            html.table("Actual\nDummy\nThe callee receives", call.arguments(), argument -> {
                side(html, index, argument.actual(), "(absent)");
                CallSite.Side dummy = argument.dummy();
                if (call.conduct() != null && dummy != null) {
                    html.element("td.code", () -> html.badge(dummy.space()).text(dummy.declaration()));
                } else {
                    side(html, index, dummy, "?");
                }
                html.text(
                        argument.mismatch() == null ? "td" : "td.differs",
                        Objects.requireNonNullElse(
                                argument.mismatch(), argument.passing().phrase()));
            });
            SiteWords.candidates(call).forEach(line -> html.text("p.note", line));
        });
    }

    private static void side(Html html, Index index, CallSite.@Nullable Side side, String otherwise) {
        html.element(
                "td.code",
                () -> (side == null ? html : html.badge(side.space()))
                        .text(side == null ? otherwise : Redaction.name(index, side)));
    }

    private static String stylesheet() {
        try (InputStream in = Objects.requireNonNull(HtmlReport.class.getResourceAsStream("report.css"))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
