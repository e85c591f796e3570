package cufscope.gpu.run;

import cufscope.model.facts.Figure;
import cufscope.model.facts.Location;
import cufscope.model.facts.NameCase;
import cufscope.model.facts.Unknown;
import cufscope.model.index.Index;
import cufscope.model.index.Target;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Solves the sites' formulas for the unknowns. A value is offered only if no formula that holds it disagrees with the run. */
final class SeenValues {
    private static final int MOST_EQUATIONS = 100;
    private static final int MOST_UNKNOWNS = 30;

    private record Equation(String formula, long value) {}

    private final Index index;
    private final List<RunSite> sites;
    private final Map<String, Unknown> unknowns = new LinkedHashMap<>();
    private final Map<Equation, Location> equations = new LinkedHashMap<>();
    private final Map<String, SeenValue> found = new LinkedHashMap<>();

    /** @param whole whether counts can be trusted, as they cannot of a run that ended early */
    SeenValues(Index index, List<RunSite> sites, boolean whole) {
        this.index = index;
        this.sites = sites;
        sites.forEach(site -> gather(site, whole));
        index.forecast().unknowns().stream()
                .collect(Collectors.groupingBy(SeenValues::nameOf, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .filter(namesakes ->
                        namesakes.size() == 1 && !namesakes.getFirst().logical())
                .map(List::getFirst)
                .filter(unknown -> equations.keySet().stream()
                        .anyMatch(equation -> equation.formula().contains(nameOf(unknown))))
                .limit(MOST_UNKNOWNS)
                .forEach(unknown -> unknowns.put(nameOf(unknown), unknown));
    }

    private static String nameOf(Unknown unknown) {
        return NameCase.folded(unknown.name());
    }

    List<SeenValue> find() {
        sites.forEach(this::takeArguments);
        for (int known = -1; known < found.size(); ) {
            known = found.size();
            equations.forEach(this::solve);
        }
        Map<String, Long> values = values();
        return unknowns.keySet().stream()
                .flatMap(name -> Stream.ofNullable(found.get(name)))
                .filter(seen -> holds(seen, values))
                .toList();
    }

    private void gather(RunSite site, boolean whole) {
        SitePrediction prediction = site.prediction();
        Location location = site.location();
        if (prediction == null || location == null || site.tally().failed() > 0) {
            return;
        }
        List<Target> facts =
                site.facts().stream().flatMap(id -> index.target(id).stream()).toList();
        if (!mayBePacked(site, facts)
                && facts.stream()
                        .noneMatch(fact -> fact instanceof Target.OfTransfer(var copy)
                                && !Long.valueOf(1).equals(copy.pieces().value()))) {
            Long size = site.tally().size();
            if (size != null) {
                facts.forEach(
                        fact -> Expectation.of(fact, index).ifPresent(each -> equate(each.size(), size, location)));
            }
            if (whole && facts.size() == 1) {
                equate(prediction.times(), site.tally().times(), location);
            }
        }
        SeenLaunch launch = site.firstLaunch();
        for (int axis = 0; launch != null && axis < prediction.grid().size(); axis++) {
            equate(prediction.grid().get(axis), launch.grid().get(axis), location);
            equate(prediction.block().get(axis), launch.block().get(axis), location);
        }
    }

    /** Whether its calls may hold more than one clause's data, and so solve no formula. */
    private boolean mayBePacked(RunSite site, List<Target> facts) {
        return facts.stream()
                .flatMap(fact -> Expectation.of(fact, index).stream())
                .anyMatch(fact -> fact.isOfClause()
                        && (facts.size() > 1
                                || Packing.mayBeJoined(fact, site.tally().size())));
    }

    private void equate(Figure figure, long value, Location location) {
        String formula = figure.formula();
        if (formula != null
                && !formula.equals(String.valueOf(figure.value()))
                && equations.size() < MOST_EQUATIONS
                && (figure.value() != null || figure.doubt() == Figure.Doubt.UNASSUMED)) {
            equations.putIfAbsent(new Equation(NameCase.folded(formula), value), location);
        }
    }

    private void takeArguments(RunSite site) {
        SeenLaunch launch = site.firstLaunch();
        if (launch != null && launch.arguments() != null && site.location() != null) {
            for (SeenArgument argument : launch.arguments()) {
                Unknown unknown = argument.actual() == null
                        ? null
                        : unknowns.get(NameCase.folded(argument.actual().text()));
                if (unknown != null && argument.content() instanceof SeenArgument.Whole(long value)) {
                    found.putIfAbsent(nameOf(unknown), new SeenValue(unknown, value, site.location()));
                }
            }
        }
    }

    /** By bisection, since sizes and counts grow with their unknowns. */
    private void solve(Equation equation, Location location) {
        List<Unknown> open = unknowns.values().stream()
                .filter(unknown ->
                        !found.containsKey(nameOf(unknown)) && FilledText.mentions(equation.formula(), nameOf(unknown)))
                .toList();
        if (open.size() != 1) {
            return;
        }
        Map<String, Long> values = values();
        LongUnaryOperator result = value -> {
            values.put(nameOf(open.getFirst()), value);
            return FilledText.value(equation.formula(), values).orElse(Long.MAX_VALUE);
        };
        long low = 0;
        long high = 1;
        while (high < Integer.MAX_VALUE && result.applyAsLong(high) < equation.value()) {
            low = high;
            high *= 16;
        }
        while (low < high) {
            long middle = (low + high) / 2;
            if (result.applyAsLong(middle) < equation.value()) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        if (result.applyAsLong(low) == equation.value() && result.applyAsLong(low + 1) != equation.value()) {
            found.put(nameOf(open.getFirst()), new SeenValue(open.getFirst(), low, location));
        }
    }

    private boolean holds(SeenValue seen, Map<String, Long> values) {
        Set<Boolean> verdicts = equations.keySet().stream()
                .filter(equation -> FilledText.mentions(equation.formula(), nameOf(seen.unknown())))
                .flatMap(equation -> FilledText.value(equation.formula(), values).stream()
                        .mapToObj(value -> value == equation.value()))
                .collect(Collectors.toSet());
        return verdicts.equals(Set.of(true));
    }

    private Map<String, Long> values() {
        Map<String, Long> values = new HashMap<>();
        found.forEach((name, seen) -> values.put(name, seen.value()));
        return values;
    }
}
