package cufscope.views.threads;

import cufscope.model.facts.Evidence;
import cufscope.model.facts.Hazard;
import cufscope.views.common.Badges;
import cufscope.views.common.Card;
import cufscope.views.common.Facts;
import cufscope.views.common.Paragraphs;
import cufscope.views.common.Ui;
import cufscope.views.workspace.Workspace;
import javafx.scene.Node;
import org.kordamp.ikonli.feather.Feather;

/** A hazard's message, and for a race the picture of its two threads. */
final class HazardCard {
    private HazardCard() {}

    /** No severity's icon, since a what-if's fault is no finding and has none. */
    static Node sign() {
        return Ui.icon(Feather.ALERT_OCTAGON, "severity-error");
    }

    static Node of(Workspace workspace, Showing showing, Hazard hazard, String kernel) {
        boolean tried = showing.whatIf().changes();
        String message = WarpWords.sentence(hazard.message());
        Hazard.Witness other = hazard.other();
        RaceSketch race = new RaceSketch(showing.interior().accesses(), showing.examination());
        if (hazard.kind() != Hazard.Kind.RACE
                || other == null
                || !race.places(other)
                || !race.places(hazard.witness())) {
            return Ui.styled(
                    Ui.row(
                            sign(),
                            Facts.filling(new Paragraphs((tried ? "In this what-if: " : "") + message)),
                            Facts.placeLink(workspace, hazard.location())),
                    "callout",
                    "danger",
                    "hazard");
        }
        SketchPane picture = new SketchPane();
        picture.show(race.of(other, hazard.witness()));
        picture.setAccessibleText(message);
        Card card = new Card("A race", new Paragraphs(message), picture);
        card.getStyleClass()
                .addAll("hazard", Badges.styleOf(showing.access(other.access()).space()));
        if (tried) {
            card.beside(Ui.described(
                    Ui.fixed("What-if", "pill", "accent"),
                    "With " + showing.whatIf().words()));
        }
        return card.beside(Ui.rigid(Badges.evidence(Evidence.PREDICTED, ""))).savable(workspace, kernel + "-race");
    }
}
