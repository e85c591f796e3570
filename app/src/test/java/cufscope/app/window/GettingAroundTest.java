package cufscope.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import cufscope.model.facts.Location;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.robot.Motion;

class GettingAroundTest {
    private static final String LIBRARY = """
            module lib
              integer, parameter :: width = 8
              real, device :: field(width)
            contains
              attributes(global) subroutine fill(a)
                real :: a(width)
                a(1) = 0
              end subroutine
              subroutine advance()
                call fill<<<1, width>>>(field)
              end subroutine
            end module
            """;
    private static final String MAIN = """
            program main
              use lib
              real :: host(width)
              call advance() ! fill it
              host = field
              print *, sqrt(host)
            end program
            """;

    @TempDir
    Path folder;

    private OpenWindow window;

    @BeforeEach
    void open() throws Exception {
        Files.writeString(folder.resolve("lib.cuf"), LIBRARY);
        Files.writeString(folder.resolve("the main.cuf"), MAIN);
        window = new OpenWindow(1280, 800);
        window.run(() -> window.main.open(List.of(folder)));
        window.run(() -> window.workspace.selection().showPlace(Location.ofLine("the main.cuf", 1)));
    }

    @AfterEach
    void close() {
        window.close();
    }

    @Test
    void aKeyAndAClickLeadToADefinitionAndBackLeadsBack() {
        window.clickSource("width)");
        window.press(KeyCode.F12);
        assertThat(caretLine()).contains("parameter :: width");
        window.press(KeyCode.ALT, KeyCode.LEFT);
        assertThat(caretLine()).contains("host(width)");

        window.clickSource("vance()");
        // The headless robot's clicks carry no modifier keys.
        var editor = window.editor();
        window.run(() -> editor.fireEvent(new MouseEvent(
                MouseEvent.MOUSE_CLICKED,
                0,
                0,
                0,
                0,
                MouseButton.PRIMARY,
                1,
                false,
                true,
                false,
                true,
                false,
                false,
                false,
                false,
                false,
                true,
                null)));
        assertThat(caretLine()).contains("subroutine advance");
    }

    @Test
    void theMenuOfANameListsItsUsesThroughDummiesByFile() {
        window.robot.clickOn(window.startOf("ield"), Motion.DIRECT, MouseButton.SECONDARY);
        window.awaitText(".context-menu", "Definition of field");
        window.click(".context-menu", "Uses of field");
        assertThat(window.text(".places"))
                .contains("Uses of field", "4 in 2 files", "lib.cuf 3", "device write", "the main.cuf 1");
        window.click(".places", "Writes");
        window.press(KeyCode.F4);
        assertThat(caretLine()).contains("a(1) = 0");
    }

    @Test
    void callersAreWalkedUpFromASelectionMadeElsewhere() {
        window.click(".outline", "fill");
        window.robot.clickOn(MouseButton.SECONDARY);
        window.awaitText(".context-menu", "Callers of fill");
        window.click(".context-menu", "Callers of fill");
        window.press(KeyCode.DOWN);
        assertThat(caretLine()).contains("call fill");

        window.press(KeyCode.SHORTCUT, KeyCode.H);
        assertThat(window.text(".places")).contains("Callers of advance");
        window.press(KeyCode.F4);
        assertThat(caretLine()).contains("call advance");
    }

    @Test
    void aNameThatIsDefinedNowhereIsSoughtAsAWord() {
        window.clickSource("qrt(");
        window.press(KeyCode.SHORTCUT, KeyCode.B);
        assertThat(window.notices.getLast().text()).startsWith("sqrt has no declaration");
        window.press(KeyCode.SHORTCUT, KeyCode.U);
        assertThat(window.text(".places")).contains("The word sqrt", "1 in 1 file");
    }

    @Test
    void foundTextFollowsAnEdit() {
        var editor = window.editor();
        window.press(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.F);
        window.robot.write("FILL", 0);
        window.awaitText(".places", "3 in 2 files");
        window.run(() -> editor.insertText(0, "! refill\n"));
        window.awaitText(".places", "4 in 2 files");
        window.press(KeyCode.UP);
        assertThat(caretLine()).contains("! fill it");
        window.press(KeyCode.ESCAPE);
        assertThat(window.text(".places")).isEmpty();
    }

    @Test
    void aLineIsGoneToAndOpenedInTheUsersEditor() throws Exception {
        window.press(KeyCode.SHORTCUT, KeyCode.G);
        window.robot.write("x", 0);
        window.press(KeyCode.ENTER);
        assertThat(window.text(".modal")).contains("That is no line");
        window.press(KeyCode.BACK_SPACE);
        window.robot.write("5:10", 0);
        window.press(KeyCode.ENTER);
        assertThat(caretLine()).contains("host = field");

        Path told = Files.createDirectory(folder.resolve(".told")).resolve("arguments");
        Path script = Files.writeString(
                told.resolveSibling("editor"), "printf '[%s]' \"$@\" > \"$0.part\" && mv \"$0.part\" " + told);
        window.run(() -> window.settings.editor.set("sh " + script + " +{line}:{column} {file}"));
        window.press(KeyCode.SHORTCUT, KeyCode.E);
        window.await(() -> Files.exists(told));
        assertThat(told).hasContent("[+5:10][" + folder.resolve("the main.cuf") + "]");

        window.run(() -> window.settings.editor.set("no-such-editor {file}"));
        window.press(KeyCode.SHORTCUT, KeyCode.E);
        assertThat(window.notices.getLast().text()).contains("no-such-editor", "Choose my editor");
    }

    @Test
    void aClickOnTheHighlightedRowOfTheOutlineGoesToItsSourceAgain() {
        window.click(".outline", "advance");
        var editor = window.editor();
        window.run(() -> editor.moveTo(0));
        window.click(".outline", "advance");
        assertThat(caretLine()).contains("subroutine advance");
    }

    private String caretLine() {
        var editor = window.editor();
        return window.ask(() -> editor.getText(editor.getCurrentParagraph()));
    }
}
