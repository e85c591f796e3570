package cufscope.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import cufscope.app.Trodden;
import cufscope.app.bundle.Bundle;
import cufscope.model.facts.Remedy;
import cufscope.model.options.Options;
import cufscope.views.workspace.Input;
import cufscope.views.workspace.Request;
import cufscope.views.workspace.ViewName;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.IndexedCell;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import org.fxmisc.richtext.TextExt;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProblemPageTest {
    @TempDir
    Path folder;

    private OpenWindow window;

    @BeforeEach
    void start() throws TimeoutException {
        window = new OpenWindow(1280, 900);
    }

    @AfterEach
    void close() {
        window.close();
    }

    @Test
    void theStepsAreClickedAndWalkedAndNumberedInTheGutter() throws Exception {
        Path bundle = Trodden.bundle(folder, true);
        open(new Input.Recorded(bundle, Bundle.read(bundle).analysis(), ""));

        window.click(".path", "1");
        assertThat(caretLine()).isEqualTo(11);
        assertThat(window.chosenText(".path-step")).startsWith("1 ");
        assertThat(window.text(".gutter .step-number").split(" ")).containsExactlyInAnyOrder("1", "2", "3");

        window.press(KeyCode.DOWN);
        assertThat(caretLine()).isEqualTo(10);
        window.press(KeyCode.DOWN);
        window.press(KeyCode.DOWN);
        assertThat(window.chosenText(".path-step")).startsWith("3 ");

        window.click(".gutter", "2");
        assertThat(window.chosenText(".path-step")).startsWith("2 ");
        assertThat(window.text(".remedy")).contains("A bundle's sources are read-only.");

        window.run(window.workspace.selection()::clear);
        assertThat(window.text(".gutter .step-number")).isNotEmpty();
        window.show(ViewName.MEMORY);
        assertThat(window.text(".gutter .step-number")).isEmpty();
    }

    @Test
    void aRemedyIsAppliedAndUndoneInTheEditor() {
        open(new Input.Scratch("p", Map.of("p.cuf", Trodden.SOURCE)));
        var editor = window.editor();

        window.click(".remedy", "Apply");
        assertThat(window.ask(() -> editor.getText())).isEqualTo(Trodden.SOURCE.replace("r :: n", "r, value :: n"));
        window.awaitText(".inspector", "No problems");

        window.press(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(window.ask(() -> editor.getText())).isEqualTo(Trodden.SOURCE);
        window.awaitText(".remedy", "Add VALUE");
    }

    @Test
    void aRemedyIsRefusedOnceTheTextHasChanged() {
        open(new Input.Scratch("p", Map.of("p.cuf", Trodden.SOURCE)));
        var editor = window.editor();
        Remedy remedy = window.ask(() ->
                window.workspace.index().analysis().diagnostics().getFirst().remedy());

        window.run(() -> {
            editor.insertText(0, "\n");
            window.workspace.requests().send(new Request.ApplyRemedy(remedy));
        });

        assertThat(window.ask(() -> editor.getText())).isEqualTo("\n" + Trodden.SOURCE);
        assertThat(window.notices.getLast().text()).contains("has changed since it was analysed");
    }

    @Test
    void aRemedyForTheUsersFileIsCopiedOrAppliedAndThenSaved() throws Exception {
        String stored = Trodden.SOURCE.replace("\n", "\r\n");
        Path file = Files.writeString(folder.resolve("p.cuf"), stored);
        open(Input.OnDisk.of(List.of(file)));

        // A file that was just written may be read again at any moment, so no pointer travels to the buttons.
        window.run(() -> window.shown(".remedy .button").toList().forEach(button -> ((Button) button).fire()));

        window.awaitText(".inspector", "No problems");
        assertThat(window.ask(() -> Clipboard.getSystemClipboard().getString()))
                .startsWith("--- a/p.cuf\n+++ b/p.cuf\n@@ -1,7 +1,7 @@\n module m")
                .contains("\n-    integer :: n", "\n+    integer, value :: n");
        assertThat(Files.readString(file)).isEqualTo(stored);
        window.press(KeyCode.SHORTCUT, KeyCode.S);
        assertThat(Files.readString(file)).isEqualTo(stored.replace("r :: n", "r, value :: n"));
    }

    @Test
    void eachOfTwoProblemsOnALineIsUnderlinedAndSelectedFromEverywhere() throws Exception {
        try (InputStream source = Trodden.class.getResourceAsStream("two-problems-one-line.cuf")) {
            open(new Input.Scratch("p", Map.of("p.cuf", new String(source.readAllBytes(), StandardCharsets.UTF_8))));
        }
        window.clickSource("y)");
        assertThat(window.text(".inspector .page"))
                .startsWith("In the call of 'k', 'y'")
                .contains("p.cuf:11 in p");
        assertThat(window.ask(() -> window.shown(".paragraph-text > *")
                        .filter(node -> node instanceof TextExt run && run.getUnderlineColor() != null)
                        .map(run -> ((TextExt) run).getText())
                        .toList()))
                .containsExactly("x", "y");

        Supplier<Node> mark = () -> window.ask(() -> window.shown(".gutter-mark")
                .filter(node -> node.getAccessibleText().contains("each in turn"))
                .findFirst()
                .orElseThrow());
        window.click(mark.get());
        assertThat(selectedColumn()).isEqualTo(20);
        window.click(mark.get());
        assertThat(selectedColumn()).isEqualTo(23);
        window.press(KeyCode.SHIFT, KeyCode.F2);
        assertThat(selectedColumn()).isEqualTo(20);
        window.click(row(1));
        assertThat(selectedColumn()).isEqualTo(23);
    }

    @Test
    void theFirstRowIsAFaultOfTheFollowedProgramAndAClickOnItGoesThereEachTime() {
        String fault = "program %s\nreal, device :: d(4)\n%sprint *, d\nend\n";
        open(new Input.Scratch(
                "p",
                Map.of(
                        "a/broken.F90",
                        "#include \"absent.h\"\nmodule m\nuse m\nend\n",
                        "a/unused.cuf",
                        "module u\nreal, device :: d(4)\ncontains\nsubroutine s\nprint *, d\nend\nend\n",
                        "a/stray.f90",
                        "subroutine t\nx = (1\nend\n",
                        "b/other.cuf",
                        fault.formatted("other", ""),
                        "c/busy.cuf",
                        fault.formatted("busy", "d = 0\nd = 1\n"))));
        assertThat(window.text(".problem-place")).isEqualTo("c/busy.cuf:5 in busy");
        var editor = window.editor();
        for (int click = 0; click < 2; click++) {
            window.run(() -> editor.moveTo(0));
            window.click(row(0));
            assertThat(caretLine()).isEqualTo(5);
        }
    }

    private Node row(int index) {
        return window.ask(() -> window.shown(".table-row-cell")
                .filter(row -> ((IndexedCell<?>) row).getIndex() == index)
                .findFirst()
                .orElseThrow());
    }

    private int selectedColumn() {
        return window.ask(() -> window.workspace.selection().target().location().column());
    }

    private void open(Input input) {
        window.run(() -> window.workspace.open(input, Options.NONE));
        window.show(ViewName.PROBLEMS);
    }

    private int caretLine() {
        return window.ask(window.editor()::getCurrentParagraph) + 1;
    }
}
