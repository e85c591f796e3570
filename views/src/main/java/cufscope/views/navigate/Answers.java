package cufscope.views.navigate;

import cufscope.model.facts.Id;
import cufscope.model.facts.Location;
import cufscope.model.facts.ScopeFact;
import cufscope.model.index.Index;
import cufscope.model.index.Navigation;
import cufscope.model.index.Target;
import cufscope.model.index.Usage;
import cufscope.model.words.UseWords;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lists the places that an inquiry leads to. It may run on any thread. */
final class Answers {
    private record Line(String file, int number) {
        Line(Location place) {
            this(place.file(), place.line());
        }
    }

    private final Index index;
    private final Function<String, List<String>> lines;

    Answers(Index index) {
        this.index = index;
        lines = index.sourceLines();
    }

    PlaceList definitions(List<Id> meanings) {
        return list(
                meanings.stream()
                        .flatMap(id -> index.target(id).stream())
                        .flatMap(meaning ->
                                Stream.ofNullable(meaning.location()).map(place -> hit(place, meaning, List.of()))),
                List.of("Which of these runs depends on the object's type."));
    }

    /** Each line that names it; for a variable also those that use its data under another name. */
    PlaceList uses(Id id) {
        List<Usage> uses = index.symbol(id).isPresent() ? index.uses().of(id) : List.of();
        Map<Line, List<Usage>> usesByLine =
                uses.stream().collect(Collectors.groupingBy(use -> new Line(use.location())));
        Map<Line, Location> places = new LinkedHashMap<>();
        Stream.concat(index.navigation().mentionsOf(id).stream(), uses.stream().map(Usage::location))
                .forEach(place -> places.putIfAbsent(new Line(place), place));
        List<String> caveats = new ArrayList<>(UseWords.caveats(uses));
        if (!index.uses().areComplete()) {
            caveats.addFirst("Without its sources, a bundle holds only the uses in device code.");
        }
        Optional<Target> named = index.target(id);
        return list(
                places.values().stream()
                        .map(place -> hit(
                                place,
                                named.orElse(new Target.OfPlace(place)),
                                usesByLine.getOrDefault(new Line(place), List.of()))),
                caveats);
    }

    /** A row selects the caller, so that asking again walks up. */
    PlaceList callers(Id procedure) {
        return calls(index.navigation().callersOf(procedure), Navigation.Call::caller);
    }

    PlaceList callees(Id procedure) {
        return calls(index.navigation().calleesOf(procedure), Navigation.Call::callee);
    }

    private PlaceList calls(List<Navigation.Call> calls, Function<Navigation.Call, ScopeFact> otherEnd) {
        return list(
                calls.stream()
                        .flatMap(call -> index.target(otherEnd.apply(call).id()).stream()
                                .map(target -> hit(call.location(), target, List.of()))),
                index.uses().areComplete() ? List.of() : List.of("Without its sources, a bundle may lack calls."));
    }

    private PlaceList.Hit hit(Location place, Target target, List<Usage> uses) {
        List<String> text = lines.apply(place.file());
        return new PlaceList.Hit(
                place, target, place.line() <= text.size() ? text.get(place.line() - 1) : target.name(), uses);
    }

    private static PlaceList list(Stream<PlaceList.Hit> hits, List<String> caveats) {
        List<PlaceList.Hit> sorted = hits.sorted(Comparator.comparing(PlaceList.Hit::place, Location.ORDER))
                .toList();
        return new PlaceList(sorted, sorted.size(), caveats);
    }
}
