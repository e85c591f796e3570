package cufscope.views.memory;

import cufscope.model.facts.Figure;
import cufscope.model.facts.Id;
import cufscope.model.facts.Location;
import cufscope.model.facts.Space;
import cufscope.model.facts.SymbolFact;
import cufscope.model.index.Index;
import cufscope.model.index.Target;
import cufscope.model.words.FigureWords;
import cufscope.model.words.Words;
import cufscope.views.common.Badges;
import cufscope.views.common.Column;
import cufscope.views.common.DataTable;
import cufscope.views.common.Facts;
import cufscope.views.common.RowLead;
import cufscope.views.common.Standings;
import cufscope.views.workspace.Workspace;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** Variables as a table, in which one of derived type opens into its components and padding. */
final class MemoryTable {

    private static final Comparator<MemoryRow> BY_PLACE = Comparator.comparing(
            MemoryRow::symbol, Comparator.nullsLast(Comparator.comparing(SymbolFact::location, Location.ORDER)));

    private final DataTable<MemoryRow> table;
    private final Set<List<Id>> opened = new HashSet<>();
    private Index index = Index.EMPTY;
    private List<MemoryRow> rows = List.of();

    MemoryTable(Workspace workspace, Consumer<SymbolFact> picked) {
        table = new DataTable<>(
                workspace,
                "Variables",
                List.of(
                        Column.<MemoryRow>code(
                                        "Variable",
                                        33,
                                        row -> row.symbol() == null
                                                ? "(padding)"
                                                : row.symbol().name())
                                .withGraphic(this::lead)
                                .withNote(row -> row.text(MemoryTable::type)),
                        Column.<MemoryRow>text(
                                        "Lives in",
                                        24,
                                        row -> row.text(symbol ->
                                                Words.title(symbol.placement().data())
                                                        + (index.directives()
                                                                        .copiesOf(symbol)
                                                                        .isEmpty()
                                                                ? ""
                                                                : " + copy")))
                                .withNote(row -> row.text(MemoryTable::descriptor)),
                        Column.figure("Bytes", 17, this::size, FigureWords::number),
                        new Column<>("Place", 26, this::place, BY_PLACE, _ -> null, "place", this::holder)
                                .withGraphic(row -> row.symbol() == null
                                        ? null
                                        : Standings.icon(index, new Target.OfSymbol(row.symbol())))),
                row -> Optional.ofNullable(row.symbol()).ifPresent(picked));
        table.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            MemoryRow row = table.getSelectionModel().getSelectedItem();
            if (row != null
                    && row.type(index).isPresent()
                    && key.getCode() == (opened.contains(row.path()) ? KeyCode.LEFT : KeyCode.RIGHT)
                    && !key.isAltDown()) {
                toggle(row);
            }
        });
    }

    DataTable<MemoryRow> node() {
        return table;
    }

    void show(Index shown, List<MemoryRow> variables) {
        index = shown;
        rows = variables;
        Set<List<Id>> now = Set.copyOf(opened);
        table.show(variables, sorted -> MemoryRow.expanded(shown, sorted, now));
    }

    void mark(@Nullable Id id) {
        table.mark(
                row -> id != null && row.symbol() != null && row.symbol().id().equals(id));
    }

    private Figure size(MemoryRow row) {
        return row.symbol() == null || row.path().size() > 1 ? Figure.of(row.bytes()) : index.sizeOf(row.symbol());
    }

    private String place(MemoryRow row) {
        return row.offset() != null
                ? "offset " + row.offset()
                : row.text(symbol -> Facts.placeText(index, symbol.location()));
    }

    private String holder(MemoryRow row) {
        return row.offset() != null
                ? ""
                : row.text(symbol -> index.scope(symbol.scope())
                        .map(scope -> "in " + new Target.OfScope(scope).name())
                        .orElse(""));
    }

    private static String descriptor(SymbolFact symbol) {
        Space space = symbol.placement().descriptor();
        return space == null ? "" : "descriptor: " + Words.title(space);
    }

    private static String type(SymbolFact symbol) {
        return (symbol.type().spelling() + " " + symbol.shapeText()).strip();
    }

    private Node lead(MemoryRow row) {
        RowLead lead = new RowLead(row.depth())
                .opener(row.type(index).isPresent(), opened.contains(row.path()), () -> toggle(row));
        return row.symbol() == null ? lead : lead.badge(Badges.of(row.symbol().placement()));
    }

    private void toggle(MemoryRow row) {
        if (!opened.remove(row.path())) {
            opened.add(row.path());
        }
        show(index, rows);
    }
}
