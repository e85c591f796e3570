package cufscope.views.common;

import cufscope.views.workspace.Latest;
import cufscope.views.workspace.Workspace;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCombination;
import org.jspecify.annotations.Nullable;

/** A table that sorts, filters and copies, off the UI thread when it is long. */
public final class DataTable<T> extends TableView<T> {
    private static final double PIXELS_PER_SHARE = 6.4;

    private final List<Column<T>> columns;
    private final Latest arranger;
    private final Latest copier;
    private final TextField filter = Ui.styled(new TextField(), "filter");
    private List<T> rows = List.of();
    private UnaryOperator<List<T>> expansion = UnaryOperator.identity();
    private Predicate<T> marked = _ -> false;
    private boolean arranging;
    private boolean revealPending;

    /** @param picked hears the rows that the user selects */
    public DataTable(Workspace workspace, String name, List<Column<T>> columns, Consumer<T> picked) {
        this.columns = columns;
        arranger = new Latest("cufscope-table", workspace.ui());
        copier = new Latest("cufscope-copy", workspace.ui());
        setAccessibleText(name);
        columns.forEach(column -> getColumns().add(tableColumn(column)));
        setColumnResizePolicy(CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        setSortPolicy(_ -> {
            arrange();
            return true;
        });
        getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        getSelectionModel().selectedItemProperty().subscribe((_, row) -> {
            if (row != null && !arranging) {
                picked.accept(row);
            }
        });
        ListRows.onRepeat(this, row -> picked.accept(getItems().get(row)));
        // A panel that opens below takes rows away, and the selected one should not be among them.
        heightProperty().subscribe((_, _) -> revealPending = true);
        filter.setPromptText("Filter");
        filter.setAccessibleText("Filter " + name);
        filter.textProperty().subscribe((_, _) -> arrange());
        setPlaceholder(Ui.label("Nothing matches the filter.", "muted"));
        offerCopying(workspace);
    }

    public TextField filterField() {
        return filter;
    }

    public void show(List<T> all) {
        show(all, UnaryOperator.identity());
    }

    /** The expansion puts child rows among the sorted ones; it may run on any thread. */
    public void show(List<T> all, UnaryOperator<List<T>> withChildren) {
        rows = all;
        expansion = withChildren;
        arrange();
    }

    /** Selects the first row that passes the test, now and after each change of the rows. */
    public void mark(Predicate<T> test) {
        marked = test;
        T selected = getSelectionModel().getSelectedItem();
        if (selected == null || !test.test(selected)) {
            quietly(this::selectMarked);
        } else {
            revealPending = true;
            requestLayout();
        }
    }

    private void selectMarked() {
        getSelectionModel().clearSelection();
        IntStream.range(0, getItems().size())
                .filter(index -> marked.test(getItems().get(index)))
                .findFirst()
                .ifPresent(index -> {
                    getSelectionModel().select(index);
                    revealPending = true;
                    requestLayout();
                });
    }

    /** Only a table that has been laid out knows which of its rows are in sight. */
    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        int index = getSelectionModel().getSelectedIndex();
        if (index >= 0 && getHeight() > 0 && lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
            flow.layout();
            if (revealPending) {
                revealPending = false;
                ListRows.reveal(flow, index);
            }
        }
    }

    private void arrange() {
        List<T> all = rows;
        String words = filter.getText();
        Comparator<T> order = order();
        UnaryOperator<List<T>> withChildren = expansion;
        arranger.runOn(
                all.size(),
                () -> withChildren.apply(Column.arrange(all, columns, words, order)),
                arranged -> quietly(() -> {
                    getSelectionModel().clearSelection();
                    boolean same = getItems().equals(arranged);
                    getItems().setAll(arranged);
                    if (same) { // a cell may show more than its row holds
                        refresh();
                    }
                    selectMarked();
                }));
    }

    private @Nullable Comparator<T> order() {
        return getSortOrder().stream()
                .map(sorted -> {
                    Comparator<T> order =
                            columns.get(Integer.parseInt(sorted.getId())).order();
                    return sorted.getSortType() == TableColumn.SortType.ASCENDING ? order : order.reversed();
                })
                .reduce(Comparator::thenComparing)
                .orElse(null);
    }

    private void quietly(Runnable change) {
        arranging = true;
        try {
            change.run();
        } finally {
            arranging = false;
        }
    }

    private void offerCopying(Workspace workspace) {
        MenuItem some =
                Ui.menuItem("Copy selected rows", () -> copy(getSelectionModel().getSelectedItems()));
        NameMenu.attach(this, workspace, () -> List.of(some, Ui.menuItem("Copy all rows", () -> copy(getItems()))));
        KeyCombination copy = KeyCombination.valueOf("Shortcut+C");
        setOnKeyPressed(key -> {
            if (copy.match(key)) {
                some.fire();
            }
        });
    }

    private void copy(List<T> chosen) {
        List<T> fixed = List.copyOf(chosen);
        copier.runOn(fixed.size(), () -> Column.asText(fixed, columns), Ui::copy);
    }

    private TableColumn<T, T> tableColumn(Column<T> column) {
        TableColumn<T, T> made = Ui.styled(new TableColumn<>(column.title()), column.style());
        made.setId(Integer.toString(columns.indexOf(column)));
        made.setPrefWidth(column.share() * PIXELS_PER_SHARE);
        made.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(cell.getValue()));
        made.setCellFactory(_ -> new ColumnCell<>(column));
        return made;
    }
}
