package cufscope.views.common;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A field over a list that its owner fills from what is typed. Up and Down move, and Enter or a click picks. */
public final class PickList<T> extends VBox {
    private static final int ROWS_ABOVE = 5;

    private final TextField field = new TextField();
    private final ListView<T> list = new ListView<>();

    public PickList(String prompt, String whenNone, Function<T, Node> row, Consumer<T> picked) {
        getStyleClass().add("column");
        field.setPromptText(prompt);
        field.setAccessibleText(prompt);
        field.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.DOWN || key.getCode() == KeyCode.UP) {
                key.consume();
                move(key.getCode() == KeyCode.DOWN ? 1 : -1);
            }
        });
        field.setOnAction(_ ->
                Optional.ofNullable(list.getSelectionModel().getSelectedItem()).ifPresent(picked));
        list.setFocusTraversable(false);
        list.setPlaceholder(Ui.label(whenNone, "muted"));
        list.setCellFactory(_ -> {
            ListCell<T> cell = new ListCell<>() {
                @Override
                protected void updateItem(@Nullable T item, boolean empty) {
                    super.updateItem(item, empty);
                    setGraphic(item == null ? null : row.apply(item));
                }
            };
            cell.setPrefWidth(0);
            cell.setOnMouseClicked(_ -> Optional.ofNullable(cell.getItem()).ifPresent(picked));
            return cell;
        });
        getChildren().addAll(field, list);
    }

    public ObservableValue<String> queryProperty() {
        return field.textProperty();
    }

    public void show(List<T> items) {
        list.getItems().setAll(items);
        list.getSelectionModel().selectFirst();
        list.scrollTo(0);
    }

    private void move(int by) {
        if (!list.getItems().isEmpty()) {
            int position = Math.floorMod(
                    list.getSelectionModel().getSelectedIndex() + by,
                    list.getItems().size());
            list.getSelectionModel().select(position);
            list.scrollTo(Math.max(0, position - ROWS_ABOVE));
        }
    }
}
