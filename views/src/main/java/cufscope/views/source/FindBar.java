package cufscope.views.source;

import cufscope.model.words.Words;
import cufscope.views.common.Ui;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/** Finds text in the editor that is showing. */
final class FindBar extends HBox {
    private final Supplier<Optional<Editor>> editor;
    private final TextField field = new TextField();
    private final Label count = Ui.fixed("", "caption");

    FindBar(Supplier<Optional<Editor>> editor) {
        this.editor = editor;
        getStyleClass().addAll("row", "view-bar", "find-bar");
        field.setPromptText("Find in this file");
        field.setAccessibleText("Find in this file");
        field.textProperty().subscribe((_, _) -> move(0, true));
        field.setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.ENTER) {
                step(!key.isShiftDown());
            } else if (key.getCode() == KeyCode.ESCAPE) {
                key.consume();
                closeToEditor();
            }
        });
        Ui.show(this, false);
        getChildren()
                .addAll(
                        Ui.growing(field),
                        count,
                        Ui.iconButton(Feather.ARROW_UP, "Previous match", () -> step(false)),
                        Ui.iconButton(Feather.ARROW_DOWN, "Next match", () -> step(true)),
                        Ui.iconButton(Feather.X, "Close", this::closeToEditor));
    }

    /** @param proposed takes the place of what was sought last, unless it is empty */
    void open(String proposed) {
        Ui.show(this, true);
        if (!proposed.isEmpty()) {
            field.setText(proposed);
        }
        field.requestFocus();
        field.selectAll();
        editor.get().ifPresent(shown -> shown.highlighter().seek(sought()));
    }

    String sought() {
        return isVisible() ? field.getText() : "";
    }

    void step(boolean forwards) {
        move(forwards ? 1 : 0, forwards);
    }

    void close() {
        Ui.show(this, false);
        editor.get().ifPresent(shown -> shown.highlighter().seek(""));
    }

    private void closeToEditor() {
        close();
        editor.get().ifPresent(shown -> shown.area().requestFocus());
    }

    private void move(int skip, boolean forwards) {
        editor.get().ifPresent(shown -> {
            SourceArea area = shown.area();
            String sought = field.getText();
            shown.highlighter().seek(sought());
            int[] starts = TextSearch.starts(area.getText(), sought);
            count.setText(sought.isEmpty() ? "" : "No match");
            if (starts.length > 0) {
                int match = TextSearch.next(starts, area.getSelection().getStart() + skip, forwards);
                count.setText((match + 1) + " of " + Words.number(starts.length));
                area.selectRange(starts[match], starts[match] + sought.length());
                shown.bringIntoView(area.getCurrentParagraph());
                area.requestFollowCaret();
            }
        });
    }
}
