package cufscope.app.report;

import static cufscope.model.words.Words.fullPlace;

import cufscope.app.cli.Columns;
import cufscope.app.cli.Style;
import cufscope.model.facts.Space;
import cufscope.model.facts.Unknown;
import cufscope.model.index.Index;
import cufscope.model.words.FootprintWords;
import cufscope.model.words.ScenarioWords;
import cufscope.model.words.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The sections of the text report that are about a whole run. */
record TextForecast(TextPage page, Index index) {

    void print(@Nullable ChosenLoop step) {
        Outlook outlook = new Outlook(index);
        page.table("Unknowns", outlook.unknowns(), TextForecast::unknown);
        page.notes(outlook.advice());
        outlook.entry().ifPresent(entry -> {
            page.title("Footprint");
            outlook.memories().forEach(memory -> memory(memory, outlook));
            page.notes(List.of(entry, FootprintWords.neverCounted()));
        });
        if (step != null) {
            step(new StepOutline(index, step));
        }
    }

    private static void unknown(Columns row, Unknown unknown) {
        row.cell(unknown.label())
                .number(unknown.assumed() == null ? "?" : ScenarioWords.assumed(unknown))
                .cell("for " + Outlook.bearing(unknown))
                .cell(ScenarioWords.source(unknown))
                .cell(fullPlace(unknown.location()), Style.DIM)
                .cell(Outlook.largest(unknown));
    }

    private void memory(Outlook.Memory memory, Outlook outlook) {
        page.heading(memory.title() + ": " + FootprintWords.amount(memory.peak()), "");
        if (memory.space() == Space.GLOBAL) {
            outlook.fit().ifPresent(fit -> page.line(fit + "."));
        }
        FootprintWords.caveats(memory.peak()).forEach(page::line);
        if (!memory.shown().isEmpty()) {
            page.out().println();
        }
        page.rows(
                memory.shown(),
                (row, object) -> row.cell(object.name())
                        .number(Outlook.amount(object.size()))
                        .cell(fullPlace(object.location()), Style.DIM)
                        .cell(Outlook.basis(object)));
        memory.rest().ifPresent(page::line);
        page.notes(memory.formula().stream().toList());
    }

    private void step(StepOutline tree) {
        page.title("One step");
        page.heading(tree.title(), fullPlace(tree.step().pass().location()));
        page.line(tree.frequency());
        page.out().println();
        Columns sums = new Columns();
        sums.row()
                .cell("launches")
                .number(Digest.number(tree.step().pass().traffic().launches()));
        tree.sums()
                .forEach(sum -> sums.row()
                        .cell(sum.title())
                        .number(Digest.number(sum.total().count()))
                        .cell(sum.total().count().isZero() ? "" : sum.bytes()));
        tree.libraries()
                .forEach(tally -> sums.row().cell(StepOutline.title(tally)).number(Digest.number(tally.count())));
        sums.print(page.out(), 2);
        page.out().println();
        page.rows(
                tree.rows(),
                (row, line) -> row.cell(
                                "  ".repeat(line.depth()) + line.what(), line.opens() ? Style.BOLD : Style.PLAIN)
                        .number(Digest.number(line.count()))
                        .cell(Words.place(line.location()), Style.DIM)
                        .cell(line.detail()));
        page.notes(tree.notes());
    }
}
