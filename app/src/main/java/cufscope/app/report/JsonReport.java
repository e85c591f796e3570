package cufscope.app.report;

import cufscope.app.cli.Json;
import cufscope.gpu.run.JoinedRun;
import cufscope.model.facts.Allocation;
import cufscope.model.facts.Analysis;
import cufscope.model.facts.Argument;
import cufscope.model.facts.CallSite;
import cufscope.model.facts.Conduct;
import cufscope.model.facts.ContiguityCheck;
import cufscope.model.facts.Diagnostic;
import cufscope.model.facts.Directive;
import cufscope.model.facts.Edit;
import cufscope.model.facts.Evidence;
import cufscope.model.facts.Figure;
import cufscope.model.facts.FileFact;
import cufscope.model.facts.Geometry;
import cufscope.model.facts.Id;
import cufscope.model.facts.Kernel;
import cufscope.model.facts.Location;
import cufscope.model.facts.MacroFact;
import cufscope.model.facts.ModuleFact;
import cufscope.model.facts.NameCase;
import cufscope.model.facts.ParameterBlock;
import cufscope.model.facts.Reason;
import cufscope.model.facts.ScopeFact;
import cufscope.model.facts.Signature;
import cufscope.model.facts.SymbolFact;
import cufscope.model.facts.Transfer;
import cufscope.model.facts.TypeLayout;
import cufscope.model.index.Index;
import cufscope.model.words.ConductWords;
import cufscope.model.words.LaunchWords;
import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The JSON that scripts read. Keys may be added here, but never renamed or removed. */
public final class JsonReport {
    static final int FORMAT = 1;

    private final Json json;
    private final Index index;
    private final JsonForecast figures;

    private JsonReport(Json json, Index index) {
        this.json = json;
        this.index = index;
        figures = new JsonForecast(json, index);
    }

    public static void print(Analysis analysis, @Nullable ChosenLoop step, @Nullable JoinedRun run, PrintWriter out) {
        Json.print(out, json -> {
            new JsonReport(json, new Index(analysis)).analysis(analysis, step);
            if (run != null) {
                json.object("run", _ -> new JsonRun(json).print(run));
            }
        });
    }

    public static void printDiagnostics(List<Diagnostic> diagnostics, PrintWriter out) {
        Json.print(
                out,
                json -> json.put("format", FORMAT)
                        .objects("diagnostics", diagnostics, new JsonReport(json, Index.EMPTY)::diagnostic));
    }

    private void analysis(Analysis analysis, @Nullable ChosenLoop step) {
        List<CallSite> calls =
                analysis.calls().stream().filter(call -> !call.isLaunch()).toList();
        json.put("format", FORMAT)
                .put("profile", analysis.profile())
                .put("evidence", Evidence.PREDICTED)
                .objects("files", analysis.files(), this::file)
                .objects("symbols", analysis.symbols(), this::symbol)
                .objects("kernels", analysis.kernels(), this::kernel)
                .objects("launches", analysis.launches(), this::call)
                .objects("transfers", analysis.transfers(), this::transfer)
                .objects("allocations", analysis.allocations(), this::allocation)
                .objects("directives", analysis.directives(), new JsonDirective(json, index)::print)
                .objects("contiguityChecks", analysis.contiguityChecks(), this::contiguityCheck)
                .objects("diagnostics", analysis.diagnostics(), this::diagnostic)
                .objects("calls", calls, this::call)
                .objects("signatures", analysis.signatures(), this::signature)
                .objects("types", analysis.types(), this::type)
                .objects("modules", analysis.modules(), this::module)
                .objects("macros", analysis.macros(), this::macro)
                .put(
                        "macrosToTry",
                        analysis.macrosToTry().stream().map(MacroFact::name).toList());
        figures.print(step);
    }

    private void file(FileFact file) {
        json.put("path", file.path())
                .put("form", file.form())
                .put("lines", file.lines())
                .put("unparsed", file.unparsed())
                .put("memory", file.memory())
                .put("fragment", file.fragment())
                .put("commanded", file.commanded());
    }

