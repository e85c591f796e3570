package cufscope.model.checks;

import cufscope.model.facts.Reason;
import cufscope.model.messages.Remark;
import cufscope.model.semantics.Layout;
import cufscope.model.semantics.Variable;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Adds up variables against a limit; those of unknown size count as nothing. */
final class Budget {
    private static final int MAX_NOTES = 5;

    /** {@code variable} is the one that crosses the limit, and the notes are the largest. */
    record Overflow(Variable variable, long total, List<Reason> notes) {}

    private Budget() {}

    static long total(List<Variable> variables) {
        return (long) variables.stream().mapToDouble(Budget::size).sum();
    }

    static Optional<Overflow> overflow(List<Variable> variables, long limit) {
        long used = 0;
        for (Variable variable : variables) {
            if (size(variable) > limit - used) {
                return Optional.of(new Overflow(
                        variable,
                        total(variables),
                        variables.stream()
                                .sorted(Comparator.comparingLong(Budget::size).reversed())
                                .limit(MAX_NOTES)
                                .map(large ->
                                        new Reason(new Remark.Takes(large.spelling(), size(large)), large.location()))
                                .toList()));
            }
            used += size(variable);
        }
        return Optional.empty();
    }

    private static long size(Variable variable) {
        return Objects.requireNonNullElse(Layout.dataBytes(variable), 0L);
    }
}
