package cufscope.views.calls;

import cufscope.model.facts.CallSite;
import cufscope.model.facts.Id;
import cufscope.model.facts.Origin;
import cufscope.model.facts.Passing;
import cufscope.model.facts.Severity;
import cufscope.model.index.Target;
import cufscope.model.words.ConductWords;
import cufscope.model.words.FigureWords;
import cufscope.model.words.Redaction;
import cufscope.model.words.SiteWords;
import cufscope.model.words.Words;
import cufscope.views.common.Badges;
import cufscope.views.common.Card;
import cufscope.views.common.Chevrons;
import cufscope.views.common.CodeText;
import cufscope.views.common.Facts;
import cufscope.views.common.Figures;
import cufscope.views.common.Folding;
import cufscope.views.common.Standings;
import cufscope.views.common.Ui;
import cufscope.views.workspace.ViewName;
import cufscope.views.workspace.Workspace;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** One call: each actual beside its dummy, a generic's candidates, a launch's geometry, and what a library's routine does. */
final class CallPage extends VBox {
    private static final int ROWS_AT_FIRST = 30;
    private static final int TYPE_LETTERS = 22;

    private final Workspace workspace;
    private final Map<Node, CallSite.Side> sides = new HashMap<>();

    CallPage(Workspace workspace, CallSite call) {
        this.workspace = workspace;
        getStyleClass().add("page");
        Card arguments = new Card(
                "Arguments of " + call.name(),
                columns(
                        Ui.label("Actual", "caption", "item"),
                        Ui.label("What is passed", "caption", "item"),
                        Ui.label("Dummy", "caption", "item")),
                Facts.some(call.arguments(), ROWS_AT_FIRST, this::pair));
        workspace
                .index()
                .target(workspace.index().calleeOf(call))
                .ifPresent(callee -> arguments.beside(Ui.styled(
                        Ui.link("Signature", () -> workspace.reveal(callee, ViewName.KERNELS)), "place-link")));
        Target site = new Target.OfCall(call);
        arguments
                .beside(Standings.badge(workspace.index(), site))
                .getChildren()
                .add(Standings.sentence(workspace.index(), site));
        if (call.conduct() != null) {
            Card conduct =
                    new Card("What " + call.name() + " does", Ui.wrapped(ConductWords.sentences(call.conduct())));
            if (call.isCounted()) {
                conduct.getChildren().add(new Figures().add("Runs", call.times(), FigureWords::times));
            }
            getChildren().add(conduct);
        }
        if (call.candidates().size() + call.unlisted() > 0) {
            Card specifics =
                    new Card("Specific procedures of " + call.name(), Facts.some(candidates(call), 6, this::candidate));
            SiteWords.unlisted(call).ifPresent(more -> specifics.getChildren().add(Ui.wrapped(more, "caption")));
            getChildren().add(specifics);
        }
        if (!call.arguments().isEmpty()) {
            getChildren().add(arguments.savable(workspace, call.name() + "-call"));
        }
        if (call.geometry() != null) {
            getChildren().add(new Card("Launch", Chevrons.traced(workspace, call.geometry(), call.times())));
        }
    }

    void choose(@Nullable Id symbol) {
        sides.forEach((node, side) -> Ui.choose(node, symbol != null && symbol.equals(side.symbol())));
    }

    /** The chosen one first, then the others that fit. */
    private static List<CallSite.Candidate> candidates(CallSite call) {
        return call.candidates().stream()
                .sorted(Comparator.<CallSite.Candidate, Boolean>comparing(candidate -> !candidate.chosen())
                        .thenComparing(candidate -> candidate.failure() != null))
                .toList();
    }

    private Node pair(CallSite.Association pair) {
        Label what = Ui.wrapped(passed(pair.passing()), pair.passing() == Passing.HOST_TEMPORARY ? "bad" : "words");
        VBox reasons = Ui.styled(Facts.reasons(workspace, pair.reasons()), "trace");
        Ui.show(
                reasons,
                !pair.reasons().isEmpty() && (pair.mismatch() != null || pair.passing() == Passing.HOST_TEMPORARY));
        Hyperlink why = Ui.rigid(Ui.styled(Ui.link("why", () -> Ui.show(reasons, !reasons.isVisible())), "place-link"));
        Ui.show(why, !pair.reasons().isEmpty());
        VBox passed =
                Ui.styled(Ui.column(Ui.row(Ui.icon(Feather.ARROW_RIGHT, "step-icon"), what, why)), "tight", "item");
        if (pair.firType() != null) {
            passed.getChildren()
                    .add(Ui.wrapped(Folding.atJoints(Words.firType(pair.firType()), TYPE_LETTERS), "mono", "caption"));
        }
        VBox row = Ui.styled(
                Ui.column(
                        columns(side(pair.actual(), "left out"), passed, side(pair.dummy(), "no interface is known"))),
                "tight",
                "association");
        if (pair.mismatch() != null) {
            row.getChildren()
                    .add(Ui.styled(
                            Ui.row(
                                    Badges.severity(Severity.ERROR),
                                    Facts.filling(Ui.wrapped(Words.capitalized(pair.mismatch())))),
                            "callout",
                            "danger"));
        }
        row.getChildren().add(reasons);
        return row;
    }

    private static String passed(Passing passing) {
        return switch (passing) {
            case VALUE -> "Value";
            case ADDRESS -> "Address";
            case ADDRESS_AND_LENGTH -> "Address and length";
            case DESCRIPTOR -> "Descriptor";
            case HOST_TEMPORARY -> "Host temporary";
            case ABSENT -> "Nothing";
            case UNKNOWN -> "Unknown";
        };
    }

    private Node side(CallSite.@Nullable Side side, String whenAbsent) {
        if (side == null) {
            return Ui.label(whenAbsent, "muted", "item");
        }
        Origin origin = workspace
                .index()
                .symbol(side.symbol())
                .map(symbol -> symbol.placement().origin())
                .orElse(Origin.NONE);
        VBox box = Ui.styled(
                Ui.column(Ui.row(
                        Badges.of(side.space(), origin),
                        Facts.filling(Ui.wrapped(Redaction.name(workspace.index(), side), "mono", "strong")))),
                "tight",
                "item");
        if (!side.declaration().isEmpty()) {
            box.getChildren().add(Ui.styled(new CodeText(declared(side)), "lesser"));
        }
        sides.put(box, side);
        return workspace.index().symbol(side.symbol()).isEmpty()
                ? box
                : Ui.clickable(box, side.text(), () -> workspace.selection().select(side.symbol()));
    }

    /** The name stands above it already, so only its bounds follow the attributes. */
    private static String declared(CallSite.Side side) {
        return side.declaration().replaceFirst(" :: \\w+$", "").replace(" :: ", "\n");
    }

    private Node candidate(CallSite.Candidate candidate) {
        String verdict = Words.capitalized(SiteWords.verdict(candidate));
        return Ui.styled(
                Ui.row(
                        Ui.fixed(
                                candidate.chosen() ? "chosen" : candidate.failure() == null ? "fits" : "fails",
                                "pill",
                                "verdict",
                                candidate.chosen() ? "success" : candidate.failure() == null ? "accent" : "danger"),
                        Ui.fixed(candidate.name(), "mono"),
                        Facts.filling(Ui.wrapped(verdict, "muted")),
                        Facts.placeLink(workspace, candidate.location())),
                "top",
                "item");
    }

    private static GridPane columns(Node actual, Node passed, Node dummy) {
        GridPane grid = Ui.styled(Ui.grid(38, 28, 34), "sides");
        grid.addRow(0, actual, passed, dummy);
        return grid;
    }
}
