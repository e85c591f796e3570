package cufscope.app.report;

import static cufscope.model.words.Words.fullPlace;

import cufscope.model.facts.Footprint;
import cufscope.model.facts.Space;
import cufscope.model.index.Index;
import cufscope.model.words.FootprintWords;
import cufscope.model.words.ScenarioWords;
import cufscope.model.words.Words;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The sections of the HTML report that are about a whole run. */
record HtmlForecast(Html html, Index index) {
    private static final long PARTS = 100_000;

    void addTo(HtmlSections sections, @Nullable ChosenLoop step) {
        Outlook outlook = new Outlook(index);
        if (!outlook.unknowns().isEmpty()) {
            sections.add("Unknowns", () -> unknowns(outlook));
        }
        outlook.entry()
                .ifPresent(entry -> sections.add("Footprint", () -> {
                    outlook.memories().forEach(memory -> memory(memory, outlook));
                    html.text("p.note", entry + " " + FootprintWords.neverCounted());
                }));
        if (step != null) {
            sections.add("One step", () -> step(new StepOutline(index, step)));
        }
    }

    private void unknowns(Outlook outlook) {
        html.table(
                "Name\nAssumed\nDecides\nIt is\nPlace\n ",
                outlook.unknowns(),
                unknown -> html.text("td.code", unknown.label())
                        .text("td.number", ScenarioWords.assumed(unknown))
                        .text("td", Outlook.bearing(unknown))
                        .text("td", ScenarioWords.source(unknown))
                        .text("td", fullPlace(unknown.location()))
                        .text("td", Outlook.largest(unknown)));
        outlook.advice().forEach(advice -> html.text("p.note", advice));
    }

    private void memory(Outlook.Memory memory, Outlook outlook) {
        html.element("div.card." + memory.space().spelling(), () -> {
            html.element(
                    "h3",
                    () -> html.badge(memory.space())
                            .text(memory.title() + ": " + FootprintWords.amount(memory.peak())));
            if (memory.space() == Space.GLOBAL) {
                outlook.fit().ifPresent(fit -> html.text("p", fit + "."));
            }
            picture(memory, outlook.scale(memory));
            FootprintWords.caveats(memory.peak()).forEach(sentence -> html.text("p.note", sentence));
            html.table(
                    "Object\nSize\nIn bytes\nPlace",
                    memory.shown(),
                    object -> html.text("td.code", object.name())
                            .text("td.number", Outlook.amount(object.size()))
                            .text("td.code", Outlook.basis(object))
                            .text("td", fullPlace(object.location())));
            memory.rest().ifPresent(rest -> html.text("p.note", rest));
            memory.formula().ifPresent(formula -> html.text("p.note", formula));
        });
    }

    /** The largest objects side by side, over a ruler as long as the GPU's memory. */
    private void picture(Outlook.Memory memory, long scale) {
        // While sizes wait for an assumption, the few that are known would look like the whole.
        if (memory.peak().waiting() > 0 || memory.peak().objects().stream().allMatch(object -> bytes(object) == 0)) {
            return;
        }
        long held = memory.peak().objects().stream()
                .mapToLong(object -> share(bytes(object), scale))
                .sum();
        long shown = memory.shown().stream()
                .mapToLong(object -> share(bytes(object), scale))
                .sum();
        html.element("div.peak", () -> {
            memory.shown().stream()
                    .filter(object -> bytes(object) > 0)
                    .forEach(object -> html.weighted(
                            object.certain() ? "span.held" : "span.held.perhaps",
                            share(bytes(object), scale),
                            () -> html.text("code", share(bytes(object), scale) > PARTS / 25 ? object.name() : "")));
            html.weighted("span.others", held - shown, () -> {});
            html.weighted("span", Math.max(0, PARTS - held), () -> {});
        });
        Long gpu = index.forecast().footprint().gpuMemory();
        if (gpu != null && memory.space() == Space.GLOBAL) {
            html.element("div.ruler", () -> {
                html.weighted("span.gpu", share(gpu, scale), () -> html.text("the GPU's " + Words.size(gpu)));
                html.weighted("span.over", PARTS - share(gpu, scale), () -> {});
            });
        }
    }

    private static long bytes(Footprint.Holding object) {
        return Objects.requireNonNullElse(object.size().atMost(), 0L);
    }

    private static long share(long bytes, long scale) {
        return Math.round((double) PARTS * bytes / scale);
    }

    private void step(StepOutline tree) {
        html.element(
                "h3",
                () -> html.text("code", tree.title())
                        .text("span.place", fullPlace(tree.step().pass().location())));
        html.text("p", tree.frequency());
        html.element("div.sums", () -> {
            html.element(
                    "p",
                    () -> html.text("small", "launches")
                            .text(
                                    "b",
                                    Digest.number(tree.step().pass().traffic().launches())));
            tree.sums()
                    .forEach(sum -> html.element(
                            "p",
                            () -> html.text("small", sum.title())
                                    .text("b", sum.bytes())
                                    .text("small", Digest.times(sum.total().count()))));
            tree.libraries()
                    .forEach(tally -> html.element(
                            "p",
                            () -> html.text("small", StepOutline.title(tally))
                                    .text("b", Digest.number(tally.count()))));
        });
        html.table(
                "What\nCount\nEach\nPlace",
                tree.rows(),
                row -> html.text(row.opens() ? "td.tree.opens" : "td.tree", "  ".repeat(row.depth()) + row.what())
                        .text("td", Digest.number(row.count()))
                        .text("td", row.detail())
                        .text("td", Words.place(row.location())));
        tree.notes().forEach(note -> html.text("p.note", note));
    }
}
