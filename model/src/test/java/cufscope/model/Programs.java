package cufscope.model;

import static org.assertj.core.api.Assertions.assertThat;

import cufscope.model.facts.Analysis;
import cufscope.model.facts.Argument;
import cufscope.model.facts.CallSite;
import cufscope.model.facts.Diagnostic;
import cufscope.model.facts.Kernel;
import cufscope.model.facts.NameCase;
import cufscope.model.facts.SymbolFact;
import cufscope.model.options.MemoryMode;
import cufscope.model.options.Options;
import cufscope.model.options.Profile;
import cufscope.model.project.Progress;
import cufscope.model.project.UnreadableInputException;
import cufscope.model.source.SourceFiles;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Analyses Fortran that a test holds in strings. */
public final class Programs {
    public static final Path FOLDER = Path.of("/project").toAbsolutePath();

    private Programs() {}

    public static Analysis analyze(String source) {
        return analyze(source, Options.NONE);
    }

    public static Analysis analyze(String source, Profile profile, MemoryMode memory) {
        return analyze(source, Options.NONE.withProfile(profile).withMemory(memory));
    }

    public static Analysis analyze(String source, Options options) {
        return analyze(Map.of("main.cuf", source), "main.cuf", options);
    }

    public static Analysis analyze(Map<String, String> files, String opened, Options options) {
        Map<Path, String> texts = new HashMap<>();
        files.forEach((name, text) -> texts.put(FOLDER.resolve(name), text));
        try {
            return new Analyzer(SourceFiles.inMemory(texts), FOLDER, Detail.REFERENCES)
                    .analyze(List.of(Path.of(opened)), options, Progress.NONE);
        } catch (UnreadableInputException failure) {
            throw new AssertionError(failure);
        }
    }

    public static SymbolFact symbol(Analysis analysis, String name) {
        List<SymbolFact> named = analysis.symbols().stream()
                .filter(symbol -> symbol.name().equalsIgnoreCase(name))
                .toList();
        assertThat(named).as("symbols named " + name).hasSize(1);
        return named.getFirst();
    }

    public static Kernel kernel(Analysis analysis, String name) {
        return analysis.kernels().stream()
                .filter(kernel -> kernel.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow();
    }

    /** Each as {@code line code}. */
    public static List<String> problems(Analysis analysis) {
        return analysis.diagnostics().stream()
                .map(diagnostic -> diagnostic.location().line() + " " + diagnostic.code())
                .toList();
    }

    public static String resource(String name) {
        try (InputStream in = Programs.class.getResourceAsStream("/" + name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** What must survive a respelling: everything but places, quoted text and the case of names. */
    public static List<Object> essentials(Analysis analysis) {
        return Stream.of(
                        analysis.symbols().stream()
                                .map(symbol -> Arrays.asList(
                                        symbol.id().name(),
                                        symbol.uniqueName(),
                                        symbol.placement(),
                                        symbol.bytes(),
                                        NameCase.foldedDeclaration(symbol.declaration()))),
                        analysis.kernels().stream()
                                .map(kernel -> Arrays.asList(
                                        NameCase.folded(kernel.name()),
                                        kernel.entryName(),
                                        NameCase.folded(kernel.parameters().toString()),
                                        kernel.arguments().stream()
                                                .map(Argument::firType)
                                                .toList())),
                        analysis.calls().stream()
                                .map(call -> Arrays.asList(
                                        call.calleeUniqueName(),
                                        call.arguments().stream()
                                                .map(CallSite.Association::passing)
                                                .toList())),
                        analysis.transfers().stream().map(transfer -> Arrays.asList(transfer.kind(), transfer.bytes())),
                        analysis.allocations().stream()
                                .map(allocation -> Arrays.asList(
                                        NameCase.folded(allocation.object()),
                                        allocation.attribute(),
                                        allocation.bytes())),
                        analysis.diagnostics().stream().map(Diagnostic::code).sorted())
                .<Object>map(Stream::toList)
                .toList();
    }
}
