package cufscope.app.window;

import cufscope.gpu.client.GpuTarget;
import cufscope.model.options.Options;
import cufscope.resources.Resources;
import cufscope.views.common.Frames;
import cufscope.views.gpu.GpuViews;
import cufscope.views.shell.Settings;
import cufscope.views.workspace.FilePlace;
import cufscope.views.workspace.Input;
import cufscope.views.workspace.Notice;
import cufscope.views.workspace.ViewName;
import cufscope.views.workspace.Workspace;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.geometry.Dimension2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.image.Image;
import javafx.scene.layout.Region;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** Starts JavaFX, shows the window, and waits for it to close. */
final class WindowApplication {
    /** Held here, since a logger that nothing refers to forgets its filter. */
    private static final Logger TOOLKIT_LOG = Logger.getLogger("javafx");

    /** What the first frames can do without waits for them, above all the probe, which is a process of its own. */
    private static final Duration FIRST_FRAMES = Duration.millis(700);

    /** An analysis that is nearly ready is awaited, which is quicker than drawing a page that says so. */
    private static final java.time.Duration PATIENCE = java.time.Duration.ofMillis(500);

    private WindowApplication() {}

    /** @throws ToolkitFailure if JavaFX cannot start here */
    static void run(
            List<Path> paths,
            @Nullable FilePlace place,
            @Nullable Path run,
            Options options,
            @Nullable ViewName view,
            GpuTarget gpu) {
        // JavaFX warns of being on the class path, where it works as well.
        TOOLKIT_LOG.setFilter(
                entry -> !String.valueOf(entry.getMessage()).startsWith("Unsupported JavaFX configuration"));
        CompletableFuture<Boolean> closed = new CompletableFuture<>();
        HeldTasks ui = new HeldTasks();
        Workspace workspace = new Workspace(ui);
        // Sources are analysed while the toolkit starts.
        boolean sources = !paths.isEmpty() && paths.stream().allMatch(path -> FileKind.of(path) == FileKind.SOURCES);
        if (sources) {
            workspace.open(Input.OnDisk.of(paths), options);
        } else {
            workspace.changeOptions(_ -> options);
        }
        Optional.ofNullable(view).ifPresent(workspace.viewProperty()::set);
        Runnable start = () -> {
            try {
                MainWindow window = show(workspace, ui, gpu, closed);
                if (!sources && !paths.isEmpty()) {
                    window.open(paths);
                }
                Optional.ofNullable(run).ifPresent(window::openRecording);
                Optional.ofNullable(view).ifPresent(workspace.viewProperty()::set);
                if (place != null) {
                    window.showPlace(place, view);
                }
            } catch (RuntimeException | LinkageError failure) {
                closed.completeExceptionally(failure);
            }
        };
        try {
            Platform.startup(start);
        } catch (RuntimeException | LinkageError failure) {
            workspace.cancel();
            throw new ToolkitFailure(failure);
        }
        closed.join();
    }

    static final class ToolkitFailure extends RuntimeException {
        private static final long serialVersionUID = 1;

        ToolkitFailure(Throwable cause) {
            super(cause);
        }
    }

    private static MainWindow show(
            Workspace workspace, HeldTasks ui, GpuTarget target, CompletableFuture<Boolean> closed) {
        Thread.currentThread().setUncaughtExceptionHandler((_, failure) -> report(workspace, failure));
        Settings settings = new Settings();
        Preferences preferences = Preferences.load(Preferences.standardFile());
        preferences.applyTo(settings);

        Stage stage = new Stage();
        GpuViews gpu = new GpuViews(workspace, target);
        MainWindow window = new MainWindow(stage, workspace, settings, gpu);
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        stage.setMinWidth(Math.min(screen.getWidth(), 1000));
        stage.setMinHeight(Math.min(screen.getHeight(), 560));
        stage.setWidth(preferences.number("width", 1600, stage.getMinWidth(), screen.getWidth()));
        stage.setHeight(preferences.number("height", 940, stage.getMinHeight(), screen.getHeight()));
        // Otherwise everything is measured and laid out for a preferred size first.
        ((Region) stage.getScene().getRoot()).setPrefSize(stage.getWidth(), stage.getHeight());
        stage.setMaximized(preferences.flag("maximized", false));
        Runnable save = () -> preferences.save(
                settings,
                stage.isMaximized(),
                stage.isMaximized() || stage.isFullScreen()
                        ? null
                        : new Dimension2D(stage.getWidth(), stage.getHeight()));
        settings.theme.subscribe((_, _) -> save.run());
        settings.editor.subscribe((_, _) -> save.run());
        stage.setOnHiding(_ -> save.run());
        stage.setOnHidden(_ -> {
            window.close();
            closed.complete(true);
        });
        ui.release(() -> workspace.loadingProperty().get() != null, PATIENCE);
        stage.show();
        PauseTransition afterFirstFrames =
                new PauseTransition(workspace.viewProperty().get().asksTheGpu() ? Duration.ONE : FIRST_FRAMES);
        afterFirstFrames.setOnFinished(_ -> {
            gpu.connect();
            save.run();
            settings.recent.subscribe(save);
            stage.getIcons().setAll(icons());
        });
        Frames.run(List.of(afterFirstFrames::play), false);
        return window;
    }

    private static List<Image> icons() {
        return Stream.of(32, 64, 256)
                .map(size -> new Image(
                        Resources.url("icons/cufscope-" + size + ".png").toExternalForm()))
                .toList();
    }

    private static void report(Workspace workspace, Throwable failure) {
        if (System.getenv("CUFSCOPE_TRACE") != null) {
            Logger.getLogger("cufscope").log(Level.SEVERE, "The window met a fault.", failure);
        }
        workspace.tell(Notice.failure("The window met a fault in cufscope and carries on: " + failure));
    }
}
