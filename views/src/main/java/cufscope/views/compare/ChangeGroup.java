package cufscope.views.compare;

import cufscope.model.compare.Change;
import cufscope.model.words.Words;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The changes of one kind of thing that have the same first cause. */
record ChangeGroup(List<Change> changes) {
    private static final int MOST_NAMED = 3;
    private static final int NAMES_LETTERS = 60;

    /** In the order of the topics, and the largest group of a topic first. */
    static List<ChangeGroup> of(List<Change> all) {
        return all.stream()
                .collect(Collectors.groupingBy(
                        change -> List.of(change.topic(), change.because().getFirst()),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values()
                .stream()
                .map(ChangeGroup::new)
                .sorted(Comparator.comparing(ChangeGroup::topic)
                        .thenComparingInt(group -> -group.changes().size()))
                .toList();
    }

    Change.Topic topic() {
        return changes.getFirst().topic();
    }

    /** "212 variables: u, v, w and 209 more", with as many names as fit on a line. */
    String title() {
        List<String> subjects =
                changes.stream().map(ChangeGroup::name).distinct().toList();
        int named = MOST_NAMED;
        while (named > 1 && Words.listed(subjects, named).length() > NAMES_LETTERS) {
            named--;
        }
        return Words.count(changes.size(), topic().spelling().replace('-', ' ')) + ": " + Words.listed(subjects, named);
    }

    /** Without the scopes around it, which its place tells. */
    static String name(Change change) {
        return change.subject().replaceFirst("^\\S*::", "");
    }

    /** What all of them say, and so is said once. */
    List<Change.Row> sharedRows() {
        return shared(Change::rows);
    }

    List<String> sharedCauses() {
        return shared(Change::because);
    }

    private <T> List<T> shared(Function<Change, List<T>> part) {
        return part.apply(changes.getFirst()).stream()
                .filter(item ->
                        changes.stream().allMatch(change -> part.apply(change).contains(item)))
                .toList();
    }
}
