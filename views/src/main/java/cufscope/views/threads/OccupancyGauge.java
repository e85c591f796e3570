package cufscope.views.threads;

import cufscope.model.facts.Space;
import cufscope.model.runtime.Occupancy;
import cufscope.model.words.OccupancyWords;
import cufscope.model.words.Words;
import cufscope.views.common.Meter;
import cufscope.views.common.Seen;
import cufscope.views.common.Ui;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.VBox;

/** A launch's occupancy and what it rests on. It always takes as many lines, so that a what-if moves nothing below it. */
final class OccupancyGauge extends VBox {
    private final Label title = Ui.fixed("", "strong");
    private final Label share = Ui.fixed("");
    private final VBox meter = new VBox();
    private final Label warps = Ui.label("", "caption");
    private final Label needs = Ui.label("", "caption");
    private final Label limit = Ui.label("", "caption");
    private final Tooltip summary = Ui.tooltip("");
    private final Seen metered = new Seen();

    OccupancyGauge() {
        getStyleClass().add("occupancy");
        getChildren().addAll(Ui.row(title, Ui.spacer(), share), meter, warps, needs, limit);
        Tooltip.install(this, summary);
    }

    /** @param supposed whether the block is neither the program's nor the user's */
    void show(Occupancy occupancy, boolean supposed) {
        title.setText(supposed ? "Supposed occupancy" : "Predicted occupancy");
        share.setText(OccupancyWords.share(occupancy));
        if (metered.changed(occupancy.share())) {
            meter.getChildren().setAll(Meter.of(Space.HOST, occupancy.share()));
        }
        warps.setText(occupancy.warps() + " of " + occupancy.maxWarps() + " warps on sm_"
                + occupancy.target().multiprocessor().number()
                + OccupancyWords.origin(occupancy.target().origin()));
        needs.setText(needs(occupancy));
        String limited = OccupancyWords.limit(occupancy);
        limit.setText(limited.isEmpty() ? "No known limit" : Words.capitalized(limited));
        summary.setText(Words.capitalized(OccupancyWords.summary(occupancy)) + ".");
    }

    private static String needs(Occupancy occupancy) {
        Long shared = occupancy.sharedBytes();
        Integer registers = occupancy.registers();
        return (shared == null
                        ? "Shared memory unknown"
                        : shared == 0 ? "No shared memory" : Words.size(shared) + " shared")
                + ", " + (registers == null ? "registers unknown" : Words.count(registers, "register"));
    }
}
