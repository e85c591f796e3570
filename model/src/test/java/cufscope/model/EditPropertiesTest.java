package cufscope.model;

import static org.assertj.core.api.Assertions.assertThat;

import cufscope.model.facts.Analysis;
import cufscope.model.facts.Diagnostic;
import cufscope.model.options.Feature;
import cufscope.model.options.Options;
import cufscope.model.project.Progress;
import cufscope.model.project.UnreadableInputException;
import cufscope.model.source.SourceFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Edits programs that have faults for every stage, with each module and the main program in a file of its own. */
class EditPropertiesTest {
    private static final List<String> CASES = List.of(
            "faults/arguments",
            "faults/crossing",
            "faults/streams",
            "faults/directive-order",
            "faults/thread-bounds",
            "faults/thread-order",
            "values/time-loop",
            "values/copy-under-callers-loop",
            "values/block-too-large-set-elsewhere");
    private static final Options OPTIONS = Options.NONE.withFeatures(Set.of(Feature.OPENACC));

    private final Map<Path, String> files = new ConcurrentHashMap<>();

    @Property(tries = 16, seed = "4")
    void anySequenceOfEditsLooksAndCancellationsEndsAsAFreshAnalysis(@ForAll long seed)
            throws UnreadableInputException {
        Random random = new Random(seed);
        List<Path> paths = open(random);
        Analyzer kept = analyzer();
        analyse(kept, Progress.NONE);
        FirstLook look = kept.firstLook();
        for (int round = 0; round < 6; round++) {
            for (int edit = random.nextInt(3); edit >= 0; edit--) {
                scramble(paths.get(random.nextInt(paths.size())), random);
                assertThat(look.after(paths)).isSortedAccordingTo(Suppressions.ORDER);
                if (random.nextBoolean()) {
                    cancel(kept);
                }
            }
            assertThat(analyse(kept, Progress.NONE)).isEqualTo(analyse(analyzer(), Progress.NONE));
            look = kept.firstLook();
        }
    }

    @Property(tries = 40, seed = "5")
    void afterNewLinesThatSayNothingTheFirstLookHasEachFindingInItsPlace(@ForAll long seed)
            throws UnreadableInputException {
        Random random = new Random(seed);
        List<Path> paths = open(random);
        Analyzer kept = analyzer();
        analyse(kept, Progress.NONE);
        Path path = paths.get(random.nextInt(paths.size()));
        List<String> lines = new ArrayList<>(files.get(path).lines().toList());
        lines.add(random.nextInt(lines.size()), "! a remark\n".repeat(random.nextInt(3)));
        files.put(path, String.join("\n", lines) + "\n");
        assertThat(places(kept.firstLook().after(paths)))
                .isEqualTo(places(analyse(analyzer(), Progress.NONE).diagnostics()));
    }

    private List<Path> open(Random random) {
        files.clear();
        String text = Programs.resource("cases/" + CASES.get(random.nextInt(CASES.size())) + ".cuf");
        for (String unit : text.split("(?m)^(?=module |program )", -1)) {
            files.put(Programs.FOLDER.resolve("part" + files.size() + ".cuf"), unit + "\n");
        }
        return files.keySet().stream().sorted().toList();
    }

    private void scramble(Path path, Random random) {
        List<String> lines = new ArrayList<>(files.get(path).lines().toList());
        int at = random.nextInt(lines.size());
        String line = lines.get(at);
        switch (random.nextInt(5)) {
            case 0 -> lines.set(at, "");
            case 1 -> lines.add(at, line);
            case 2 -> Collections.swap(lines, at, random.nextInt(lines.size()));
            case 3 -> lines.set(at, line.substring(0, random.nextInt(line.length() + 1)));
            default -> lines.set(at, line.replaceFirst("\\d+", String.valueOf(random.nextInt(3000))));
        }
        files.put(path, String.join("\n", lines) + "\n");
    }

    /** The caller itself reports the last stage, by when the files are done and the link is not. */
    private static void cancel(Analyzer analyzer) throws UnreadableInputException {
        Thread caller = Thread.currentThread();
        try {
            analyse(analyzer, (_, _, _) -> {
                if (Thread.currentThread().equals(caller)) {
                    caller.interrupt();
                }
            });
        } catch (CancellationException asked) {
            assertThat(caller.isInterrupted()).isTrue();
        } finally {
            var _ = Thread.interrupted();
        }
    }

    private Analyzer analyzer() {
        return new Analyzer(SourceFiles.inMemory(files), Programs.FOLDER, Detail.REFERENCES);
    }

    private static Analysis analyse(Analyzer analyzer, Progress progress) throws UnreadableInputException {
        return analyzer.analyze(List.of(Path.of(".")), OPTIONS, progress);
    }

    private static List<String> places(List<Diagnostic> found) {
        return found.stream().map(each -> each.location() + " " + each.code()).toList();
    }
}
