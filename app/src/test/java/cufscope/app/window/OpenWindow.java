package cufscope.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import cufscope.gpu.client.GpuTarget;
import cufscope.model.index.Target;
import cufscope.views.common.Frames;
import cufscope.views.common.Pictures;
import cufscope.views.gpu.GpuViews;
import cufscope.views.lessons.Shelf;
import cufscope.views.shell.Settings;
import cufscope.views.workspace.Notice;
import cufscope.views.workspace.ViewName;
import cufscope.views.workspace.Workspace;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.StreamHandler;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.fxmisc.richtext.GenericStyledArea;
import org.fxmisc.richtext.model.TwoDimensional;
import org.kordamp.ikonli.javafx.FontIcon;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.robot.Motion;
import org.testfx.util.WaitForAsyncUtils;

/** The whole window on the headless toolkit, for one test. It fails the test if anything is logged or thrown. */
final class OpenWindow implements AutoCloseable {
    private static final int PATIENCE_SECONDS = Integer.getInteger("patience", 180);

    final FxRobot robot = new FxRobot();
    final Workspace workspace = new Workspace(Platform::runLater);
    final Settings settings = new Settings();
    final List<Notice> notices = new CopyOnWriteArrayList<>();
    final Stage stage;
    final MainWindow main;
    private final GpuViews gpu;
    private final List<String> logged = new CopyOnWriteArrayList<>();
    private final Handler listener = new StreamHandler() {
        @Override
        public void publish(LogRecord entry) {
            logged.add(entry.getMessage());
        }
    };

    OpenWindow(int width, int height) throws TimeoutException {
        FxToolkit.registerPrimaryStage();
        Logger.getLogger("").addHandler(listener);
        stage = ask(Stage::new);
        gpu = ask(() -> new GpuViews(workspace, GpuTarget.LOCAL));
        main = ask(() -> new MainWindow(stage, workspace, settings, gpu));
        run(() -> {
            workspace.onNotice(notices::add);
            stage.setX(0);
            stage.setY(0);
            stage.setWidth(width);
            stage.setHeight(height);
            stage.show();
            stage.requestFocus();
        });
    }

    <T> T ask(Callable<T> question) {
        return WaitForAsyncUtils.waitForAsyncFx(PATIENCE_SECONDS * 1000L, question);
    }

    /** Acts on the UI thread, then waits for the analysis, the panes that are filled a frame later, and the layout. */
    void run(Runnable action) {
        WaitForAsyncUtils.waitForAsyncFx(PATIENCE_SECONDS * 1000L, action);
        settle();
    }

    void settle() {
        await(() -> workspace.loadingProperty().get() == null
                && workspace.recordings().busyProperty().get() == null
                && Frames.areDone());
        for (int round = 0; round < 3; round++) {
            ask(() -> {
                stage.getScene().getRoot().applyCss();
                stage.getScene().getRoot().layout();
                return true;
            });
        }
    }

    void await(BooleanSupplier condition) {
        try {
            WaitForAsyncUtils.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS, () -> ask(condition::getAsBoolean));
        } catch (TimeoutException never) {
            throw new AssertionError("The window never came to show it. It shows: " + text(".root"), never);
        }
    }

    void awaitText(String selector, String words) {
        await(() -> textNow(selector).contains(words));
        settle();
    }

    /** Starts the real probe, and waits for it to find a GPU or none. */
    void connectGpu() {
        run(gpu::connect);
        await(() -> !textNow(".top-bar").contains("…"));
    }

    void openExample(String title) {
        run(() -> main.shell()
                .openExample(Shelf.examples().stream()
                        .filter(example -> example.title().equals(title))
                        .findFirst()
                        .orElseThrow()));
    }

    void show(ViewName view) {
        run(() -> workspace.viewProperty().set(view));
        await(() -> !textNow(".inspector").contains("Comparing…"));
        settle();
    }

    /** Clicks the first text with exactly these words inside the nodes that the selector finds. */
    void click(String selector, String words) {
        click(ask(() -> texts(selector)
                .filter(text -> text.getText().equals(words))
                .findFirst()
                .orElseThrow(() -> new AssertionError("No \"" + words + "\" in " + textNow(selector)))));
    }

    void click(Node node) {
        robot.clickOn(node, Motion.DIRECT);
        settle();
    }

    void clickSource(String piece) {
        robot.clickOn(startOf(piece), Motion.DIRECT);
        settle();
    }

    /** Where on the screen a piece of the source starts, which the rest of its line may follow. */
    Point2D startOf(String piece) {
        GenericStyledArea<?, ?, ?> area = editor();
        int at = ask(() -> area.getText().indexOf(piece));
        run(() -> area.showParagraphInViewport(
                area.offsetToPosition(at, TwoDimensional.Bias.Forward).getMajor()));
        Bounds letter = ask(() -> area.getCharacterBoundsOnScreen(at, at + 1).orElseThrow());
        return new Point2D(letter.getCenterX(), letter.getCenterY());
    }

    void press(KeyCode... keys) {
        robot.push(keys);
        settle();
    }

    GenericStyledArea<?, ?, ?> editor() {
        return ask(() ->
                (GenericStyledArea<?, ?, ?>) shown(".code-area").findFirst().orElseThrow());
    }

    String selectedName() {
        return ask(() -> Optional.ofNullable(workspace.selection().target())
                .map(Target::name)
                .orElse(""));
    }

    /** The visible words inside the nodes that the selector finds, as they are drawn. */
    String text(String selector) {
        return ask(() -> textNow(selector));
    }

    String chosenText(String selector) {
        return text(selector + ":chosen");
    }

    void photograph(Path file) {
        ask(() -> {
            Pictures.write(stage.getScene().getRoot(), 1, file);
            return file;
        });
    }

    Stream<Node> shown(String selector) {
        return Window.getWindows().stream()
                .flatMap(window -> window.getScene().getRoot().lookupAll(selector).stream())
                .filter(node ->
                        Stream.iterate(node, Objects::nonNull, Node::getParent).allMatch(Node::isVisible));
    }

    String textNow(String selector) {
        return texts(selector)
                .map(Text::getText)
                .collect(Collectors.joining(" "))
                .replaceAll("\\s+", " ");
    }

    private Stream<Text> texts(String selector) {
        return shown(selector).flatMap(OpenWindow::textsBelow);
    }

    private static Stream<Text> textsBelow(Node node) {
        return switch (node) {
            case Text text when text.isVisible() && !(text instanceof FontIcon) -> Stream.of(text);
            case Parent parent
            when parent.isVisible() -> parent.getChildrenUnmodifiable().stream().flatMap(OpenWindow::textsBelow);
            default -> Stream.empty();
        };
    }

    @Override
    public void close() {
        run(main::close);
        WaitForAsyncUtils.waitForAsyncFx(PATIENCE_SECONDS * 1000L, stage::hide);
        Logger.getLogger("").removeHandler(listener);
        assertThat(logged).as("the log").isEmpty();
    }
}
