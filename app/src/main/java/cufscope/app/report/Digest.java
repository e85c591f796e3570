package cufscope.app.report;

import static cufscope.model.words.Words.count;

import cufscope.gpu.run.JoinedRun;
import cufscope.model.facts.Analysis;
import cufscope.model.facts.CallSite;
import cufscope.model.facts.Directive;
import cufscope.model.facts.Figure;
import cufscope.model.facts.Origin;
import cufscope.model.facts.ScopeFact;
import cufscope.model.facts.Space;
import cufscope.model.facts.SymbolFact;
import cufscope.model.index.Index;
import cufscope.model.toolchain.Predefined;
import cufscope.model.words.BuildWords;
import cufscope.model.words.FigureWords;
import cufscope.model.words.LaunchWords;
import cufscope.model.words.Redaction;
import cufscope.model.words.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What the reports for people show of an analysis, chosen once for text and HTML. */
final class Digest {
    static final String NO_SOURCES = "No Fortran was analysed, so nothing is predicted.";

    private static final int LONGEST_IN_TABLE = 44;

    private final Index index;
    private final Analysis analysis;

    Digest(Index index) {
        this.index = index;
        analysis = index.analysis();
    }

    String extent() {
        return String.join(
                ", ",
                count(analysis.files().size(), "file"),
                count(index.totals().lines(), "line"),
                count(index.kernels().size(), "kernel"),
                index.isMostlyDirectives()
                        ? count(analysis.directives().size(), "directive")
                        : count(analysis.launches().size(), "launch"),
                count(analysis.transfers().size(), "transfer"));
    }

    String basis() {
        String modes = analysis.files().stream()
                .map(file -> file.memory().spelling())
                .distinct()
                .sorted()
                .collect(Collectors.joining(" and "));
        return "Predicted for " + analysis.profile().spelling() + (modes.isEmpty() ? "" : ", " + modes + " memory")
                + BuildWords.coverage(analysis)
                        .map(coverage -> ", with " + coverage)
                        .orElse("");
    }

    Optional<String> hint() {
        return analysis.macrosToTry().stream()
                .findFirst()
                .map(macro -> BuildWords.promise(macro, analysis) + ": try "
                        + Predefined.switchFor(macro.setting()).flag());
    }

    /** Without the dummies of interface bodies, which only repeat a procedure that is defined elsewhere. */
    Map<ScopeFact, List<SymbolFact>> variablesByScope() {
        Map<ScopeFact, List<SymbolFact>> grouped = new LinkedHashMap<>();
        for (SymbolFact symbol : analysis.symbols()) {
            ScopeFact scope = index.scope(symbol.scope()).orElse(null);
            if (scope != null && scope.kind() != ScopeFact.Kind.INTERFACE_BODY) {
                grouped.computeIfAbsent(scope, _ -> new ArrayList<>()).add(symbol);
            }
        }
        return grouped;
    }

    /** Those that have data and are no kernel. */
    List<Directive> dataDirectives() {
        return analysis.directives().stream()
                .filter(directive -> directive.kind() != Directive.Kind.COMPUTE
                        && !directive.items().isEmpty())
                .toList();
    }

    /** A run's own problems stand with the run. */
    static String problemsTitle(@Nullable JoinedRun run) {
        return run == null ? "Problems" : "Problems in the source";
    }

    static boolean isPlainHost(SymbolFact symbol) {
        Space data = symbol.placement().data();
        return symbol.placement().origin() == Origin.NONE && (data.isPlainHost() || data == Space.ENCLOSING);
    }

    static String where(CallSite call) {
        String times = call.isCounted() ? times(call.times()) : "";
        return Words.fullPlace(call.location()) + (times.isEmpty() ? "" : ", " + times);
    }

    /** Without a formula that is too long for a table. */
    static Figure terse(Figure figure) {
        return figure.formula() == null || figure.formula().length() <= LONGEST_IN_TABLE
                ? figure
                : new Figure(figure.value(), figure.atMost(), null, figure.doubt(), figure.names());
    }

    /** For a column: a number, or else a short formula. */
    static String bytes(Figure size) {
        return FigureWords.isBlank(terse(size)) ? "?" : FigureWords.bytes(size);
    }

    static String number(Figure count) {
        return FigureWords.isBlank(terse(count)) ? "?" : FigureWords.number(count);
    }

    /** Empty where nothing is known. */
    static String times(Figure times) {
        return FigureWords.isBlank(terse(times)) ? "" : FigureWords.times(times);
    }

    /** What {@link #bytes} leaves out: a size's formula, or else why it has no value. */
    static String basis(Figure size) {
        return size.atMost() == null && terse(size).formula() != null
                ? ""
                : FigureWords.formula(size)
                        .map(formula -> formula + " B")
                        .or(() -> FigureWords.cause(size)
                                .map(cause -> "size unknown: " + cause)
                                .filter(_ -> size.atMost() == null))
                        .orElse("");
    }

    static String heading(CallSite call) {
        return call.name() + (call.geometry() == null ? "" : Redaction.elided(LaunchWords.chevrons(call.geometry())));
    }
}
