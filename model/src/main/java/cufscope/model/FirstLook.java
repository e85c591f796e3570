package cufscope.model;

import cufscope.model.facts.Diagnostic;
import cufscope.model.facts.Message;
import cufscope.model.options.Scenario;
import cufscope.model.project.Inputs;
import cufscope.model.project.Member;
import cufscope.model.project.Members;
import cufscope.model.project.Progress;
import cufscope.model.project.Workers;
import cufscope.model.source.Prescanned;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A program's diagnostics just after an edit, at the cost of one file. That file goes through every stage but the threads on
 * its own, against the modules of a finished analysis. What only the whole program could tell is kept from that analysis.
 *
 * <p>It leaves the analysis as it is, so it may be asked while the next one runs; on one thread at a time.
 */
public final class FirstLook {
    /** The same finding, wherever an edit moves it. */
    private record Gist(String code, String file, Message content) {
        Gist(Diagnostic finding) {
            this(finding.code(), finding.location().file(), finding.content());
        }
    }

    private record Placed(Gist gist, int line, int column) {
        Placed(Diagnostic finding) {
            this(
                    new Gist(finding),
                    finding.location().line(),
                    finding.location().column());
        }
    }

    /** What one file shows on its own, as it was analysed and as it is. */
    private record Revision(Member member, List<Diagnostic> before, List<Diagnostic> after, List<LineShift> shifts) {}

    private final Members program;
    private final Inputs inputs;
    private final Scenario scenario;
    private final Map<Path, FileResult> results;
    private final List<Diagnostic> settled;
    private final Map<Path, Revision> revisions = new HashMap<>();

    FirstLook(
            Members program,
            Inputs inputs,
            Scenario scenario,
            Map<Path, FileResult> results,
            List<Diagnostic> settled) {
        this.program = program;
        this.inputs = inputs;
        this.scenario = scenario;
        this.results = results;
        this.settled = settled;
    }

    /**
     * All of the program's, in order. An included file is looked at in its first includer.
     *
     * @param edited the files that may differ from the analysis; those that do not, or are no part of it, cost nothing
     * @throws java.util.concurrent.CancellationException if the calling thread is interrupted
     */
    public List<Diagnostic> after(Collection<Path> edited) {
        List<Revision> revised = edited.stream()
                .flatMap(path -> program.readerOf(path).stream())
                .distinct()
                .flatMap(this::revision)
                .toList();
        Set<Placed> ofWhole = settled.stream().map(Placed::new).collect(Collectors.toSet());
        Set<Placed> redone = new HashSet<>();
        Set<Gist> overruled = new HashSet<>();
        for (Revision revision : revised) {
            for (Diagnostic finding : revision.before()) {
                if (ofWhole.contains(new Placed(finding))) {
                    redone.add(new Placed(finding));
                } else {
                    overruled.add(new Gist(finding));
                }
            }
        }
        List<Diagnostic> kept = settled.stream()
                .filter(finding -> !redone.contains(new Placed(finding)))
                .toList();
        for (LineShift shift : revised.stream()
                .flatMap(each -> each.shifts().stream())
                .distinct()
                .toList()) {
            kept = kept.stream().flatMap(shift::carry).toList();
        }
        Map<Placed, Diagnostic> all = new LinkedHashMap<>();
        Stream.concat(
                        revised.stream()
                                .flatMap(each -> each.after().stream())
                                .filter(finding -> !overruled.contains(new Gist(finding))),
                        kept.stream())
                .forEach(finding -> all.putIfAbsent(new Placed(finding), finding));
        return all.values().stream().sorted(Suppressions.ORDER).toList();
    }

    /** None for a file that is unchanged, or cannot be read. */
    private Stream<Revision> revision(Path path) {
        FileResult old = Objects.requireNonNull(results.get(path));
        Revision last = revisions.get(path);
        if (program.isCurrent(old.member())) {
            return Stream.empty();
        } else if (last != null && program.isCurrent(last.member())) {
            return Stream.of(last);
        }
        try (Workers workers = new Workers(2)) {
            Supplier<List<Diagnostic>> before = last != null ? last::before : workers.start(() -> onItsOwn(old));
            Member member = workers.call(() -> program.reread(path)).orElse(null);
            if (member == null) {
                return Stream.empty();
            }
            FileResult fresh = resolved(member, workers);
            List<Diagnostic> after = workers.call(() -> onItsOwn(fresh));
            Revision revision = new Revision(member, before.get(), after, shifts(old.member(), member));
            revisions.put(path, revision);
            return Stream.of(revision);
        }
    }

    private FileResult resolved(Member member, Workers workers) {
        Map<Path, Member> reached = program.around(member);
        return new Resolution(reached, Resolution.stillValid(results, reached), workers)
                .results(List.of(member), Detail.DIAGNOSTICS, workers, _ -> {})
                .getFirst();
    }

    private List<Diagnostic> onItsOwn(FileResult result) {
        return Assembly.ofOneFile(result, inputs)
                .analysis(scenario, Progress.NONE)
                .diagnostics();
    }

    private static List<LineShift> shifts(Member old, Member now) {
        Map<String, Prescanned.Reading> readings = new HashMap<>();
        now.file()
                .tree()
                .source()
                .readings()
                .forEach(each -> readings.put(each.source().name(), each));
        return old.file().tree().source().readings().stream()
                .map(Prescanned.Reading::source)
                .flatMap(before -> Stream.ofNullable(readings.get(before.name()))
                        .map(Prescanned.Reading::source)
                        .filter(after -> !after.text().equals(before.text()))
                        .map(after -> LineShift.between(before, after)))
                .toList();
    }
}
