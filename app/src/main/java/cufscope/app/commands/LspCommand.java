package cufscope.app.commands;

import cufscope.app.cli.AnalysisOptions;
import cufscope.app.cli.CommandFailure;
import cufscope.app.cli.Parser;
import cufscope.app.cli.Version;
import cufscope.lsp.CufscopeServer;
import cufscope.lsp.ServerSetup;
import cufscope.model.options.Options;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(
        name = "lsp",
        description = {
            "Serve an editor as a language server.",
            "The editor starts it, and speaks the Language Server Protocol on its standard streams."
        },
        footer = {"%nExamples:", "  cufscope lsp", "  cufscope lsp -DUSE_CUDA --openacc"})
public final class LspCommand implements Callable<Integer> {
    private static final String STDIO = "--stdio";

    @Spec
    private CommandSpec spec;

    @Option(names = STDIO, description = "Accepted for the editors that add it. There is no other transport.")
    boolean stdio;

    @Mixin
    private AnalysisOptions options;

    @Override
    public Integer call() {
        // A wrong option is told here, before an editor waits for an answer.
        var _ = options.options();
        List<String> arguments = spec.root().commandLine().getParseResult().originalArgs().stream()
                .skip(1)
                .filter(word -> !word.equals(STDIO))
                .toList();
        String launcher = System.getProperty("cufscope.launcher");
        ServerSetup setup = new ServerSetup(
                Version.number(), arguments, LspCommand::parse, launcher == null ? null : Path.of(launcher));
        // One stray line on standard output would end the editor's connection.
        System.setOut(System.err);
        return CufscopeServer.serve(
                setup, System.in, new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
    }

    private static Options parse(List<String> words) {
        AnalysisOptions parsed = new AnalysisOptions();
        try {
            Parser.configure(new CommandLine(parsed)).parseArgs(words.toArray(String[]::new));
            return parsed.options();
        } catch (ParameterException | CommandFailure wrong) {
            throw new IllegalArgumentException(wrong.getMessage(), wrong);
        }
    }
}
