package cufscope.app.report;

import static cufscope.model.words.Words.fullPlace;

import cufscope.app.cli.Columns;
import cufscope.app.cli.Style;
import cufscope.app.cli.Text;
import cufscope.gpu.findings.DescriptorFindings;
import cufscope.gpu.findings.DeviceLimits;
import cufscope.gpu.findings.EnvironmentFindings;
import cufscope.gpu.findings.Note;
import cufscope.gpu.query.DevicesQuery;
import cufscope.gpu.query.MirrorQuery;
import cufscope.gpu.query.Reading;
import cufscope.gpu.query.WalkQuery;
import cufscope.gpu.run.JoinedRun;
import cufscope.model.facts.Allocation;
import cufscope.model.facts.Analysis;
import cufscope.model.facts.Argument;
import cufscope.model.facts.CallSite;
import cufscope.model.facts.ContiguityCheck;
import cufscope.model.facts.Directive;
import cufscope.model.facts.Kernel;
import cufscope.model.facts.ScopeFact;
import cufscope.model.facts.Space;
import cufscope.model.facts.SymbolFact;
import cufscope.model.facts.Transfer;
import cufscope.model.index.Index;
import cufscope.model.words.ConductWords;
import cufscope.model.words.DirectiveWords;
import cufscope.model.words.KernelWords;
import cufscope.model.words.Redaction;
import cufscope.model.words.SiteWords;
import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The whole analysis for a terminal. */
public final class TextReport {
    private final PrintWriter out;
    private final TextPage page;
    private final Index index;

    private TextReport(PrintWriter out, Index index) {
        this.index = index;
        this.out = out;
        page = new TextPage(out);
    }

    /** @param provenance a sentence on where the facts come from, or nothing */
    public static void print(
            Analysis analysis,
            @Nullable ChosenLoop step,
            List<Reading<?>> readings,
            String provenance,
            @Nullable JoinedRun run,
            PrintWriter out) {
        Index index = new Index(analysis);
        Digest digest = new Digest(index);
        if (run != null && index.isEmpty()) {
            out.println(Text.printable((Digest.NO_SOURCES + " " + provenance).strip()));
            new TextRun(new TextPage(out)).print(new RunDigest(run, index));
            return;
        }
        out.println(Style.BOLD.of(digest.extent()));
        out.println(Text.printable((digest.basis() + ". " + provenance).strip()));
        digest.hint().ifPresent(hint -> out.println(Style.YELLOW.of(hint)));
        TextReport report = new TextReport(out, index);
        TextPage page = report.page;
        if (run != null) {
            new TextRun(page).print(new RunDigest(run, index));
        }
        new TextForecast(page, index).print(step);
        page.blocks("Memory", digest.variablesByScope().entrySet(), report::scope);
        page.blocks("Kernels", index.kernels(), report::kernel);
        page.blocks("Data directives", digest.dataDirectives(), new TextDirective(page, index)::print);
        page.blocks("Launches and calls", analysis.calls(), report::call);
        page.table("Transfers", analysis.transfers(), TextReport::transfer);
        page.table("Allocations", analysis.allocations(), TextReport::allocation);
        page.table("Run-time contiguity checks", analysis.contiguityChecks(), TextReport::contiguityCheck);
        page.blocks("GPU readings", readings, report::reading);
        page.title(Digest.problemsTitle(run));
        out.println();
        DiagnosticText.print(analysis.diagnostics(), analysis.files(), out);
    }

    private void scope(Map.Entry<ScopeFact, List<SymbolFact>> entry) {
        ScopeFact scope = entry.getKey();
        page.heading(scope.kind().spelling() + " " + scope.qualifiedName(), fullPlace(scope.location()));
        Columns columns = new Columns();
        for (SymbolFact symbol : entry.getValue()) {
            badge(columns.row(), symbol.placement().data())
                    .cell(symbol.declaration())
                    .number(Digest.bytes(index.sizeOf(symbol)))
                    .cell(symbol.placement().whereabouts());
            if (!Digest.isPlainHost(symbol)) {
                symbol.reasons().forEach(reason -> columns.note(SiteWords.reason(reason, symbol.location())));
            }
            DirectiveWords.copies(index, symbol).ifPresent(columns::note);
            symbol.otherProfiles().forEach(note -> columns.note(note.text()));
        }
        columns.print(out, 2);
    }

