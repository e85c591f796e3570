package cufscope.views.run;

import cufscope.gpu.run.RunFacts;
import cufscope.gpu.run.RunWords;
import cufscope.gpu.trace.Trace;
import cufscope.model.words.Words;
import cufscope.views.common.EmptyState;
import cufscope.views.common.Facts;
import cufscope.views.common.Pictures;
import cufscope.views.common.Seen;
import cufscope.views.common.Ui;
import cufscope.views.workspace.Latest;
import cufscope.views.workspace.Workspace;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The lanes and the memory over time, with their tools and legend. */
final class TimelinePage implements RunSection {
    private static final String KEYS = """
            Wheel, ↑ ↓ or + −: zoom. Drag or ← →: move. Home: the GPU's work. End: the whole run.
            Click: choose an event. N, P: the next or previous one. Double click or Enter: zoom to it.

            Where events are thinner than a pixel, a pale column shows that some ran, and its solid part how busy the lane was.""";

    private final Workspace workspace;
    private final TimelineCanvas canvas;
    private final Label span = Ui.label("", "caption");
    private final FlowPane legend = Ui.styled(Ui.flow(), "run-legend");
    private final VBox details = Ui.column();
    private final BorderPane root = new BorderPane();
    private final Node content;
    private final Latest indexer;
    private final Latest lighter;
    private final Seen joined = new Seen();
    private final Seen lighted = new Seen();
    private final Seen detailed = new Seen();
    private @Nullable RunTimeline timeline;
    private @Nullable RunTimeline lit;
    private Runnable draw = () -> {};

    TimelinePage(Workspace workspace) {
        this.workspace = workspace;
        indexer = new Latest("cufscope-timeline", workspace.ui());
        lighter = new Latest("cufscope-highlight", workspace.ui());
        canvas = new TimelineCanvas(
                event -> Optional.ofNullable(workspace.recordings().process())
                        .ifPresent(run -> RunParts.choose(workspace, run, event)));
        canvas.rangeProperty().subscribe(this::sayRange);
        HBox tools = Ui.row(
                Ui.described(
                        Ui.button("GPU work", canvas::fitWork, "small"),
                        "The launches and copies, without the start-up"),
                Ui.button("Whole run", canvas::fitAll, "small"),
                Ui.iconButton(Feather.ZOOM_OUT, "Zoom out", () -> canvas.zoom(1 / TimelineCanvas.STEP)),
                Ui.iconButton(Feather.ZOOM_IN, "Zoom in", () -> canvas.zoom(TimelineCanvas.STEP)),
                Facts.filling(span),
                Ui.described(new StackPane(Ui.icon(Feather.HELP_CIRCLE, "scope-icon")), KEYS),
                Pictures.saveButton(workspace, canvas::getParent, "timeline"));
        content = Ui.scrolling(Ui.styled(Ui.page(tools, Ui.column(canvas, legend), details), "run-page"));
    }

    @Override
    public Node node() {
        return root;
    }

    @Override
    public void show(RunFacts run, RunFocus focus) {
        draw = () -> draw(run, focus);
        if (joined.changed(run)) {
            index(run);
        }
        draw.run();
    }

    private void index(RunFacts run) {
        Trace trace = run.trace();
        List<WorkInk> inks = WorkInk.ofGroups(run);
        legend.getChildren()
                .setAll(inks.stream()
                        .distinct()
                        .sorted()
                        .map(ink -> RunParts.swatch(ink.style(), ink.title))
                        .toList());
        if (timeline != null
                && timeline.trace().equals(trace)
                && timeline.inkOfGroup().equals(inks)) {
            return;
        }
        timeline = null;
        root.setCenter(new EmptyState(
                Feather.ACTIVITY, "Laying out " + Words.count(trace.events().size(), "event") + "…", ""));
        indexer.runOn(Workload.of(trace), () -> RunTimeline.of(trace, inks, _ -> true), made -> {
            timeline = made;
            lighted.changed();
            root.setCenter(
                    trace.events().size() > 0
                            ? content
                            : new EmptyState(Feather.ACTIVITY, "No events", "This process did nothing on a GPU."));
            draw.run();
        });
    }

    private void draw(RunFacts run, RunFocus focus) {
        RunTimeline shown = timeline;
        if (shown == null) {
            return;
        }
        BitSet groups = RunFocus.groupsOf(run, focus.sites());
        if (lighted.changed(groups)) {
            lit = null;
            lighter.cancel();
            if (!groups.isEmpty()) {
                lighter.runOn(Workload.of(run.trace()), () -> shown.only(groups), made -> {
                    lit = made;
                    draw.run();
                    if (focus.event() < 0) {
                        canvas.show(made.reaching(
                                canvas.rangeProperty().getValue(),
                                run.trace().groups().get(groups.nextSetBit(0)).firstEvent()));
                    }
                });
            }
        }
        canvas.show(new TimelinePainter.Subject(run, shown, lit, PeakRow.allOf(run, workspace.index()), focus.event()));
        if (detailed.changed(run, focus.event(), focus.sites())) {
            sayRange(canvas.rangeProperty().getValue());
            details.getChildren().setAll(new TimelineCards(workspace, run, canvas::fitChosen).of(focus));
        }
    }

    private void sayRange(TimeRange range) {
        if (timeline != null) {
            long duration = timeline.trace().events().duration();
            span.setText(RunWords.time(Math.min(duration, Math.round(range.span()))) + " of " + RunWords.time(duration)
                    + " · " + Words.count(timeline.trace().events().size(), "event") + " in all");
        }
    }
}
