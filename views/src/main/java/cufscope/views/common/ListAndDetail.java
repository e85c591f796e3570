package cufscope.views.common;

import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TableView;
import javafx.scene.layout.VBox;
import javafx.scene.text.Font;

/** A table above the details of its selected row. The divider can be dragged, and starts where few rows end. */
public final class ListAndDetail extends SplitPane {
    private static final double LARGEST_SHARE = 0.42;
    private static final double HEADER_EMS = 2.2;
    private static final double ROW_EMS = 4.5;

    private final TableView<?> table;
    private final ScrollPane detail = Ui.styled(Ui.scrolling(new VBox()), "detail");
    private final Seen placed = new Seen();

    public ListAndDetail(TableView<?> table) {
        this.table = table;
        setOrientation(Orientation.VERTICAL);
        setMinHeight(0);
        table.getItems().subscribe(this::requestLayout);
        getItems().addAll(table, detail);
    }

    public void showDetail(Node node) {
        detail.setContent(node);
        detail.setVvalue(0);
    }

    @Override
    protected void layoutChildren() {
        double em = lookup(".column-header > .label") instanceof Labeled ruler
                ? ruler.getFont().getSize()
                : Font.getDefault().getSize();
        double wanted =
                em * (HEADER_EMS + ROW_EMS * Math.max(1, table.getItems().size()));
        double share = Math.min(LARGEST_SHARE, wanted / getHeight());
        if (placed.changed(share)) {
            setDividerPositions(share);
        }
        super.layoutChildren();
    }
}
