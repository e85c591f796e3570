package cufscope.lsp;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.Position;
import org.jspecify.annotations.Nullable;

/** "Show in cufscope": starts the window on a file's code base, at a place in the file. */
final class WindowOpener {
    static final String COMMAND = "cufscope.show";

    private final @Nullable Path launcher;
    private final EditorLink editor;

    WindowOpener(@Nullable Path launcher, EditorLink editor) {
        this.launcher = launcher;
        this.editor = editor;
    }

    static Command commandFor(String uri, Position position) {
        return new Command("Show in cufscope", COMMAND, List.of(uri, position.getLine(), position.getCharacter()));
    }

    void show(List<Object> arguments, Codebases codebases, List<String> options) {
        if (!(arguments.size() == 3
                && arguments.get(0) instanceof JsonPrimitive uri
                && arguments.get(1) instanceof JsonPrimitive line
                && arguments.get(2) instanceof JsonPrimitive column
                && line.isNumber()
                && column.isNumber())) {
            throw Requests.invalid(COMMAND + " takes a URI, a line and a character.");
        }
        Path file = Uris.pathOf(uri.getAsString())
                .filter(Files::isRegularFile)
                .orElseThrow(() -> Requests.failed("The window shows saved files only. Save this one first."));
        if (launcher == null) {
            throw Requests.failed(
                    "The window cannot be started, since this server was not started by cufscope's launcher.");
        }
        Path real = Uris.real(file);
        Optional<Codebase> codebase = codebases.speakerFor(real);
        Path folder = codebase.map(Codebase::folder).orElse(Objects.requireNonNull(file.getParent()));
        Path spelled = codebase.flatMap(Codebase::snapshot)
                .flatMap(snapshot -> snapshot.file(real))
                .map(fact -> folder.resolve(fact.path()))
                .orElse(file);
        int saved =
                savedLine(file, Math.max(0, line.getAsInt()), codebases.texts().named(uri.getAsString()));
        List<String> command = new ArrayList<>(List.of(launcher.toString()));
        command.addAll(options);
        command.addAll(List.of("--at", spelled + ":" + (saved + 1) + ":" + (Math.max(0, column.getAsInt()) + 1)));
        command.add(codebase.map(Codebase::target).orElse(file).toString());
        start(command, folder);
    }

    /** The window reads the disk. For a line that is not saved, the nearest above it that is. */
    private static int savedLine(Path file, int line, Optional<OpenText> open) {
        Alignment alignment = open.flatMap(
                        text -> Locator.savedText(file).map(saved -> Alignment.of(saved, text.plain())))
                .orElse(Alignment.SAME);
        return IntStream.iterate(line, above -> above >= 0, above -> above - 1)
                .map(above -> alignment.lineThen(above, -1))
                .filter(found -> found != Alignment.GONE)
                .findFirst()
                .orElse(0);
    }

    private void start(List<String> command, Path folder) {
        try {
            Process window =
                    new ProcessBuilder(command).directory(folder.toFile()).start();
            window.getOutputStream().close();
            Thread.startVirtualThread(() -> watch(window));
        } catch (IOException failure) {
            throw Requests.failed("The window cannot be started: " + failure.getMessage());
        }
    }

    /** Where no window can open, the command prints the text report in its place. */
    private void watch(Process window) {
        CompletableFuture<String> lastWords = CompletableFuture.supplyAsync(
                () -> window.errorReader(UTF_8).lines().reduce("", (_, later) -> later), Thread::startVirtualThread);
        try (InputStream report = window.getInputStream()) {
            if (report.read() >= 0) {
                window.destroy();
                editor.warn(
                        "The window did not open. It needs a display and GTK 3 on the machine that runs the server.");
            } else if (window.onExit().join().exitValue() != 0) {
                editor.warn("The window ended with a failure. " + lastWords.join());
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
