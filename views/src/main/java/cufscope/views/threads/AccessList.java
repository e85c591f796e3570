package cufscope.views.threads;

import cufscope.model.facts.MemoryAccess;
import cufscope.model.words.AccessWords;
import cufscope.views.common.Badges;
import cufscope.views.common.Facts;
import cufscope.views.common.Ui;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A kernel's accesses, with a rule wherever a barrier stands between two. */
final class AccessList extends ListView<Showing.Row> {
    private static final double ROW_EMS = 1.8;
    private static final double RULE_EMS = 1.1;
    private static final double LEAST_ROOM_EMS = 10.2;

    /** What the bars and the tallest picture take of the view's height. */
    private static final double RESERVED_EMS = 39;

    private final DoubleSupplier em;
    private final Region view;
    private boolean showing;

    /**
     * @param ruler any label in the view's type size
     * @param picked hears the position of an access that the user chose
     */
    AccessList(Region view, Label ruler, IntConsumer picked) {
        this.view = view;
        view.heightProperty().subscribe(() -> Platform.runLater(this::requestLayout));
        em = () -> ruler.getFont().getSize();
        ruler.fontProperty().subscribe(this::requestLayout);
        getStyleClass().add("access-list");
        setAccessibleText("Accesses");
        setCellFactory(_ -> new RowCell(picked));
        setMinSize(0, USE_PREF_SIZE);
        getSelectionModel().selectedItemProperty().subscribe((_, row) -> {
            if (!showing && row != null) {
                picked.accept(row.position());
            }
        });
    }

    void show(List<Showing.Row> rows, int position) {
        showing = true;
        getItems().setAll(rows);
        requestLayout();
        IntStream.range(0, rows.size())
                .filter(at -> rows.get(at).position() == position)
                .findFirst()
                .ifPresent(at -> {
                    getSelectionModel().select(at);
                    Platform.runLater(() -> bringIntoView(at));
                });
        showing = false;
    }

    /** No higher than its rows, and never so high that the picture is pushed out. */
    @Override
    protected double computePrefHeight(double width) {
        long rules = getItems().stream().filter(row -> row.barrier() > 0).count();
        double size = em.getAsDouble();
        return Math.min(
                        Math.max(LEAST_ROOM_EMS * size, view.getHeight() - RESERVED_EMS * size),
                        getItems().size() * Math.ceil(ROW_EMS * size) + (double) rules * Math.ceil(RULE_EMS * size))
                + 2;
    }

    /** The list's own scrollTo would move a row that is in sight to the top. */
    private void bringIntoView(int at) {
        if (at < getItems().size() && lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
            layout();
            flow.scrollTo(at);
        }
    }

    private static final class RowCell extends ListCell<Showing.Row> {
        private final Label barrier = Ui.fixed("", "barrier-name");
        private final HBox rule = Ui.styled(Ui.row(barrier, Ui.styled(Ui.spacer(), "barrier-line")), "barrier");
        private final Label badge = Ui.label("");
        private final Label line = Ui.label("", "caption", "access-line");
        private final Label kind = Ui.label("", "caption", "access-kind");
        private final Label text = Facts.filling(Ui.label("", "mono", "access-text"));
        private final Node hazard = HazardCard.sign();
        private final Label cost = Ui.fixed("");
        private final VBox content =
                new VBox(rule, Ui.styled(Ui.row(line, badge, kind, text, hazard, cost), "access-row"));

        RowCell(IntConsumer picked) {
            // Its width is the list's, so that a long designator is cut short and no bar scrolls sideways.
            setPrefWidth(0);
            setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
            content.prefWidthProperty().bind(widthProperty());
            // The row that the view began with is selected already, but the source does not show it yet.
            setOnMouseClicked(_ -> Optional.ofNullable(getItem()).ifPresent(row -> picked.accept(row.position())));
        }

        @Override
        protected void updateItem(Showing.@Nullable Row row, boolean empty) {
            super.updateItem(row, empty);
            setGraphic(row == null || empty ? null : content);
            if (row == null || empty) {
                return;
            }
            MemoryAccess access = row.access();
            Ui.show(rule, row.barrier() > 0);
            barrier.setText("barrier " + row.barrier());
            badge.setText(String.valueOf(access.space().letter()));
            badge.getStyleClass().setAll("label", "badge", Badges.styleOf(access.space()));
            line.setText(Integer.toString(access.location().line()));
            kind.setText(access.kind().spelling());
            text.setText(access.text());
            Ui.show(hazard, row.hazardous());
            Waste waste = new Waste(access.space(), row.pattern());
            cost.setText(waste.againstFewest());
            cost.getStyleClass().setAll("label", "pill", waste.isPoor() ? "warning" : "plain");
            setAccessibleText(AccessWords.kind(access) + " of " + access.text() + ", "
                    + AccessWords.pattern(access.space(), row.pattern()) + (row.hazardous() ? ", with a fault" : ""));
        }
    }
}
