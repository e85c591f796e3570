package cufscope.views.source;

import cufscope.model.words.Summary;
import cufscope.views.common.Ui;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.geometry.Point2D;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.util.Duration;
import org.fxmisc.richtext.model.TwoDimensional;
import org.jspecify.annotations.Nullable;

/** Says where a name lives and why, or what is wrong there, when the pointer rests on it. */
final class Hover {
    private static final Duration DELAY = Duration.millis(450);
    private static final int BELOW_POINTER = 14;

    private final SourceArea area;
    private final Supplier<SourceLines> lines;
    /** One timer, where the area's own hover events take one for each row. */
    private final PauseTransition rest = new PauseTransition(DELAY);

    private @Nullable Tooltip tooltip;

    private Hover(SourceArea area, Supplier<SourceLines> lines) {
        this.area = area;
        this.lines = lines;
    }

    static void attach(SourceArea area, Supplier<SourceLines> lines) {
        Hover hover = new Hover(area, lines);
        area.addEventFilter(MouseEvent.MOUSE_MOVED, hover::await);
        Stream.of(MouseEvent.MOUSE_EXITED, MouseEvent.MOUSE_PRESSED, ScrollEvent.SCROLL, KeyEvent.KEY_PRESSED)
                .forEach(kind -> area.addEventFilter(kind, _ -> hover.hide()));
    }

    private void await(MouseEvent pointer) {
        hide();
        rest.setOnFinished(_ -> show(pointer));
        rest.playFromStart();
    }

    private void show(MouseEvent pointer) {
        if (area.getScene() == null) {
            return;
        }
        Point2D inArea = area.screenToLocal(pointer.getScreenX(), pointer.getScreenY());
        area.hit(inArea.getX(), inArea.getY()).getCharacterIndex().ifPresent(index -> {
            var position = area.offsetToPosition(index, TwoDimensional.Bias.Forward);
            String text = text(lines.get(), position.getMajor() + 1, position.getMinor() + 1);
            if (!text.isEmpty() && lines.get().describes(position.getMajor() + 1, area.getText(position.getMajor()))) {
                tooltip = Ui.tooltip(text);
                tooltip.show(area, pointer.getScreenX(), pointer.getScreenY() + BELOW_POINTER);
            }
        });
    }

    private void hide() {
        rest.stop();
        if (tooltip != null) {
            tooltip.hide();
            tooltip = null;
        }
    }

    static String text(SourceLines lines, int line, int column) {
        return Stream.concat(
                        lines.problemsAt(line, column).stream().map(Summary::of),
                        lines.hoverAt(line, column).stream()
                                .flatMap(words -> Stream.of(words.code(), String.join("\n", words.sentences()))))
                .filter(paragraph -> !paragraph.isEmpty())
                .collect(Collectors.joining("\n\n"))
                .replace("`", "");
    }
}
