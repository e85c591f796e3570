package cufscope.views.source;

import cufscope.model.facts.Diagnostic;
import cufscope.model.index.Target;
import cufscope.model.words.Summary;
import cufscope.views.common.Badges;
import cufscope.views.common.Ui;
import cufscope.views.workspace.Workspace;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * A line's number, the spaces of what it declares, and a mark for its problem, transfer or launch; in a kernel, what its worst
 * access costs, and at a directive what its clauses move; with a recording, its figures in place of those.
 * The steps of the selected problem's path take the place of the marks.
 */
final class Gutter implements IntFunction<Node> {
    private static final int SLOTS = 2;

    private final Workspace workspace;
    private final SourceLines lines;
    private final @Nullable RunGutter run;
    private final @Nullable PathMarks path;
    private final IntPredicate analysed;
    private final int digits;

    /** @param analysed whether a line still has the text that the facts are about */
    Gutter(
            Workspace workspace,
            SourceLines lines,
            IntPredicate analysed,
            @Nullable RunGutter run,
            @Nullable PathMarks path) {
        this.analysed = analysed;
        this.workspace = workspace;
        this.lines = lines;
        this.run = run;
        this.path = path;
        digits = Math.max(2, Integer.toString(lines.file().lines() + 1).length());
    }

    @Override
    public Node apply(int paragraph) {
        int line = paragraph + 1;
        String number = Integer.toString(line);
        Text text = Ui.styled(new Text(" ".repeat(Math.max(0, digits - number.length())) + number), "line-number");
        Stream<Target> predicted = Stream.concat(
                lines.markOn(line).stream(), lines.declaredOn(line).stream().map(Target.OfSymbol::new));
        List<Node> steps = path == null ? List.of() : path.on(lines.file().path(), line);
        // Among a recording's figures, a predicted cost would pass for a measured one.
        boolean costed = run == null && (!lines.accesses().isEmpty() || lines.hasTraffic());
        Optional<Node> cost = costed && steps.isEmpty()
                ? LineCost.on(lines.accesses(), line)
                        .map(this::cost)
                        .or(() -> lines.trafficOn(line).map(this::traffic))
                : Optional.empty();
        Stream<Node> usual = Stream.concat(
                        run == null ? Stream.empty() : run.mark(line).stream(), predicted.map(this::mark))
                .limit(cost.isPresent() || (run != null && run.fills(line)) ? 1 : SLOTS);
        Node[] marks = (steps.isEmpty()
                        ? Stream.concat(cost.stream(), usual)
                        : steps.stream().limit(SLOTS))
                .limit(analysed.test(line) ? Long.MAX_VALUE : 0)
                .toArray(Node[]::new);
        // Scrolling makes a gutter for each new line, so it has as few nodes as can be.
        HBox gutter = marks.length == 0
                ? Ui.styled(new HBox(text), "gutter", "unmarked")
                : Ui.styled(new HBox(text, Ui.styled(new HBox(marks), "gutter-marks")), "gutter");
        if (costed) {
            gutter.getStyleClass().add("costed");
        }
        if (run != null) {
            text.setText(" " + text.getText());
            gutter.getChildren().addFirst(run.cell(line));
        }
        return gutter;
    }

    private Node mark(Target target) {
        List<Diagnostic> problems = target instanceof Target.OfProblem ? lines.problemsOn(target.line()) : List.of();
        String description = problems.size() > 1
                ? problems.stream()
                        .map(Summary::of)
                        .collect(Collectors.joining("\n\n", "", "\n\nClick for each in turn."))
                : lines.summary(target);
        return link(
                slot(Badges.of(target)),
                description,
                () -> workspace.reveal(lines.after(target, workspace.selection().target())));
    }

    private Node cost(LineCost cost) {
        Node figure = Ui.styled(new StackPane(new Text(cost.text())), "line-cost", cost.poor() ? "poor" : "fair");
        return link(figure, cost.description(), () -> cost.worst().reveal(workspace));
    }

    private Node traffic(LineTraffic traffic) {
        Node figure = Ui.styled(new StackPane(new Text(traffic.text())), "line-cost", traffic.poor() ? "poor" : "fair");
        return link(figure, traffic.description(), () -> workspace.reveal(traffic.target()));
    }

    static Node slot(Node sign) {
        sign.setMouseTransparent(true);
        return Ui.styled(new StackPane(sign), "gutter-mark");
    }

    static Node link(Node mark, String description, Runnable action) {
        Ui.clickable(mark, description, action).setFocusTraversable(false);
        // The editor would take the press for a click in the text.
        mark.addEventHandler(MouseEvent.MOUSE_PRESSED, MouseEvent::consume);
        return Ui.described(mark, description);
    }
}
