package cufscope.views.workspace;

import cufscope.model.Analyzer;
import cufscope.model.Detail;
import cufscope.model.facts.Analysis;
import cufscope.model.options.Options;
import cufscope.model.options.Scenario;
import cufscope.model.project.Progress;
import cufscope.model.project.UnreadableInputException;
import cufscope.model.source.SourceFiles;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Analyses one input again and again, redoing only what changed. Use it on one thread at a time. */
public final class Session {
    private final Input input;
    private final Detail detail;
    private final Supplier<Map<Path, String>> unsaved;
    /** The unsaved text as an analysis began, which typing must not change under it. */
    private final Map<Path, String> overlay = new HashMap<>();

    private @Nullable Analyzer analyzer;
    private @Nullable Options compiledWith;

    public Session(Input input, Detail detail) {
        this(input, detail, Map::of);
    }

    Session(Input input, Detail detail, Supplier<Map<Path, String>> unsaved) {
        this.unsaved = unsaved;
        this.input = input;
        this.detail = detail;
    }

    public Input input() {
        return input;
    }

    public Analysis analyze(Options options, Progress progress) throws UnreadableInputException {
        compiledWith = null;
        Analysis analysis =
                switch (input) {
                    case Input.Recorded recorded -> recorded.analysis();
                    case Input.OnDisk disk -> whileInPlace(disk, options, progress);
                    case Input.Scratch scratch ->
                        analyzer(scratch.files()).analyze(List.of(scratch.folder()), options, progress);
                };
        compiledWith = options.withScenario(Scenario.NONE);
        return analysis;
    }

    /** What was read while a folder was away lacks files and includes, so it is forgotten and read again. */
    private Analysis whileInPlace(Input.OnDisk disk, Options options, Progress progress)
            throws UnreadableInputException {
        List<Path> around = disk.paths().stream()
                .flatMap(path -> Stream.iterate(path, Objects::nonNull, Path::getParent))
                .distinct()
                .toList();
        overlay.clear();
        overlay.putAll(unsaved.get());
        while (true) {
            List<Stamp> before = Stamp.of(around);
            Analysis analysis = analyzer(SourceFiles.disk().overlaid(overlay)).analyze(disk.paths(), options, progress);
            List<Stamp> after = Stamp.of(around);
            if (IntStream.range(0, around.size()).noneMatch(i -> after.get(i).mayHaveMovedSince(before.get(i)))) {
                return analysis;
            }
            analyzer = null;
        }
    }

    /** Reads no file if the options differ from the last only in their scenario. */
    Analysis reevaluate(Options options) throws UnreadableInputException {
        return analyzer != null && options.withScenario(Scenario.NONE).equals(compiledWith)
                ? analyzer.reevaluate(options.scenario())
                : analyze(options, Progress.NONE);
    }

    /** A failed analysis as a sentence for the user. */
    public static String explain(Throwable failure) {
        return switch (failure) {
            case UnreadableInputException _ -> String.valueOf(failure.getMessage());
            case OutOfMemoryError _ -> "There is not enough memory to analyse this. Open a smaller folder.";
            default -> "The analysis failed on a fault in cufscope: " + failure;
        };
    }

    private Analyzer analyzer(SourceFiles files) {
        if (analyzer == null) {
            analyzer = new Analyzer(files, input.folder(), detail);
        }
        return analyzer;
    }
}
