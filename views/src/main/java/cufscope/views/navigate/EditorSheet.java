package cufscope.views.navigate;

import cufscope.model.project.UnreadableInputException;
import cufscope.views.common.Ui;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** Asks for the command of the user's editor. */
final class EditorSheet extends VBox {
    private final TextField field;
    private final Label fault = Ui.wrapped("", "bad");

    EditorSheet(String current, List<String> installed, Runnable close, Consumer<String> chosen) {
        getStyleClass().addAll("column", "editor-sheet");
        field = Ui.styled(new TextField(current), "mono");
        field.setPromptText("code --goto {file}:{line}:{column}");
        field.setAccessibleText("The editor's command");
        Runnable accept = () -> {
            if (isSound()) {
                close.run();
                chosen.accept(field.getText().strip());
            }
        };
        field.setOnAction(_ -> accept.run());
        Ui.show(fault, false);
        getChildren()
                .addAll(
                        Ui.label("My editor", "heading"),
                        Ui.wrapped(
                                "The command that opens a file at a line. {file}, {line} and {column} are filled in."
                                        + " No shell reads it.",
                                "muted"),
                        field,
                        fault);
        installed.forEach(command ->
                getChildren().add(Ui.styled(Ui.link(command, () -> field.setText(command)), "mono")));
        getChildren().add(Ui.row(Ui.spacer(), Ui.button("Cancel", close), Ui.button("Use it", accept, "accent")));
    }

    private boolean isSound() {
        try {
            EditorCommand.parse(field.getText());
            return true;
        } catch (UnreadableInputException unsound) {
            fault.setText(unsound.getMessage());
            Ui.show(fault, true);
            return false;
        }
    }
}
