package cufscope.model.threads;

import cufscope.model.values.Name;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tries a launch again with small sizes, and with each open name far from all the others. The real values may be related
 * in ways that are not seen, so what goes away under one of these trials is not a fault.
 */
final class CrossExamination {
    /** With more open names than this, nothing is upheld. */
    private static final int MAX_NAMES = 16;

    /** The later ones are for a program that stops unless the name divides something. */
    private static final List<Long> FAR_VALUES = List.of(Guesses.FAR, 1L << 17, 1024L, 64L, 16L);

    private static final List<Long> ROUND_SIZES = List.of(16L, 1024L);
    private static final List<Long> LEAST_SIZES = List.of(1L, 2L, 3L, 5L);

    private final Situation situation;
    private final @Nullable List<Long> shape;
    private final Map<Guesses, Optional<GridSurvey>> surveys = new HashMap<>();
    private final Map<Guesses, Optional<Guesses>> reachable = new HashMap<>();

    /** @param shape in place of the launch's block */
    CrossExamination(Situation situation, @Nullable List<Long> shape) {
        this.situation = situation;
        this.shape = shape;
    }

    /** @param base the smallest sizes with which it can show */
    boolean upholds(Guesses base, Predicate<GridSurvey> holds) {
        return situation.openNames().size() <= MAX_NAMES
                && situation.openNames().stream()
                        .allMatch(name -> outliers(base, name).findAny().isPresent())
                && Stream.concat(Stream.of(base), situation.openNames().stream().flatMap(name -> outliers(base, name)))
                        .map(this::reachable)
                        .flatMap(Optional::stream)
                        .allMatch(tried -> survey(tried).filter(holds).isPresent());
    }

    /** Whether an access also strays with the least sizes that bring a thread to it, as a count of dimensions may be. */
    boolean straysAtLeastSizes(Guesses base, Incident.Overrun overrun) {
        return LEAST_SIZES.stream()
                .map(base::shrunkTo)
                .filter(tried -> situation.prospects(tried) != Situation.Prospects.NEVER)
                .flatMap(tried -> survey(tried).stream())
                .filter(survey -> survey.reaches(overrun.party().site()))
                .findFirst()
                .map(survey -> survey.incidents.containsKey(overrun.key()))
                .orElse(true);
    }

    /** The names whose values leave an incident's witness as it is, which its message need not give. */
    Set<String> immaterialTo(Guesses base, Incident.Key key) {
        Optional<Incident> usual = shown(base.withFullBlocks(), key);
        return situation.openNames().stream()
                .filter(name -> usual.isPresent()
                        && situation.role(name) != LaunchValue.Role.BLOCK
                        && outliers(base, name)
                                .allMatch(tried -> shown(tried, key).equals(usual)))
                .map(Name::spelling)
                .collect(Collectors.toSet());
    }

    private Optional<Incident> shown(Guesses tried, Incident.Key key) {
        return reachable(tried).flatMap(this::survey).map(survey -> survey.incidents.get(key));
    }

    private Stream<Guesses> outliers(Guesses base, Name name) {
        Guesses full = base.withFullBlocks();
        Stream<Guesses> above = FAR_VALUES.stream()
                .map(value -> full.withOutlier(name, value))
                .filter(tried -> reachable(tried).isPresent())
                .limit(1);
        return situation.role(name) == LaunchValue.Role.START
                ? Stream.concat(Stream.of(full.withOutlier(name, -Guesses.FAR)), above)
                : above;
    }

    private static Stream<Guesses> growing(Guesses first) {
        return Stream.concat(
                Stream.iterate(first, tried -> tried.size() <= 2 * Guesses.ROUND.size(), Guesses::larger),
                ROUND_SIZES.stream().map(first::allOf));
    }

    /** The smallest sizes with which a run may come to the launch. */
    private Optional<Guesses> reachable(Guesses first) {
        return reachable.computeIfAbsent(
                first,
                _ -> growing(first)
                        .filter(tried -> situation.prospects(tried) != Situation.Prospects.NEVER)
                        .findFirst());
    }

    /** Small sizes may leave a single warp at work, so its threads are not taken to be in step. */
    private Optional<GridSurvey> survey(Guesses first) {
        return surveys.computeIfAbsent(
                first,
                _ -> growing(first)
                        .flatMap(tried -> Stream.ofNullable(situation.trial(tried, shape)))
                        .findFirst()
                        .map(trial -> GridSurvey.of(situation.code, trial.outOfStep())));
    }
}