    private void symbol(SymbolFact symbol) {
        Figure size = symbol.bytes() != null
                ? Figure.of(symbol.bytes())
                : index.forecast().sizes().getOrDefault(symbol.id(), Figure.UNKNOWN);
        json.putName("name", symbol.name()).put("scope", name(symbol.scope()));
        place(symbol.location())
                .putPresent("uniqueName", symbol.uniqueName())
                .put("attribute", symbol.placement().attribute())
                .put("origin", symbol.placement().origin())
                .put("storage", symbol.placement().storage())
                .put("bytes", size.value())
                .putName("formula", size.formula())
                .put("role", symbol.role())
                .put("type", symbol.type().foldedSpelling())
                .put("space", symbol.placement().data())
                .putPresent("descriptorSpace", symbol.placement().descriptor())
                .objects("reasons", symbol.reasons(), this::reason);
    }

    private void kernel(Kernel kernel) {
        Optional<Directive> region = index.directives().find(kernel.id());
        json.putName("name", kernel.name())
                .put("kind", Spellings.underscored(kernel.kind()))
                .put("defined", kernel.defined());
        place(kernel.location())
                .put("uniqueName", kernel.uniqueName())
                .put("entryName", kernel.entryName())
                .objects("arguments", kernel.arguments(), argument -> {
                    argument(argument);
                    region.ifPresent(found -> new JsonDirective(json, index).argument(found, argument));
                })
                .objects(
                        "parameters",
                        kernel.parameters().slots(),
                        slot -> json.put("offset", slot.offset())
                                .put("size", slot.size())
                                .put("argument", slot.argument()))
                .put("parameterBytes", kernel.parameters() instanceof ParameterBlock.Known known ? known.bytes() : null)
                .objects(
                        "shared",
                        kernel.shared(),
                        shared -> json.putName("name", shared.name())
                                .put("dynamic", shared.dynamic())
                                .put("bytes", shared.bytes()))
                .put("launchBounds", kernel.launchBounds())
                .put("clusterDims", kernel.clusterDims())
                .objects(
                        "reductions",
                        kernel.reductions(),
                        reduction ->
                                json.put("operator", reduction.operator()).putName("variable", reduction.variable()))
                .put("cPrototype", kernel.cPrototype())
                .objects(
                        "moduleArrays",
                        index.moduleArraysOf(kernel),
                        array -> json.putName("name", array.name())
                                .putName("module", array.module())
                                .put("read", array.read())
                                .put("written", array.written())
                                .put("passedOn", array.passedOn()));
        geometry(kernel.geometry());
        region.ifPresent(found -> {
            json.put("directive", found.name()).put("async", found.async());
            figures.times(index.directives().launchesOf(found.id()));
        });
        definition(kernel.id());
        new JsonInterior(json, index).print(kernel);
    }

    private void definition(Id interfaceBody) {
        index.definitionOf(interfaceBody)
                .ifPresent(defined -> json.object("definition", _ -> place(defined.location())));
    }

    private void argument(Argument argument) {
        json.putName("name", argument.name())
                .put("firType", argument.firType())
                .put("space", argument.space())
                .put("passing", argument.passing());
    }

    private void call(CallSite call) {
        place(call.location())
                .putName("name", call.name())
                .put(call.isLaunch() ? "kernel" : "callee", call.calleeUniqueName())
                .objects("arguments", call.arguments(), this::association)
                .objects(
                        "candidates",
                        call.candidates(),
                        candidate -> json.putName("name", candidate.name())
                                .put("chosen", candidate.chosen())
                                .put("distances", candidate.distances())
                                .put("failure", candidate.failure()))
                .putPresent("unlistedCandidates", call.unlisted() == 0 ? null : call.unlisted());
        geometry(call.geometry());
        if (call.isCounted()) {
            figures.times(call.times());
        }
        Conduct conduct = call.conduct();
        if (conduct != null) {
            json.object("library", _ -> conduct(conduct));
        }
    }

    private void conduct(Conduct conduct) {
        json.put("timing", conduct.timing())
                .put("stream", conduct.stream())
                .put("defaultStream", conduct.defaultStream())
                .put("event", conduct.event())
                .put("handle", conduct.handle())
                .objects(
                        "data",
                        conduct.touches(),
                        touch -> json.put("argument", touch.argument()).put("access", touch.access()))
                .put("text", ConductWords.sentences(conduct));
    }

    private void association(CallSite.Association argument) {
        CallSite.Side actual = argument.actual();
        CallSite.Side dummy = argument.dummy();
        json.putName("name", dummy == null ? null : dummy.text())
                .put("firType", argument.firType())
                .put("passing", argument.passing())
                .put("actualSpace", actual == null ? null : actual.space())
                .put("dummySpace", dummy == null ? null : dummy.space())
                .putPresent("declaration", dummy == null ? null : NameCase.foldedDeclaration(dummy.declaration()))
                .putPresent("mismatch", argument.mismatch());
    }

