package cufscope.model.compare;

import cufscope.model.compare.Change.Row;
import cufscope.model.facts.Analysis;
import cufscope.model.facts.FileFact;
import cufscope.model.facts.Location;
import cufscope.model.options.Profile;
import cufscope.model.options.Rule;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Only what differs between two analyses.
 *
 * @param settings the options that differ
 * @param changes ordered by topic, then by place
 */
public record Comparison(List<Row> settings, List<Change> changes) {

    public static Comparison of(Analysis before, Analysis after) {
        List<Row> settings = OptionChanges.differing(before.options(), after.options());
        Causes causes = new Causes(
                before.profile(),
                after.profile(),
                settings,
                Stream.of(before, after).flatMap(side -> side.files().stream()).anyMatch(FileFact::commanded));
        Map<List<Object>, Item> earlier = Items.of(before, new Matching(before, after));
        Map<List<Object>, Item> later = Items.of(after, new Matching(after, before));
        List<Change> changes = new ArrayList<>();
        for (List<Object> key : union(earlier.keySet(), later.keySet())) {
            Item was = earlier.get(key);
            Item is = later.get(key);
            List<Row> rows = differingRows(codes(was), codes(is)).stream()
                    .filter(codes -> !differsOnlyInCase(codes, is))
                    .map(codes -> worded(codes, was, is))
                    .toList();
            if (!rows.isEmpty()) {
                Item shown = Objects.requireNonNull(is == null ? was : is);
                changes.add(new Change(
                        shown.topic,
                        shown.subject.words(),
                        shown.subject.code(),
                        shown.location,
                        shown.id,
                        rows,
                        causes.of(was, is)));
            }
        }
        changes.sort(Comparator.comparing(Change::topic).thenComparing(Change::location, Location.ORDER));
        return new Comparison(settings, List.copyOf(changes));
    }

    static List<Row> differingRows(Map<String, String> before, Map<String, String> after) {
        return union(before.keySet(), after.keySet()).stream()
                .map(aspect -> new Row(aspect, before.get(aspect), after.get(aspect)))
                .filter(row -> !Objects.equals(row.before(), row.after()))
                .toList();
    }

    private static Map<String, String> codes(@Nullable Item item) {
        Map<String, String> codes = new LinkedHashMap<>();
        if (item != null) {
            item.aspects.forEach(
                    (name, aspect) -> codes.put(name, aspect.value().code()));
        }
        return codes;
    }

    private static boolean differsOnlyInCase(Row codes, @Nullable Item is) {
        Item.Aspect after = is == null ? null : is.aspects.get(codes.aspect());
        return after != null && after.prose() && after.value().code().equalsIgnoreCase(codes.before());
    }

    private static Row worded(Row codes, @Nullable Item was, @Nullable Item is) {
        Item.Aspect before = was == null ? null : was.aspects.get(codes.aspect());
        Item.Aspect after = is == null ? null : is.aspects.get(codes.aspect());
        Row words = new Row(
                Objects.requireNonNull(after == null ? before : after).name(),
                before == null ? null : before.value().words(),
                after == null ? null : after.value().words());
        return words.equals(codes) ? words : new Row(words.aspect(), words.before(), words.after(), codes);
    }

    private static <T> Set<T> union(Set<T> first, Set<T> second) {
        Set<T> all = new LinkedHashSet<>(first);
        all.addAll(second);
        return all;
    }

    private record Causes(Profile before, Profile after, List<Row> settings, boolean commanded) {

        /** The profiles' rules that bear on it, the other settings that changed, and the reasons that are new. */
        List<String> of(@Nullable Item was, @Nullable Item is) {
            Set<String> sentences = new LinkedHashSet<>();
            Stream.of(was, is)
                    .filter(Objects::nonNull)
                    .flatMap(item -> item.rules.stream())
                    .filter(rule -> before.follows(rule) != after.follows(rule))
                    .forEach(rule -> sentences.add(sentence(rule)));
            // A rule stands for the profile, and names the memory mode itself if that matters.
            Set<String> told = sentences.isEmpty() ? Set.of() : Set.of(OptionChanges.PROFILE, OptionChanges.MEMORY);
            settings.stream()
                    .filter(setting -> !told.contains(setting.aspect()))
                    .forEach(setting -> sentences.add(OptionChanges.sentence(setting)));
            if (settings.isEmpty()) {
                sentences.add(commanded ? "The sources or their compile commands differ." : "The sources differ.");
            }
            List<String> gained = reasonsOnlyOf(is, was);
            sentences.addAll(gained);
            if (gained.isEmpty()) {
                reasonsOnlyOf(was, is).forEach(reason -> sentences.add("No longer: " + reason));
            }
            return List.copyOf(sentences);
        }

        private String sentence(Rule rule) {
            Profile follower = before.follows(rule) ? before : after;
            Profile other = follower == before ? after : before;
            return "Under " + follower.title() + ", not " + other.title() + ": " + rule.statement();
        }

        private static List<String> reasonsOnlyOf(@Nullable Item item, @Nullable Item other) {
            return item == null
                    ? List.of()
                    : item.reasons.stream()
                            .filter(reason ->
                                    other == null || other.reasons.stream().noneMatch(reason::equalsIgnoreCase))
                            .toList();
        }
    }
}
