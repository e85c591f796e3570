package cufscope.views.common;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import cufscope.model.options.Spelled;
import cufscope.resources.Resources;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.regex.Pattern;
import javafx.application.Application;
import javafx.scene.Scene;
import javafx.scene.text.Font;

/** The two looks. Each is a Primer theme of AtlantaFX, with the colours that {@code styles/NAME.css} adds. */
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

    /** How many ems of presented type fill a screen, across and down. */
    private static final double PRESENTED_WIDTH = 75;

    private static final double PRESENTED_HEIGHT = 42;
    private static final double EM = 13;

    /** For a projector: type that grows with the screen, unless the zoom is larger still, and no greys. */
    public void presentOn(Scene scene, double zoom) {
        double em = Math.min(scene.getWidth() / PRESENTED_WIDTH, scene.getHeight() / PRESENTED_HEIGHT);
        use(scene, List.of(sheet(spelling()), sheet("window"), sheet("presented"), sizes(Math.max(zoom, em / EM))));
    }

    public void applyTo(Scene scene, double zoom) {
        use(scene, List.of(sheet(spelling()), sheet("window"), sizes(zoom)));
    }

    private void use(Scene scene, List<String> sheets) {
        loadFonts();
        install();
        if (!sheets.equals(scene.getStylesheets())) {
            scene.getStylesheets().setAll(sheets);
        }
    }

    private static String sizes(double zoom) {
        String sizes = PIXEL_SIZES
                .matcher(ZOOMED)
                .replaceAll(size -> Math.round(Integer.parseInt(size.group(1)) * zoom) + "px");
        return "data:text/css;base64," + Base64.getEncoder().encodeToString(sizes.getBytes(StandardCharsets.UTF_8));
    }

    /** The address of {@code styles/NAME.css}. */
    public static String sheet(String name) {
        return Resources.url("styles/" + name + ".css").toExternalForm();
    }

    private void install() {
        String base = (this == DARK ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet();
        if (!base.equals(Application.getUserAgentStylesheet())) {
            Application.setUserAgentStylesheet(base);
        }
    }

    private static void loadFonts() {
        if (!fontsLoaded) {
            fontsLoaded = true;
            FONTS.forEach(name -> Font.loadFont(Resources.url("fonts/" + name).toExternalForm(), 0));
        }
    }
}
