package cufscope.views.common;

import cufscope.model.facts.Figure;
import cufscope.model.facts.Geometry;
import cufscope.model.words.FigureWords;
import cufscope.model.words.LaunchWords;
import cufscope.model.words.Redaction;
import cufscope.model.words.Words;
import cufscope.views.workspace.Workspace;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;

/** A launch's grid, block, shared bytes and stream, each traced to its constants. */
public final class Chevrons {
    private static final int LETTERS = 64;

    private Chevrons() {}

    public static Node traced(Workspace workspace, Geometry geometry, Figure times) {
        VBox list = traced(workspace, geometry);
        list.getChildren().add(new Figures().add("Runs", times, FigureWords::times));
        return list;
    }

    public static VBox traced(Workspace workspace, Geometry geometry) {
        VBox list = Ui.column(
                operand(workspace, "Grid", geometry.grid(), LaunchWords.total(geometry.grid(), "block")),
                operand(workspace, "Block", geometry.block(), LaunchWords.total(geometry.block(), "thread")));
        if (geometry.sharedBytes() != null) {
            list.getChildren()
                    .add(operand(
                            workspace,
                            "Shared",
                            geometry.sharedBytes(),
                            LaunchWords.extent(geometry.sharedBytes(), "byte")));
        }
        if (geometry.stream() != null) {
            list.getChildren().add(operand(workspace, "Stream", geometry.stream(), ""));
        }
        return list;
    }

    private static Node heading(String value, Geometry.Operand operand) {
        FlowPane heading = Ui.flow(Ui.label(Words.cut(value, LETTERS), "strong"));
        if (value.isEmpty() || !Redaction.isWithheld(operand.text())) {
            heading.getChildren()
                    .addAll(Ui.label(value.isEmpty() ? "" : "from", "muted"), Ui.label(operand.text(), "mono"));
        }
        return heading;
    }

    private static Node operand(Workspace workspace, String name, Geometry.Operand operand, String value) {
        VBox detail = Ui.styled(
                Ui.column(
                        heading(value, operand),
                        Ui.styled(Facts.reasons(workspace, operand.trace()), "tight", "trace")),
                "tight");
        List<Figure> figures = LaunchWords.figures(operand);
        if (figures.stream()
                .anyMatch(figure ->
                        figure.value() != null && FigureWords.formula(figure).isPresent())) {
            detail.getChildren()
                    .add(
                            1,
                            Formulas.line(figures.stream()
                                    .map(figure -> Objects.requireNonNullElse(figure.formula(), "?"))
                                    .collect(Collectors.joining(", "))));
        }
        String causes = figures.stream()
                .filter(_ -> !LaunchWords.isAutomatic(operand) && !value.isEmpty())
                .flatMap(figure -> FigureWords.cause(figure).stream())
                .distinct()
                .map(cause -> Words.capitalized(cause) + ".")
                .collect(Collectors.joining(" "));
        if (!causes.isEmpty()) {
            detail.getChildren().add(1, Ui.wrapped(causes, "caption"));
        }
        return Ui.styled(Ui.row(Ui.label(name, "muted", "operand-name"), Facts.filling(detail)), "top");
    }
}
