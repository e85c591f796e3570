package cufscope.model;

import cufscope.model.checks.LinkChecks;
import cufscope.model.checks.ThreadChecks;
import cufscope.model.checks.ValueChecks;
import cufscope.model.facts.Allocation;
import cufscope.model.facts.Analysis;
import cufscope.model.facts.CallSite;
import cufscope.model.facts.Diagnostic;
import cufscope.model.facts.Directive;
import cufscope.model.facts.FileFact;
import cufscope.model.facts.FileUses;
import cufscope.model.facts.Forecast;
import cufscope.model.facts.Id;
import cufscope.model.facts.Interior;
import cufscope.model.facts.Kernel;
import cufscope.model.facts.MacroFact;
import cufscope.model.facts.ModuleFact;
import cufscope.model.facts.Transfer;
import cufscope.model.link.CallGraph;
import cufscope.model.link.Coverage;
import cufscope.model.link.Details;
import cufscope.model.link.Forecasts;
import cufscope.model.link.Link;
import cufscope.model.link.Prospect;
import cufscope.model.link.SiteFigures;
import cufscope.model.options.Options;
import cufscope.model.options.Scenario;
import cufscope.model.project.Inputs;
import cufscope.model.project.Progress;
import cufscope.model.project.Workers;
import cufscope.model.source.Prescanned;
import cufscope.model.source.SourceText;
import cufscope.model.syntax.SyntaxTree;
import cufscope.model.threads.Interiors;
import cufscope.model.threads.Precedents;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Joins the results of the files into one {@link Analysis}, and links them. */
final class Assembly {
    private final List<FileResult> results;

    private final Inputs inputs;
    private final Coverage coverage;
    private final Options common;
    private final Detail detail;
    private final Precedents precedents;
    private final Analysis unlinked;
    private final Suppressions suppressions;
    private @Nullable Link link;
    private @Nullable Details details;
    private Interiors interiors;
    /** The findings that no scenario changes. */
    private List<Diagnostic> linked = List.of();

    private Assembly(
            Collection<FileResult> results,
            Inputs inputs,
            Coverage coverage,
            List<Diagnostic> diagnostics,
            List<MacroFact> macros,
            Detail detail,
            Precedents precedents) {
        this.precedents = precedents;
        this.results = List.copyOf(results);
        this.inputs = inputs;
        this.coverage = coverage;
        this.common = inputs.options();
        this.detail = detail;
        this.interiors = new Interiors(precedents);
        this.unlinked = joined(diagnostics, macros);
        this.suppressions = new Suppressions(common.disabledChecks(), unlinked.files());
    }

    static Assembly ofProgram(
            Collection<FileResult> results,
            Inputs inputs,
            List<Diagnostic> aboutFiles,
            List<MacroFact> macros,
            MacroTrials.Outcome trials,
            Detail detail,
            Precedents precedents) {
        List<Diagnostic> diagnostics = new ArrayList<>(aboutFiles);
        results.forEach(result -> diagnostics.addAll(result.diagnostics()));
        diagnostics.removeIf(trials.withheld()::contains);
        diagnostics.addAll(Hints.of(results, macros, trials));
        return new Assembly(
                results,
                inputs,
                inputs.listed().isEmpty() ? Coverage.FILES : Coverage.TREE,
                diagnostics,
                macros,
                detail,
                precedents);
    }

    /** For its diagnostics, with the rest of the program unknown. */
    static Assembly ofOneFile(FileResult result, Inputs inputs) {
        return new Assembly(
                List.of(result),
                inputs,
                Coverage.ONE_FILE,
                result.diagnostics(),
                List.of(),
                Detail.DIAGNOSTICS,
                new Precedents(false));
    }

    Analysis analysis(Scenario given, Progress progress) {
        Scenario scenario = given.over(inputs.saved());
        Link known = link;
        link = null; // a cancelled link is left half made
        try (Workers aside = new Workers(1)) {
            Supplier<List<Diagnostic>> ofLink;
            if (known == null || !known.follows(scenario.entry())) {
                CallGraph graph =
                        new CallGraph(results.stream().map(FileResult::flow).toList(), coverage);
                // These need only the call graph, so they run beside the search for values.
                ofLink = aside.start(() -> LinkChecks.run(graph, unlinked.diagnostics()));
                known = new Link(graph, scenario.entry());
                details = detail == Detail.DIAGNOSTICS ? null : new Details(known);
                interiors = new Interiors(precedents);
            } else {
                ofLink = () -> linked;
            }
            Prospect prospect = new Prospect(known, scenario);
            List<Diagnostic> ofValues = ValueChecks.run(prospect);
            // What a kernel's threads do depends on launches that one file may not show.
            Interiors.Findings inside = coverage == Coverage.ONE_FILE
                    ? new Interiors.Findings(List.of(), List.of())
                    : interiors.under(prospect);
            Supplier<List<Diagnostic>> diagnostics = aside.start(() -> {
                List<Diagnostic> all =
                        suppressions.apply(Stream.of(ofLink.get(), ofValues, ThreadChecks.of(inside.observations()))
                                .flatMap(List::stream)
                                .toList());
                progress.diagnosed(all);
                return all;
            });
            Analysis analysis = evaluated(prospect, common.withScenario(scenario), diagnostics, inside.interiors());
            linked = ofLink.get();
            link = known;
            return analysis;
        }
    }