    private void kernel(Kernel kernel) {
        page.heading(KernelWords.heading(kernel), fullPlace(kernel.location()));
        Directive region = index.directives().find(kernel.id()).orElse(null);
        if (region != null) {
            page.line(KernelWords.launches(index, region));
            new TextDirective(page, index).clauses(region);
            KernelWords.details(index, kernel).forEach(page::line);
            return;
        }
        Columns columns = new Columns();
        for (int i = 0; i < kernel.arguments().size(); i++) {
            Argument argument = kernel.arguments().get(i);
            badge(columns.row(), argument.space()).cell(argument.name());
            if (kernel.kind() == Kernel.Kind.LOOP) {
                columns.cell("captured from " + argument.space().phrase());
            } else {
                columns.cell(Objects.requireNonNullElse(argument.firType(), "unknown"))
                        .cell(KernelWords.slots(kernel, i))
                        .cell(argument.passing().phrase());
            }
            argument.otherProfiles().forEach(note -> columns.note(note.text()));
        }
        columns.print(out, 2);
        KernelWords.details(index, kernel).forEach(page::line);
        if (kernel.cPrototype() != null) {
            page.line("In CUDA C: " + kernel.cPrototype().replace("\n", "\n    "));
        }
        InteriorDigest interior = InteriorDigest.of(index, kernel);
        if (!interior.rows().isEmpty()) {
            page.line("What one warp's accesses cost:");
            page.rows(interior.rows(), TextReport::access);
        }
        interior.lines().forEach(page::line);
    }

    private static void access(Columns row, InteriorDigest.Row access) {
        badge(row, access.space())
                .cell(access.place(), Style.DIM)
                .cell(access.kind())
                .cell(access.text())
                .cell(access.cost(), access.excess() > 0 ? Style.YELLOW : Style.PLAIN);
    }

    private void call(CallSite call) {
        page.heading(Digest.heading(call), Digest.where(call));
        if (call.conduct() != null) {
            page.line(ConductWords.sentences(call.conduct()));
        }
        Columns columns = new Columns();
        for (CallSite.Association argument : call.arguments()) {
            side(columns.row(), argument.actual(), "(absent)").cell("->", Style.DIM);
            side(columns, argument.dummy(), "?").cell(argument.passing().phrase());
            if (call.conduct() != null && argument.dummy() != null) {
                columns.cell(argument.dummy().declaration(), Style.DIM);
            }
            if (argument.mismatch() != null) {
                columns.note(argument.mismatch());
            }
        }
        columns.print(out, 2);
        SiteWords.candidates(call).forEach(page::line);
    }

    private void reading(Reading<?> reading) {
        page.heading(reading.query().title(), reading.provenance());
        Columns columns = new Columns();
        List<Note> notes = List.of();
        if (reading.query() instanceof MirrorQuery query) {
            EnvironmentFindings findings = new EnvironmentFindings(
                    query.environment(), reading.answering(query).orElseThrow());
            columns.row().cell("").number("host").number("no mirror").number("mirrored");
            findings.rows()
                    .forEach(row -> columns.row()
                            .cell(row.setting().member())
                            .number(row.setting().describe(row.host()))
                            .number(row.setting().describe(row.unmirrored()))
                            .number(row.setting().describe(row.mirrored())));
            notes = findings.notes();
        } else if (reading.query() instanceof WalkQuery query) {
            notes = new DescriptorFindings(query, reading.answering(query).orElseThrow()).notes();
        } else if (reading.answer() instanceof DevicesQuery.Answer answer) {
            DeviceLimits.of(answer.device())
                    .forEach((name, value) -> columns.row().cell(name).cell(value));
        }
        columns.print(out, 2);
        notes.forEach(note -> page.line(note.text()));
    }

    private static void transfer(Columns row, Transfer transfer) {
        row.cell(fullPlace(transfer.location()), Style.DIM)
                .cell(SiteWords.direction(transfer))
                .number(Digest.bytes(transfer.size()))
                .cell(Digest.times(transfer.times()))
                .cell(Redaction.name(transfer))
                .cell(SiteWords.circumstances(transfer), Style.YELLOW)
                .cell(Digest.basis(transfer.size()), Style.DIM);
    }

    private static void allocation(Columns row, Allocation allocation) {
        row.cell(fullPlace(allocation.location()), Style.DIM)
                .cell(allocation.object())
                .number(Digest.bytes(allocation.size()))
                .cell(Digest.times(allocation.times()))
                .cell(Spellings.space(allocation))
                .cell(SiteWords.maker(allocation))
                .cell(Digest.basis(allocation.size()), Style.DIM);
    }

    private static void contiguityCheck(Columns row, ContiguityCheck check) {
        boolean aborts = check.outcome() == ContiguityCheck.Outcome.ABORTS;
        row.cell(fullPlace(check.location()), Style.DIM)
                .cell(check.argument())
                .cell(check.outcome().spelling(), aborts ? Style.RED : Style.PLAIN)
                .note(check.explanation());
    }

    private Columns side(Columns row, CallSite.@Nullable Side side, String otherwise) {
        return (side == null ? row.cell("") : badge(row, side.space()))
                .cell(side == null ? otherwise : Redaction.name(index, side));
    }

    private static Columns badge(Columns row, Space space) {
        return row.cell(
                String.valueOf(space.letter()),
                switch (space.side()) {
                    case HOST -> Style.BLUE;
                    case BOTH -> Style.MAGENTA;
                    case GPU -> Style.GREEN;
                    case UNKNOWN -> Style.DIM;
                });
    }
}
