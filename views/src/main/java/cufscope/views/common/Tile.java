package cufscope.views.common;

import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** A figure in a box that can be clicked. A formula or a phrase is set smaller. */
public final class Tile extends VBox {
    private static final int LARGE_LETTERS = 14;

    public Tile(String amount, Node caption, String name, Runnable action) {
        getStyleClass().addAll("panel", "stat");
        getChildren().addAll(amount(amount), caption);
        Ui.clickable(this, name, action);
    }

    public static Label amount(String amount) {
        boolean plain = amount.length() <= LARGE_LETTERS && !amount.contains("*");
        return Ui.wrapped(amount, plain ? "tile-number" : "tile-words");
    }
}
