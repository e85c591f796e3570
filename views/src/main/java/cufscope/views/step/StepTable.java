package cufscope.views.step;

import cufscope.model.facts.Activity;
import cufscope.model.facts.Pass;
import cufscope.model.index.Index;
import cufscope.model.index.Target;
import cufscope.model.words.FigureWords;
import cufscope.views.common.Badges;
import cufscope.views.common.Column;
import cufscope.views.common.DataTable;
import cufscope.views.common.Places;
import cufscope.views.common.RowLead;
import cufscope.views.common.Seen;
import cufscope.views.common.Ui;
import cufscope.views.workspace.Workspace;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** A step's tree as a table whose calls and loops open. */
final class StepTable {
    private static final int ROWS_AT_FIRST = 60;
    private static final int DEEPEST_INDENT = 10;

    private final Workspace workspace;
    private final DataTable<StepRow> table;
    private final Seen rooted = new Seen();
    private Set<List<Integer>> opened = new HashSet<>();
    private @Nullable PassTree tree;
    private @Nullable List<Integer> picked;

    StepTable(Workspace workspace, boolean recorded) {
        this.workspace = workspace;
        List<Column<StepRow>> columns = new ArrayList<>(List.of(
                Column.<StepRow>code("What", recorded ? 36 : 46, row -> row.name(index()))
                        .withGraphic(this::lead)
                        .withNote(
                                row -> Places.withHolder(index(), row.activity().location())),
                Column.figure("Times", recorded ? 11 : 13, StepRow::count, FigureWords::number),
                Column.text("Each time", recorded ? 29 : 41, this::each).withNote(StepRow::inAll)));
        int predicted = columns.size();
        if (recorded) {
            columns.addAll(new RecordedColumns(workspace).all());
        }
        table = new DataTable<>(workspace, "One step", columns, this::pick);
        table.getColumns().stream().skip(predicted).forEach(column -> Ui.styled(column, "recorded"));
        table.setPrefHeight(0);
        table.getStyleClass().add("step-table");
        table.getColumns().forEach(column -> column.setSortable(false));
        table.setPlaceholder(Ui.label("It does none of that.", "muted"));
        table.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            StepRow row = table.getSelectionModel().getSelectedItem();
            if (row != null
                    && row.activity() instanceof Activity.Enter
                    && !key.isAltDown()
                    && key.getCode() == (opened.contains(row.path()) ? KeyCode.LEFT : KeyCode.RIGHT)) {
                toggle(row);
            }
        });
    }

    DataTable<StepRow> node() {
        return table;
    }

    void show(PassTree next) {
        if (rooted.changed(next.root().id(), next.only())) {
            opened = next.opening(ROWS_AT_FIRST);
            table.scrollTo(0);
        }
        tree = next;
        Set<List<Integer>> now = Set.copyOf(opened);
        table.show(next.top(), rows -> next.expanded(rows, now));
    }

    /** A site may be reached in several ways; the row that was clicked comes first. */
    void mark(@Nullable Target target) {
        Predicate<StepRow> stands = row -> row.target(index()).equals(target);
        boolean stays = table.getItems().stream().anyMatch(row -> row.path().equals(picked) && stands.test(row));
        table.mark(row -> stands.test(row) && (!stays || row.path().equals(picked)));
    }

    private Index index() {
        return tree == null ? Index.EMPTY : tree.index();
    }

    private String each(StepRow row) {
        PassTree shown = Objects.requireNonNull(tree);
        return row.inner(index()).map(shown::digest).orElseGet(() -> row.each(index()));
    }

    private void pick(StepRow row) {
        picked = row.path();
        workspace.selection().selectAt(row.target(index()), row.activity().location());
    }

    private Node lead(StepRow row) {
        Optional<Pass> inner = row.inner(index());
        Node badge = inner.<Node>map(pass -> Ui.icon(
                        pass.kind() == Pass.Kind.LOOP ? Feather.ROTATE_CW : Feather.CORNER_DOWN_RIGHT, "scope-icon"))
                .orElseGet(() -> Badges.of(row.target(index())));
        return new RowLead(Math.min(row.path().size() - 1, DEEPEST_INDENT))
                .opener(inner.isPresent(), opened.contains(row.path()), () -> toggle(row))
                .badge(badge);
    }

    private void toggle(StepRow row) {
        if (!opened.remove(row.path())) {
            opened.add(row.path());
        }
        show(Objects.requireNonNull(tree));
    }
}
