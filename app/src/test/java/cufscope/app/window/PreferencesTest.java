package cufscope.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import cufscope.views.common.Theme;
import cufscope.views.shell.Settings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.geometry.Dimension2D;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PreferencesTest {
    @TempDir
    Path folder;

    private Path file() {
        return folder.resolve("window.properties");
    }

    @Test
    void theLookAndTheRecentPathsComeBack() {
        Settings saved = new Settings();
        saved.theme.set(Theme.DARK);
        saved.editor.set("my editor +{line} {file}");
        saved.sourceEnd.set(0.6);
        saved.remember(List.of(folder.resolve("a b.cuf"), folder.resolve("c.cuf")));
        saved.remember(List.of(folder));
        Preferences.load(file()).save(saved, false, new Dimension2D(1300, 800));

        Settings read = read();
        assertThat(read.theme.get()).isEqualTo(Theme.DARK);
        assertThat(read.sourceEnd.get()).isEqualTo(0.6);
        assertThat(read.editor.get()).isEqualTo("my editor +{line} {file}");
        assertThat(read.recent).isEqualTo(saved.recent);
        assertThat(Preferences.load(file()).number("width", 0, 0, 1280)).isEqualTo(1280);
    }

    @Test
    void aBadValueFallsBackAlone() throws Exception {
        Files.writeString(file(), "format=1\ntheme=dark\nzoom=huge\n");
        assertThat(read().theme.get()).isEqualTo(Theme.DARK);
        assertThat(read().zoom.get()).isEqualTo(1);
    }

    @Test
    void aNewerFormatIsNeitherReadNorOverwritten() throws Exception {
        Files.writeString(file(), "format=2\ntheme=dark\n");
        Preferences.load(file()).save(new Settings(), false, null);
        assertThat(read().theme.get()).isEqualTo(Theme.LIGHT);
        assertThat(file()).hasContent("format=2\ntheme=dark\n");
    }

    private Settings read() {
        Settings settings = new Settings();
        Preferences.load(file()).applyTo(settings);
        return settings;
    }
}
