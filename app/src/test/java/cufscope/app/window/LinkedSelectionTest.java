package cufscope.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import cufscope.model.options.Profile;
import cufscope.views.common.Theme;
import cufscope.views.workspace.ViewName;
import javafx.scene.input.KeyCode;
import org.fxmisc.richtext.GenericStyledArea;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Clicks through the heat example as a user would. */
class LinkedSelectionTest {
    private OpenWindow window;

    @BeforeEach
    void open() throws Exception {
        window = new OpenWindow(1280, 800);
        window.click(".welcome", "Heat diffusion");
    }

    @AfterEach
    void close() {
        window.close();
    }

    @Test
    void aNameInTheSourceIsMarkedInTheViewAndExplained() {
        window.click(".view-tabs", "Kernels");
        window.clickSource("dt * flow");
        assertThat(window.chosenText(".argument")).contains("dt", "f64");
        assertThat(window.chosenText(".byte-cell")).isEqualTo("dt");
        assertThat(window.text(".why")).contains("dt lives in the kernel's parameter block");
        assertThat(window.text(".outline .tree-cell:selected")).contains("relax");
    }

    @Test
    void theOutlineLeadsToTheSourceAndTheMap() {
        window.click(".outline", "weight");
        assertThat(caretLine()).contains("constant :: weight(2)");
        assertThat(window.chosenText(".map-block")).contains("weight", "16 B");
    }

    @Test
    void aBlockOfTheMapSelectsItsRowAndItsDeclaration() {
        window.click(".view-tabs", "Memory");
        window.click(".page-bar", "Variables");
        window.click(".map-region.space-pinned", "picture");
        assertThat(caretLine()).contains("pinned, allocatable :: picture");
        window.click(".segments", "Table");
        assertThat(window.text(".table-row-cell:selected")).contains("picture", "Pinned", "2,097,152");
        window.click(
                window.ask(() -> window.shown(".page-bar .filter").findFirst().orElseThrow()));
        window.robot.write("hist", 0);
        window.settle();
        window.click(".table-view", "history");
        assertThat(window.text(".why")).contains("history lives in managed memory");
    }

    @Test
    void aLaunchLeadsToItsArgumentsAndBackAgain() {
        window.click(".counts", "Kernels");
        window.click(".byte-map", "n");
        window.click(".view-tabs", "Step");
        window.click(".page-bar", "Calls");
        window.click(".association", "hot");
        assertThat(window.text(".inspector")).contains("Descriptor", "32 × 32 = 1,024 blocks");
        window.press(KeyCode.ALT, KeyCode.LEFT);
        assertThat(window.selectedName()).isEqualTo("n");
        window.press(KeyCode.ALT, KeyCode.RIGHT);
        assertThat(window.selectedName()).isEqualTo("hot");
    }

    @Test
    void aUseLeadsToItsDeclaration() {
        window.clickSource("weight(2) * s");
        assertThat(caretLine()).contains("flow =");
        window.press(KeyCode.SHORTCUT, KeyCode.B);
        assertThat(caretLine()).contains("constant :: weight");
    }

    @Test
    void searchFindsASymbolAndAnAction() {
        window.press(KeyCode.SHORTCUT, KeyCode.K);
        window.robot.write("hist", 0);
        window.press(KeyCode.ENTER);
        assertThat(window.selectedName()).isEqualTo("history");
        window.press(KeyCode.SHORTCUT, KeyCode.K);
        window.robot.write("dark", 0);
        window.press(KeyCode.ENTER);
        assertThat(window.settings.theme.get()).isEqualTo(Theme.DARK);
    }

    @Test
    void findCountsMatchesAndMovesToThem() {
        window.press(KeyCode.SHORTCUT, KeyCode.F);
        window.robot.write("HISTORY", 0);
        window.press(KeyCode.ENTER);
        assertThat(window.text(".find-bar")).contains("2 of 4");
        assertThat(caretLine()).contains("allocate(picture");
    }

    @Test
    void switchingTheProfileKeepsTheSelection() {
        window.click(".outline", "hot");
        window.click("#profile", "flang-next");
        window.click(".context-menu", "flang-22  —  " + Profile.FLANG_22.summary());
        assertThat(window.text(".status-bar")).contains("flang 22");
        assertThat(window.text(".why")).contains("hot lives in GPU memory");
    }

    @Test
    void typingInAnExampleAnalysesIt() {
        window.clickSource("stencil(2), total");
        window.press(KeyCode.HOME);
        window.robot.write("real, device :: novel(3); ", 0);
        window.show(ViewName.MEMORY);
        window.awaitText(".map-region.space-global", "novel 12 B");
        assertThat(caretLine()).contains("novel");
    }

    private String caretLine() {
        GenericStyledArea<?, ?, ?> area = window.editor();
        return window.ask(() -> area.getText(area.getCurrentParagraph()));
    }
}
