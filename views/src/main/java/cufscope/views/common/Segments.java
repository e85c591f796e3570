package cufscope.views.common;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.ToggleButton;
import org.controlsfx.control.SegmentedButton;
import org.jspecify.annotations.Nullable;

/** Segmented buttons that stand for values, of which one is always chosen. */
public final class Segments<T> extends SegmentedButton {
    private final Map<T, ToggleButton> buttons = new LinkedHashMap<>();
    private final ObjectProperty<T> value;

    public Segments(List<T> choices, Function<T, String> title) {
        value = new SimpleObjectProperty<>(choices.getFirst());
        getStyleClass().add("segments");
        setMinWidth(USE_PREF_SIZE);
        for (T choice : choices) {
            ToggleButton button = new ToggleButton(title.apply(choice));
            button.setOnAction(_ -> {
                value.set(choice);
                button.setSelected(true);
            });
            buttons.put(choice, button);
        }
        getButtons().setAll(buttons.values());
        value.subscribe(chosen -> buttons.forEach((choice, button) -> button.setSelected(choice.equals(chosen))));
    }

    /** Primer has rules for these buttons, which ControlsFX's own would override. */
    @Override
    public @Nullable String getUserAgentStylesheet() {
        return null;
    }

    public ObjectProperty<T> valueProperty() {
        return value;
    }

    public T value() {
        return value.get();
    }

    /** Leaves the other buttons out, but for the one that is down. */
    public void offer(Predicate<T> offered) {
        List<ToggleButton> kept = buttons.keySet().stream()
                .filter(choice -> offered.test(choice) || choice.equals(value()))
                .map(buttons::get)
                .toList();
        if (!kept.equals(getButtons())) {
            getButtons().setAll(kept);
        }
    }

    public void retitle(Function<T, String> title) {
        buttons.forEach((choice, button) -> button.setText(title.apply(choice)));
    }
}
