package cufscope.app.gpu;

import cufscope.app.cli.Json;
import cufscope.gpu.binary.DeviceCode;
import cufscope.gpu.findings.BinaryFindings;
import cufscope.gpu.findings.CompiledKernel;
import cufscope.gpu.findings.KernelMatch;
import cufscope.gpu.findings.LoadedEnvironment;
import cufscope.gpu.findings.Note;
import cufscope.gpu.findings.Sizes;
import cufscope.gpu.query.Listing;
import cufscope.gpu.query.LoadQuery;
import cufscope.gpu.query.Reading;
import cufscope.model.facts.Analysis;
import cufscope.model.facts.Kernel;
import cufscope.model.facts.ParameterBlock;
import cufscope.model.project.UnreadableInputException;
import cufscope.model.words.Words;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Prints compiled code, on its own or beside the predictions for its source. */
public final class BinaryReport {
    private final BinaryFindings findings;
    private final boolean compared;

    BinaryReport(BinaryFindings findings, boolean compared) {
        this.findings = findings;
        this.compared = compared;
    }

    /** Holds a program's predictions against its compiled code, with no GPU, and returns the exit code. */
    public static int verify(Analysis analysis, Path binary, boolean json, PrintWriter out)
            throws UnreadableInputException {
        BinaryFindings findings = new BinaryFindings(DeviceCode.open(binary).listing(), null, analysis);
        return new BinaryReport(findings, true).print(json, out);
    }

    int print(boolean json, PrintWriter out) {
        if (json) {
            Json.print(out, this::json);
        } else {
            text(new Page(out));
        }
        return Page.exitCode(notes());
    }

    private List<Note> notes() {
        List<Note> notes = new ArrayList<>(findings.notes());
        LoadedEnvironment environment = findings.environment();
        if (environment != null) {
            notes.addAll(environment.notes());
        }
        if (compared) {
            notes.add(findings.comparison());
        }
        return notes;
    }

    private void text(Page page) {
        page.line(findings.listing().file() + ", " + findings.contents());
        Reading<?> reading = findings.reading();
        page.line(reading == null ? "Read from the file, with no GPU." : reading.provenance());
        page.line("Parameters are offset:size, in bytes.");
        findings.kernels().forEach(kernel -> text(kernel, page));
        if (!findings.variables().isEmpty()) {
            page.heading(Words.count(findings.variables().size(), "variable") + ":");
            for (BinaryFindings.Variable variable : findings.variables()) {
                Listing.Global global = variable.compiled();
                page.row(global.name(), global.space(), Sizes.exact(global.bytes()), variable.remark());
            }
            page.table();
        }
        LoadedEnvironment environment = findings.environment();
        if (environment != null && !environment.rows().isEmpty()) {
            page.heading("The runtime's execution environment in this code:");
            page.row("field", "as loaded", environment.mirror() == null ? "" : "mirrored");
            environment.rows().forEach(row -> page.row(row.field(), row.loaded(), row.mirrored()));
            page.table();
        }
        if (!notes().isEmpty()) {
            page.line("").notes(notes());
        }
    }

