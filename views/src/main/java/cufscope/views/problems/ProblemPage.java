package cufscope.views.problems;

import cufscope.model.explain.Explanation;
import cufscope.model.explain.Explanations;
import cufscope.model.facts.Diagnostic;
import cufscope.model.facts.Location;
import cufscope.model.facts.ModuleFact;
import cufscope.model.facts.Reason;
import cufscope.model.index.Index;
import cufscope.model.options.Options;
import cufscope.model.words.Summary;
import cufscope.model.words.Words;
import cufscope.views.common.Badges;
import cufscope.views.common.Card;
import cufscope.views.common.CodeText;
import cufscope.views.common.Facts;
import cufscope.views.common.ModuleChoice;
import cufscope.views.common.Paragraphs;
import cufscope.views.common.PathList;
import cufscope.views.common.Places;
import cufscope.views.common.Ui;
import cufscope.views.threads.AccessPlaces;
import cufscope.views.workspace.Input;
import cufscope.views.workspace.Workspace;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;

/** One problem: its message, the places involved, its path and remedy, and its check's explanation with a wrong and a right example. */
final class ProblemPage extends VBox {

    ProblemPage(Workspace workspace, Diagnostic problem) {
        getStyleClass().add("page");
        Location place = problem.location();
        VBox summary = Ui.column(
                Ui.styled(
                        Ui.row(
                                Badges.severity(problem.severity()),
                                Facts.filling(Ui.wrapped(Summary.of(problem), "strong"))),
                        "top"),
                placeInFull(workspace, place));
        if (place.via() != null) {
            summary.getChildren().add(Facts.via(workspace, place.via()));
        }
        AccessPlaces.at(workspace.index(), place, null)
                .filter(spot -> spot.access().location().equals(place))
                .ifPresent(spot -> summary.getChildren()
                        .add(Ui.styled(Ui.link("Show its threads", () -> spot.reveal(workspace)), "place-link")));
        getChildren().add(summary);
        Optional<Node> choice =
                duplicatedModule(workspace.index(), problem).flatMap(name -> ModuleChoice.of(workspace, name));
        summary.getChildren()
                .add(Facts.reasons(
                        workspace,
                        problem.notes().stream()
                                .limit(choice.isPresent() ? 0 : Facts.LISTED)
                                .toList()));
        choice.ifPresent(getChildren()::add);
        if (!problem.path().isEmpty()) {
            getChildren().add(new Card("Path", new PathList(workspace, problem)));
        }
        if (problem.remedy() != null) {
            getChildren().add(RemedyCard.of(workspace, problem.remedy()));
        }
        Explanations.of(problem.code()).ifPresent(explanation -> {
            Card card = new Card(problem.code(), new Paragraphs(explanation.text()), examples(explanation));
            if (!(workspace.inputProperty().get() instanceof Input.Recorded)) {
                card.beside(Ui.styled(
                        Ui.link(
                                "Switch this check off",
                                () -> workspace.changeOptions(options ->
                                        options.over(Options.NONE.withDisabledChecks(Set.of(problem.code()))))),
                        "place-link"));
            }
            getChildren().add(card);
        });
    }

    private static Node placeInFull(Workspace workspace, Location place) {
        Hyperlink link = Ui.link(
                (Words.fullPlace(place) + " " + Places.holder(workspace.index(), place)).strip(),
                () -> workspace.selection().showPlace(place));
        link.setWrapText(true);
        link.setMinHeight(USE_PREF_SIZE);
        link.setDisable(workspace.index().file(place.file()).isEmpty());
        return Ui.styled(link, "place-link", "problem-place");
    }

    private static Optional<String> duplicatedModule(Index index, Diagnostic problem) {
        return problem.notes().stream()
                .filter(_ -> problem.code().equals("duplicate-module"))
                .map(Reason::location)
                .flatMap(
                        place -> index.targetsIn(place.file()).stream().filter(target -> target.line() == place.line()))
                .flatMap(target -> index.module(target.id()).stream())
                .map(ModuleFact::name)
                .findFirst();
    }

    private static Node examples(Explanation explanation) {
        GridPane grid = Ui.grid(50, 50);
        grid.addRow(0, Ui.label("Wrong", "bad", "strong"), Ui.label("Right", "good", "strong"));
        grid.addRow(
                1,
                example(explanation.wrong(), explanation.right(), "removed"),
                example(explanation.right(), explanation.wrong(), "added"));
        return grid;
    }

    /** Marks the lines that the other example lacks. */
    private static Node example(String code, String other, String difference) {
        Set<String> shared = other.lines().collect(Collectors.toSet());
        VBox lines = Ui.styled(new VBox(), "code-block", "example");
        code.lines()
                .forEach(line -> lines.getChildren()
                        .add(Ui.styled(
                                new CodeText(line.isEmpty() ? " " : line),
                                "lesser",
                                shared.contains(line) ? "same" : difference)));
        return lines;
    }
}
