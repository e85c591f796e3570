package cufscope.model.link;

import cufscope.model.facts.Reason;
import cufscope.model.flow.Effect;
import cufscope.model.flow.Vertex;
import cufscope.model.messages.Excerpt;
import cufscope.model.messages.WhyValue;
import cufscope.model.semantics.Step;
import cufscope.model.semantics.Value;
import cufscope.model.semantics.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;

/** Notes the statements and constants that a value rests on, while it is worked out, and again when it is recalled. */
final class Trail {
    private static final int MAX_CLUES = 12;

    sealed interface Clue {}

    /** An assignment or an allocation. */
    record SetBy(Vertex.Act act) implements Clue {}

    record Initial(Variable variable) implements Clue {}

    record Traced<T>(T value, List<Clue> clues) {}

    private List<Clue> current = List.of();

    /** The pieces of work that have been done. */
    int work;

    void note(Clue clue) {
        if (current.size() < MAX_CLUES && !current.contains(clue)) {
            List<Clue> longer = new ArrayList<>(current);
            longer.add(clue);
            current = longer;
        }
    }

    <T> T replay(Traced<T> traced) {
        if (current.isEmpty()) {
            current = traced.clues();
        } else if (current.size() < MAX_CLUES && !traced.clues().isEmpty()) {
            traced.clues().forEach(this::note);
        }
        return traced.value();
    }

    /** Its clues are not noted for what is being worked out around it. */
    <T> Traced<T> apart(Supplier<T> work) {
        this.work++;
        List<Clue> outer = current;
        current = List.of();
        Traced<T> traced = new Traced<>(work.get(), current);
        current = outer;
        return traced;
    }

    /** Its work is not counted either, so that a check's questions do not make the program count as large. */
    <T> Traced<T> aside(Supplier<T> question) {
        int done = work;
        Traced<T> answer = apart(question);
        work = done;
        return answer;
    }

    <K, T> T recall(Map<K, Traced<T>> memory, K key, Supplier<T> work) {
        Traced<T> known = memory.get(key);
        if (known == null) {
            known = apart(work);
            memory.put(key, known);
        }
        return replay(known);
    }

    /** For work that may come to ask for its own result, and then gets the stand-in. */
    <K, T> T recall(Map<K, Traced<T>> memory, K key, T standIn, Supplier<T> work) {
        Traced<T> known = memory.putIfAbsent(key, new Traced<>(standIn, List.of()));
        if (known == null) {
            known = apart(work);
            memory.put(key, known);
        }
        return replay(known);
    }

    static List<Reason> reasons(List<Clue> clues) {
        return clues.stream().map(Trail::reason).distinct().toList();
    }

    private static Reason reason(Clue clue) {
        return switch (clue) {
            case SetBy(var act) -> {
                Step step = act.effect() instanceof Effect.Assign assign
                        ? assign.step()
                        : ((Effect.Site) act.effect()).step();
                yield new Reason(
                        new WhyValue.SetBy(
                                ((Effect.Write) act.effect()).target().name(),
                                new Excerpt(step.scope().text(step.place()))),
                        step.location());
            }
            case Initial(var variable) ->
                new Reason(
                        variable.value() instanceof Value.Whole(long whole)
                                ? new WhyValue.Initial(variable.spelling(), variable.isConstant(), whole)
                                : new WhyValue.InitialExpression(
                                        variable.spelling(),
                                        variable.isConstant(),
                                        new Excerpt(
                                                variable.tree().text(Objects.requireNonNull(variable.initializer())))),
                        variable.location());
        };
    }
}
