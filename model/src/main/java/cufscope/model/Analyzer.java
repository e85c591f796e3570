package cufscope.model;

import cufscope.model.facts.Analysis;
import cufscope.model.facts.MacroFact;
import cufscope.model.options.Options;
import cufscope.model.options.Scenario;
import cufscope.model.project.Inputs;
import cufscope.model.project.Member;
import cufscope.model.project.Members;
import cufscope.model.project.Progress;
import cufscope.model.project.UnreadableInputException;
import cufscope.model.project.Workers;
import cufscope.model.source.SourceFiles;
import cufscope.model.threads.Precedents;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns paths into an {@link Analysis}. Keep one to have only what changed analysed again; use it on one thread at a time. */
public final class Analyzer {
    private final SourceFiles files;
    private final Path workingFolder;
    private final Detail detail;
    private final int threads;
    private final Precedents precedents;
    private @Nullable Members lastProgram;
    private @Nullable Assembly lastAssembly;
    private @Nullable FirstLook firstLook;
    private MacroTrials.Outcome trials = MacroTrials.Outcome.NONE;
    private Map<Path, FileResult> lastResults = Map.of();

    public Analyzer(SourceFiles files, Path workingFolder, Detail detail) {
        this(files, workingFolder, detail, Runtime.getRuntime().availableProcessors());
    }

    Analyzer(SourceFiles files, Path workingFolder, Detail detail, int threads) {
        this.files = files;
        this.workingFolder = workingFolder.toAbsolutePath().normalize();
        this.detail = detail;
        this.threads = threads;
        this.precedents = new Precedents(detail != Detail.DIAGNOSTICS);
    }

    /** @throws CancellationException if the calling thread is interrupted */
    public Analysis analyze(List<Path> paths, Options options, Progress progress) throws UnreadableInputException {
        firstLook = null;
        Inputs inputs = Inputs.gather(paths, options, files, workingFolder);
        Members program = new Members(inputs, files, workingFolder, lastProgram);
        try (Workers workers = new Workers(threads)) {
            program.load(workers, progress);
            Map<Path, Member> members = program.members();
            lastResults = results(members, workers, progress);
            lastProgram = program;
            List<MacroFact> macros = TestedMacros.of(members, lastResults);
            trials = MacroTrials.run(program, lastResults.values(), macros, trials, workers);
            Assembly assembly = Assembly.ofProgram(
                    lastResults.values(), inputs, program.diagnostics(), macros, trials, detail, precedents);
            lastAssembly = assembly;
            progress.at("Following the program", 0, 0);
            Analysis analysis = workers.call(() -> assembly.analysis(options.scenario(), progress));
            firstLook = new FirstLook(program, inputs, options.scenario(), lastResults, analysis.diagnostics());
            return analysis;
        }
    }

    /** For edits to the program that was just analysed. Keep it, to ask it while the next analysis runs. */
    public FirstLook firstLook() {
        return Objects.requireNonNull(firstLook, "the last analysis did not end");
    }

    /**
     * The last analysis under another scenario. No file is read, and only another entry has the program followed again.
     *
     * @param given the user's own, which goes over the project file's
     */
    public Analysis reevaluate(Scenario given) {
        Assembly assembly = Objects.requireNonNull(lastAssembly, "nothing has been analysed");
        try (Workers workers = new Workers(1)) {
            return workers.call(() -> assembly.analysis(given, Progress.NONE));
        }
    }

    private Map<Path, FileResult> results(Map<Path, Member> members, Workers workers, Progress progress) {
        Map<Path, FileResult> kept = Resolution.stillValid(lastResults, members);
        List<Member> work = members.values().stream()
                .filter(member -> !kept.containsKey(member.file().path()))
                .toList();
        Iterator<FileResult> fresh = new Resolution(members, kept, workers)
                .results(work, detail, workers, done -> progress.at("Analysing", done, work.size()))
                .iterator();
        Map<Path, FileResult> results = LinkedHashMap.newLinkedHashMap(members.size());
        members.keySet().forEach(path -> results.put(path, kept.containsKey(path) ? kept.get(path) : fresh.next()));
        return results;
    }
}
