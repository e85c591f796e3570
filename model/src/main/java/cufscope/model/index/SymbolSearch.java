package cufscope.model.index;

import cufscope.model.facts.FileUses;
import cufscope.model.facts.Id;
import cufscope.model.facts.NameCase;
import cufscope.model.facts.ScopeFact;
import cufscope.model.facts.SymbolFact;
import cufscope.model.facts.Use;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds what a user means by {@code NAME}, {@code SCOPE::NAME} or {@code NAME%COMPONENT}. */
public final class SymbolSearch {
    /** From what a bare name most likely means to the least. */
    public enum Reach {
        MODULE,
        PROGRAM,
        COMPONENT,
        PROCEDURE
    }

    /**
     * One meaning of the name.
     *
     * @param path for {@link Uses#of(List)}
     * @param symbol the last in the path
     * @param qualifiedName names it alone
     */
    public record Match(List<Id> path, SymbolFact symbol, String qualifiedName, Reach reach) {}

    private final Index index;

    public SymbolSearch(Index index) {
        this.index = index;
    }

    /** The name is in lower case and has no blanks. Those of the widest reach come first. */
    public List<Match> find(String written) {
        int split = written.lastIndexOf("::");
        String scope = written.substring(0, Math.max(0, split));
        List<String> parts =
                List.of(written.substring(split < 0 ? 0 : split + 2).split("%", -1));
        List<SymbolFact> named = named(parts.getFirst(), "");
        List<SymbolFact> declared = named(parts.getFirst(), scope);
        return (declared.isEmpty() ? named.stream().filter(symbol -> isUsedIn(symbol, scope)) : declared.stream())
                .flatMap(symbol -> components(symbol, parts.subList(1, parts.size())).stream())
                .sorted(Comparator.comparing(Match::reach))
                .toList();
    }

    private List<SymbolFact> named(String name, String scope) {
        Stream<SymbolFact> declared = index.analysis().symbols().stream()
                .filter(symbol -> symbol.name().equalsIgnoreCase(name) && isCalled(symbol.scope(), scope));
        Stream<SymbolFact> renamed = index.uses().files().stream()
                .flatMap(file -> file.renames().stream())
                .filter(rename -> rename.name().equals(name) && isCalled(rename.scope(), scope))
                .map(FileUses.Rename::symbol)
                .flatMap(id -> index.symbol(id).stream());
        return Stream.concat(declared, renamed).distinct().toList();
    }

    /** An interface body's dummies are never used, so it answers to no name. */
    private boolean isCalled(Id scope, String name) {
        return index.scope(scope)
                .filter(fact -> fact.kind() != ScopeFact.Kind.INTERFACE_BODY)
                .filter(fact -> name.isEmpty() || ("::" + NameCase.folded(fact.qualifiedName())).endsWith("::" + name))
                .isPresent();
    }

    private boolean isUsedIn(SymbolFact symbol, String scope) {
        return Stream.of(Use.Side.values())
                .flatMap(side -> index.uses().direct(symbol.id(), side).stream())
                .anyMatch(use -> isCalled(index.uses().procedureOf(use), scope));
    }

    private Optional<Match> components(SymbolFact variable, List<String> names) {
        List<Id> path = new ArrayList<>(List.of(variable.id()));
        SymbolFact last = variable;
        for (String name : names) {
            Optional<SymbolFact> component = index.type(last.type().layout()).stream()
                    .flatMap(type -> type.members().stream())
                    .filter(member -> member.name().equalsIgnoreCase(name))
                    .findFirst()
                    .flatMap(member -> index.symbol(member.symbol()));
            if (component.isEmpty()) {
                return Optional.empty();
            }
            last = component.get();
            path.add(last.id());
        }
        ScopeFact home = index.scope(variable.scope()).orElseThrow();
        Reach reach =
                switch (home.kind()) {
                    case MODULE, SUBMODULE -> Reach.MODULE;
                    case PROGRAM -> Reach.PROGRAM;
                    case TYPE -> Reach.COMPONENT;
                    default -> Reach.PROCEDURE;
                };
        return Optional.of(
                new Match(path, last, home.qualifiedName() + "::" + index.uses().name(path), reach));
    }
}
