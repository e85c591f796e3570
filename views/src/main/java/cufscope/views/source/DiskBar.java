package cufscope.views.source;

import cufscope.model.words.Words;
import cufscope.views.common.Seen;
import cufscope.views.common.Ui;
import cufscope.views.workspace.Drafts;
import java.util.List;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Says that the disk has changed under the unsaved text that is showing, and offers the ways on. */
final class DiskBar extends VBox {
    private final Drafts drafts;
    private final Seen shown = new Seen();

    DiskBar(Drafts drafts) {
        this.drafts = drafts;
        getStyleClass().addAll("column", "view-bar", "disk-bar");
        Ui.show(this, false);
    }

    void show(@Nullable Editor editor) {
        Drafts.Standing standing = editor == null ? Drafts.Standing.SAVED : drafts.standingOf(editor.path());
        if (!shown.changed(editor == null ? "" : editor.path(), standing)) {
            return;
        }
        getChildren().clear();
        if (editor != null && standing == Drafts.Standing.CHANGED_ON_DISK) {
            offer(
                    editor,
                    " has changed on disk since you began to edit it.",
                    "Merge the two",
                    () -> drafts.merge(editor.path()).ifPresent(editor.typing()::rewrite));
        } else if (editor != null && standing == Drafts.Standing.GONE_FROM_DISK) {
            offer(editor, " is no longer on disk.", "Write it again", () -> drafts.writeAgain(editor.path()));
        }
        Ui.show(this, !getChildren().isEmpty());
    }

    private void offer(Editor editor, String happened, String way, Runnable keep) {
        getChildren()
                .addAll(
                        Ui.wrapped(Words.fileName(editor.path()) + happened),
                        Ui.flow(
                                Ui.button(way, keep, "small", "accent"),
                                Ui.button(
                                        "Discard my changes", () -> drafts.discard(List.of(editor.path())), "small")));
    }
}