    private void text(KernelMatch kernel, Page page) {
        Kernel source = kernel.source();
        String place = source == null
                ? ""
                : " (" + source.name() + ", " + source.location().file() + ":"
                        + source.location().line() + ")";
        page.heading(kernel.name() + place + (compared ? ": " + kernel.verdict().phrase() : ""));
        if (!kernel.demangled().equals(kernel.name())) {
            page.row("demangled", kernel.demangled());
        }
        if (source != null && source.parameters() instanceof ParameterBlock.Unknown unknown) {
            page.row("predicted", "unknown: " + unknown.cause());
        }
        row(page, "predicted", kernel.predicted());
        Listing.Entry compiled = kernel.compiled();
        if (compiled != null && compiled.variants().isEmpty()) {
            row(page, "compiled", compiled.parameters());
        } else if (compiled != null) {
            compiled.variants().forEach(variant -> page.row("compiled", KernelMatch.spell(variant)));
        }
        row(page, "driver", kernel.measured());
        kernel.resources().forEach(each -> page.row(each.architecture(), CompiledKernel.spell(each)));
        LoadQuery.Kernel loaded = kernel.loaded();
        if (loaded != null) {
            page.row(
                    "uses",
                    "%d registers; %d shared, %d constant and %d local bytes; at most %d threads a block"
                            .formatted(
                                    loaded.registers(),
                                    loaded.sharedBytes(),
                                    loaded.constantBytes(),
                                    loaded.localBytes(),
                                    loaded.maxThreads()));
            page.row(
                    "occupancy",
                    loaded.occupancy().stream()
                            .filter(point -> Integer.bitCount(point.blockSize()) == 1)
                            .map(point -> Math.round(100 * point.share()) + "% at " + point.blockSize())
                            .collect(Collectors.joining(", ")));
        }
        page.table();
    }

    private static void row(Page page, String whose, @Nullable List<Listing.Parameter> parameters) {
        if (parameters != null) {
            page.row(whose, KernelMatch.spell(parameters));
        }
    }

    private void json(Json json) {
        Reading<?> reading = findings.reading();
        json.put("file", findings.listing().file())
                .put("contents", findings.contents())
                .put("evidence", reading == null ? "file" : reading.evidence());
        Page.putProvenance(json, reading);
        json.objects("kernels", findings.kernels(), kernel -> json(kernel, json))
                .objects(
                        "globals",
                        findings.variables(),
                        variable -> json.put("name", variable.compiled().name())
                                .put("space", variable.compiled().space())
                                .put(
                                        "bytes",
                                        variable.compiled().bytes() < 0
                                                ? null
                                                : variable.compiled().bytes())
                                .putPresent("predictedBytes", variable.predictedBytes()));
        LoadedEnvironment environment = findings.environment();
        if (environment != null) {
            json.object(
                    "environment",
                    _ -> json.put("loaded", environment.unit().environment())
                            .put(
                                    "mirrored",
                                    environment.unit().mirrored().isEmpty()
                                            ? null
                                            : environment.unit().mirrored()));
        }
        json.put("notes", notes().stream().map(Note::text).toList());
    }

    private void json(KernelMatch kernel, Json json) {
        Listing.Entry compiled = kernel.compiled();
        json.put("name", kernel.name())
                .put("demangled", kernel.demangled())
                .putPresent("verdict", compared ? kernel.verdict() : null);
        put(json, "parameters", compiled == null ? null : compiled.parameters());
        if (compiled != null && !compiled.variants().isEmpty()) {
            json.objects(
                    "variants",
                    compiled.variants(),
                    variant -> put(json.put("where", variant.where()), "parameters", variant.parameters()));
        }
        json.objects(
                "resources",
                kernel.resources(),
                each -> json.put("architecture", each.architecture())
                        .put("registers", each.registers())
                        .put("sharedBytes", each.sharedBytes())
                        .put("localBytes", each.localBytes())
                        .put("provisional", each.provisional()));
        put(json, "predictedParameters", kernel.predicted());
        put(json, "driverParameters", kernel.measured());
        LoadQuery.Kernel loaded = kernel.loaded();
        if (loaded != null) {
            json.put("registers", loaded.registers())
                    .put("sharedBytes", loaded.sharedBytes())
                    .put("constantBytes", loaded.constantBytes())
                    .put("localBytes", loaded.localBytes())
                    .put("maxThreads", loaded.maxThreads())
                    .objects(
                            "occupancy",
                            loaded.occupancy(),
                            point -> json.put("blockSize", point.blockSize())
                                    .put("blocks", point.blocks())
                                    .put("share", point.share()));
        }
    }

    private static void put(Json json, String key, @Nullable List<Listing.Parameter> parameters) {
        if (parameters != null) {
            json.objects(
                    key, parameters, slot -> json.put("offset", slot.offset()).put("size", slot.size()));
        }
    }
}
