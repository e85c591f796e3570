package cufscope.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import cufscope.app.cli.CommandFailure;
import cufscope.app.cli.Parser;
import cufscope.app.commands.BundleCommand;
import cufscope.app.commands.CheckCommand;
import cufscope.app.commands.CompletionCommand;
import cufscope.app.commands.DiffCommand;
import cufscope.app.commands.ExplainCommand;
import cufscope.app.commands.ImportCommand;
import cufscope.app.commands.LspCommand;
import cufscope.app.commands.ManualCommand;
import cufscope.app.commands.OpenCommand;
import cufscope.app.commands.RecordCommand;
import cufscope.app.commands.ReportCommand;
import cufscope.app.commands.UsesCommand;
import cufscope.app.commands.VerifyCommand;
import cufscope.app.gpu.GpuCommands;
import cufscope.model.project.UnreadableInputException;
import java.io.File;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The entry point: picks the command and turns its outcome into an exit code. */
public final class Main {
    /** These describe the others, so they need them all. */
    private static final List<Class<?>> DOCUMENTING = List.of(CompletionCommand.class, ManualCommand.class);

    private Main() {}

    public static void main(String[] arguments) {
        StandardOutput stream = new StandardOutput();
        PrintWriter err = new PrintWriter(System.err, true, UTF_8);
        int status = run(new PrintWriter(stream, false, UTF_8), err, arguments);
        String loss = stream.loss();
        System.exit(loss == null ? status : Parser.failed(CommandFailure.badInput("Cannot write: " + loss), err));
    }

    /** Runs one command line in this process. */
    public static int run(PrintWriter out, PrintWriter err, String... arguments) {
        try {
            // The parser would add a fifth of a second to the window's start.
            if (Stream.of(arguments).allMatch(Main::isPlainPath)) {
                return OpenCommand.open(Stream.of(arguments).map(Path::of).toList(), out, err);
            }
            return commandLine(arguments[0]).setOut(out).setErr(err).execute(arguments);
        } catch (UnreadableInputException | RuntimeException | OutOfMemoryError | StackOverflowError failure) {
            return Parser.failed(failure, err);
        } finally {
            out.flush();
            err.flush();
        }
    }

    private static boolean isPlainPath(String argument) {
        return !argument.startsWith("-")
                && new File(argument).exists()
                && (argument.contains(".")
                        || commands().stream()
                                .noneMatch(command -> nameOf(command).equals(argument)));
    }

    private static String nameOf(Class<?> command) {
        return command.getAnnotation(Command.class).name();
    }

    /** Describing a command to picocli takes milliseconds, so only the one that is named gets described. */
    private static CommandLine commandLine(String firstArgument) {
        List<Class<?>> all = commands();
        List<Class<?>> named = all.stream()
                .filter(command -> !DOCUMENTING.contains(command))
                .filter(command -> nameOf(command).equals(firstArgument))
                .toList();
        CommandLine line = new CommandLine(new OpenCommand());
        (named.isEmpty() ? all : named).forEach(line::addSubcommand);
        return Parser.configure(line);
    }

    private static List<Class<?>> commands() {
        List<Class<?>> commands = new ArrayList<>(List.of(
                ReportCommand.class,
                CheckCommand.class,
                ImportCommand.class,
                UsesCommand.class,
                ExplainCommand.class,
                DiffCommand.class,
                VerifyCommand.class));
        commands.addAll(GpuCommands.all());
        commands.add(RecordCommand.class);
        commands.add(BundleCommand.class);
        commands.add(LspCommand.class);
        commands.addAll(DOCUMENTING);
        return commands;
    }
}
