package cufscope.views.common;

import cufscope.model.words.Redaction;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.TableCell;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;

/** A cell whose text wraps, so that its row grows and nothing is cut. Only what is longer than a few lines has a tooltip. */
final class ColumnCell<T> extends TableCell<T, T> {
    private static final int MOST_LINES = 4;
    private static final double LINE_EMS = 1.4;
    private static final Text RULER = new Text();

    private final Column<T> column;
    private final Label note = Ui.wrapped("", "cell-note");
    private final Label words = new Label() {
        @Override
        protected double computePrefHeight(double width) {
            return Math.min(
                    super.computePrefHeight(width),
                    MOST_LINES * LINE_EMS * getFont().getSize());
        }
    };
    private final VBox lines = Facts.filling(Ui.styled(new VBox(words, note), "cell-lines"));
    private final HBox content = Ui.styled(new HBox(lines), "cell-content");

    ColumnCell(Column<T> column) {
        this.column = column;
        Ui.styled(words, "cell-words").setWrapText(true);
        setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        setMinHeight(0);
        content.setMinSize(0, 0);
        lines.setPrefWidth(0);
        lines.setMinHeight(0);
        setOnMouseEntered(_ -> setTooltip(words.isTextTruncated() ? Ui.tooltip(words.getText()) : null));
    }

    @Override
    protected void updateItem(@Nullable T row, boolean empty) {
        super.updateItem(row, empty);
        setGraphic(row == null ? null : content);
        setText(row == null ? null : Redaction.elided(column.text().apply(row)));
        if (row != null) {
            words.setText(getText());
            note.setText(column.note().apply(row));
            Ui.show(note, !note.getText().isEmpty());
            content.getChildren().retainAll(lines);
            Optional.ofNullable(column.graphic().apply(row)).ifPresent(content.getChildren()::addFirst);
        }
    }

    /** A row asks with no width, and the column's is what counts. */
    @Override
    protected double computePrefHeight(double width) {
        if (getGraphic() == null) {
            return 0;
        }
        fold();
        return snappedTopInset() + lines.prefHeight(roomForWords()) + snappedBottomInset();
    }

    @Override
    protected void layoutChildren() {
        fold();
        super.layoutChildren();
        content.resizeRelocate(
                snappedLeftInset(), snappedTopInset(), room(), getHeight() - snappedTopInset() - snappedBottomInset());
    }

    /** A text with no blank would be broken wherever the line ends. */
    private void fold() {
        String text = getText();
        if (text != null && text.indexOf(' ') < 0) {
            RULER.setFont(words.getFont());
            RULER.setText(text);
            double fitting = roomForWords() / RULER.getLayoutBounds().getWidth();
            words.setText(fitting >= 1 ? text : Folding.atJoints(text, (int) (fitting * text.length())));
        }
    }

    private double roomForWords() {
        Node lead = content.getChildren().getFirst();
        double taken = lead.equals(lines) ? 0 : snapSizeX(lead.prefWidth(-1)) + snapSpaceX(content.getSpacing());
        return Math.max(1, room() - taken);
    }

    private double room() {
        return snapSizeX(getTableColumn().getWidth()) - snappedLeftInset() - snappedRightInset();
    }
}
