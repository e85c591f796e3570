package cufscope.views.outline;

import cufscope.model.words.Words;
import cufscope.views.common.Badges;
import cufscope.views.common.Facts;
import cufscope.views.common.Ui;
import java.util.function.ToIntFunction;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.TreeCell;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** A line of the outline: its badge, its name, and how many kernels it holds. */
final class OutlineCell extends TreeCell<OutlineTree.Entry> {
    private final ToIntFunction<OutlineTree.Entry> kernels;
    private final StackPane badge = new StackPane();
    private final Label name = Facts.filling(new Label());
    private final Label count = Ui.described(Ui.fixed("", "kernel-count"), "Kernels, kernel loops and regions inside");
    private final HBox line = Ui.row(badge, name, count);

    OutlineCell(ToIntFunction<OutlineTree.Entry> kernels) {
        this.kernels = kernels;
        // A long name is cut short instead of making the tree scroll sideways.
        setPrefWidth(0);
        // Names that begin alike differ at their ends.
        name.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        name.setEllipsisString("…");
        setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        setOnMouseEntered(_ -> setTooltip(name.isTextTruncated() ? Ui.tooltip(name.getText()) : null));
    }

    @Override
    protected void updateItem(OutlineTree.@Nullable Entry entry, boolean empty) {
        super.updateItem(entry, empty);
        setGraphic(entry == null ? null : line);
        if (entry != null) {
            int inside = kernels.applyAsInt(entry);
            badge.getChildren()
                    .setAll(entry.target() == null ? Ui.icon(Feather.FOLDER, "scope-icon") : Badges.of(entry.target()));
            name.setText(entry.name());
            Ui.show(count, inside > 0);
            count.setText(inside == 0 ? "" : Words.number(inside));
            setAccessibleText(entry.name() + (inside == 0 ? "" : ", " + Words.count(inside, "kernel")));
        }
    }
}