    private void geometry(@Nullable Geometry geometry) {
        if (geometry != null) {
            Geometry.Operand shared = geometry.sharedBytes();
            figures.extents("grid", LaunchWords.figures(geometry.grid()));
            figures.extents("block", LaunchWords.figures(geometry.block()));
            json.put("sharedBytes", shared == null ? Long.valueOf(0) : shared.product());
        }
    }

    private void transfer(Transfer transfer) {
        place(transfer.location()).put("kind", Spellings.kind(transfer));
        figures.size(transfer.size())
                .put("implicit", transfer.implicit())
                .put("loopDepth", transfer.loopDepth())
                .putName("from", transfer.from())
                .putName("to", transfer.to())
                .put("fill", transfer.fill())
                .put("pieces", transfer.pieces().value())
                .putName("routine", transfer.routine())
                .put("clause", transfer.clause());
        figures.times(transfer.times());
    }

    private void allocation(Allocation allocation) {
        place(allocation.location())
                .putName("object", allocation.object())
                .put("space", Spellings.space(allocation))
                .put("allocator", allocation.attribute().allocator())
                .put("clause", allocation.clause());
        figures.size(allocation.size());
        figures.times(allocation.times());
    }

    private void contiguityCheck(ContiguityCheck check) {
        place(check.location()).put("outcome", check.outcome()).put("explanation", check.explanation());
    }

    private void diagnostic(Diagnostic diagnostic) {
        json.put("code", diagnostic.code()).put("severity", diagnostic.severity());
        place(diagnostic.location())
                .put("column", diagnostic.location().column())
                .put("message", diagnostic.message())
                .putPresent("evidence", diagnostic.content() instanceof RecordedMessage ? Evidence.RECORDED : null)
                .objects("notes", diagnostic.notes(), this::reason)
                .objects("path", diagnostic.path(), step -> {
                    reason(step);
                    json.put("column", step.location().column());
                })
                .objectOrNull(
                        "remedy",
                        diagnostic.remedy(),
                        remedy ->
                                json.put("title", remedy.title().text()).objects("edits", remedy.edits(), this::edit));
    }

    private void edit(Edit edit) {
        place(edit.location())
                .put("column", edit.location().column())
                .put("length", edit.location().length())
                .put("text", edit.text());
    }

    private void signature(Signature signature) {
        json.putName("name", signature.name())
                .put("uniqueName", signature.uniqueName())
                .objects("arguments", signature.arguments(), this::argument)
                .putPresent("resultType", signature.resultType());
        definition(signature.id());
    }

    private void type(TypeLayout type) {
        json.putName("name", type.name())
                .put("scope", name(type.id()))
                .put("bytes", type.bytes())
                .put("alignment", type.alignment())
                .putPresent("inherits", type.inherits() == null ? null : name(type.inherits()))
                .objects(
                        "members",
                        type.members(),
                        member -> json.putName("name", member.name())
                                .put("offset", member.offset())
                                .put("size", member.size()));
    }

    private void module(ModuleFact module) {
        json.putName("name", module.name())
                .put("kind", module.kind())
                .put("source", module.source())
                .put("uses", module.uses().stream().map(this::name).toList())
                .put("definesCuda", module.definesCuda() != null);
        if (module.location() != null) {
            place(module.location());
        }
    }

    private void macro(MacroFact macro) {
        json.put("name", macro.name());
        place(macro.firstTest())
                .put("tests", macro.tests())
                .put("defined", macro.defined())
                .put("guardsCuda", macro.guardsCuda())
                .put("hiddenCudaLines", macro.hiddenCudaLines());
    }

    private void reason(Reason reason) {
        json.put("text", reason.text());
        place(reason.location());
    }

    private Json place(Location location) {
        return place(json, location);
    }

    static Json place(Json json, Location location) {
        json.put("file", location.file()).put("line", location.line());
        Location.Via via = location.via();
        return via == null
                ? json
                : json.object("via", _ -> {
                    json.put("kind", via.kind()).put("name", via.name());
                    place(json, via.place());
                });
    }

    private String name(Id id) {
        return index.scope(id)
                .map(ScopeFact::qualifiedName)
                .or(() -> index.module(id).map(ModuleFact::name))
                .map(NameCase::folded)
                .orElse(id.name());
    }
}