    /** The diagnostics are waited for last. */
    private Analysis evaluated(
            Prospect prospect, Options options, Supplier<List<Diagnostic>> diagnostics, List<Interior> inside) {
        if (details == null) {
            return unlinked.with(
                    options,
                    List.of(),
                    List.of(),
                    List.of(),
                    List.of(),
                    List.of(),
                    diagnostics.get(),
                    Forecasts.brief(prospect));
        }
        SiteFigures figures = new SiteFigures(prospect, details);
        Set<Id> idle = figures.idleSites();
        List<Allocation> allocations = unlinked.allocations().stream()
                .filter(each -> !idle.contains(each.id()))
                .map(figures::of)
                .toList();
        List<Kernel> kernels = unlinked.kernels().stream().map(figures::of).toList();
        List<CallSite> calls = unlinked.calls().stream().map(figures::of).toList();
        List<Transfer> transfers = unlinked.transfers().stream()
                .filter(each -> !idle.contains(each.id()))
                .map(figures::of)
                .toList();
        List<Directive> directives =
                unlinked.directives().stream().map(figures::of).toList();
        Forecast forecast = Forecasts.of(prospect, figures.sizes(allocations), inside);
        return unlinked.with(options, kernels, calls, transfers, allocations, directives, diagnostics.get(), forecast);
    }

    private Analysis joined(List<Diagnostic> diagnostics, List<MacroFact> macros) {
        // Each user of a built-in or missing module lists it.
        Set<ModuleFact> listed = new HashSet<>();
        List<ModuleFact> modules = all(Analysis::modules).stream()
                .filter(module -> module.location() != null || listed.add(module))
                .sorted(Comparator.comparing(module -> module.location() == null))
                .toList();
        return new Analysis(
                common,
                files(),
                all(Analysis::scopes),
                modules,
                all(Analysis::symbols),
                all(Analysis::types),
                all(Analysis::kernels),
                all(Analysis::signatures),
                all(Analysis::calls),
                all(Analysis::transfers),
                all(Analysis::allocations),
                all(Analysis::directives),
                all(Analysis::contiguityChecks),
                macros,
                diagnostics,
                Forecast.NONE);
    }

    private <T> List<T> all(Function<Analysis, List<T>> part) {
        List<List<T>> parts = results.stream()
                .map(result -> result.facts() == null ? List.<T>of() : part.apply(result.facts()))
                .toList();
        List<T> joined = new ArrayList<>(parts.stream().mapToInt(List::size).sum());
        parts.forEach(joined::addAll);
        return Collections.unmodifiableList(joined);
    }

    private List<FileFact> files() {
        Map<String, FileFact> files = new TreeMap<>();
        for (boolean fragments : List.of(false, true)) {
            for (FileResult result : results) {
                List<Prescanned.Reading> readings =
                        result.compilation().tree().source().readings();
                for (Prescanned.Reading reading :
                        fragments ? readings.subList(1, readings.size()) : readings.subList(0, 1)) {
                    files.computeIfAbsent(reading.source().name(), _ -> file(result, reading, fragments));
                }
            }
        }
        return List.copyOf(files.values());
    }

    private FileFact file(FileResult result, Prescanned.Reading reading, boolean fragment) {
        SyntaxTree tree = result.compilation().tree();
        SourceText source = reading.source();
        Options options = result.member().options();
        return new FileFact(
                source.name(),
                tree.source().form(),
                options.memoryOrDefault(),
                source.text(),
                source.lineCount(),
                tree.unparsed().getOrDefault(source.name(), 0),
                fragment,
                result.member().commanded(),
                fragment || options.equals(common) ? null : options,
                reading.inactive(),
                result.references().getOrDefault(source.name(), List.of()),
                fragment ? FileUses.NONE : result.uses());
    }
}
