package cufscope.views.shell;

import cufscope.views.common.Theme;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** What the window remembers between runs. */
public final class Settings {
    private static final int RECENT = 8;
    private static final List<Double> ZOOMS = List.of(0.8, 0.9, 1.0, 1.1, 1.25, 1.5, 1.75, 2.0);

    public final ObjectProperty<Theme> theme = new SimpleObjectProperty<>(Theme.LIGHT);
    public final DoubleProperty zoom = new SimpleDoubleProperty(1);
    public final BooleanProperty outlineShown = new SimpleBooleanProperty(true);
    public final BooleanProperty sourceShown = new SimpleBooleanProperty(true);
    /** The outline's part of the window's width. */
    public final DoubleProperty outlineShare = new SimpleDoubleProperty(0.145);
    /** Where the source ends, as a part of the window's width. */
    public final DoubleProperty sourceEnd = new SimpleDoubleProperty(0.49);
    /** The command that opens a file at a line; empty for the first editor that is installed. */
    public final StringProperty editor = new SimpleStringProperty("");
    /** The paths that were opened together, newest first. */
    public final ObservableList<List<Path>> recent = FXCollections.observableArrayList();

    public void remember(List<Path> opened) {
        recent.setAll(Stream.concat(Stream.of(opened), recent.stream().filter(other -> !other.equals(opened)))
                .limit(RECENT)
                .toList());
    }

    void zoomBy(int steps) {
        int nearest =
                (int) ZOOMS.stream().filter(each -> each < zoom.get() - 0.01).count();
        zoom.set(ZOOMS.get(Math.clamp((long) nearest + steps, 0, ZOOMS.size() - 1)));
    }
}
