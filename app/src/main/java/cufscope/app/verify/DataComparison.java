package cufscope.app.verify;

import static cufscope.model.facts.NameCase.folded;

import cufscope.app.verify.Finding.Verdict;
import cufscope.model.facts.DataClause;
import cufscope.model.facts.Directive;
import cufscope.model.facts.Location;
import cufscope.model.messages.WhyMapped;
import cufscope.model.messages.WhyMapped.Cause;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Holds the items of one file's directives against flang's data operations, one variable of one directive at a time. */
final class DataComparison {
    private static final String TOPIC = "data";
    private static final String NO_PASS =
            "flang's implied OpenACC clauses come from fir-opt, which is missing or failed.";

    private record Key(@Nullable Location directive, String variable) {}

    private record Predicted(Directive directive, Directive.Item item) {
        Cause cause() {
            return item.rule().message() instanceof WhyMapped(var cause) ? cause : Cause.UNSEEN;
        }

        /** The clause of a loop in the region is written too, and a rule gives it to the region. */
        boolean isImplied() {
            return item.implied() && cause() != Cause.INNER_CLAUSE;
        }

        boolean is(DataOperation operation) {
            return item.clause() == operation.clause()
                    && (operation.implied() == null || operation.implied() == isImplied());
        }
    }

    private final Map<Key, List<Predicted>> predicted = new LinkedHashMap<>();

    DataComparison(List<Directive> directives) {
        for (Directive directive : directives) {
            Location place = directive.kind() == Directive.Kind.DECLARE ? null : lineOf(directive.location());
            for (Directive.Item item : directive.items()) {
                predicted
                        .computeIfAbsent(new Key(place, folded(item.name()).replace("/", "")), _ -> new ArrayList<>())
                        .add(new Predicted(directive, item));
            }
        }
    }

    List<Finding> unverified() {
        return predicted.values().stream()
                .flatMap(List::stream)
                .map(each -> finding(each, null, Verdict.PREDICTED, null))
                .toList();
    }

    /** @param complete whether the operations hold OpenACC's implied ones */
    List<Finding> against(List<DataOperation> operations, boolean complete) {
        Map<Key, List<DataOperation>> compiled = operations.stream()
                .collect(Collectors.groupingBy(
                        each -> new Key(each.declared() ? null : each.location(), each.variable()),
                        LinkedHashMap::new,
                        Collectors.toList()));
        return Stream.concat(predicted.keySet().stream(), compiled.keySet().stream())
                .distinct()
                .flatMap(key ->
                        compare(predicted.getOrDefault(key, List.of()), compiled.getOrDefault(key, List.of()), complete)
                                .stream())
                .toList();
    }

    private static List<Finding> compare(List<Predicted> items, List<DataOperation> operations, boolean complete) {
        List<Finding> findings = new ArrayList<>();
        List<DataOperation> left = new ArrayList<>(operations);
        List<Predicted> unmatched = new ArrayList<>();
        for (Predicted item : items) {
            // flang drops what a directive says twice.
            DataOperation same = Stream.concat(left.stream(), operations.stream())
                    .filter(item::is)
                    .findFirst()
                    .orElse(null);
            if (same == null) {
                unmatched.add(item);
            } else {
                left.remove(same);
                findings.add(finding(item, same, Verdict.VERIFIED, null));
            }
        }
        for (Predicted item : unmatched) {
            DataOperation rival = left.stream()
                    .filter(each -> each.aside() != Equivalence.INNER_CLAUSE)
                    .findFirst()
                    .orElse(null);
            left.remove(rival);
            findings.add(judged(item, rival, complete));
        }
        for (DataOperation extra : left) {
            Equivalence why = besides(extra, items);
            findings.add(finding(
                    null, extra, why == null ? Verdict.DIFFERENT : Verdict.EXPLAINED, why == null ? null : why.text()));
        }
        return findings;
    }

