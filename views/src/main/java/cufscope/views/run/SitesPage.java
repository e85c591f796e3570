package cufscope.views.run;

import cufscope.gpu.run.RunFacts;
import cufscope.gpu.run.RunSite;
import cufscope.gpu.run.SeenValue;
import cufscope.gpu.run.SitePrediction;
import cufscope.model.options.Scenario;
import cufscope.model.words.Words;
import cufscope.views.common.DataTable;
import cufscope.views.common.Facts;
import cufscope.views.common.Paragraphs;
import cufscope.views.common.Seen;
import cufscope.views.common.Ui;
import cufscope.views.scenario.Assumptions;
import cufscope.views.workspace.Input;
import cufscope.views.workspace.Workspace;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Every statement that ran or should have, beside its prediction. */
final class SitesPage implements RunSection {
    private final Workspace workspace;
    private final VBox summary = Ui.styled(Ui.column(), "run-summary");
    private final VBox detail = Ui.styled(Ui.page(), "run-page");
    private final ScrollPane below = Ui.styled(Ui.scrolling(detail), "detail", "site-detail");
    private final Label footnote = Ui.wrapped(
            "The time is the GPU's for launches and transfers, and the host's for the rest.", "caption", "step-note");
    private final VBox root = new VBox();
    private final Seen joined = new Seen();
    private final Seen detailed = new Seen();
    private @Nullable DataTable<RunSite> table;
    private boolean predicting;
    private long longest;

    SitesPage(Workspace workspace) {
        this.workspace = workspace;
        below.setMinHeight(Region.USE_PREF_SIZE);
    }

    @Override
    public Node node() {
        return root;
    }

    @Override
    public void show(RunFacts run, RunFocus focus) {
        if (joined.changed(run)) {
            list(run);
        }
        RunSite site = focus.sites().isEmpty() ? null : focus.sites().getFirst();
        Objects.requireNonNull(table).mark(each -> each.equals(site));
        if (detailed.changed(run, site)) {
            Ui.show(below, site != null);
            Ui.show(footnote, site == null);
            if (site != null) {
                detail.getChildren().setAll(SiteCard.of(workspace, run, site));
            }
        }
    }

    private void list(RunFacts run) {
        List<RunSite> sites = SiteReadout.listed(run);
        Map<SitePrediction.Outcome, Long> outcomes = SiteReadout.outcomes(sites);
        if (table == null || predicting == outcomes.isEmpty()) {
            predicting = !outcomes.isEmpty();
            table = new DataTable<>(
                    workspace,
                    "Sites",
                    new SiteColumns(workspace, predicting, () -> longest).all(),
                    site -> RunParts.choose(workspace, site));
            table.getStyleClass().add("run-table");
            table.setPrefHeight(0);
            root.getChildren().setAll(summary, Ui.growing(table), below, footnote);
        }
        longest = sites.stream()
                .filter(site -> site.kind().isGpuWork())
                .mapToLong(RunSite::knownNanoseconds)
                .max()
                .orElse(0);
        table.show(sites);
        Region words = predicting
                ? outcomes(outcomes, run.missed().size())
                : Ui.wrapped(
                        workspace.index().isEmpty()
                                ? "Open the program's Fortran sources to see predictions beside these."
                                : "Nothing is predicted for any of these.",
                        "muted");
        summary.getChildren().setAll(Ui.row(Facts.filling(words), table.filterField()));
        if (!run.seenValues().isEmpty()) {
            summary.getChildren().add(values(run.seenValues()));
        }
    }

    private static Region outcomes(Map<SitePrediction.Outcome, Long> outcomes, int missed) {
        FlowPane counts = Ui.styled(Ui.flow(), "run-legend");
        counts.setAlignment(Pos.CENTER_LEFT);
        outcomes.forEach((outcome, count) -> counts.getChildren()
                .add(new Label(Words.number(count) + " " + SiteReadout.outcome(outcome), SiteColumns.icon(outcome))));
        if (missed > 0) {
            counts.getChildren().add(Ui.label(Words.number(missed) + " of them never ran", "muted"));
        }
        return counts;
    }

    private Node values(List<SeenValue> values) {
        String listed = Words.listed(
                values.stream()
                        .map(seen -> "`" + seen.unknown().label() + " = "
                                + (seen.unknown().logical() ? seen.value() != 0 ? ".true." : ".false." : seen.value())
                                + "`")
                        .toList(),
                Facts.LISTED);
        HBox row = Ui.styled(Ui.row(Facts.filling(new Paragraphs("The run had " + listed + "."))), "callout");
        if (values.stream()
                .allMatch(
                        seen -> Long.valueOf(seen.value()).equals(seen.unknown().assumed()))) {
            row.getChildren().add(Ui.fixed("assumed", "caption"));
        } else if (!(workspace.inputProperty().get() instanceof Input.Recorded)) {
            row.getChildren()
                    .add(Ui.button(
                            "Take as assumptions",
                            () -> workspace.changeScenario(scenario -> assuming(scenario, values)),
                            "small",
                            "accent"));
        }
        return row;
    }

    private static Scenario assuming(Scenario scenario, List<SeenValue> values) {
        Scenario changed = scenario;
        for (SeenValue seen : values) {
            changed = Assumptions.assuming(changed, seen.unknown(), seen.value());
        }
        return changed;
    }
}
