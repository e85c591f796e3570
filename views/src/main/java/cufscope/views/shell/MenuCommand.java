package cufscope.views.shell;

import cufscope.views.common.Ui;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableBooleanValue;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;

/**
 * Something that a menu, a shortcut and the search box all offer.
 *
 * @param shortcuts the menu shows the first
 */
record MenuCommand(String name, List<KeyCombination> shortcuts, Runnable run, ObservableBooleanValue disabled) {

    static MenuCommand of(String name, String keys, Runnable run) {
        return new MenuCommand(
                name,
                keys.isEmpty() ? List.of() : List.of(KeyCombination.valueOf(keys)),
                run,
                new SimpleBooleanProperty());
    }

    MenuCommand unless(ObservableBooleanValue condition) {
        return new MenuCommand(name, shortcuts, run, condition);
    }

    MenuCommand also(String keys) {
        return new MenuCommand(
                name,
                Stream.concat(shortcuts.stream(), Stream.of(KeyCombination.valueOf(keys)))
                        .toList(),
                run,
                disabled);
    }

    MenuCommand after(Runnable first) {
        return new MenuCommand(
                name,
                shortcuts,
                () -> {
                    first.run();
                    run.run();
                },
                disabled);
    }

    boolean answers(KeyEvent key) {
        return !disabled.get() && shortcuts.stream().anyMatch(keys -> keys.match(key));
    }

    /** Empty if it has none. */
    String keysText() {
        return shortcuts.stream().map(KeyCombination::getDisplayText).collect(Collectors.joining(", "));
    }

    MenuItem menuItem() {
        MenuItem item = Ui.menuItem(name, run);
        shortcuts.stream().findFirst().ifPresent(item::setAccelerator);
        item.disableProperty().bind(disabled);
        return item;
    }
}