    private static Finding judged(Predicted item, @Nullable DataOperation rival, boolean complete) {
        if (item.cause() == Cause.UNSEEN) {
            return finding(item, rival, Verdict.PREDICTED, null);
        } else if (!complete
                && rival == null
                && item.isImplied()
                && item.directive().model() == Directive.Model.ACC) {
            return finding(item, null, Verdict.PREDICTED, NO_PASS);
        }
        Equivalence why = between(item, rival);
        return finding(
                item, rival, why == null ? Verdict.DIFFERENT : Verdict.EXPLAINED, why == null ? null : why.text());
    }

    /** Null if a prediction and flang's word for it, or its silence, really differ. */
    private static @Nullable Equivalence between(Predicted item, @Nullable DataOperation rival) {
        if (item.item().clause() == DataClause.LASTPRIVATE
                && rival != null
                && rival.clause().copiesOut()) {
            return Equivalence.LASTPRIVATE;
        } else if (!item.isImplied() || (rival != null && Boolean.FALSE.equals(rival.implied()))) {
            return null;
        }
        return switch (item.cause()) {
            case LOOP_INDEX -> Equivalence.LOOP_INDEX;
            case ENCLOSING, DECLARED ->
                rival == null ? null : whereHeld(item.item().clause(), rival.clause());
            case THROUGH_PARENT -> rival == null ? Equivalence.THROUGH_PARENT : null;
            case WITH_PARENT -> rival == null ? Equivalence.WITH_PARENT : null;
            case CUDA_DATA, MANAGED_MODE, UNIFIED_MODE -> Equivalence.IN_PLACE;
            default -> null;
        };
    }

    private static @Nullable Equivalence whereHeld(DataClause ours, DataClause theirs) {
        if (ours == DataClause.PRESENT && theirs.creates()) {
            return Equivalence.PRESENT_ANYWAY;
        }
        return ours == DataClause.COPY && theirs == DataClause.PRESENT ? Equivalence.UNDER_CONDITION : null;
    }

    /** Null if an operation that is left over should have been predicted. */
    private static @Nullable Equivalence besides(DataOperation extra, List<Predicted> items) {
        boolean implied = !Boolean.FALSE.equals(extra.implied());
        for (Predicted item : items) {
            DataClause clause = item.item().clause();
            if (item.cause() == Cause.LOOP_INDEX && implied) {
                return Equivalence.LOOP_INDEX;
            } else if (clause == DataClause.REDUCTION
                    && extra.clause() == DataClause.COPY
                    && (implied || item.directive().model() == Directive.Model.OMP)) {
                return Equivalence.REDUCTION_COPY;
            } else if (clause == DataClause.PRIVATE && extra.clause() == DataClause.FIRSTPRIVATE && implied) {
                return Equivalence.SHADOWED;
            } else if (clause == DataClause.LASTPRIVATE && extra.clause() == DataClause.PRIVATE) {
                return Equivalence.LASTPRIVATE;
            }
        }
        // A loop's clause names a variable that the region uses, so there must be an item for that.
        return extra.aside() == Equivalence.REDUCTION_COPY && items.isEmpty() ? null : extra.aside();
    }

    private static Finding finding(
            @Nullable Predicted item, @Nullable DataOperation operation, Verdict verdict, @Nullable String reason) {
        String ours = item == null ? null : words(item.item().clause(), item.isImplied());
        String theirs = operation == null ? null : words(operation.clause(), Boolean.TRUE.equals(operation.implied()));
        return new Finding(
                TOPIC,
                item != null
                        ? folded(item.item().name())
                        : Objects.requireNonNull(operation).variable(),
                item != null
                        ? item.directive().location()
                        : Objects.requireNonNull(operation).location(),
                verdict,
                ours,
                verdict == Verdict.VERIFIED ? ours : theirs,
                operation == null ? null : operation.ir(),
                reason,
                item == null ? null : item.item().id());
    }

    private static String words(DataClause clause, boolean implied) {
        return (implied ? "implied " : "") + clause.spelling();
    }

    private static Location lineOf(Location location) {
        return Location.ofLine(location.file(), location.line());
    }
}
