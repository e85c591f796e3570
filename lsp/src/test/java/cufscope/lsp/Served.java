package cufscope.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** A folder, a server and an editor for each test, and a small program in two files. */
abstract class Served {
    static final String KERNELS = """
            module kernels
              integer, parameter :: tile = 4 * 16
              real, device :: field(1024)
            contains
              attributes(global) subroutine scale(a, n)
                real :: a(*)
                integer, value :: n
                real, shared :: spare(tile)
                spare(threadIdx%x) = 2
                if (threadIdx%x <= n) a(threadIdx%x) = spare(threadIdx%x)
              end subroutine
              subroutine advance()
                call scale<<<1, tile>>>(field, tile)
              end subroutine
            end module
            """;
    static final String MAIN = """
            program main
              use kernels
              real :: host(1024)
              host = 1
              field = host
              call advance()
              host = field
              print *, host(1)
            end program
            """;
    static final String TOO_LARGE = """
            subroutine launch()
              use kernels
              call scale<<<1, 4096>>>(field, 1)
            end subroutine
            """;

    @TempDir
    Path folder;

    ScriptedEditor editor;

    void start(Path... folders) throws IOException {
        start(ScriptedEditor.greeting(folders));
    }

    void start(InitializeParams greeting) throws IOException {
        editor = PipedServer.start().connect();
        editor.greet(greeting);
    }

    /** Gives its URI. */
    String write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return ScriptedEditor.uri(Files.writeString(file, text));
    }

    /** And waits for its analysis. */
    void open(String uri, String text) {
        editor.open(uri, text);
        editor.outline(uri);
    }

    @AfterEach
    void hangUp() throws IOException {
        editor.close();
    }

    /** Of the word that starts the first such stretch of the text. */
    static Range rangeOf(String text, String stretch) {
        int offset = text.indexOf(stretch);
        assertThat(offset).isNotNegative();
        String[] above = text.substring(0, offset).split("\r\n|\r|\n", -1);
        Position start = new Position(above.length - 1, above[above.length - 1].length());
        int length = stretch.replaceFirst("(?s)\\W.*", "").length();
        return new Range(start, new Position(start.getLine(), start.getCharacter() + length));
    }

    static Position at(String text, String stretch) {
        return rangeOf(text, stretch).getStart();
    }

    static org.eclipse.lsp4j.Location place(String uri, String text, String stretch) {
        return new org.eclipse.lsp4j.Location(uri, rangeOf(text, stretch));
    }
}
