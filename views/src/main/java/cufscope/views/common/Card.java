package cufscope.views.common;

import cufscope.views.workspace.Workspace;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** A titled box on a page. */
public final class Card extends VBox {
    private final Label heading;
    private final HBox header;

    public Card(String title, Node... content) {
        heading = Ui.fixed(title, "card-heading");
        header = Ui.styled(Ui.row(heading, Ui.spacer()), "card-header");
        getStyleClass().add("panel");
        getChildren().add(header);
        getChildren().addAll(content);
    }

    public void retitle(String title) {
        heading.setText(title);
    }

    /** Puts labels or buttons at the right of the title. */
    public Card beside(Node... nodes) {
        header.getChildren().addAll(nodes);
        return this;
    }

    /** Adds a button that saves the card as a picture. */
    public Card savable(Workspace workspace, String fileName) {
        return beside(Pictures.saveButton(workspace, () -> this, fileName));
    }
}
