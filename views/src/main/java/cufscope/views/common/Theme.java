package cufscope.views.common;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import cufscope.model.options.Spelled;
import cufscope.resources.Resources;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import javafx.application.Application;
import javafx.scene.Scene;
import javafx.scene.text.Font;

/** The two looks. Colours are named in {@code styles/light.css} and {@code styles/dark.css}. */
public enum Theme implements Spelled {
    LIGHT,
    DARK;

    private static final double FONT_PIXELS = 13;
    private static final List<String> FONTS =
            List.of("Inter-Regular.otf", "Inter-Bold.otf", "JetBrainsMono-Regular.ttf", "JetBrainsMono-Bold.ttf");
    private static final List<String> SHEETS = List.of("controls", "common", "shell", "source", "views");
    private static final String NO_STYLES = "data:,";
    private static boolean fontsLoaded;

    /** Every size in the stylesheets is relative to the font, so the zoom sets only that. */
    public void applyTo(Scene scene, double zoom) {
        loadFonts();
        dropDefault();
        scene.setUserAgentStylesheet((this == DARK ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet());
        String sizes = ".root { -fx-font-size: " + Math.round(FONT_PIXELS * zoom)
                + "px; } .ikonli-font-icon { -fx-icon-size: " + Math.round((FONT_PIXELS + 1) * zoom) + "px; }";
        List<String> sheets = new ArrayList<>(List.of(sheet(spelling())));
        SHEETS.forEach(name -> sheets.add(sheet(name)));
        sheets.add(
                "data:text/css;base64," + Base64.getEncoder().encodeToString(sizes.getBytes(StandardCharsets.UTF_8)));
        scene.getStylesheets().setAll(sheets);
    }

    /** The address of {@code styles/NAME.css}. */
    public static String sheet(String name) {
        return Resources.url("styles/" + name + ".css").toExternalForm();
    }

    /** Each scene names its own base theme, which unlike the application's can be parsed on any thread. */
    static void dropDefault() {
        if (!NO_STYLES.equals(Application.getUserAgentStylesheet())) {
            Application.setUserAgentStylesheet(NO_STYLES);
        }
    }

    static synchronized void loadFonts() {
        if (!fontsLoaded) {
            fontsLoaded = true;
            FONTS.forEach(name -> Font.loadFont(Resources.url("fonts/" + name).toExternalForm(), FONT_PIXELS));
        }
    }
}
