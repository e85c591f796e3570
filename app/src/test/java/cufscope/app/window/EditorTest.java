package cufscope.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import cufscope.views.common.Theme;
import java.util.List;
import java.util.concurrent.TimeoutException;
import java.util.function.Predicate;
import javafx.scene.paint.Color;
import org.fxmisc.richtext.TextExt;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.testfx.robot.Motion;

class EditorTest {
    private OpenWindow window;

    @BeforeEach
    void open() throws TimeoutException {
        window = new OpenWindow(1280, 800);
        window.openExample("Heat diffusion");
    }

    @AfterEach
    void close() {
        window.close();
    }

    @Test
    void theChosenNameIsMarkedWhereverItStands() {
        window.click(".outline", "weight");
        window.await(() -> !runs(run -> run.getBackgroundColor() != null).isEmpty());
        assertThat(window.ask(() -> runs(run -> run.getBackgroundColor() != null)))
                .extracting(TextExt::getText)
                .containsExactly("weight", "weight", "weight");
    }

    @Test
    void textThatIsOnShowFollowsTheThemeAndTheZoom() {
        TextExt hot = window.ask(() -> runs(run -> run.getText().equals("hot")).getFirst());
        Color light = (Color) window.ask(hot::getFill);
        double size = window.ask(hot::getFont).getSize();
        window.run(() -> {
            window.settings.theme.set(Theme.DARK);
            window.settings.zoom.set(2);
        });
        assertThat(((Color) window.ask(hot::getFill)).getBrightness()).isGreaterThan(light.getBrightness());
        assertThat(window.ask(hot::getFont).getSize()).isEqualTo(2 * size);
        assertThat(window.ask(hot::getFont).getName()).isEqualTo("JetBrains Mono Bold");
    }

    @Test
    void aProblemIsUnderlined() {
        window.openExample("Pitfalls");
        window.clickSource("h = d + e");
        window.await(() -> !runs(run -> run.getUnderlineColor() != null).isEmpty());
        List<TextExt> underlined = window.ask(() -> runs(run -> run.getUnderlineColor() != null));
        assertThat(String.join("", underlined.stream().map(TextExt::getText).toList()))
                .contains("h = d + e")
                .doesNotContain("program");
    }

    @Test
    void aDoubleClickSelectsOneName() {
        var editor = window.editor();
        window.run(() -> editor.replaceText(0, 0, "! first_1.and.second\n"));
        window.robot.doubleClickOn(window.startOf("rst_1"), Motion.DIRECT);
        assertThat(window.ask(editor::getSelectedText)).isEqualTo("first_1");
    }

    @Test
    void aNameUnderThePointerSaysWhereItLivesUntilThePointerMoves() {
        window.robot.moveTo(window.startOf("weight(2)"), Motion.DIRECT);
        window.awaitText(".tooltip", "constant memory");
        window.robot.moveTo(window.startOf("Heat spreads"), Motion.DIRECT);
        assertThat(window.text(".tooltip")).isEmpty();
    }

    private List<TextExt> runs(Predicate<TextExt> wanted) {
        return window.shown(".paragraph-text > *")
                .filter(TextExt.class::isInstance)
                .map(TextExt.class::cast)
                .filter(wanted)
                .toList();
    }
}
