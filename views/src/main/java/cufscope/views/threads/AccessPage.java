package cufscope.views.threads;

import cufscope.model.facts.Diagnostic;
import cufscope.model.facts.Hazard;
import cufscope.model.facts.Location;
import cufscope.model.facts.Message;
import cufscope.model.facts.Severity;
import cufscope.model.index.Index;
import cufscope.model.index.Target;
import cufscope.model.words.Summary;
import cufscope.views.common.Badges;
import cufscope.views.common.Facts;
import cufscope.views.common.Paragraphs;
import cufscope.views.common.Ui;
import cufscope.views.workspace.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.VBox;

/** The cards for the chosen access: the program's first fault, the picture of a warp, and then all else. */
final class AccessPage extends VBox {
    private final Workspace workspace;
    private final AccessCard card;

    AccessPage(Workspace workspace) {
        this.workspace = workspace;
        card = new AccessCard(workspace);
        getStyleClass().add("page");
        getChildren().add(card.node());
    }

    /** @param position -1 if the kernel has no access */
    void show(Showing showing, int position, String kernel) {
        List<Node> above = new ArrayList<>();
        List<Node> below = new ArrayList<>();
        List<Hazard> hazards = new ArrayList<>(position < 0 ? List.of() : showing.hazardsOf(position));
        hazards.addAll(showing.hazardsOfKernel());
        for (Hazard hazard : hazards) {
            // A fault that a what-if brings must not push away the picture that is being watched.
            (above.isEmpty() && !showing.isNew(hazard) ? above : below)
                    .add(HazardCard.of(workspace, showing, hazard, kernel));
        }
        Message cause = showing.interior().unexamined();
        if (cause != null) {
            above.addFirst(Ui.styled(
                    Ui.row(Badges.severity(Severity.WARNING), Facts.filling(new Paragraphs(NoThreads.cutShort(cause)))),
                    "callout",
                    "warning"));
        }
        Ui.show(card.node(), position >= 0);
        if (position < 0) {
            above.add(Ui.wrapped("No access to global, shared or constant memory was found in it.", "muted"));
        } else {
            card.show(showing, position);
            if (!showing.whatIf().changes()) {
                notesAt(workspace.index(), showing.access(position).location())
                        .forEach(note -> below.add(note(workspace, note)));
            }
        }
        // The card stays in its place, or all of it would be styled again.
        getChildren().retainAll(List.of(card.node()));
        getChildren().addAll(0, above);
        getChildren().addAll(below);
    }

    private static Stream<Diagnostic> notesAt(Index index, Location place) {
        return index.analysis().diagnostics().stream()
                .filter(problem -> problem.severity() == Severity.NOTE
                        && problem.location().equals(place));
    }

    private static Node note(Workspace workspace, Diagnostic note) {
        Hyperlink more = Ui.link(note.code(), () -> workspace.reveal(new Target.OfProblem(note)));
        return Ui.styled(
                Ui.row(
                        Badges.severity(note.severity()),
                        Facts.filling(new Paragraphs(Summary.of(note))),
                        Ui.rigid(Ui.styled(more, "place-link"))),
                "callout");
    }
}
