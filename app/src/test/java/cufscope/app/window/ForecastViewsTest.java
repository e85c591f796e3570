package cufscope.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import cufscope.app.Run;
import cufscope.app.bundle.Bundle;
import cufscope.app.verify.InstalledFlang;
import cufscope.model.index.Target;
import cufscope.model.options.MemoryMode;
import cufscope.model.project.ProjectFile;
import cufscope.resources.Resources;
import cufscope.views.workspace.ViewName;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Types assumptions into the window, and reads the figures off it. */
class ForecastViewsTest {
    @TempDir
    Path folder;

    @Test
    void eachKeyUpdatesTheFootprintAndTheFieldKeepsTheKeyboard() throws Exception {
        try (OpenWindow window = new OpenWindow(1280, 800)) {
            window.openExample("Waves");
            assertThat(window.text(".headline")).contains("depends on nx and ny", "4 launches");
            long edition = window.workspace.edition();
            window.show(ViewName.FOOTPRINT);
            type(window, "Value of nx", "1022");
            type(window, "Value of ny", "1022");
            // Three arrays of 8 MiB, and one of 4 * 1022 * 1022 bytes.
            assertThat(window.text(".inspector")).contains("29,343,760 B");
            type(window, "GPU memory", "16M");
            assertThat(window.text(".inspector")).contains("Does not fit in 16 MiB", "nx ≤ 583");
            type(window, "Value of nx", "x");
            assertThat(window.text(".inspector")).contains("depends on nx");
            assertThat(window.workspace.edition()).as("no file was read again").isEqualTo(edition);
        }
    }

    @Test
    void aStepsRowSelectsItsLine() throws Exception {
        try (OpenWindow window = new OpenWindow(1280, 800)) {
            window.openExample("Waves");
            window.show(ViewName.STEP);
            type(window, "Value of nx", "128");
            assertThat(window.text(".step-totals")).contains("4 Launches", "1 KiB To the device", "1 KiB To the host");
            window.click(".step-totals", "To the host");
            assertThat(window.text(".step-table")).doesNotContain("ripple");
            window.click(".step-table", "shore = now(1:nx, ny)");
            assertThat(window.workspace.selection().target())
                    .isInstanceOf(Target.OfTransfer.class)
                    .extracting(Target::line)
                    .isEqualTo(54);
            assertThat(window.text(".why")).contains("1,024 B = 8*nx", "from now to shore", "Predicted");
        }
    }

    @Test
    void theProjectFileKeepsAssumptionsUntilTheyAreRemoved() throws Exception {
        Files.writeString(folder.resolve("waves.cuf"), Resources.text("examples/waves.cuf"));
        Path project = Files.writeString(
                folder.resolve(ProjectFile.FILE_NAME), "{\"format\": 2, \"assumptions\": {\"gone\": 1}}");
        try (OpenWindow window = new OpenWindow(1280, 800)) {
            window.run(() -> window.main.open(List.of(folder)));
            window.show(ViewName.FOOTPRINT);
            assertThat(window.text(".scenario")).contains("No variable is named 'gone'");
            window.click(".scenario", "Remove");
            type(window, "Value of nx", "640");
            window.click(".scenario", "Keep");
            assertThat(ProjectFile.read(project, Files.readAllBytes(project))
                            .options()
                            .scenario()
                            .assumptions())
                    .isEqualTo(Map.of("nx", 640L));
            assertThat(window.text(".scenario")).contains("640").doesNotContain("gone");
            window.click(window.ask(() -> window.shown(".forget").findFirst().orElseThrow()));
            assertThat(project).content().doesNotContain("640");
            assertThat(window.text(".scenario")).doesNotContain("640");
        }
    }

    @Test
    void aBundleIsPredictedAndReadOnly() throws Exception {
        Path source = Files.writeString(folder.resolve("waves.cuf"), Resources.text("examples/waves.cuf"));
        Path bundle = folder.resolve("waves" + Bundle.SUFFIX);
        assertThat(Run.cufscope("bundle", "--assume", "nx=1022", "--assume", "ny=1022", "-o", bundle, source)
                        .status())
                .isZero();
        try (OpenWindow window = new OpenWindow(1280, 800)) {
            window.run(() -> window.main.open(List.of(bundle)));
            window.awaitText(".status-bar", "bundled by");
            window.show(ViewName.FOOTPRINT);
            assertThat(window.text(".status-bar")).contains("Predicted").doesNotContain("Recorded");
            assertThat(window.text(".inspector")).contains("29,343,760 B");
            assertThat(field(window, "Value of nx").isEditable()).isFalse();
        }
    }

    @Test
    void aVariablesUsesLeadToTheirLines() throws Exception {
        try (OpenWindow window = new OpenWindow(1280, 800)) {
            window.openExample("Waves");
            window.clickSource("next(:,:)");
            window.click(".why", "Uses");
            assertThat(window.text(".places")).contains("host allocate", "device write", "44 now = next host read");
            window.click(".places", "44");
            assertThat(window.selectedName()).isEqualTo("next");
            assertThat(window.workspace
                            .selection()
                            .choiceProperty()
                            .get()
                            .shownAt()
                            .line())
                    .isEqualTo(44);
        }
    }

    @Test
    void verdictsOutlastAnAssumptionButNotAnotherAnalysis() throws Exception {
        InstalledFlang.require();
        try (OpenWindow window = new OpenWindow(1280, 800)) {
            window.openExample("Waves");
            window.press(KeyCode.F6);
            window.awaitText(".status-bar", "verified · flang");
            window.clickSource("next(:,:)");
            assertThat(window.text(".why")).contains("Verified", "confirms the attribute and storage");
            window.run(() -> window.workspace.changeScenario(scenario -> scenario.assuming("nx", 8L)));
            assertThat(window.text(".why")).contains("Verified");
            window.run(() -> window.workspace.changeOptions(options -> options.withMemory(MemoryMode.MANAGED)));
            assertThat(window.text(".why") + window.text(".status-bar"))
                    .contains("Predicted")
                    .doesNotContain("erified");
        }
    }

    /** A key at a time, each after the figures have followed the one before. */
    private static void type(OpenWindow window, String name, String text) {
        TextField field = field(window, name);
        window.click(field);
        window.press(KeyCode.END);
        for (int i = 0; i < text.length(); i++) {
            window.robot.write(text.charAt(i));
            window.settle();
        }
        assertThat(window.<String>ask(field::getText)).endsWith(text);
    }

    private static TextField field(OpenWindow window, String name) {
        return (TextField) window.ask(() -> window.shown(".value-field")
                .filter(node -> name.equals(node.getAccessibleText()))
                .findFirst()
                .orElseThrow());
    }
}
