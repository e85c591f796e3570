package cufscope.views.shell;

import cufscope.gpu.run.RunFacts;
import cufscope.model.facts.Evidence;
import cufscope.model.facts.Severity;
import cufscope.model.facts.Transfer;
import cufscope.model.index.Index;
import cufscope.model.index.Verdicts;
import cufscope.model.words.VerdictWords;
import cufscope.model.words.Words;
import cufscope.views.common.Badges;
import cufscope.views.common.Seen;
import cufscope.views.common.Ui;
import cufscope.views.recorded.Mishap;
import cufscope.views.recorded.RecordedBadge;
import cufscope.views.workspace.Input;
import cufscope.views.workspace.ViewName;
import cufscope.views.workspace.Workspace;
import javafx.animation.PauseTransition;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Counts that link to their lists, how the facts are known, and the progress of a load. */
final class StatusBar extends HBox {
    private static final javafx.util.Duration PATIENCE = javafx.util.Duration.millis(500);

    private final Workspace workspace;
    private final HBox links = Ui.rigid(Ui.styled(Ui.row(), "status-links"));
    private final HBox summary = Ui.row();
    private final Label stage = Ui.label("", "caption");
    private final ProgressBar bar = new ProgressBar(0);
    private final HBox progress = Ui.row();
    private final PauseTransition delay = new PauseTransition(PATIENCE);
    private final Seen seen = new Seen();

    StatusBar(Workspace workspace, Runnable listTransfers, Runnable listVerdicts) {
        this.workspace = workspace;
        getStyleClass().addAll("row", "status-bar");
        bar.setAccessibleText("Progress of the analysis");
        progress.getChildren().addAll(stage, bar, Ui.link("Cancel", this::cancel));
        Ui.show(progress, false);
        getChildren().addAll(links, Ui.spacer(), progress, summary);
        // Most analyses end before anyone could read a progress bar.
        delay.setOnFinished(_ -> showProgress(true));
        workspace.loadingProperty().subscribe(_ -> showLoading());
        workspace.recordings().busyProperty().subscribe(this::showLoading);
        workspace.follow(() -> {
            if (seen.changed(workspace.index(), workspace.recordings().process())) {
                describe(workspace.index(), listTransfers, listVerdicts);
                RunFacts run = workspace.recordings().process();
                if (run != null) {
                    describe(run);
                }
            }
        });
    }

    private void cancel() {
        workspace.recordings().cancel();
        workspace.cancel();
    }

    private void showLoading() {
        Workspace.Loading loading = workspace.loadingProperty().get();
        String recording = workspace.recordings().busyProperty().get();
        show(loading == null && recording != null ? new Workspace.Loading(recording, -1) : loading);
    }

    private void show(Workspace.@Nullable Loading loading) {
        if (loading == null) {
            delay.stop();
            bar.setProgress(0);
            showProgress(false);
        } else {
            stage.setText(Words.capitalized(loading.stage()) + "…");
            bar.setProgress(loading.fraction());
            delay.play();
        }
    }

    private void showProgress(boolean shown) {
        Ui.show(progress, shown);
        Ui.show(summary, !shown);
    }

    private void describe(Index index, Runnable listTransfers, Runnable listVerdicts) {
        links.getChildren().clear();
        summary.getChildren().clear();
        Input input = workspace.inputProperty().get();
        if (input == null) {
            return;
        }
        for (Severity severity : Severity.values()) {
            long count = index.totals().count(severity);
            if (count > 0) {
                addLink(
                        Badges.severity(severity),
                        Words.count(count, severity.spelling()),
                        () -> workspace.viewProperty().set(ViewName.PROBLEMS));
            }
        }
        if (links.getChildren().isEmpty()) {
            addLink(
                    Ui.icon(Feather.CHECK_CIRCLE, "good-icon"),
                    "No problems",
                    () -> workspace.viewProperty().set(ViewName.PROBLEMS));
        }
        addLink(
                Badges.transfer(Transfer.Kind.DEVICE_DEVICE),
                Words.count(index.analysis().transfers().size(), "transfer"),
                listTransfers);
        String size = Words.count(index.analysis().files().size(), "file") + ", "
                + Words.count(index.totals().lines(), "line");
        String origin = input instanceof Input.Recorded recorded
                ? "bundled by " + recorded.origin()
                : "analysed in " + Words.number(workspace.analysisTime().toMillis()) + " ms";
        summary.getChildren()
                .addAll(
                        Ui.label(size + ", " + origin, "caption"),
                        Ui.rigid(Badges.evidence(
                                Evidence.PREDICTED, index.analysis().profile().title())));
        Verdicts verdicts = index.verdicts();
        if (!verdicts.isEmpty()) {
            String style = !verdicts.facts(Verdicts.Standing.CONTRADICTED).isEmpty()
                            || !verdicts.unforeseen().isEmpty()
                    ? "danger"
                    : verdicts.byFact().isEmpty() ? "warning" : "evidence-verified";
            summary.getChildren()
                    .add(Ui.clickable(
                            Ui.fixed(VerdictWords.tally(verdicts) + " · " + verdicts.compiler(), "pill", style),
                            "What the compiler said",
                            listVerdicts));
        }
    }

    private void describe(RunFacts run) {
        for (Mishap mishap : Mishap.allOf(run)) {
            addLink(
                    Badges.severity(mishap.severity()),
                    mishap.title(),
                    () -> RecordedBadge.reveal(workspace, mishap.page(), mishap.event()));
        }
        Label badge = RecordedBadge.of(workspace, run);
        badge.setWrapText(false);
        if (run.trace().hasStandInRuntime()) {
            badge.setText(badge.getText() + " · stand-in runtime");
        }
        summary.getChildren()
                .add(Ui.clickable(
                        badge, badge.getText(), () -> workspace.viewProperty().set(ViewName.RUN)));
    }

    private void addLink(Node icon, String text, Runnable action) {
        Hyperlink link = Ui.link(text, action);
        link.setGraphic(icon);
        links.getChildren().add(link);
    }
}
