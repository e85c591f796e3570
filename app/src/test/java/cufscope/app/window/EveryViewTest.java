package cufscope.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import cufscope.views.common.Theme;
import cufscope.views.lessons.Shelf;
import cufscope.views.workspace.RunPage;
import cufscope.views.workspace.ViewName;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Cell;
import javafx.scene.control.Labeled;
import javafx.scene.text.Text;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Shows every view of every example, and looks for text that is cut short or pushed out of the window. */
class EveryViewTest {
    @ParameterizedTest
    // The headless screen takes no window that is higher than 1,000 pixels.
    @CsvSource({"1280, 720, LIGHT", "1920, 990, DARK"})
    void nothingIsClippedOrLogged(int width, int height, Theme theme) throws Exception {
        try (OpenWindow window = new OpenWindow(width, height)) {
            window.run(() -> window.settings.theme.set(theme));
            List<String> clipped = new ArrayList<>(window.ask(() -> clipped(window, width)));
            for (Shelf.Entry example : Shelf.examples()) {
                window.openExample(example.title());
                for (ViewName view : ViewName.values()) {
                    window.show(view);
                    window.ask(() -> clipped(window, width))
                            .forEach(text -> clipped.add(example.title() + ", " + view + ": " + text));
                }
                if (Shelf.recording(example).isPresent()) {
                    window.show(ViewName.RUN);
                    for (RunPage page : RunPage.values()) {
                        window.run(() -> window.workspace.recordings().choosePage(page));
                        window.ask(() -> clipped(window, width))
                                .forEach(text -> clipped.add(example.title() + ", " + page + ": " + text));
                    }
                }
            }
            assertThat(clipped).isEmpty();
            assertThat(window.notices).isEmpty();
        }
    }

    /** Particles is there to show a derived type, and an array of one earns a note on coalescing. */
    @ParameterizedTest
    @CsvSource({"Heat diffusion, 0", "Waves, 0", "Particles, 1", "Pitfalls, 7", "Dye in a tank, 0"})
    void onlyTheExampleOfMistakesHasProblems(String title, int lines) throws Exception {
        try (OpenWindow window = new OpenWindow(1280, 800)) {
            window.openExample(title);
            assertThat(window.workspace.index().analysis().diagnostics().stream()
                            .map(problem -> problem.location().line())
                            .distinct())
                    .hasSize(lines);
        }
    }

    static boolean isCutShort(Labeled labeled) {
        return labeled.getChildrenUnmodifiable().stream()
                .anyMatch(
                        child -> child instanceof Text drawn && drawn.getText().endsWith(labeled.getEllipsisString()));
    }

    /** A table's cell may be cut short after four lines: it has a tooltip, and its column can be widened. */
    private static List<String> clipped(OpenWindow window, int width) {
        return window.shown("*")
                .flatMap(node -> node instanceof Labeled labeled
                                && !(node instanceof Cell)
                                && !node.getStyleClass().contains("cell-words")
                        ? Stream.of(labeled)
                        : Stream.empty())
                .filter(labeled ->
                        labeled.getText() != null && !labeled.getText().isEmpty())
                .filter(labeled -> isCutShort(labeled)
                        || labeled.localToScene(labeled.getLayoutBounds()).getMaxX() > width)
                .map(Labeled::getText)
                .toList();
    }
}
