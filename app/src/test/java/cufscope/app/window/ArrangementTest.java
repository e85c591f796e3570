package cufscope.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import cufscope.views.common.Theme;
import cufscope.views.workspace.ViewName;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.paint.Color;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The window's tabs and pages, and what a newcomer and an audience see first. */
class ArrangementTest {
    @Test
    void allTabsFitAt1280AndEachViewsNameLeadsToItsTabAndPage() throws Exception {
        try (OpenWindow window = new OpenWindow(1280, 720)) {
            window.openExample("Dye in a tank");
            assertThat(window.text(".view-tab")).isEqualTo("Overview Memory Step Kernels Problems Build GPU Run");
            assertThat(window.text(".view-tabs")).doesNotContain("…");
            assertThat(window.<Long>ask(
                            () -> window.shown(".view-tabs .tab-down-button").count()))
                    .isZero();
            for (ViewName view : ViewName.values()) {
                window.show(view);
                assertThat(window.text(".view-tab:selected"))
                        .isEqualTo(view.group().title());
                if (view.group().views().size() > 1) {
                    assertThat(window.text(".page-bar > .segments .toggle-button:selected"))
                            .isEqualTo(view == ViewName.CALLS ? "Calls" : view.page());
                }
            }
            window.click(".view-tabs", "Step");
            window.click(".page-bar", "Transfers");
            window.click(".view-tabs", "Overview");
            window.click(".view-tabs", "Step");
            assertThat(window.text(".inspector .table-view")).contains("now = drop", "host to device");

            window.openExample("Heat diffusion");
            assertThat(window.text(".view-tabs")).doesNotContain("Run");
        }
    }

    @Test
    void theOverviewLeadsToTheFootprintOneStepAndTheFirstProblem() throws Exception {
        try (OpenWindow window = new OpenWindow(1280, 720)) {
            window.openExample("Pitfalls");
            assertThat(window.text(".headline"))
                    .containsSubsequence(
                            "Peak of device memory", "One time step", "First problem", "line 8 in amplify");
            assertThat(window.text(".tab-count"))
                    .isEqualTo(""
                            + window.workspace.index().analysis().diagnostics().size());

            window.click(".headline", "Peak of device memory");
            assertThat(window.workspace.viewProperty().get()).isEqualTo(ViewName.FOOTPRINT);
            window.show(ViewName.OVERVIEW);
            window.click(".headline", "See why, and how to mend it →");
            assertThat(window.workspace.viewProperty().get()).isEqualTo(ViewName.PROBLEMS);
            assertThat(window.selectedName()).isEqualTo("host-data-in-device-code");
        }
    }

    @ParameterizedTest
    @CsvSource({"1280, 720, 17", "1760, 990, 23"})
    void presentedTypeGrowsWithTheScreenAndHasNoGreys(int width, int height, double pixels) throws Exception {
        try (OpenWindow window = new OpenWindow(width, height)) {
            window.openExample("Heat diffusion");
            window.run(() -> Theme.LIGHT.presentOn(window.stage.getScene(), 1));
            List<Text> faintest = window.ask(() -> Stream.of(".caption > .text", ".muted > .text", ".code-comment")
                    .flatMap(window::shown)
                    .map(Text.class::cast)
                    .toList());
            assertThat(faintest).isNotEmpty().allSatisfy(text -> {
                assertThat(text.getFont().getSize()).isGreaterThanOrEqualTo(pixels);
                assertThat(((Color) text.getFill()).getBrightness()).isLessThan(0.25);
            });
        }
    }

    @Test
    void aDescriptorsAllocatorIsAWord() throws Exception {
        try (OpenWindow window = new OpenWindow(1280, 720)) {
            window.openExample("Heat diffusion");
            window.show(ViewName.DESCRIPTORS);
            window.awaitText(".members", "extra");
            assertThat(window.text(".members")).containsPattern("(default|device) allocator");
        }
    }
}
