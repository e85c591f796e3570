package cufscope.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import cufscope.model.options.MacroSetting;
import cufscope.model.project.ProjectFile;
import cufscope.views.workspace.Macros;
import cufscope.views.workspace.Notice;
import cufscope.views.workspace.ViewName;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SwitchingProgramsTest {
    @TempDir
    Path folder;

    private OpenWindow window;
    private Path one;
    private Path two;

    @BeforeEach
    void open() throws Exception {
        one = program("one", "real, device :: a(4)\n");
        two = program("two", "real, device :: b(8)\nb = 0\nb = 1\n");
        window = new OpenWindow(1280, 800);
        open(one);
    }

    @AfterEach
    void close() {
        window.close();
    }

    @Test
    void macrosGoAlongToANewFolderAndComeBackToAnOldOne() {
        define("FIRST");
        open(two);
        assertThat(macros()).containsExactly("FIRST");
        assertThat(window.text(".toast")).contains("macros are kept: FIRST");

        define("SECOND");
        window.openExample("Waves");
        assertThat(macros()).isEmpty();
        open(one);
        assertThat(macros()).containsExactly("FIRST");
        window.press(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.W);
        open(two);
        assertThat(macros()).containsExactly("FIRST", "SECOND");
    }

    @Test
    void aFolderWithAProjectFileTakesNoMacrosFromAnother() throws Exception {
        ProjectFile.EMPTY.write(two.resolve(ProjectFile.FILE_NAME));
        define("FIRST");
        open(two);
        assertThat(macros()).isEmpty();
    }

    @Test
    void noViewNoticeOrSearchCarriesOver() {
        window.show(ViewName.RUN);
        window.press(KeyCode.SHORTCUT, KeyCode.F);
        window.press(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.F);
        window.run(() -> window.workspace.tell(Notice.failure("About the first.")));
        open(two);
        assertThat(window.ask(window.workspace.viewProperty()::get)).isEqualTo(ViewName.OVERVIEW);
        assertThat(window.ask(() -> Stream.of(".toast", ".find-bar", ".places")
                        .flatMap(window::shown)
                        .toList()))
                .isEmpty();
        assertThat(window.text(".source-pane .tab")).isEqualTo("two.cuf");
    }

    @Test
    void amongSeveralProgramsTheFollowedOneIsNamedShownAndChosen() {
        assertThat(window.text(".program-bar")).isEmpty();
        open(folder);
        assertThat(window.text(".program-bar")).contains("2 main programs", "main in two/two.cuf");
        assertThat(window.text(".source-pane .tab")).isEqualTo("two.cuf");
        assertThat(window.text(".outline .tree-view")).contains("two.cuf", "main");

        window.click(".program-bar", "Choose another…");
        window.robot.write("one", 0);
        window.press(KeyCode.ENTER);
        assertThat(window.ask(() -> window.workspace.index().forecast().entry().unit()))
                .isEqualTo("one/one.cuf");
        assertThat(window.text(".program-bar")).isEmpty();
        assertThat(window.text(".outline .followed")).isEqualTo("main · one.cuf");
    }

    private Path program(String name, String body) throws IOException {
        Path own = Files.createDirectory(folder.resolve(name));
        Files.writeString(own.resolve(name + ".cuf"), "program main\n" + body + "end\n");
        return own;
    }

    private void open(Path sources) {
        window.run(() -> window.main.open(List.of(sources)));
    }

    private void define(String macro) {
        window.run(() -> window.workspace.changeOptions(options -> Macros.with(options, MacroSetting.define(macro))));
    }

    private List<String> macros() {
        return window.ask(() -> window.workspace.optionsInForce().macros().stream()
                .map(MacroSetting::name)
                .toList());
    }
}
