package cufscope.views.navigate;

import cufscope.model.index.Index;
import cufscope.views.common.Facts;
import cufscope.views.common.ListRows;
import cufscope.views.common.NameMenu;
import cufscope.views.common.Seen;
import cufscope.views.common.Segments;
import cufscope.views.common.Ui;
import cufscope.views.workspace.Latest;
import cufscope.views.workspace.Request;
import cufscope.views.workspace.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Label;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Uses, callers and found text, by file. It asks its question again after each analysis, so its lines follow the edits. */
public final class PlacesPanel extends VBox {
    private final Workspace workspace;
    private final Latest finder;
    private final BooleanProperty open = new SimpleBooleanProperty();
    private final HBox header = Ui.styled(Ui.row(), "places-header");
    private final SearchFields fields = new SearchFields(this::find, () -> step(1));
    private final Label tally = Ui.fixed("", "caption");
    private final Segments<UseGroup> groups = new Segments<>(List.of(UseGroup.values()), group -> group.title);
    private final HBox filter = Ui.styled(Ui.row(groups), "places-filter");
    private final TreeView<PlaceCell.Row> tree = new TreeView<>(new TreeItem<>());
    private final Label nothing = Ui.wrapped("", "muted");
    private final Label caveats = Ui.wrapped("", "caption", "places-caveats");
    private final Seen analysed = new Seen();
    private @Nullable Function<Index, PlaceList> question;
    private PlaceList answer = PlaceList.NONE;
    private String whenNone = "";
    private boolean filling;

    public PlacesPanel(Workspace workspace) {
        this.workspace = workspace;
        finder = new Latest("cufscope-places", workspace.ui());
        getStyleClass().add("places");
        tree.setShowRoot(false);
        tree.setAccessibleText("Places");
        tree.setCellFactory(_ -> new PlaceCell(workspace::index));
        tree.getSelectionModel().selectedItemProperty().subscribe((_, _) -> pick());
        ListRows.onRepeat(tree, _ -> pick());
        NameMenu.attach(tree, workspace, List::of);
        groups.valueProperty().subscribe((_, _) -> fill());
        nothing.setMouseTransparent(true);
        addEventFilter(KeyEvent.KEY_PRESSED, this::handle);
        getChildren().addAll(header, filter, Ui.growing(new StackPane(tree, nothing)), caveats);
        workspace.requests().on(Request.Leave.class, _ -> close());
        workspace.follow(() -> {
            if (analysed.changed(workspace.index())) {
                answer(() -> {});
            }
        });
    }

    public ReadOnlyBooleanProperty openProperty() {
        return open;
    }

    /** @param proposed takes the place of what was sought last, unless it is empty */
    public void search(String proposed) {
        head(fields);
        fields.start(proposed);
    }

    /** Goes to the next hit, or with -1 to the one before. */
    public void step(int by) {
        int rows = tree.getExpandedItemCount();
        int row = Math.max(tree.getSelectionModel().getSelectedIndex(), by > 0 ? -1 : 0);
        for (int tried = 0; tried < rows; tried++) {
            row = Math.floorMod(row + by, rows);
            if (tree.getTreeItem(row).getValue() instanceof PlaceCell.OfHit) {
                tree.getSelectionModel().clearAndSelect(row);
                if (tree.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
                    ListRows.reveal(flow, row);
                }
                return;
            }
        }
    }

    void list(String title, String none, Function<Index, PlaceList> asked) {
        head(Ui.label(title, "strong"));
        ask(none, asked);
        tree.requestFocus();
    }

    private void find(ProjectSearch search) {
        ask(search.text().isEmpty() ? "" : "No file that was read holds that.", search::in);
    }

    private void head(Region lead) {
        header.getChildren()
                .setAll(Facts.filling(lead), tally, Ui.iconButton(Feather.X, "Close the list", this::close));
        open.set(true);
    }

    private void ask(String none, Function<Index, PlaceList> asked) {
        question = asked;
        whenNone = none;
        show(PlaceList.NONE);
        nothing.setText("Looking…");
        answer(() -> tree.scrollTo(0));
    }

    private void answer(Runnable then) {
        Function<Index, PlaceList> asked = question;
        Index index = workspace.index();
        if (asked != null) {
            finder.runOn(index.totals().lines(), () -> asked.apply(index), found -> {
                show(found);
                then.run();
            });
        }
    }

    private void show(PlaceList found) {
        answer = found;
        Predicate<UseGroup> filled = group -> found.only(group).total() > 0;
        if (!filled.test(groups.value())) {
            groups.valueProperty().set(UseGroup.ALL);
        }
        groups.offer(filled);
        Ui.show(filter, Stream.of(UseGroup.values()).filter(filled).count() > 1);
        caveats.setText(String.join(" ", found.caveats()));
        Ui.show(caveats, !found.caveats().isEmpty());
        fill();
    }

    private void fill() {
        PlaceList shown = answer.only(groups.value());
        List<TreeItem<PlaceCell.Row>> files = new ArrayList<>();
        shown.byFile().forEach((path, hits) -> {
            TreeItem<PlaceCell.Row> file = new TreeItem<>(new PlaceCell.OfFile(path, hits.size()));
            hits.forEach(hit -> file.getChildren().add(new TreeItem<>(new PlaceCell.OfHit(hit))));
            file.setExpanded(true);
            files.add(file);
        });
        int row = tree.getSelectionModel().getSelectedIndex();
        filling = true;
        tree.getSelectionModel().clearSelection();
        tree.getRoot().getChildren().setAll(files);
        if (row >= 0 && row < tree.getExpandedItemCount()) {
            tree.getSelectionModel().select(row);
        }
        filling = false;
        tally.setText(shown.tally());
        nothing.setText(whenNone);
        nothing.setVisible(files.isEmpty());
    }

    private void pick() {
        TreeItem<PlaceCell.Row> item = tree.getSelectionModel().getSelectedItem();
        if (!filling && item != null && item.getValue() instanceof PlaceCell.OfHit(var hit)) {
            workspace.selection().selectAt(hit.target(), hit.place());
        }
    }

    private void handle(KeyEvent key) {
        boolean down = key.getCode() == KeyCode.DOWN;
        if (key.getCode() == KeyCode.ESCAPE) {
            key.consume();
            close();
        } else if ((down || key.getCode() == KeyCode.UP) && !key.isAltDown()) {
            key.consume();
            step(down ? 1 : -1);
        }
    }

    private void close() {
        finder.cancel();
        question = null;
        show(PlaceList.NONE);
        open.set(false);
    }
}
