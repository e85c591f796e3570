package cufscope.views.threads;

import cufscope.views.common.Ui;
import java.util.function.LongConsumer;
import java.util.function.LongUnaryOperator;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/** A whole number with a button to either side; Up and Down step it too. Its owner hears the pick and shows the result. */
final class CountField extends HBox {
    private static final PseudoClass WRONG = PseudoClass.getPseudoClass("wrong");

    private final TextField field = Ui.styled(new TextField(), "mono", "value-field");
    private final ReadOnlyBooleanWrapper refusing = new ReadOnlyBooleanWrapper();
    private final Button less;
    private final Button more;
    private final LongUnaryOperator down;
    private final LongUnaryOperator up;
    private final LongConsumer picked;
    private long value = -1;
    private long least;
    private long most;

    CountField(String name, LongUnaryOperator down, LongUnaryOperator up, LongConsumer picked) {
        this.down = down;
        this.up = up;
        this.picked = picked;
        getStyleClass().add("count-field");
        setMinWidth(USE_PREF_SIZE);
        less = Ui.iconButton(Feather.MINUS, "Smaller " + name, () -> step(down));
        more = Ui.iconButton(Feather.PLUS, "Larger " + name, () -> step(up));
        Stream.of(less, more).forEach(button -> Ui.styled(button, "quiet").setFocusTraversable(false));
        field.setAccessibleText(name);
        field.textProperty().subscribe((_, text) -> typed(text.strip()));
        field.setOnAction(_ -> settle());
        field.focusedProperty().subscribe((_, _) -> settle());
        field.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.UP || key.getCode() == KeyCode.DOWN) {
                key.consume();
                step(key.getCode() == KeyCode.UP ? up : down);
            }
        });
        getChildren().addAll(less, field, more);
    }

    void show(long value, long least, long most) {
        boolean changed = value != this.value;
        this.value = value;
        this.least = least;
        this.most = most;
        less.setDisable(within(down) >= value);
        more.setDisable(within(up) <= value);
        if (changed && !field.getText().strip().equals(Long.toString(value))) {
            settle();
        }
    }

    /** Whether its text is a number that it cannot take. */
    ReadOnlyBooleanProperty refusingProperty() {
        return refusing.getReadOnlyProperty();
    }

    /** Runs when the pointer or the keyboard comes to it or leaves it. */
    void onApproach(Runnable action) {
        hoverProperty().subscribe(action);
        focusWithinProperty().subscribe(action);
    }

    /** The numbers that are one step away, while the pointer or the keyboard is on it. */
    LongStream nextSteps() {
        return value >= 0 && (isHover() || isFocusWithin())
                ? LongStream.of(within(up), within(down)).filter(step -> step != value)
                : LongStream.empty();
    }

    private void typed(String text) {
        long wanted = text.matches("\\d{1,9}") ? Long.parseLong(text) : -1;
        boolean fits = wanted == value || (least <= wanted && wanted <= most);
        refusing.set(!fits && !text.isEmpty());
        field.pseudoClassStateChanged(WRONG, refusing.get());
        if (fits && wanted != value) {
            picked.accept(wanted);
        }
    }

    private void step(LongUnaryOperator direction) {
        if (within(direction) != value) {
            picked.accept(within(direction));
        }
    }

    private long within(LongUnaryOperator direction) {
        return Math.clamp(direction.applyAsLong(value), least, most);
    }

    private void settle() {
        field.setText(Long.toString(value));
    }
}
