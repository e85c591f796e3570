package cufscope.model.index;

import cufscope.model.facts.FileFact;
import cufscope.model.facts.FileUses;
import cufscope.model.facts.Id;
import cufscope.model.facts.Location;
import cufscope.model.facts.ScopeFact;
import cufscope.model.facts.Use;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * From a name in the source to what it stands for, and back. A procedure goes by its definition, whichever interface, generic
 * or binding names it. All answers are empty unless the analysis was asked for references.
 */
public final class Navigation {
    /**
     * A name in the source.
     *
     * @param id of the first meaning
     * @param meanings never empty; several for a generic, and for a call through a polymorphic object. That of a
     *     {@link #constant} is the place of its declaration
     */
    public record Name(Location location, Id id, List<Target> meanings) {
        public Target meaning() {
            return meanings.getFirst();
        }

        public List<Location> definitions() {
            return meanings.stream()
                    .flatMap(each -> Stream.ofNullable(each.location()))
                    .toList();
        }
    }

    /** @param location of the name that is called */
    public record Call(Location location, ScopeFact caller, ScopeFact callee) {}

    private static final Comparator<Call> ORDER = Comparator.comparing(Call::location, Location.ORDER);

    private final Index index;
    private final Uses uses;
    private final Linkage linkage;

    Navigation(Index index, Uses uses, Linkage linkage) {
        this.index = index;
        this.uses = uses;
        this.linkage = linkage;
    }

    /** The name that a column is in or just after. Lines and columns count from 1, columns in UTF-16 units. */
    public Optional<Name> at(String file, int line, int column) {
        FileFact fact = index.file(file).orElse(null);
        if (fact == null) {
            return Optional.empty();
        }
        Stream<Name> called = (fact.fragment() ? uses.files() : List.of(fact.uses()))
                .stream()
                        .flatMap(each -> each.calls().stream())
                        .filter(call -> call.location().file().equals(file) && touches(call.location(), line, column))
                        .filter(call -> isSpelledOut(call.location()))
                        .flatMap(call -> name(call.location(), calleesOf(call)));
        Stream<Name> named = fact.references().stream()
                .filter(each -> each.line() == line && touches(location(file, each), line, column))
                .collect(Collectors.groupingBy(
                        each -> location(file, each),
                        Collectors.mapping(each -> linkage.representative(each.target()), Collectors.toList())))
                .entrySet()
                .stream()
                .flatMap(place -> name(place.getKey(), place.getValue()));
        return Stream.concat(called, named)
                .min(Comparator.comparingInt(name -> -name.location().column()));
    }

    public Optional<FileUses.Constant> constant(Id id) {
        return index.file(id.unit()).stream()
                .flatMap(file -> file.uses().constants().stream())
                .filter(constant -> constant.id().equals(id))
                .findFirst();
    }

    /** Every place that names a variable, constant, procedure, type or module, its declaration too; by file and line. */
    public List<Location> mentionsOf(Id named) {
        Id definition = linkage.representative(named);
        Set<Id> ids = new HashSet<>(linkage.interfacesOf(definition));
        ids.add(definition);
        List<Location> found = new ArrayList<>();
        for (FileFact file : filesThatMayName(definition)) {
            for (FileFact.Reference reference : file.references()) {
                if (ids.size() == 1 ? definition.equals(reference.target()) : ids.contains(reference.target())) {
                    found.add(location(file.path(), reference));
                }
            }
        }
        callersOf(definition).stream()
                .map(Call::location)
                .filter(Navigation::isSpelledOut)
                .forEach(at -> found.add(new Location(at.file(), at.line(), at.column(), at.length(), null)));
        return found.stream().distinct().sorted(Location.ORDER).toList();
    }

    /** The calls and launches that may run a procedure; by file and line. */
    public List<Call> callersOf(Id procedure) {
        ScopeFact callee = index.scope(linkage.representative(procedure)).orElse(null);
        if (callee == null) {
            return List.of();
        }
        List<Call> found = new ArrayList<>();
        for (FileUses file : uses.files()) {
            Map<Use.Callee, Boolean> reaches = new HashMap<>();
            for (FileUses.WrittenCall call : file.calls()) {
                if (reaches.computeIfAbsent(call.callee(), _ -> calleesOf(call).contains(callee.id()))) {
                    index.scope(call.caller())
                            .ifPresent(caller -> found.add(new Call(call.location(), caller, callee)));
                }
            }
        }
        return found.stream().distinct().sorted(ORDER).toList();
    }

    /** What a procedure or a main program calls and launches, in the source's order. Libraries' routines are left out. */
    public List<Call> calleesOf(Id procedure) {
        Id id = linkage.representative(procedure);
        ScopeFact caller = index.scope(id).orElse(null);
        if (caller == null) {
            return List.of();
        }
        return index.file(id.unit()).stream()
                .flatMap(file -> file.uses().calls().stream())
                .filter(call -> call.caller().equals(id))
                .flatMap(call -> calleesOf(call).stream()
                        .flatMap(callee -> index.scope(callee).stream())
                        .map(callee -> new Call(call.location(), caller, callee)))
                .distinct()
                .sorted(ORDER)
                .toList();
    }

    /** Where no definition was read, the interface stands for it. */
    private List<Id> calleesOf(FileUses.WrittenCall call) {
        List<Id> defined = uses.definitions(call.callee(), call.caller());
        return !defined.isEmpty()
                ? defined
                : Stream.ofNullable(call.callee().procedure())
                        .map(linkage::representative)
                        .toList();
    }

    private List<FileFact> filesThatMayName(Id named) {
        List<FileFact> all = index.analysis().files();
        boolean local = index.symbol(named)
                .flatMap(symbol -> index.scope(symbol.scope()))
                .filter(scope -> !Set.of(ScopeFact.Kind.MODULE, ScopeFact.Kind.SUBMODULE, ScopeFact.Kind.TYPE)
                        .contains(scope.kind()))
                .isPresent();
        return local
                ? all.stream()
                        .filter(file -> file.fragment() || file.path().equals(named.unit()))
                        .toList()
                : all;
    }

    private Stream<Name> name(Location location, List<Id> meant) {
        List<Id> known = meant.stream().filter(id -> target(id).isPresent()).toList();
        return known.stream()
                .limit(1)
                .map(first -> new Name(
                        location,
                        first,
                        known.stream().flatMap(id -> target(id).stream()).toList()));
    }

    private Optional<Target> target(Id id) {
        return index.target(id).or(() -> constant(id).map(constant -> new Target.OfPlace(constant.location())));
    }

    /** Where a macro gives the name, the text is the macro's. */
    private static boolean isSpelledOut(Location location) {
        return location.via() == null || location.via().kind() != Location.Via.Kind.MACRO;
    }

    private static boolean touches(Location name, int line, int column) {
        return name.line() == line && name.column() <= column && column <= name.column() + name.length();
    }

    private static Location location(String file, FileFact.Reference reference) {
        return new Location(file, reference.line(), reference.column(), reference.length(), null);
    }
}
