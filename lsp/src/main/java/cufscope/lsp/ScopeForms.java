package cufscope.lsp;

import cufscope.model.facts.Location;
import cufscope.model.facts.ScopeFact;
import cufscope.model.facts.SymbolFact;
import cufscope.model.index.Index;
import cufscope.model.index.Target;
import cufscope.model.words.Summary;
import java.util.Optional;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.SymbolKind;

/** A scope in the protocol's terms. */
final class ScopeForms {
    /** @param whole from its first line to its last, or as far as that is known */
    record Extent(String uri, Range whole, Range name) {}

    private ScopeForms() {}

    /** A scope's own place is its whole heading, of which an editor wants the name. */
    static Location namePlace(Index index, ScopeFact scope) {
        Location heading = scope.location();
        return index.file(heading.file()).stream()
                .flatMap(file -> file.references().stream())
                .filter(name -> name.line() >= heading.line() && name.target().equals(scope.id()))
                .findFirst()
                .filter(name -> name.line() <= scope.lastLine())
                .map(name -> new Location(heading.file(), name.line(), name.column(), name.length(), null))
                .orElse(heading);
    }

    static Optional<Extent> extent(Index index, ScopeFact scope, Locator locator) {
        return locator.file(scope.location().file())
                .flatMap(file -> file.range(namePlace(index, scope)).map(name -> {
                    Position end = file.line(scope.lastLine())
                            .map(Range::getEnd)
                            .filter(last -> last.getLine() > name.getEnd().getLine())
                            .orElse(name.getEnd());
                    return new Extent(
                            file.uri(), new Range(new Position(name.getStart().getLine(), 0), end), name);
                }));
    }

    static String name(ScopeFact scope) {
        return new Target.OfScope(scope).name();
    }

    static String detail(ScopeFact scope) {
        String kind = Summary.kind(scope.kind());
        return switch (scope.execution()) {
            case HOST -> kind;
            case DEVICE -> "device " + kind;
            case HOST_DEVICE -> "host and device " + kind;
            case GLOBAL, GRID_GLOBAL -> scope.kind() == ScopeFact.Kind.INTERFACE_BODY ? "kernel's " + kind : "kernel";
        };
    }

    static SymbolKind kind(ScopeFact scope) {
        return switch (scope.kind()) {
            case PROGRAM, MODULE, SUBMODULE, BLOCK_DATA -> SymbolKind.Module;
            case SUBROUTINE, FUNCTION -> SymbolKind.Function;
            case INTERFACE_BODY -> SymbolKind.Interface;
            case BLOCK -> SymbolKind.Namespace;
            case TYPE -> SymbolKind.Struct;
        };
    }

    static SymbolKind kind(SymbolFact symbol) {
        return symbol.role() == SymbolFact.Role.COMPONENT ? SymbolKind.Field : SymbolKind.Variable;
    }

    /** A procedure's own variables would drown an outline or a search. */
    static boolean listsVariables(ScopeFact scope) {
        return kind(scope) == SymbolKind.Module || scope.kind() == ScopeFact.Kind.TYPE;
    }
}
