package cufscope.model.threads;

import cufscope.model.facts.Id;
import cufscope.model.facts.Interior;
import cufscope.model.facts.MemoryAccess;
import cufscope.model.link.Arrival;
import cufscope.model.link.Prospect;
import cufscope.model.messages.Unexamined;
import cufscope.model.values.Formula;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One kernel and the ways to its launches. It keeps its last result, which an assumption that bears on none of them leaves standing. */
final class KernelStudy {
    private static final int MAX_LAUNCHES = 8;
    private static final int MAX_WAYS = 48;

    /** @param interior null if it was not asked for */
    record Result(@Nullable Interior interior, List<Observation> observations) {}

    private final Id id;
    private final Precedents precedents;
    private final boolean pictured;
    private final Map<Arrival, List<Formula>> inputs = new HashMap<>();
    private final @Nullable Translation translation;
    private final @Nullable Unexamined refusal;
    private final List<MemoryAccess> accesses;
    private List<?> lastQuestion = List.of();
    private @Nullable Result lastResult;

    KernelStudy(Id id, Supplier<Translation> translator, Precedents precedents) {
        this.id = id;
        this.precedents = precedents;
        this.pictured = precedents.pictured;
        Translation made = null;
        Unexamined cause = null;
        try {
            made = translator.get();
        } catch (Draft.Refusal refused) {
            cause = refused.cause;
        }
        translation = made;
        refusal = cause;
        accesses = made == null || !pictured ? List.of() : AccessFormulas.accesses(made.code());
    }

    Result result(Prospect prospect, List<Arrival> arrivals) {
        if (translation == null) {
            return new Result(new Interior(id, List.of(), List.of(), refusal), List.of());
        }
        Map<List<?>, Situation> different = new LinkedHashMap<>();
        for (Arrival arrival : arrivals.subList(0, Math.min(MAX_WAYS, arrivals.size()))) {
            List<Formula> given = inputs.computeIfAbsent(
                    arrival,
                    _ -> translation.inputs().stream()
                            .map(input -> input.at(arrival))
                            .toList());
            Situation situation = new Situation(prospect, arrival, translation, given);
            different.putIfAbsent(situation.fingerprint(), situation);
        }
        List<?> question = List.copyOf(different.keySet());
        if (lastResult == null || !question.equals(lastQuestion)) {
            lastResult = examine(List.copyOf(different.values()), arrivals.size() > MAX_WAYS);
            lastQuestion = question;
        }
        return lastResult;
    }

    private Result examine(List<Situation> situations, boolean waysLeft) {
        List<LaunchStudy> studies = precedents.studies(
                id,
                situations.getFirst().code,
                situations.stream().limit(MAX_LAUNCHES).toList());
        Unexamined cause = leftOut(situations, studies, waysLeft);
        List<Observation> observations = studies.stream()
                .flatMap(study -> study.observations().stream())
                .filter(each -> each.topic() != Observation.Topic.UNCOVERED
                        || studies.stream().allMatch(study -> leavesSame(study, each)))
                .toList();
        return new Result(
                pictured
                        ? new Interior(
                                id,
                                accesses,
                                studies.stream()
                                        .flatMap(study -> Stream.ofNullable(study.examination()))
                                        .toList(),
                                cause)
                        : null,
                observations);
    }

    /** Null if all was examined. */
    private static @Nullable Unexamined leftOut(
            List<Situation> situations, List<LaunchStudy> studies, boolean waysLeft) {
        if (studies.isEmpty()) {
            return situations.stream().allMatch(each -> each.openNames().isEmpty())
                    ? new Unexamined.NoValidLaunch()
                    : new Unexamined.NoValuesFit();
        } else if (studies.stream().anyMatch(LaunchStudy::exhausted)) {
            return new Unexamined.OverBudget(GridSurvey.BUDGET);
        }
        return waysLeft || situations.size() > MAX_LAUNCHES ? new Unexamined.ManyLaunches(studies.size()) : null;
    }

    /** Several launches may cover an array between them. */
    private static boolean leavesSame(LaunchStudy study, Observation gap) {
        return study.observations().stream().anyMatch(each -> each.message().equals(gap.message()));
    }
}
