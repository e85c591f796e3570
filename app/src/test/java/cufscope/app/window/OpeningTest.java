package cufscope.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import cufscope.app.Recorded;
import cufscope.app.bundle.Bundle;
import cufscope.gpu.trace.PrivatePart;
import cufscope.views.workspace.ViewName;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.CheckBox;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The user's own files, and bundles made from them. */
class OpeningTest {
    private static final String SOURCE = """
            module m
            #ifdef USE_CUDA
              real, device :: field(8)
            contains
              attributes(global) subroutine k(a) bind(c)
                real :: a(:)
              end subroutine
            #endif
            end module
            """;

    @TempDir
    Path folder;

    private OpenWindow window;
    private Path file;

    @BeforeEach
    void open() throws Exception {
        file = Files.writeString(folder.resolve("m.F90"), SOURCE);
        window = new OpenWindow(1280, 800);
        window.run(() -> window.main.open(List.of(folder)));
        window.click(".inspector", "Try -DUSE_CUDA");
    }

    @AfterEach
    void close() {
        window.close();
    }

    @Test
    void theHintBringsTheKernelsIn() {
        assertThat(window.text(".stat")).contains("1 Kernel ");
        assertThat(window.stage.getTitle()).contains("cufscope");
        assertThat(window.settings.recent).containsExactly(List.of(folder));
    }

    @Test
    void aChangeOnDiskIsShownWithTheSelectionKept() throws Exception {
        window.click(".cards", "k");
        window.clickSource("field");
        Files.writeString(file, "! a new first line\n" + SOURCE.replace("device :: field(8)", "constant :: field(9)"));
        window.awaitText(".why", "field lives in GPU constant memory");
        assertThat(window.text(".code-area")).contains("a new first line");
    }

    @Test
    void otherProfilesShowInPlaceAndSideBySide() {
        window.show(ViewName.KERNELS);
        assertThat(window.text(".argument")).contains("ref<array<?xf32>>", "flang 22");
        window.show(ViewName.COMPARE);
        assertThat(window.text(".before")).contains("ref<array<?xf32>>");
        assertThat(window.text(".after")).contains("box<array<?xf32>>");
    }

    @Test
    void aBundleReopensInEveryViewWithoutItsSources() throws Exception {
        Path bundle = folder.resolve("report.cufscope");
        window.press(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.S);
        window.awaitText(".modal", "manifest.json");
        window.run(() -> ((BundleSheet) window.shown(".modal").findFirst().orElseThrow()).write(bundle));
        window.awaitText(".toast", "Saved");
        window.run(window.workspace::close);
        Files.delete(file);

        window.run(() -> window.main.open(List.of(bundle)));
        window.awaitText(".status-bar", "bundled by cufscope");
        Stream.of(ViewName.values()).forEach(window::show);
        window.show(ViewName.KERNELS);
        assertThat(window.text(".argument")).contains("ref<array<?xf32>>");
        assertThat(window.text(".source-pane")).contains("holds no sources");
    }

    @Test
    void aBundleTakesARecordingsArgumentsOnlyWhenTheyAreChosen() throws Exception {
        Path bundle = folder.resolve("crash.cufscope");
        List<Path> crash = List.of(Recorded.source("forgotten", folder), Recorded.run("forgotten", folder));
        window.run(() -> window.main.open(crash));
        window.awaitText(".root", "never allocated");
        window.press(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.S);
        window.awaitText(".modal", "left out");
        assertThat(window.text(".modal")).doesNotContain("included", "snapshot");

        window.run(() -> window.shown(".check-box")
                .map(CheckBox.class::cast)
                .filter(box -> box.getText().contains("arguments"))
                .forEach(CheckBox::fire));
        window.awaitText(".modal", "included");
        window.run(() -> ((BundleSheet) window.shown(".modal").findFirst().orElseThrow()).write(bundle));
        window.awaitText(".toast", "Saved");

        assertThat(Bundle.read(bundle)
                        .recording()
                        .traces()
                        .getFirst()
                        .withheld()
                        .parts())
                .containsExactly(PrivatePart.ENVIRONMENT);
    }

    @Test
    void aBrokenBundleGetsANoticeAndLeavesTheProgramOpen() throws Exception {
        Path bundle = Files.writeString(folder.resolve("cut.cufscope"), "PK");
        window.run(() -> window.main.open(List.of(bundle)));
        window.awaitText(".toast", "cut.cufscope");
        window.awaitText(".stat", "1 Kernel ");
    }
}
