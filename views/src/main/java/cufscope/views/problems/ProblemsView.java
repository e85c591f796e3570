package cufscope.views.problems;

import cufscope.model.facts.Diagnostic;
import cufscope.model.facts.Id;
import cufscope.model.facts.Severity;
import cufscope.model.index.Index;
import cufscope.model.index.Target;
import cufscope.model.words.Summary;
import cufscope.model.words.Words;
import cufscope.views.common.Badges;
import cufscope.views.common.Column;
import cufscope.views.common.DataTable;
import cufscope.views.common.EmptyState;
import cufscope.views.common.ListAndDetail;
import cufscope.views.common.Seen;
import cufscope.views.common.Ui;
import cufscope.views.common.View;
import cufscope.views.workspace.ViewName;
import cufscope.views.workspace.Workspace;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** What will go wrong, in the order in which to look at it, each with its explanation. */
public final class ProblemsView implements View {
    private final Workspace workspace;
    private final Map<Severity, ToggleButton> toggles = new EnumMap<>(Severity.class);
    private final DataTable<Diagnostic> table;
    private final ListAndDetail body;
    private final Hyperlink restore;
    private final BorderPane root = new BorderPane();
    private final Seen listed = new Seen();
    private final Seen detailed = new Seen();
    private List<Diagnostic> problems = List.of();
    private @Nullable Id shownId;

    public ProblemsView(Workspace workspace) {
        this.workspace = workspace;
        table = new DataTable<>(
                workspace,
                "Problems",
                List.of(
                        Column.<Diagnostic>text("Problem", 54, Summary::of)
                                .withGraphic(problem -> Badges.severity(problem.severity())),
                        Column.text("Check", 20, Diagnostic::code),
                        Column.place(workspace, Diagnostic::location)),
                problem -> workspace.selection().select(new Target.OfProblem(problem)));
        body = new ListAndDetail(table);
        restore = Ui.link("", () -> workspace.changeOptions(options -> options.withDisabledChecks(Set.of())));
        HBox bar = Ui.styled(Ui.row(), "view-bar");
        for (Severity severity : Severity.values()) {
            ToggleButton toggle = Ui.rigid(Ui.styled(new ToggleButton("", Badges.severity(severity)), "small", "flat"));
            toggle.setSelected(true);
            toggle.setOnAction(_ -> refresh());
            toggles.put(severity, toggle);
            bar.getChildren().add(toggle);
        }
        bar.getChildren().addAll(restore, Ui.spacer(), table.filterField());
        root.setTop(bar);
        workspace.follow(ViewName.PROBLEMS, this::refresh);
    }

    @Override
    public Node node() {
        return root;
    }

    @Override
    public boolean explains(Target target) {
        return !(target instanceof Target.OfSymbol);
    }

    private void refresh() {
        Index index = workspace.index();
        List<Severity> wanted = toggles.entrySet().stream()
                .filter(toggle -> toggle.getValue().isSelected())
                .map(Map.Entry::getKey)
                .toList();
        if (listed.changed(index, wanted)) {
            list(index, wanted);
        }
        Target target = workspace.selection().target();
        Target shown = index.target(target instanceof Target.OfProblem ? index.idOf(target) : shownId)
                .or(() -> problems.stream().findFirst().map(Target.OfProblem::new))
                .orElse(null);
        if (shown instanceof Target.OfProblem(var problem)) {
            shownId = index.idOf(shown);
            table.mark(problem::equals);
            workspace.explainedProperty().set(problem);
            if (detailed.changed(index, problem)) {
                body.showDetail(new ProblemPage(workspace, problem));
            }
        }
    }

    private void list(Index index, List<Severity> wanted) {
        toggles.forEach(
                (severity, toggle) -> toggle.setText(Words.count(index.totals().count(severity), severity.spelling())));
        int off = workspace.optionsProperty().get().disabledChecks().size();
        restore.setText("Switch " + Words.count(off, "check") + " on again");
        Ui.show(restore, off > 0);
        problems = index.analysis().diagnostics().stream()
                .filter(problem -> wanted.contains(problem.severity()))
                .sorted(ProblemOrder.of(index))
                .toList();
        table.show(problems);
        root.setCenter(
                index.analysis().diagnostics().isEmpty()
                        ? new EmptyState(
                                Feather.CHECK_CIRCLE,
                                "No problems",
                                "The checks found nothing under "
                                        + index.analysis().profile().title()
                                        + ". Another profile or other macros may show more.")
                        : body);
    }
}
