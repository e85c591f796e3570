package cufscope.views.navigate;

import cufscope.views.common.Facts;
import cufscope.views.common.Ui;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;

/** What to find in the project, and how. Each change asks anew. */
final class SearchFields extends HBox {
    private final TextField field = new TextField();
    private final ToggleButton matchCase = toggle("Aa", "Match case");
    private final ToggleButton wholeWord = toggle("Word", "Whole words only");
    private final Consumer<ProjectSearch> asked;

    SearchFields(Consumer<ProjectSearch> asked, Runnable next) {
        this.asked = asked;
        getStyleClass().addAll("row", "search-fields");
        field.setPromptText("Find in the project");
        field.setAccessibleText("Find in the project");
        field.setOnAction(_ -> next.run());
        Stream.of(field.textProperty(), matchCase.selectedProperty(), wholeWord.selectedProperty())
                .forEach(part -> part.addListener((_, _, _) -> ask()));
        getChildren().addAll(Facts.filling(field), matchCase, wholeWord);
    }

    void start(String proposed) {
        if (proposed.isEmpty() || proposed.equals(field.getText())) {
            ask();
        } else {
            field.setText(proposed);
        }
        field.requestFocus();
        field.selectAll();
    }

    private void ask() {
        asked.accept(new ProjectSearch(field.getText(), matchCase.isSelected(), wholeWord.isSelected()));
    }

    private static ToggleButton toggle(String text, String meaning) {
        return Ui.described(Ui.rigid(Ui.styled(new ToggleButton(text), "small", "flat")), meaning);
    }
}
