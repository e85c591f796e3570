package cufscope.lsp;

import cufscope.model.facts.Location;
import cufscope.model.facts.ScopeFact;
import cufscope.model.facts.SymbolFact;
import cufscope.model.index.Index;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.lsp4j.SymbolKind;
import org.eclipse.lsp4j.WorkspaceSymbol;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/** Finds scopes, and the variables of modules, types and main programs, by the letters of their names in order. */
final class WorkspaceSymbols {
    private static final int MOST = 300;

    private enum Fit {
        WHOLE,
        START,
        INSIDE,
        SCATTERED,
        NONE
    }

    private record Match(
            Fit fit, String name, SymbolKind kind, String container, Supplier<Location> place, Locator locator) {}

    private WorkspaceSymbols() {}

    static List<WorkspaceSymbol> matching(String query, List<Snapshot> snapshots, OpenTexts texts) {
        String sought = query.strip().toLowerCase(Locale.ROOT);
        return snapshots.stream()
                .flatMap(snapshot -> in(snapshot.index(), snapshot.locator(texts), sought))
                .filter(match -> match.fit() != Fit.NONE)
                .sorted(Comparator.comparing(Match::fit)
                        .thenComparingInt(match -> match.name().length()))
                .flatMap(match -> match.locator().locate(match.place().get()).stream()
                        .map(place -> new WorkspaceSymbol(
                                match.name(), match.kind(), Either.forLeft(place), match.container())))
                .distinct()
                .limit(MOST)
                .toList();
    }

    private static Stream<Match> in(Index index, Locator locator, String sought) {
        return index.analysis().scopes().stream().flatMap(scope -> {
            String container =
                    index.scope(scope.parent()).map(ScopeFact::qualifiedName).orElse("");
            Fit own = scope.name().isEmpty() ? Fit.NONE : fit(scope.name(), sought);
            List<SymbolFact> variables = ScopeForms.listsVariables(scope) ? index.symbolsIn(scope.id()) : List.of();
            return Stream.concat(
                    Stream.of(new Match(
                            own,
                            scope.name(),
                            ScopeForms.kind(scope),
                            container,
                            () -> ScopeForms.namePlace(index, scope),
                            locator)),
                    variables.stream()
                            .map(symbol -> new Match(
                                    fit(symbol.name(), sought),
                                    symbol.name(),
                                    ScopeForms.kind(symbol),
                                    scope.qualifiedName(),
                                    symbol::location,
                                    locator)));
        });
    }

    private static Fit fit(String written, String sought) {
        String name = written.toLowerCase(Locale.ROOT);
        if (name.contains(sought)) {
            return name.equals(sought) ? Fit.WHOLE : name.startsWith(sought) ? Fit.START : Fit.INSIDE;
        }
        int found = 0;
        for (int at = 0; at < name.length() && found < sought.length(); at++) {
            found += name.charAt(at) == sought.charAt(found) ? 1 : 0;
        }
        return found == sought.length() ? Fit.SCATTERED : Fit.NONE;
    }
}
