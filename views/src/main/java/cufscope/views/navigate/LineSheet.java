package cufscope.views.navigate;

import cufscope.views.common.Ui;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** Asks for a line of the file that is showing. */
public final class LineSheet extends VBox {
    private static final Pattern PLACE = Pattern.compile("\\s*([1-9]\\d{0,8})(?:[:, ]\\s*([1-9]\\d{0,8}))?\\s*");

    public LineSheet(Navigator navigator, Runnable close) {
        getStyleClass().addAll("column", "line-sheet");
        TextField field = new TextField();
        field.setAccessibleText("Line");
        Label hint = Ui.label("A line, or line:column", "caption");
        field.setOnAction(_ -> {
            Matcher place = PLACE.matcher(field.getText());
            if (place.matches()) {
                close.run();
                navigator.goTo(
                        Integer.parseInt(place.group(1)),
                        place.group(2) == null ? 1 : Integer.parseInt(place.group(2)));
            } else {
                hint.setText("That is no line. Type a number such as 120, or 120:8.");
                hint.getStyleClass().setAll("label", "bad");
            }
        });
        getChildren().addAll(Ui.label("Go to line", "heading"), field, hint);
    }
}
