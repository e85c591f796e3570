package cufscope.app.window;

import cufscope.gpu.client.GpuTarget;
import cufscope.model.options.Options;
import cufscope.views.workspace.FilePlace;
import cufscope.views.workspace.ViewName;
import java.lang.foreign.Arena;
import java.lang.foreign.SymbolLookup;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The command line's way to the window. It loads no JavaFX until {@link #open} is called. */
public final class WindowLauncher {
    private WindowLauncher() {}

    /**
     * Shows the paths, or the welcome page if there are none, and returns when the window is closed.
     *
     * @param place the one to show first
     * @param run a recording to show beside them
     * @return why no window can open here, as one sentence
     */
    public static Optional<String> open(
            List<Path> paths,
            @Nullable FilePlace place,
            @Nullable Path run,
            Options options,
            @Nullable ViewName view,
            GpuTarget gpu) {
        boolean needsX = System.getProperty("os.name").equals("Linux") && System.getProperty("glass.platform") == null;
        String display = System.getenv().getOrDefault("DISPLAY", "");
        if (needsX && display.isBlank()) {
            return Optional.of("There is no display (DISPLAY is not set).");
        }
        try {
            WindowApplication.run(paths, place, run, options, view, gpu);
            return Optional.empty();
        } catch (WindowApplication.ToolkitFailure failure) {
            if (needsX && !Stream.of("libgtk-3.so.0", "libXtst.so.6").allMatch(WindowLauncher::canLoad)) {
                return Optional.of("The window needs GTK 3, which is not installed (Debian: libgtk-3-0 and libxtst6).");
            }
            return Optional.of(
                    failure.toString().contains("DISPLAY")
                            ? "There is no display (" + display + " does not answer)."
                            : "The window cannot start (" + failure.getMessage() + ").");
        }
    }

    private static boolean canLoad(String library) {
        try {
            SymbolLookup.libraryLookup(library, Arena.global());
            return true;
        } catch (IllegalArgumentException missing) {
            return false;
        }
    }
}
