package cufscope.app.report;

import cufscope.model.facts.Argument;
import cufscope.model.facts.Directive;
import cufscope.model.facts.Kernel;
import cufscope.model.facts.ParameterBlock;
import cufscope.model.index.Index;
import cufscope.model.words.KernelWords;
import cufscope.model.words.Redaction;
import cufscope.model.words.Words;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** One kernel of the HTML report: its signature, its parameter block drawn to scale, and its accesses. */
record HtmlKernel(Html html, Index index) {

    void print(Kernel kernel) {
        html.element("div.card", () -> {
            html.element(
                    "h3",
                    () -> html.text("code", Redaction.elided(KernelWords.heading(kernel)))
                            .text("span.place", Words.fullPlace(kernel.location())));
            Directive region = index.directives().find(kernel.id()).orElse(null);
            if (region != null) {
                html.text("p", KernelWords.launches(index, region));
                new HtmlDirective(html, index).clauses(region);
                KernelWords.details(index, kernel).forEach(detail -> html.text("p.note", detail));
                return;
            }
            List<Integer> indices =
                    IntStream.range(0, kernel.arguments().size()).boxed().toList();
            if (kernel.kind() == Kernel.Kind.LOOP) {
                html.table(
                        "Captured\nLives in",
                        kernel.arguments(),
                        argument -> declaration(argument)
                                .text("td", argument.space().phrase()));
            } else {
                html.table("Fortran\nLowered type\nSlot\nThe kernel receives", indices, i -> argument(kernel, i));
            }
            block(kernel.parameters());
            KernelWords.details(index, kernel).forEach(detail -> html.text("p.note", detail));
            if (kernel.cPrototype() != null) {
                html.text("pre", kernel.cPrototype());
            }
            InteriorDigest interior = InteriorDigest.of(index, kernel);
            html.table("Access\nKind\nWhere\nCost to one warp", interior.rows(), this::access);
            interior.lines().forEach(line -> html.text("p.note", line));
        });
    }

    private void access(InteriorDigest.Row access) {
        html.element("td.code", () -> html.badge(access.space()).text(access.text()))
                .text("td", access.kind())
                .text("td.number", access.place())
                .text(access.excess() > 0 ? "td.marked" : "td", access.cost());
    }

    private Html declaration(Argument argument) {
        return html.element("td.code", () -> html.badge(argument.space()).text(argument.declaration()));
    }

    private void argument(Kernel kernel, int position) {
        Argument argument = kernel.arguments().get(position);
        declaration(argument)
                .text("td.code", Objects.requireNonNullElse(argument.firType(), "unknown"))
                .text("td.slots", KernelWords.slots(kernel, position))
                .element("td", () -> {
                    html.text(argument.passing().phrase());
                    argument.otherProfiles().forEach(note -> html.text("p.note", note.text()));
                });
    }

    private void block(ParameterBlock block) {
        html.element("div.block", () -> {
            int end = 0;
            for (ParameterBlock.Slot slot : block.slots()) {
                if (slot.offset() > end) {
                    html.weighted("span.padding", slot.offset() - end, () -> {});
                }
                html.weighted(
                        "span.slot",
                        slot.size(),
                        () -> html.text("small", slot.offset()).text("code", slot.label()));
                end = slot.offset() + slot.size();
            }
        });
    }
}
