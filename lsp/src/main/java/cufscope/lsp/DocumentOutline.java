package cufscope.lsp;

import cufscope.model.facts.Kernel;
import cufscope.model.facts.Location;
import cufscope.model.facts.ScopeFact;
import cufscope.model.facts.Space;
import cufscope.model.facts.SymbolFact;
import cufscope.model.index.Index;
import cufscope.model.words.KernelWords;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.SymbolInformation;
import org.eclipse.lsp4j.SymbolKind;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.jspecify.annotations.Nullable;

/** A file's scopes, with their kernel loops and regions, and the variables of its modules, types and main program. */
final class DocumentOutline {
    private static final Comparator<DocumentSymbol> ORDER = Comparator.comparingInt((DocumentSymbol symbol) ->
                    symbol.getSelectionRange().getStart().getLine())
            .thenComparingInt(symbol -> symbol.getSelectionRange().getStart().getCharacter());

    private final Question question;

    private DocumentOutline(Question question) {
        this.question = question;
    }

    static List<Either<SymbolInformation, DocumentSymbol>> of(Question question, boolean nested) {
        DocumentOutline outline = new DocumentOutline(question);
        Index index = question.index();
        List<DocumentSymbol> roots = index.targetsIn(question.file().path()).stream()
                .flatMap(target -> index.scope(target.id()).stream())
                .filter(scope -> index.scope(scope.parent())
                        .filter(parent -> outline.isHere(parent.location()))
                        .isEmpty())
                .flatMap(outline::scope)
                .distinct()
                .sorted(ORDER)
                .toList();
        return nested
                ? roots.stream()
                        .map(Either::<SymbolInformation, DocumentSymbol>forRight)
                        .toList()
                : outline.flattened(roots, null)
                        .map(Either::<SymbolInformation, DocumentSymbol>forLeft)
                        .toList();
    }

    /** One whose heading has been edited leaves its place to its children. */
    private Stream<DocumentSymbol> scope(ScopeFact scope) {
        Index index = question.index();
        List<DocumentSymbol> children = Stream.of(
                        index.scopesIn(scope.id()).stream()
                                .filter(inner -> isHere(inner.location()))
                                .flatMap(this::scope),
                        index.loopsIn(scope.id()).stream().flatMap(this::loop),
                        index.symbolsIn(scope.id()).stream()
                                .filter(_ -> ScopeForms.listsVariables(scope))
                                .flatMap(this::variable))
                .flatMap(Function.identity())
                .sorted(ORDER)
                .toList();
        return ScopeForms.extent(index, scope, question.locator())
                .map(extent -> Stream.of(new DocumentSymbol(
                        ScopeForms.name(scope),
                        ScopeForms.kind(scope),
                        extent.whole(),
                        extent.name(),
                        ScopeForms.detail(scope),
                        children)))
                .orElseGet(children::stream);
    }

    private Stream<DocumentSymbol> loop(Kernel loop) {
        return leaf(loop.name(), SymbolKind.Operator, loop.location(), KernelWords.kind(loop));
    }

    private Stream<DocumentSymbol> variable(SymbolFact symbol) {
        Space space = symbol.placement().data();
        String detail = space.side() == Space.Side.UNKNOWN ? "" : space.phrase();
        return leaf(symbol.name(), ScopeForms.kind(symbol), symbol.location(), detail);
    }

    private Stream<DocumentSymbol> leaf(String name, SymbolKind kind, Location place, String detail) {
        return question.placed().range(place).filter(_ -> isHere(place)).stream()
                .map(range -> new DocumentSymbol(name, kind, range, range, detail));
    }

    private boolean isHere(Location place) {
        return place.file().equals(question.file().path());
    }

    @SuppressWarnings("deprecation") // the only form that an editor with no nested symbols takes
    private Stream<SymbolInformation> flattened(@Nullable List<DocumentSymbol> symbols, @Nullable String container) {
        return Stream.ofNullable(symbols)
                .flatMap(List::stream)
                .flatMap(symbol -> Stream.concat(
                        Stream.of(new SymbolInformation(
                                symbol.getName(),
                                symbol.getKind(),
                                new org.eclipse.lsp4j.Location(question.placed().uri(), symbol.getRange()),
                                container)),
                        flattened(symbol.getChildren(), symbol.getName())));
    }
}
