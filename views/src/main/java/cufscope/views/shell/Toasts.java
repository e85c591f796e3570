package cufscope.views.shell;

import atlantafx.base.controls.Notification;
import atlantafx.base.theme.Styles;
import cufscope.model.facts.Severity;
import cufscope.views.common.Badges;
import cufscope.views.common.Ui;
import cufscope.views.workspace.Notice;
import javafx.animation.PauseTransition;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Notices in the window's corner. A failure stays until it is closed; the others fade. */
final class Toasts extends VBox {
    private static final int MOST = 3;
    private static final javafx.util.Duration READING_TIME = javafx.util.Duration.seconds(4);

    Toasts() {
        getStyleClass().add("toasts");
        setPickOnBounds(false);
    }

    void clear() {
        getChildren().clear();
    }

    void withdraw(Notice notice) {
        getChildren().removeIf(toast -> notice.equals(toast.getUserData()));
    }

    void show(Notice notice) {
        withdraw(notice);
        if (getChildren().size() == MOST) {
            getChildren().removeFirst();
        }
        Notification toast = Ui.styled(
                new Notification(
                        notice.text(),
                        notice.failure() ? Badges.severity(Severity.ERROR) : Ui.icon(Feather.CHECK_CIRCLE)),
                "toast",
                notice.failure() ? Styles.DANGER : Styles.SUCCESS,
                Styles.ELEVATED_1);
        toast.setOnClose(_ -> getChildren().remove(toast));
        toast.setUserData(notice);
        getChildren().add(toast);
        if (!notice.failure()) {
            PauseTransition pause = new PauseTransition(READING_TIME);
            pause.setOnFinished(_ -> getChildren().remove(toast));
            pause.play();
        }
    }
}
