package cufscope.app.commands;

import cufscope.app.cli.AnalysisOptions;
import cufscope.app.cli.CommandFailure;
import cufscope.app.cli.Exit;
import cufscope.app.cli.Refusals;
import cufscope.app.cli.Version;
import cufscope.app.gpu.GpuOptions;
import cufscope.app.report.ChosenLoop;
import cufscope.app.window.WindowLauncher;
import cufscope.gpu.client.GpuTarget;
import cufscope.model.Detail;
import cufscope.model.options.Options;
import cufscope.model.project.UnreadableInputException;
import cufscope.views.workspace.FilePlace;
import cufscope.views.workspace.ViewName;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;

/** {@code cufscope} with no command: the window, or the text report where no window can open. */
@Command(
        name = "cufscope",
        versionProvider = Version.class,
        sortOptions = false,
        customSynopsis = {"cufscope [OPTIONS] [PATH...]", "       cufscope COMMAND [OPTIONS] ..."},
        description = {
            "An inspector for CUDA Fortran.",
            "With no command it opens the window, or prints the text report if there is no display."
        },
        parameterListHeading = "%n",
        commandListHeading = "%nCommands:%n",
        footer = {"%nExamples:", "  cufscope src", "  cufscope --view kernels -DUSE_CUDA --mem managed solver.cuf"})
public final class OpenCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(
            paramLabel = "PATH",
            description = "Sources, a folder, a project file, a .mod file, a compiled binary, a recording or a bundle.")
    private List<Path> paths = new ArrayList<>();

    @Option(
            names = "--view",
            paramLabel = "NAME",
            description = "The view to start in: overview, footprint, step, run, memory, kernels, threads, calls,"
                    + " modules, environment, descriptors, problems, compare or binary.")
    private @Nullable ViewName view;

    @Option(names = "--run", paramLabel = "FILE", description = "A recording to show beside the predictions.")
    private @Nullable Path run;

    @Option(
            names = "--at",
            paramLabel = "FILE:LINE[:COLUMN]",
            description = "The place to show, with what is named there selected. With no PATH, FILE is opened.")
    private @Nullable String at;

    @Mixin
    private AnalysisOptions analysis;

    @Mixin
    private GpuOptions gpu;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    boolean version;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Override
    public Integer call() throws UnreadableInputException {
        for (Path path : paths) {
            if (!Files.exists(path)) {
                throw CommandFailure.badInput("There is no file, folder or command named " + path + ".");
            }
        }
        FilePlace place = at == null ? null : place(at);
        return open(
                paths.isEmpty() && place != null ? List.of(place.file()) : paths,
                place,
                run,
                analysis.options(),
                view,
                gpu.target(),
                spec.commandLine().getOut(),
                spec.commandLine().getErr());
    }

    private static FilePlace place(String text) {
        FilePlace place = FilePlace.parse(text)
                .orElseThrow(() -> CommandFailure.badInput(
                        "--at takes FILE:LINE or FILE:LINE:COLUMN, counted from 1, and not '" + text + "'."));
        if (!Files.isRegularFile(place.file())) {
            throw CommandFailure.badInput("--at names " + place.file() + ", which is no file.");
        }
        return place;
    }

    /** What the command does when it is given nothing but paths that exist. */
    public static int open(List<Path> paths, PrintWriter out, PrintWriter err) throws UnreadableInputException {
        return open(paths, null, null, Options.NONE, null, GpuTarget.LOCAL, out, err);
    }

    private static int open(
            List<Path> paths,
            @Nullable FilePlace place,
            @Nullable Path run,
            Options options,
            @Nullable ViewName view,
            GpuTarget gpu,
            PrintWriter out,
            PrintWriter err)
            throws UnreadableInputException {
        Optional<String> obstacle = WindowLauncher.open(paths, place, run, options, view, gpu);
        if (obstacle.isPresent()) {
            if (paths.isEmpty() && run == null) {
                throw CommandFailure.badInput(obstacle.get() + " Name a PATH for the text report, or try --help.");
            }
            err.println("cufscope: " + obstacle.get() + " Here is the text report.");
            Subject input = Subject.load(paths, run, options, Detail.FACTS, new Refusals(err));
            input.printText(ChosenLoop.of(input.analysis().forecast(), null), out);
        }
        return Exit.DONE;
    }
}
