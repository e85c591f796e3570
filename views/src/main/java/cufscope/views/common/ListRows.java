package cufscope.views.common;

import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Control;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.MouseEvent;

/** What lists, trees and tables leave undone about their selected row. */
public final class ListRows {
    private ListRows() {}

    /** A list says nothing of a press on the row that is selected already, though the user then wants to see its thing again. */
    public static void onRepeat(Control list, IntConsumer row) {
        list.addEventFilter(MouseEvent.MOUSE_PRESSED, press -> {
            if (press.isShortcutDown() || press.isShiftDown() || !(press.getTarget() instanceof Node target)) {
                return;
            }
            List<Node> under = Stream.iterate(target, node -> node != null && !node.equals(list), Node::getParent)
                    .toList();
            if (under.stream().noneMatch(node -> node.getStyleClass().contains("tree-disclosure-node"))) {
                under.stream()
                        .flatMap(node -> node instanceof IndexedCell<?> cell && cell.isSelected() && !cell.isEmpty()
                                ? Stream.of(cell.getIndex())
                                : Stream.empty())
                        .findFirst()
                        .ifPresent(row::accept);
            }
        });
    }

    /** Shows the whole of a row: one that is far away with its neighbour above, and one that is cut off by the least move. */
    public static void reveal(VirtualFlow<?> flow, int row) {
        if (flow.getVisibleCell(row) == null) {
            flow.scrollToTop(Math.max(0, row - 1));
            flow.layout();
        }
        flow.scrollTo(row);
    }
}
