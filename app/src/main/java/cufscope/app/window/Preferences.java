package cufscope.app.window;

import cufscope.model.options.Spelled;
import cufscope.model.project.WholeFile;
import cufscope.views.common.Theme;
import cufscope.views.shell.Settings;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Dimension2D;
import org.jspecify.annotations.Nullable;

/** The stored form of what the window remembers. A value that cannot be read falls back to its default. */
final class Preferences {
    private static final String FORMAT = "1";

    private final Path file;
    private final Properties values = new Properties();

    private Preferences(Path file) {
        this.file = file;
    }

    static Path standardFile() {
        Path folder = Stream.of("XDG_CONFIG_HOME", "APPDATA")
                .map(name -> System.getenv().getOrDefault(name, ""))
                .filter(value -> !value.isEmpty())
                .map(Path::of)
                .findFirst()
                .orElse(Path.of(System.getenv().getOrDefault("HOME", System.getProperty("user.home")), ".config"));
        return folder.resolve("cufscope").resolve("window.properties");
    }

    static Preferences load(Path file) {
        Preferences preferences = new Preferences(file);
        try (InputStream stream = Files.newInputStream(file)) {
            preferences.values.load(stream);
        } catch (IOException | IllegalArgumentException absentOrBroken) {
            preferences.values.clear();
        }
        return preferences;
    }

    void applyTo(Settings settings) {
        Spelled.parse(Theme.class, text("theme")).ifPresent(settings.theme::set);
        settings.zoom.set(number("zoom", 1, 0.8, 2));
        settings.outlineShown.set(flag("outline", true));
        settings.sourceShown.set(flag("source", true));
        settings.outlineShare.set(number("outline.share", settings.outlineShare.get(), 0.05, 0.5));
        settings.sourceEnd.set(number("source.end", settings.sourceEnd.get(), settings.outlineShare.get(), 0.9));
        settings.editor.set(text("editor"));
        settings.recent.setAll(
                IntStream.iterate(0, index -> !text("recent." + index).isBlank(), index -> index + 1)
                        .mapToObj(index -> text("recent." + index))
                        .filter(paths -> paths.indexOf('\0') < 0)
                        .map(paths -> paths.lines().map(Path::of).toList())
                        .toList());
    }

    double number(String key, double otherwise, double least, double most) {
        return Math.clamp(text(key).matches("\\d+(\\.\\d+)?") ? Double.parseDouble(text(key)) : otherwise, least, most);
    }

    boolean flag(String key, boolean otherwise) {
        return text(key).isEmpty() ? otherwise : Boolean.parseBoolean(text(key));
    }

    /** Leaves a newer version's file alone. The window works as well where nothing can be written. */
    void save(Settings settings, boolean maximized, @Nullable Dimension2D size) {
        if (!isOurs()) {
            return;
        }
        values.keySet().removeIf(key -> key.toString().startsWith("recent."));
        put("format", FORMAT);
        put("theme", settings.theme.get().spelling());
        put("zoom", settings.zoom.get());
        put("outline", settings.outlineShown.get());
        put("source", settings.sourceShown.get());
        put("outline.share", settings.outlineShare.get());
        put("source.end", settings.sourceEnd.get());
        put("editor", settings.editor.get());
        put("maximized", maximized);
        if (size != null) {
            put("width", size.getWidth());
            put("height", size.getHeight());
        }
        for (int index = 0; index < settings.recent.size(); index++) {
            put(
                    "recent." + index,
                    settings.recent.get(index).stream().map(Path::toString).collect(Collectors.joining("\n")));
        }
        try {
            write();
        } catch (IOException unwritable) {
            Logger.getLogger("cufscope").log(Level.FINE, "The preferences were not saved.", unwritable);
        }
    }

    private void write() throws IOException {
        Files.createDirectories(file.getParent());
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        values.store(text, "What the cufscope window remembers");
        WholeFile.write(file, text.toByteArray());
    }

    private boolean isOurs() {
        return values.getProperty("format", FORMAT).equals(FORMAT);
    }

    private String text(String key) {
        return isOurs() ? values.getProperty(key, "") : "";
    }

    private void put(String key, Object value) {
        values.setProperty(key, value.toString());
    }
}
