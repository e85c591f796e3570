package cufscope.views.scenario;

import cufscope.model.facts.Unknown;
import cufscope.views.workspace.Workspace;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;

/** The unknowns' cells. A cell keeps its node and its place while values are typed, so the keyboard stays in it. */
final class UnknownsGrid extends Region {
    private static final double FIELD_EMS = 7.5;
    private static final double LETTER_EMS = 0.61;
    private static final int FEWEST_LETTERS = 12;
    private static final int MOST_LETTERS = 24;
    private static final double ROW_EMS = 2.95;
    private static final double GAP_EMS = 0.6;

    private final Workspace workspace;
    private final Label ruler = new Label();
    private final Map<String, UnknownCell> cells = new HashMap<>();
    private final List<String> order = new ArrayList<>();
    private final IntegerProperty inSight = new SimpleIntegerProperty();
    private int letters = FEWEST_LETTERS;
    private int mostRows;
    private List<UnknownCell> shown = List.of();

    UnknownsGrid(Workspace workspace) {
        this.workspace = workspace;
        ruler.setVisible(false);
        getChildren().add(ruler);
    }

    /** The next unknowns may come in a new order. */
    void forgetOrder() {
        order.clear();
    }

    /** How many cells the rows have room for. */
    ReadOnlyIntegerProperty inSightProperty() {
        return inSight;
    }

    void show(List<Unknown> unknowns, int most, int rows, boolean editable) {
        if (rows != mostRows) {
            mostRows = rows;
            requestLayout();
        }
        Map<String, Unknown> byKey = new LinkedHashMap<>();
        unknowns.forEach(unknown -> byKey.put(unknown.key(), unknown));
        Set<String> keys = new LinkedHashSet<>(order);
        keys.addAll(byKey.keySet());
        order.clear();
        order.addAll(keys);
        List<UnknownCell> next = new ArrayList<>();
        order.stream().map(byKey::get).filter(Objects::nonNull).limit(most).forEach(unknown -> {
            UnknownCell cell = cells.computeIfAbsent(unknown.key(), _ -> new UnknownCell(workspace, unknown));
            cell.show(unknown, editable);
            next.add(cell);
        });
        cells.values().retainAll(next);
        if (!next.equals(shown)) {
            shown = next;
            letters = Math.clamp(
                    next.stream().mapToInt(UnknownCell::letters).max().orElse(0), FEWEST_LETTERS, MOST_LETTERS);
            getChildren().removeIf(child -> child instanceof UnknownCell && !next.contains(child));
            next.stream().filter(cell -> cell.getParent() == null).toList().forEach(getChildren()::add);
            // The Tab key follows the children's order, and this reorders them without taking them out of the scene.
            next.forEach(Node::toFront);
            requestLayout();
        }
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computeMinWidth(double height) {
        return 0;
    }

    @Override
    protected double computePrefWidth(double height) {
        return 0;
    }

    @Override
    protected double computePrefHeight(double width) {
        return Math.min(mostRows, Math.ceilDiv(shown.size(), columns(width < 0 ? getWidth() : width))) * ems(ROW_EMS);
    }

    @Override
    protected void layoutChildren() {
        int columns = columns(getWidth());
        double pitch = (getWidth() + ems(GAP_EMS)) / columns;
        inSight.set(Math.min(shown.size(), mostRows * columns));
        for (int i = 0; i < shown.size(); i++) {
            int row = i / columns;
            shown.get(i).setVisible(row < mostRows);
            shown.get(i)
                    .resizeRelocate(
                            snapPositionX(i % columns * pitch),
                            Math.min(row, mostRows - 1) * ems(ROW_EMS),
                            snapSizeX(pitch - ems(GAP_EMS)),
                            ems(ROW_EMS));
        }
    }

    private int columns(double width) {
        return Math.max(1, (int) ((width + ems(GAP_EMS)) / ems(FIELD_EMS + letters * LETTER_EMS)));
    }

    private double ems(double count) {
        return snapSizeY(count * ruler.getFont().getSize());
    }
}
