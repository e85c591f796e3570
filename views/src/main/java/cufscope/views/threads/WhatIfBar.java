package cufscope.views.threads;

import cufscope.model.words.Words;
import cufscope.views.common.Ui;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The controls that try another block or a padded tile. The source stays as it is. */
final class WhatIfBar extends VBox {
    private static final List<String> AXES = List.of("x", "y", "z");

    private final List<CountField> extents = new ArrayList<>();
    private final CountField padding;
    private final Label tileName = Ui.fixed("", "caption");
    private final HBox padded;
    private final Button reset;
    private final FlowPane controls = Ui.flow();
    private final Label note = Ui.wrapped("", "caption");
    private @Nullable String tile;
    private boolean replayable = true;

    /**
     * @param change hears what the user did to the what-if
     * @param approached hears that the {@link #nextSteps} may be others
     */
    WhatIfBar(Label title, Consumer<UnaryOperator<WhatIf>> change, Runnable approached) {
        getStyleClass().add("what-if");
        setMinHeight(USE_PREF_SIZE);
        controls.getChildren().add(title);
        for (String name : AXES) {
            int axis = extents.size();
            CountField field = new CountField(
                    "block " + name,
                    extent -> extent / 2,
                    extent -> extent * 2,
                    extent -> change.accept(now -> now.withExtent(axis, extent)));
            field.setId("block-" + name);
            extents.add(field);
            controls.getChildren().add(labelled(Ui.fixed(axis == 0 ? "block x" : name, "caption"), field));
        }
        padding = new CountField(
                "padding",
                elements -> elements - 1,
                elements -> elements + 1,
                elements -> change.accept(now -> tile == null ? now : now.withPadding(tile, (int) elements)));
        padding.setId("padding");
        padded = labelled(tileName, padding);
        reset = Ui.button("Reset", () -> change.accept(now -> new WhatIf(now.own(), now.own(), Map.of())), "small");
        controls.getChildren().addAll(padded, reset);
        Stream.concat(extents.stream(), Stream.of(padding)).forEach(field -> {
            field.refusingProperty().subscribe(this::explain);
            field.onApproach(approached);
        });
        getChildren().addAll(controls, note);
    }

    /** @param tile that of the chosen access; null if it has none */
    void show(WhatIf whatIf, @Nullable String tile, boolean replayable) {
        this.tile = tile;
        this.replayable = replayable;
        for (int axis = 0; axis < extents.size(); axis++) {
            extents.get(axis).show(whatIf.block().get(axis), 1, whatIf.most(axis));
        }
        Ui.show(padded, tile != null);
        if (tile != null) {
            tileName.setText("pad " + Words.shortened(tile, 12));
            padding.show(whatIf.paddingOf(tile), 0, WhatIf.MOST_PADDING);
        }
        reset.setDisable(!whatIf.changes());
        controls.setDisable(!replayable);
        Ui.choose(this, whatIf.changes());
        explain();
    }

    /** Where one press would lead, of the controls that the pointer or the keyboard is on. */
    List<WhatIf> nextSteps(WhatIf from) {
        List<WhatIf> steps = new ArrayList<>();
        for (int each = 0; each < extents.size(); each++) {
            int axis = each;
            extents.get(axis).nextSteps().forEach(extent -> steps.add(from.withExtent(axis, extent)));
        }
        String name = tile;
        if (name != null) {
            padding.nextSteps().forEach(elements -> steps.add(from.withPadding(name, (int) elements)));
        }
        return steps;
    }

    private void explain() {
        if (!replayable) {
            note.setText("A bundle holds no code to evaluate again. Open the sources to try another block or padding.");
        } else if (extents.stream().anyMatch(field -> field.refusingProperty().get())) {
            note.setText("A block has 1 to 1,024 threads in all, and at most 64 along z.");
        } else {
            note.setText(
                    padding.refusingProperty().get()
                            ? "The padding is 0 to " + WhatIf.MOST_PADDING + " elements."
                            : "");
        }
        Ui.show(note, !note.getText().isEmpty());
    }

    private static HBox labelled(Label name, CountField field) {
        return Ui.styled(Ui.row(name, field), "labelled-count");
    }
}
