package cufscope.views.scenario;

import cufscope.model.facts.Forecast;
import cufscope.model.facts.Severity;
import cufscope.model.facts.Unknown;
import cufscope.model.index.Index;
import cufscope.model.index.Target;
import cufscope.model.options.Scenario;
import cufscope.model.options.ScenarioSyntax;
import cufscope.model.project.ProjectFile;
import cufscope.model.words.ScenarioWords;
import cufscope.model.words.Words;
import cufscope.views.common.Badges;
import cufscope.views.common.Facts;
import cufscope.views.common.Seen;
import cufscope.views.common.Ui;
import cufscope.views.workspace.Input;
import cufscope.views.workspace.ProjectStore;
import cufscope.views.workspace.Request;
import cufscope.views.workspace.Workspace;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The run that figures are worked out for: its main program, its unknowns' values and the GPU's memory. */
public final class ScenarioPanel extends VBox {
    private static final int FEW = 6;
    private static final int MOST = 120;

    private final Workspace workspace;
    private final boolean roomy;
    private final Label title = Ui.fixed("", "strong");
    private final Hyperlink fold = Ui.rigid(Ui.styled(Ui.link("", this::toggle), "place-link"));
    private final TextField filter = Ui.styled(new TextField(), "filter", "value-field");
    private final Button entry;
    private final ValueField memory;
    private final Button keep;
    private final UnknownsGrid grid;
    private final ScrollPane scroller;
    private final VBox refusals = Ui.styled(Ui.column(), "tight");
    private final Seen ordered = new Seen();
    private Collection<String> awaited = List.of();
    private int few = FEW;
    private boolean unfolded;

    /** @param roomy whether the view can spare room for the GPU's memory, and for more than a few unknowns */
    public ScenarioPanel(Workspace workspace, boolean roomy) {
        this.roomy = roomy;
        this.workspace = workspace;
        getStyleClass().add("scenario");
        grid = new UnknownsGrid(workspace);
        scroller = Ui.styled(Ui.scrolling(grid), "unknowns");
        scroller.setMinHeight(0);
        grid.inSightProperty().subscribe(this::offerFold);
        scroller.prefViewportHeightProperty().bind(grid.heightProperty());
        memory = new ValueField(
                ScenarioSyntax::size, bytes -> workspace.changeScenario(scenario -> scenario.withGpuMemory(bytes)));
        memory.setId("gpu-memory");
        memory.setAccessibleText("GPU memory");
        filter.setPromptText("Filter");
        filter.setAccessibleText("Filter the unknowns");
        filter.textProperty().subscribe((_, _) -> draw());
        entry = Ui.button("", () -> workspace.requests().send(new Request.ChooseProgram()), "choice", "entry");
        entry.setMinWidth(0);
        entry.setGraphic(Ui.label("Program", "muted"));
        keep = Ui.described(
                Ui.button("Keep", () -> ProjectStore.saveOptions(workspace), "small"),
                "Save these values and the toolbar's options in " + ProjectFile.FILE_NAME);
        HBox header = Ui.row(title, fold, filter, Ui.spacer(), entry);
        if (roomy) {
            header.getChildren().addAll(Ui.fixed("GPU memory", "muted"), memory);
        }
        header.getChildren().add(keep);
        getChildren().addAll(Ui.styled(header, "scenario-header"), scroller, refusals);
    }

    /**
     * @param names the unknowns that the figures on show wait for
     * @param subject what those figures are about; the order holds while it does
     */
    public void show(Collection<String> names, Object subject) {
        awaited = names;
        if (ordered.changed(
                workspace.inputProperty().get(), workspace.index().forecast().entry(), subject)) {
            grid.forgetOrder();
            few = FEW;
        }
        draw();
    }

    /** Puts this over a view's body, which keeps at least half of the height. */
    public void above(Region body, VBox root) {
        maxHeightProperty().bind(root.heightProperty().divide(2));
        body.setMinHeight(0);
        body.setPrefHeight(0);
        root.setMinHeight(0);
        root.getChildren().setAll(this, body);
    }

    private void toggle() {
        unfolded = !unfolded;
        filter.clear();
        draw();
    }

    private void draw() {
        Index index = workspace.index();
        Input input = workspace.inputProperty().get();
        boolean editable = !(input instanceof Input.Recorded);
        List<Unknown> all = Assumptions.ordered(index.forecast().unknowns(), awaited);
        // It only grows, so that no field goes from under the keyboard.
        few = Math.clamp(
                all.stream()
                        .filter(unknown -> Assumptions.matters(unknown, awaited))
                        .count(),
                few,
                2 * FEW);
        String sought = filter.getText().strip().toLowerCase(Locale.ROOT);
        grid.show(
                all.stream().filter(unknown -> unknown.key().contains(sought)).toList(),
                unfolded ? MOST : few,
                unfolded ? MOST : roomy ? 3 : 2,
                editable);
        title.setText(all.isEmpty() ? "Nothing to assume" : editable ? "Assume values" : "Assumed in the bundle");
        fold.setText(unfolded ? "Show fewer" : "All " + Words.number(all.size()));
        offerFold();
        Ui.show(filter, unfolded && all.size() > 2 * FEW);
        Ui.show(scroller, !all.isEmpty());
        Ui.show(keep, input instanceof Input.OnDisk);
        keep.setDisable(workspace.optionsProperty().get().scenario().equals(Scenario.NONE));
        showMemory(index.analysis().options().scenario(), editable);
        showEntries(index, editable);
        refusals.getChildren()
                .setAll(index.forecast().refusals().stream()
                        .map(refusal -> refusal(refusal, editable))
                        .toList());
        Ui.show(refusals, !refusals.getChildren().isEmpty());
        Ui.show(this, roomy || scroller.isVisible() || entry.isVisible() || refusals.isVisible());
    }

    private void offerFold() {
        Ui.show(
                fold,
                unfolded
                        || workspace.index().forecast().unknowns().size()
                                > grid.inSightProperty().get());
    }

    private void showMemory(Scenario scenario, boolean editable) {
        Long live = scenario.limitsOrDocumented().memory();
        memory.show(scenario.gpuMemory() == null ? "" : ScenarioSyntax.sizeText(scenario.gpuMemory()));
        memory.setPromptText(live == null ? "e.g. 80G" : Words.size(live));
        memory.setEditable(editable);
    }

    private void showEntries(Index index, boolean editable) {
        Ui.show(entry, index.programs().size() > 1);
        entry.setDisable(!editable);
        entry.setText(index.scope(index.forecast().entry())
                .map(program -> new Target.OfScope(program).name())
                .orElse("none"));
    }

    private Node refusal(Forecast.Refusal refusal, boolean editable) {
        Hyperlink remove = Ui.link(
                "Remove", () -> ProjectStore.forget(workspace, scenario -> Assumptions.without(scenario, refusal)));
        Ui.show(remove, editable);
        return Ui.styled(
                Ui.row(
                        Badges.severity(Severity.WARNING),
                        Facts.filling(Ui.wrapped(Words.capitalized(ScenarioWords.sentence(refusal)))),
                        Ui.rigid(Ui.styled(remove, "place-link"))),
                "callout",
                "warning");
    }
}
