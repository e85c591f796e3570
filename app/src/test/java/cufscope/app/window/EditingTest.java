package cufscope.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import cufscope.model.facts.Location;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.input.KeyCode;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Editing the user's own files. */
class EditingTest {
    private static final String SOURCE = "module m\n  real :: field(8)\n  ! between\n  real :: other(8)\nend module\n";
    private static final String EDITED = SOURCE.replace("real :: field", "real,device :: field");

    @TempDir
    Path folder;

    private OpenWindow window;
    private Path file;

    @BeforeEach
    void type() throws Exception {
        file = Files.writeString(folder.resolve("m.cuf"), onDisk(SOURCE));
        window = new OpenWindow(1280, 800);
        window.run(() -> window.main.open(List.of(folder)));
        var editor = window.editor();
        window.run(() -> {
            editor.requestFocus();
            editor.insertText(1, 6, ",device");
        });
        awaitAnalysed(EDITED);
    }

    @AfterEach
    void close() {
        window.close();
    }

    @Test
    void typingIsAnalysedAndReachesTheFileOnlyWhenSavedAndCanBeUndoneAfter() throws Exception {
        window.robot.write("x", 0);
        awaitAnalysed(EDITED.replace("device", "devicex"));
        window.press(KeyCode.BACK_SPACE);
        assertThat(window.text(".source-pane .tab")).isEqualTo("m.cuf •");
        assertThat(Files.readString(file)).isEqualTo(onDisk(SOURCE));

        window.press(KeyCode.SHORTCUT, KeyCode.S);
        assertThat(Files.readString(file)).isEqualTo(onDisk(EDITED));
        assertThat(window.text(".source-pane .tab")).isEqualTo("m.cuf");

        window.press(KeyCode.F5);
        for (int change = 0; change < 3; change++) {
            window.press(KeyCode.SHORTCUT, KeyCode.Z);
        }
        awaitAnalysed(SOURCE);
        window.press(KeyCode.SHORTCUT, KeyCode.S);
        assertThat(Files.readString(file)).isEqualTo(onDisk(SOURCE));
    }

    @Test
    void aChangeOnDiskIsMergedAndNeitherSideIsLost() throws Exception {
        Files.writeString(file, onDisk(SOURCE.replace("other(8)", "other(9)")));
        window.awaitText(".disk-bar", "has changed on disk");
        assertThat(text()).isEqualTo(EDITED);

        window.press(KeyCode.SHORTCUT, KeyCode.S);
        assertThat(window.text(".toast")).contains("was not saved");

        window.click(".disk-bar", "Merge the two");
        assertThat(window.text(".toast")).doesNotContain("was not saved");
        window.run(window.editor()::requestFocus);
        window.press(KeyCode.SHORTCUT, KeyCode.Z);
        window.press(KeyCode.SHORTCUT, KeyCode.S);
        assertThat(Files.readString(file)).isEqualTo(onDisk(EDITED.replace("other(8)", "other(9)")));
    }

    @Test
    void untilAnEditIsAnalysedNoMarkStandsOnALineThatHasMoved() {
        var editor = window.editor();
        assertThat(window.text(".gutter-mark")).contains("D");
        assertThat(window.ask(() -> {
                    editor.insertText(0, "\n");
                    window.stage.getScene().getRoot().applyCss();
                    window.stage.getScene().getRoot().layout();
                    return window.textNow(".gutter-mark");
                }))
                .isEmpty();
        window.awaitText(".gutter-mark", "D");
    }

    @Test
    void theTextOfAFileThatIsDeletedStays() throws Exception {
        Files.writeString(folder.resolve("n.cuf"), "module n\nend\n");
        Files.delete(file);
        window.awaitText(".disk-bar", "no longer on disk");
        assertThat(text()).isEqualTo(EDITED);
    }

    @Test
    void everyWayOutAsksFirst() throws Exception {
        Path other = Files.createDirectory(folder.resolve(".other"));
        Files.writeString(other.resolve("o.cuf"), "end\n");
        List<Runnable> ways = List.of(
                () -> window.press(KeyCode.SHORTCUT, KeyCode.W),
                () -> window.press(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.W),
                () -> window.press(KeyCode.SHORTCUT, KeyCode.N),
                () -> window.press(KeyCode.SHORTCUT, KeyCode.Q),
                () -> window.click(window.ask(() -> window.shown(".source-pane .tab-close-button")
                        .findFirst()
                        .orElseThrow())),
                () -> window.run(
                        () -> window.stage.fireEvent(new WindowEvent(window.stage, WindowEvent.WINDOW_CLOSE_REQUEST))),
                () -> window.openExample("Waves"),
                () -> window.run(() -> window.main.open(List.of(other))));
        for (Runnable way : ways) {
            way.run();
            assertThat(window.text(".modal")).contains("m.cuf has unsaved changes");
            window.press(KeyCode.ESCAPE);
            assertThat(text()).isEqualTo(EDITED);
        }

        ways.getLast().run();
        window.click(".modal", "Save");
        window.awaitText(".source-pane .tab", "o.cuf");
        assertThat(Files.readString(file)).isEqualTo(onDisk(EDITED));
    }

    @Test
    void aSaveThatIsRefusedKeepsTheWindowOpen() throws Exception {
        Files.writeString(file, "! theirs\n" + SOURCE);
        window.awaitText(".disk-bar", "has changed on disk");
        window.press(KeyCode.SHORTCUT, KeyCode.Q);
        window.click(".modal", "Save");
        assertThat(window.ask(window.stage::isShowing)).isTrue();
        assertThat(text()).isEqualTo(EDITED);

        window.press(KeyCode.SHORTCUT, KeyCode.W);
        window.click(".modal", "Discard");
        awaitAnalysed("! theirs\n" + SOURCE);
        assertThat(file).hasContent("! theirs\n" + SOURCE);
    }

    @Test
    void anUnsavedTabIsNotClosedToMakeRoom() throws Exception {
        for (int more = 0; more < 9; more++) {
            Files.writeString(folder.resolve("f" + more + ".cuf"), "module f" + more + "\nend\n");
        }
        window.press(KeyCode.F5);
        window.run(() -> IntStream.range(0, 9)
                .forEach(more -> window.workspace.selection().showPlace(Location.ofLine("f" + more + ".cuf", 1))));
        window.run(() -> window.workspace.selection().showPlace(Location.ofLine("m.cuf", 1)));
        window.run(window.editor()::undo);
        assertThat(text()).isEqualTo(SOURCE);
    }

    private String text() {
        var editor = window.editor();
        return window.ask(() -> editor.getText());
    }

    private void awaitAnalysed(String text) {
        window.await(() ->
                window.workspace.index().file("m.cuf").orElseThrow().text().equals(text));
        window.settle();
    }

    private static String onDisk(String text) {
        return "\uFEFF" + text.replace("\n", "\r\n");
    }
}
