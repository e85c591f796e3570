package cufscope.views.common;

import cufscope.model.options.Spelled;
import cufscope.resources.Resources;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.regex.Pattern;
import javafx.application.Application;
import javafx.scene.Scene;
import javafx.scene.text.Font;

/** The two looks. Colours are named in {@code styles/light.css} and {@code styles/dark.css}. */
public enum Theme implements Spelled {
    LIGHT,
    DARK;

    private static final List<String> FONTS =
            List.of("Inter-Regular.otf", "Inter-Bold.otf", "JetBrainsMono-Regular.ttf", "JetBrainsMono-Bold.ttf");
    /** The other sizes are relative to the font. Rows are whole pixels high, or their text would be spaced unevenly. */
    private static final String ZOOMED = """
            .root { -fx-font-size: 13px; }
            .ikonli-font-icon { -fx-icon-size: 14px; }
            .paragraph-text { -fx-pref-height: 21px; }
            .tree-view { -fx-fixed-cell-size: 22px; }
            """;

    private static final Pattern PIXEL_SIZES = Pattern.compile("(\\d+)px");
    private static boolean fontsLoaded;

    public void applyTo(Scene scene, double zoom) {
        loadFonts();
        install();
        String sizes = PIXEL_SIZES
                .matcher(ZOOMED)
                .replaceAll(size -> Math.round(Integer.parseInt(size.group(1)) * zoom) + "px");
        String encoded = Base64.getEncoder().encodeToString(sizes.getBytes(StandardCharsets.UTF_8));
        scene.getStylesheets().setAll(sheet("window"), "data:text/css;base64," + encoded);
    }

    /** The address of {@code styles/NAME.css}. */
    public static String sheet(String name) {
        return Resources.url("styles/" + name + ".css").toExternalForm();
    }

    /** Before the first control is made, this spares JavaFX loading its own theme. */
    public void install() {
        String base = sheet(spelling());
        if (!base.equals(Application.getUserAgentStylesheet())) {
            Application.setUserAgentStylesheet(base);
        }
    }

    static synchronized void loadFonts() {
        if (!fontsLoaded) {
            fontsLoaded = true;
            FONTS.forEach(name -> Font.loadFont(Resources.url("fonts/" + name).toExternalForm(), 0));
        }
    }
}
