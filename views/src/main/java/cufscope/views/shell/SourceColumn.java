package cufscope.views.shell;

import cufscope.views.common.Frames;
import cufscope.views.navigate.PlacesPanel;
import cufscope.views.source.SourcePane;
import java.util.List;
import javafx.geometry.Orientation;
import javafx.scene.control.SplitPane;

/** The source, and under it the list of places while there is one. */
final class SourceColumn extends SplitPane {
    private double share = 0.58;

    SourceColumn(SourcePane source, PlacesPanel places) {
        super(source);
        setOrientation(Orientation.VERTICAL);
        places.openProperty().subscribe((_, open) -> {
            if (open) {
                getItems().add(places);
                setDividerPositions(share);
                Frames.run(List.of(source.actions()::showCaret), false);
            } else {
                boolean hadKeyboard = places.isFocusWithin();
                share = getDividerPositions()[0];
                getItems().remove(places);
                if (hadKeyboard) {
                    source.actions().focus();
                }
            }
        });
    }
}
