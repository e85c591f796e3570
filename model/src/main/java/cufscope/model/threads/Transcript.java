package cufscope.model.threads;

import cufscope.model.facts.Location;
import cufscope.model.values.Name;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** All that a {@link Situation} has told. A launch of the same code that answers alike is examined alike. */
final class Transcript {
    /** What it tells unasked. Equal names may be spelled differently. */
    record Facts(
            @Nullable Location place,
            List<Name> open,
            List<String> spellings,
            List<LaunchValue.Role> roles,
            boolean hasTurns,
            boolean allLearnt,
            boolean blockSupposed,
            boolean lacksBlock,
            boolean serial) {}

    private record Request(Guesses guesses, @Nullable List<Long> shape) {}

    private final Facts facts;
    private final Map<Request, @Nullable Trial> trials = new LinkedHashMap<>();
    private final Map<Guesses, Situation.Prospects> prospects = new LinkedHashMap<>();

    Transcript(Facts facts) {
        this.facts = facts;
    }

    void note(Guesses guesses, @Nullable List<Long> shape, @Nullable Trial answer) {
        trials.put(new Request(guesses, shape), answer);
    }

    void note(Guesses guesses, Situation.Prospects answer) {
        prospects.put(guesses, answer);
    }

    boolean holdsFor(Situation other) {
        return facts.equals(other.transcript.facts)
                && trials.entrySet().stream()
                        .allMatch(told -> Objects.equals(
                                told.getValue(),
                                other.trial(
                                        told.getKey().guesses(), told.getKey().shape())))
                && prospects.entrySet().stream().allMatch(told -> told.getValue() == other.prospects(told.getKey()));
    }
}
