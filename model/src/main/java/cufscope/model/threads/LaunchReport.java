package cufscope.model.threads;

import cufscope.model.facts.Hazard;
import cufscope.model.facts.Location;
import cufscope.model.facts.MemoryAccess;
import cufscope.model.facts.Message;
import cufscope.model.facts.Reason;
import cufscope.model.facts.Severity;
import cufscope.model.facts.Space;
import cufscope.model.messages.PatternFault;
import cufscope.model.messages.ThreadFault;
import cufscope.model.messages.ThreadRemark;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Gathers what a jury found into what the user is told, once for each cause. */
record LaunchReport(Situation situation, Jury jury) {
    private static final int MAX_FURTHER = 6;

    /** @param hazards one for each verdict */
    List<Observation> observations(List<Jury.Verdict> verdicts, List<Hazard> hazards) {
        List<Observation> observations = new ArrayList<>(faults(verdicts, hazards));
        shortfall().ifPresent(observations::add);
        observations.addAll(patterns());
        return observations;
    }

    /** One cause shows at many accesses, so each thread that strays, each end of an array and each array with a race is told once. */
    private List<Observation> faults(List<Jury.Verdict> verdicts, List<Hazard> hazards) {
        Map<List<?>, List<Integer>> byCause = new LinkedHashMap<>();
        Map<List<?>, List<?>> firstStrays = new HashMap<>();
        for (int i = 0; i < verdicts.size(); i++) {
            Incident incident = verdicts.get(i).incident();
            List<?> cause =
                    switch (incident) {
                        case Incident.Overrun overrun ->
                            firstStrays.computeIfAbsent(
                                    List.of(
                                            situation
                                                    .code
                                                    .siteOf(overrun.party())
                                                    .memory(),
                                            overrun.isBelow()),
                                    _ -> List.of(
                                            overrun.party().block(),
                                            overrun.party().thread()));
                        case Incident.Divergence divergence -> List.of(divergence.absent());
                        case Incident.Clash clash ->
                            List.of(situation.code.siteOf(clash.later()).memory());
                    };
            List<Integer> same = byCause.computeIfAbsent(cause, _ -> new ArrayList<>());
            same.add(incident instanceof Incident.Clash clash && clash.update() ? 0 : same.size(), i);
        }
        List<Observation> faults = new ArrayList<>();
        for (List<Integer> same : byCause.values()) {
            Jury.Verdict verdict = verdicts.get(same.getFirst());
            Hazard hazard = hazards.get(same.getFirst());
            List<Reason> notes = verdict.testimony().notes(verdict.incident());
            notes.addAll(
                    likewise(same.stream().map(i -> hazards.get(i).location()).toList()));
            notes.addAll(launch(verdict.survey(), hazard.location()));
            boolean sure =
                    jury.isExact() && verdict.incident() instanceof Incident.Overrun overrun && overrun.leavesMemory();
            faults.add(new Observation(
                    Observation.Topic.valueOf(hazard.kind().name()),
                    sure ? Severity.ERROR : Severity.WARNING,
                    hazard.location(),
                    hazard.message(),
                    notes));
        }
        return faults;
    }

    /** A block that was made up is told at the fault itself. */
    private List<Reason> launch(GridSurvey survey, Location fault) {
        List<Long> block = Testimony.trimmed(survey.trial.block(), survey.trial.block());
        Location place = situation.place();
        if (survey.code.isLoop()) {
            return List.of();
        }
        return List.of(
                place == null || !survey.trial.gridKnown()
                        ? new Reason(
                                new ThreadRemark.BlockOf(block, situation.isBlockSupposed()),
                                place == null ? fault : place)
                        : new Reason(
                                new ThreadRemark.LaunchedHere(Testimony.trimmed(survey.grid, survey.grid), block),
                                place));
    }

    /** The launches of a host loop may cover an array between them. */
    private Optional<Observation> shortfall() {
        if (situation.code.isLoop()
                || situation.hasTurns()
                || situation.isBlockSupposed()
                || !situation.isAllLearnt()) {
            return Optional.empty();
        }
        List<GridSurvey> voters = jury.voters();
        if (voters.isEmpty()) {
            return Optional.empty();
        }
        GridSurvey survey = voters.getLast();
        return Shortfall.of(survey)
                .filter(_ -> jury.persists(
                        Guesses.SMALL, other -> Shortfall.of(other).isPresent()))
                .map(gap -> {
                    MemoryAccess access = survey.code.sites().get(gap.site()).access();
                    Message message = new ThreadFault.Uncovered(
                            access.name(),
                            survey.tallies.get(gap.site()).spreads.size() > 1 ? gap.dimension() : -1,
                            gap.first(),
                            gap.last(),
                            gap.atStart());
                    List<Reason> notes = new ArrayList<>(
                            survey.code.sites().get(gap.site()).origins().get(gap.dimension()));
                    notes.addAll(launch(survey, access.location()));
                    return new Observation(
                            Observation.Topic.UNCOVERED,
                            Severity.NOTE,
                            access.location(),
                            new Testimony(survey, Set.of()).supposing(message),
                            notes);
                });
    }

    /** One for each array, or for each cure that lies in how the threads are laid out, where every survey finds it poor. */
    private List<Observation> patterns() {
        GridSurvey shown = jury.surveys.getFirst();
        Map<Object, List<Observation>> byCause = new LinkedHashMap<>();
        Set<Integer> told = new HashSet<>();
        for (int i = 0; i < shown.tallies.size(); i++) {
            int number = i;
            KernelCode.Site site = shown.code.sites().get(i);
            Message message = told.contains(site.memory()) ? null : new PatternAdvice(shown).on(number);
            if (message != null
                    && jury.surveys.stream().skip(1).allMatch(other -> new PatternAdvice(other).on(number) != null)) {
                told.add(site.memory());
                Location location = site.access().location();
                byCause.computeIfAbsent(
                                message instanceof PatternFault.Scattered scattered
                                                && scattered.cure().isOfThreads()
                                        ? scattered.cure()
                                        : site.memory(),
                                _ -> new ArrayList<>())
                        .add(new Observation(
                                site.access().space() == Space.SHARED
                                        ? Observation.Topic.BANK_CONFLICT
                                        : Observation.Topic.UNCOALESCED,
                                Severity.NOTE,
                                location,
                                jury.pattern(i).doubt() == null ? message : new ThreadRemark.AtUsualSizes(message),
                                launch(shown, location)));
            }
        }
        return byCause.values().stream().map(LaunchReport::asOne).toList();
    }

    private static Observation asOne(List<Observation> alike) {
        Observation first = alike.getFirst();
        List<Reason> notes = likewise(alike.stream().map(Observation::location).toList());
        return new Observation(
                first.topic(),
                first.severity(),
                first.location(),
                first.message(),
                Stream.concat(notes.stream(), first.notes().stream()).toList());
    }

    /** The lines after the first place's. */
    private static List<Reason> likewise(List<Location> places) {
        Set<Integer> lines = new HashSet<>(Set.of(places.getFirst().line()));
        return places.stream()
                .filter(place -> lines.add(place.line()))
                .limit(MAX_FURTHER)
                .map(place -> new Reason(new ThreadRemark.Likewise(), place))
                .toList();
    }
}
