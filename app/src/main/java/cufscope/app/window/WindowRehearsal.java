package cufscope.app.window;

import cufscope.views.workspace.ViewName;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.application.Platform;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.stage.Window;

/** Visits each view of a program in a window that is starting, so that the start-up cache holds its classes. */
public final class WindowRehearsal {
    private static final Duration AT_MOST = Duration.ofMinutes(1);
    private static final Duration FRAME = Duration.ofMillis(100);
    private static final int FRAMES_PER_VIEW = 3;
    private static final Pattern DISPLAY_CLASS =
            Pattern.compile("(com/sun/(?:glass/ui/gtk|prism/es2|prism/impl/ps)/[^/]+)\\.class");

    private WindowRehearsal() {}

    /** Ends the process however far it came, since a smaller cache only costs speed. */
    public static void showEachViewAndExit() {
        Instant deadline = Instant.now().plus(AT_MOST);
        try {
            for (ViewName view : ViewName.values()) {
                // Waiting for the UI thread's answers, not for the clock, gives a slow machine the same cache.
                int frames = view.standsAlone() ? FRAMES_PER_VIEW : 0;
                while (frames < FRAMES_PER_VIEW && Instant.now().isBefore(deadline)) {
                    frames += showOnUiThread(view) ? 1 : 0;
                    Thread.sleep(FRAME);
                }
            }
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        } finally {
            System.exit(0);
        }
    }

    /** The rehearsal has no display, so it never meets the classes that draw on one. */
    public static void loadDisplayClasses() throws IOException, URISyntaxException, ClassNotFoundException {
        URL graphics = Platform.class.getProtectionDomain().getCodeSource().getLocation();
        try (JarFile jar = new JarFile(new File(graphics.toURI()))) {
            for (JarEntry entry : Collections.list(jar.entries())) {
                Matcher name = DISPLAY_CLASS.matcher(entry.getName());
                if (name.matches()) {
                    Class.forName(name.group(1).replace('/', '.'), false, Platform.class.getClassLoader());
                }
            }
        }
    }

    private static boolean showOnUiThread(ViewName view) {
        try {
            return CompletableFuture.supplyAsync(() -> pick(view.title()), Platform::runLater)
                    .completeOnTimeout(false, AT_MOST.toSeconds(), TimeUnit.SECONDS)
                    .join();
        } catch (IllegalStateException toolkitNotStarted) {
            return false;
        }
    }

    private static boolean pick(String title) {
        for (Window window : Window.getWindows()) {
            if (window.getScene().lookup(".menu-bar") instanceof MenuBar bar) {
                Optional<MenuItem> item = bar.getMenus().stream()
                        .flatMap(menu -> menu.getItems().stream())
                        .filter(each -> title.equals(each.getText()) && !each.isDisable())
                        .findFirst();
                item.ifPresent(MenuItem::fire);
                return item.isPresent();
            }
        }
        return false;
    }
}
