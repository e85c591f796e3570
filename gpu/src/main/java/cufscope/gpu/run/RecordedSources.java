package cufscope.gpu.run;

import cufscope.gpu.trace.CallStacks;
import cufscope.gpu.trace.SourceOutline;
import cufscope.gpu.trace.SourcePlace;
import cufscope.gpu.trace.SourceStamp;
import cufscope.gpu.trace.Trace;
import cufscope.model.facts.FileFact;
import cufscope.model.facts.Id;
import cufscope.model.facts.ScopeFact;
import cufscope.model.index.Index;
import cufscope.model.source.ContinuedLines;
import cufscope.model.source.SourceText;
import cufscope.model.words.Words;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds the analysis's files behind the paths that the compiler saw, which may be another machine's. */
final class RecordedSources {
    private final Index index;
    private final CallStacks stacks;
    private final Map<String, SourceStamp> stamps = new HashMap<>();
    private final Map<String, List<FileFact>> byName;
    private final Map<String, Optional<FileFact>> matches = new LinkedHashMap<>();
    private final Map<String, FileFact> byDigest = new HashMap<>();
    private final Map<String, StatementMap> statements = new HashMap<>();
    private final Map<String, DirectiveMap> directives = new HashMap<>();
    private final Set<String> changed = new TreeSet<>();
    private final Set<String> newer = new TreeSet<>();

    RecordedSources(Trace trace, Index index) {
        this.index = index;
        stacks = trace.stacks();
        trace.stacks().sources().forEach(stamp -> stamps.put(stamp.file(), stamp));
        byName = index.analysis().files().stream().collect(Collectors.groupingBy(file -> Words.fileName(file.path())));
    }

    Optional<FileFact> fileOf(String recorded) {
        return matches.computeIfAbsent(recorded, this::match);
    }

    /** The files in which events were placed, and whose lines still hold. */
    List<FileFact> trusted() {
        return matches.values().stream()
                .flatMap(Optional::stream)
                .filter(file -> !changed.contains(file.path()))
                .distinct()
                .toList();
    }

    /** The main program on the run's stacks, if the analysis follows another. */
    Optional<ScopeFact> otherProgram() {
        List<SourcePlace> places = stacks.places();
        List<ScopeFact> running = index.programs().stream()
                .filter(program -> places.stream().anyMatch(place -> lies(place, program)))
                .toList();
        Id entry = index.forecast().entry();
        boolean followed = entry == null
                || running.stream().anyMatch(program -> program.id().equals(entry));
        return followed ? Optional.empty() : running.stream().findFirst();
    }

    private boolean lies(SourcePlace place, ScopeFact scope) {
        return place.line() >= scope.location().line()
                && place.line() <= scope.lastLine()
                && fileOf(place.file())
                        .filter(file -> file.path().equals(scope.location().file()))
                        .isPresent();
    }

    List<String> changed() {
        return List.copyOf(changed);
    }

    List<String> newerThanBinary() {
        return List.copyOf(newer);
    }

    /** A file that has changed expects nothing, since its lines may have moved. */
    StatementMap statementsOf(FileFact file) {
        return statements.computeIfAbsent(
                file.path(),
                path -> new StatementMap(
                        innerLinesOf(file),
                        changed.contains(path)
                                ? List.of()
                                : index.targetsIn(path).stream()
                                        .flatMap(target -> Expectation.of(target, index).stream())
                                        .toList()));
    }

    DirectiveMap directivesOf(FileFact file) {
        return directives.computeIfAbsent(
                file.path(),
                path -> new DirectiveMap(
                        index.analysis().directives().stream()
                                .filter(each -> each.location().file().equals(path) && !changed.contains(path))
                                .toList(),
                        index));
    }

    BitSet innerLinesOf(FileFact file) {
        return outlineFor(file).map(SourceOutline::innerLines).orElseGet(() -> ContinuedLines.of(file));
    }

    /** It stands in for the text in a bundle without sources. */
    private Optional<SourceOutline> outlineFor(FileFact file) {
        return stacks.outlineOf(file.path()).filter(_ -> file.text().isEmpty());
    }

    private Optional<FileFact> match(String recorded) {
        SourceStamp stamp = stamps.get(recorded);
        Predicate<FileFact> same = file -> file.text().isEmpty()
                ? outlineFor(file).filter(SourceOutline::changed).isEmpty()
                : stamp == null || stamp.digest().equals(SourceStamp.digestOf(file.text()));
        Optional<FileFact> best = byName.getOrDefault(Words.fileName(recorded), List.of()).stream()
                .max(Comparator.comparing((FileFact file) ->
                                file.text().isEmpty() && file.path().equals(recorded))
                        .thenComparing(same::test)
                        .thenComparing(file -> file.path().equals(recorded))
                        .thenComparingInt(file -> sharedEnd(file.path(), recorded)))
                .or(() -> renamed(stamp));
        best.ifPresent(file -> {
            if (!same.test(file)) {
                changed.add(file.path());
            } else if (stamp != null && stamp.newerThanBinary()) {
                newer.add(file.path());
            }
        });
        return best;
    }

    private Optional<FileFact> renamed(@Nullable SourceStamp stamp) {
        if (stamp == null || !SourceText.isFortran(stamp.file())) {
            return Optional.empty();
        }
        if (byDigest.isEmpty()) {
            index.analysis().files().forEach(file -> byDigest.putIfAbsent(SourceStamp.digestOf(file.text()), file));
        }
        return Optional.ofNullable(byDigest.get(stamp.digest()));
    }

    private static int sharedEnd(String one, String other) {
        int shared = 0;
        while (shared < Math.min(one.length(), other.length())
                && one.charAt(one.length() - 1 - shared) == other.charAt(other.length() - 1 - shared)) {
            shared++;
        }
        return shared;
    }
}
