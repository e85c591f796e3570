package cufscope.views.shell;

import cufscope.views.lessons.LessonPlayer;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import javafx.scene.Scene;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** The window's keys. They are filtered, since the editor and the tables would keep some of them for themselves. */
record ShellKeys(
        Scene scene,
        List<MenuCommand> actions,
        Sheets sheets,
        LessonPlayer lessons,
        BooleanSupplier presenting,
        Runnable endPresentation) {

    void listen() {
        scene.addEventFilter(
                KeyEvent.KEY_PRESSED,
                key -> actions.stream()
                        .filter(each -> each.answers(key))
                        .map(MenuCommand::run)
                        .findFirst()
                        .or(() -> Optional.ofNullable(plainKey(key.getCode())))
                        .ifPresent(action -> {
                            key.consume();
                            action.run();
                        }));
    }

    private @Nullable Runnable plainKey(KeyCode code) {
        boolean stepping = presenting.getAsBoolean()
                && lessons.positionProperty().get() != null
                && !(scene.getFocusOwner() instanceof TextField);
        return switch (code) {
            case ESCAPE -> sheets.isVisible() ? sheets::close : presenting.getAsBoolean() ? endPresentation : null;
            case RIGHT, PAGE_DOWN -> stepping ? () -> lessons.move(1) : null;
            case LEFT, PAGE_UP -> stepping ? () -> lessons.move(-1) : null;
            default -> null;
        };
    }
}
