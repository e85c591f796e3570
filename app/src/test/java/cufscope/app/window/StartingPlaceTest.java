package cufscope.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import cufscope.app.Main;
import cufscope.app.cli.Exit;
import cufscope.views.workspace.FilePlace;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code --at}. */
class StartingPlaceTest {
    @TempDir
    Path folder;

    @Test
    void theNameThereIsSelectedAndInSightThoughItsFileIsNamedThroughALink() throws Exception {
        Path real = Files.createDirectory(folder.resolve("src"));
        Files.writeString(real.resolve("a.cuf"), "module a\nend\n");
        Files.writeString(real.resolve("b.cuf"), "\n".repeat(200) + "real, device :: one(2), two(2)\nend\n");
        Path link = Files.createSymbolicLink(folder.resolve("link"), real);
        try (OpenWindow window = new OpenWindow(1280, 800)) {
            window.run(() -> {
                window.main.open(List.of(real));
                window.main.showPlace(FilePlace.parse(link + "/b.cuf:201:26").orElseThrow(), null);
            });
            window.awaitText(".code-area", "two");
            assertThat(window.selectedName()).isEqualTo("two");
            assertThat(window.ask(window.editor()::getCurrentParagraph)).isEqualTo(200);

            window.run(() -> window.main.showPlace(new FilePlace(folder.resolve("other.cuf"), 1, 1), null));
            assertThat(window.notices.getLast().text()).contains("other.cuf is not among the files");
        }
    }

    @Test
    void aFileNameMayHoldColons() {
        assertThat(FilePlace.parse("/a:b/c.cuf:7")).contains(new FilePlace(Path.of("/a:b/c.cuf"), 7, 1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.cuf", "a.cuf:0", "a.cuf:x", "a.cuf:99999999999", "absent.cuf:3"})
    void aBadPlaceIsRefusedByName(String place) {
        StringWriter err = new StringWriter();
        int status = Main.run(new PrintWriter(new StringWriter()), new PrintWriter(err), "--at", place);
        assertThat(status).isEqualTo(Exit.BAD_INPUT);
        assertThat(err.toString()).contains("--at", ".cuf");
    }
}
