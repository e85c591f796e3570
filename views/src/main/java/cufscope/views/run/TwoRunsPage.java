package cufscope.views.run;

import cufscope.gpu.findings.Note;
import cufscope.gpu.run.JoinedRun;
import cufscope.gpu.run.RunComparison;
import cufscope.gpu.run.RunComparisonWords;
import cufscope.gpu.run.RunFacts;
import cufscope.gpu.run.RunSite;
import cufscope.gpu.run.RunTotal;
import cufscope.gpu.run.RunWords;
import cufscope.gpu.run.SitePair;
import cufscope.gpu.trace.Trace;
import cufscope.model.facts.Space;
import cufscope.views.common.Card;
import cufscope.views.common.EmptyState;
import cufscope.views.common.Facts;
import cufscope.views.common.FileDialogs;
import cufscope.views.common.Meter;
import cufscope.views.common.Seen;
import cufscope.views.common.Ui;
import cufscope.views.gpu.shared.Notes;
import cufscope.views.workspace.Latest;
import cufscope.views.workspace.Workspace;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.geometry.HPos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** This run beside another, in all and site by site. The other counts as the earlier one. */
final class TwoRunsPage implements RunSection {
    private final Workspace workspace;
    private final BorderPane root = new BorderPane();
    private final Latest worker;
    private final Seen compared = new Seen();

    TwoRunsPage(Workspace workspace) {
        this.workspace = workspace;
        worker = new Latest("cufscope-two-runs", workspace.ui());
    }

    @Override
    public Node node() {
        return root;
    }

    @Override
    public void show(RunFacts run, RunFocus focus) {
        JoinedRun other = workspace.recordings().other();
        if (!compared.changed(run, other)) {
            return;
        }
        worker.cancel();
        if (other == null) {
            root.setCenter(new EmptyState(
                    Feather.COLUMNS,
                    "Compare with another run",
                    "Open an earlier recording of this program to see what changed, site by site.",
                    Ui.button("Open the other recording…", this::open)));
            return;
        }
        RunFacts before = other.processes().stream()
                .filter(each -> run.trace().header().rank() != null
                        && Objects.equals(
                                each.trace().header().rank(),
                                run.trace().header().rank()))
                .findFirst()
                .orElseGet(other::chief);
        worker.runOn(
                run.sites().size() + before.sites().size(),
                () -> RunComparison.of(before, run),
                comparison -> root.setCenter(Ui.scrolling(page(comparison))));
    }

    private void open() {
        FileDialogs.open(root, "Open a recording to compare").ifPresent(workspace.recordings()::openOther);
    }

    private Node page(RunComparison comparison) {
        VBox page = Ui.styled(
                Ui.page(
                        Ui.row(
                                Facts.filling(Ui.wrapped(RunComparisonWords.summary(comparison), "heading")),
                                Ui.button("Another…", this::open, "small"),
                                Ui.button("Stop comparing", workspace.recordings()::closeOther, "small")),
                        Ui.styled(
                                Ui.column(
                                        side("First", "first-run", comparison.before()),
                                        side("Second", "second-run", comparison.after())),
                                "tight")),
                "run-page");
        comparison
                .cautions()
                .forEach(caution ->
                        page.getChildren().add(Notes.callout(Note.caution(RunComparisonWords.caution(caution)))));
        if (comparison.nanChanged()) {
            page.getChildren()
                    .add(Notes.callout(Note.caution("Only the "
                            + (comparison.after().firstNaN() == null ? "first" : "second") + " run made a NaN.")));
        }
        List<SitePair> pairs = comparison.sites().stream()
                .sorted(Comparator.comparing(pair -> !pair.isChanged()))
                .toList();
        long longest = pairs.stream()
                .flatMap(pair -> Stream.of(pair.before(), pair.after()))
                .filter(site -> site != null && site.kind().isGpuWork())
                .mapToLong(RunSite::knownNanoseconds)
                .max()
                .orElse(0);
        page.getChildren()
                .addAll(
                        new Card("In all", Facts.some(comparison.totals(), Facts.LISTED, TwoRunsPage::total)),
                        new Card("Site by site", Facts.some(pairs, Facts.LISTED, pair -> site(pair, longest)))
                                .beside(Ui.label("changes first; the bars are the GPU's time", "caption")),
                        Ui.wrapped(RunComparisonWords.NOISE, "caption"));
        return page;
    }

    private static Node side(String name, String style, RunFacts run) {
        Trace trace = run.trace();
        return Ui.styled(
                Ui.row(
                        Ui.styled(RunParts.swatch(style, name), "run-side"),
                        Ui.wrapped(
                                trace.source().name() + " " + RunComparisonWords.outcome(run) + ". "
                                        + RunWords.provenance(trace) + ".",
                                "caption")),
                "top");
    }

    private static Node total(RunTotal total) {
        long before = Objects.requireNonNullElse(total.before(), 0L);
        long after = Objects.requireNonNullElse(total.after(), 0L);
        return row(
                Ui.label(RunComparisonWords.measure(total.measure())),
                bars(before, after, Math.max(before, after)),
                RunComparisonWords.figure(total.measure(), total.before()),
                RunComparisonWords.figure(total.measure(), total.after()),
                RunComparisonWords.ratio(total.before(), total.after()),
                total.changed());
    }

    private Node site(SitePair pair, long longest) {
        RunSite site = pair.site();
        RunSite before = pair.before();
        RunSite after = pair.after();
        Node bars = site.kind().isGpuWork()
                ? bars(
                        before == null ? 0 : before.knownNanoseconds(),
                        after == null ? 0 : after.knownNanoseconds(),
                        longest)
                : Ui.label("on the host", "caption");
        GridPane row = row(
                Ui.row(
                        RunParts.icon(site),
                        Ui.label(site.unasked() == null ? pair.label() : SiteReadout.name(site), "mono"),
                        Ui.fixed(
                                site.location() == null
                                        ? ""
                                        : ":" + site.location().line(),
                                "caption")),
                bars,
                before == null ? "none" : SiteReadout.time(before),
                after == null ? "none" : SiteReadout.time(after),
                before == null || after == null
                        ? ""
                        : RunComparisonWords.ratio(before.nanoseconds(), after.nanoseconds()),
                pair.changed().contains(SitePair.Aspect.TIME));
        if (pair.isChanged()) {
            row.add(Ui.wrapped(RunComparisonWords.change(pair), "caption", "run-change"), 0, 1, GridPane.REMAINING, 1);
        }
        return after == null ? row : Ui.clickable(row, pair.label(), () -> RunParts.choose(workspace, after));
    }

    private static GridPane row(Node name, Node bars, String before, String after, String ratio, boolean changed) {
        GridPane row = Ui.styled(Ui.grid(37, 22, 14, 14, 13), "item", "run-pair");
        Label change =
                Ui.label(ratio.isEmpty() && changed ? "≠" : ratio, "member-value", changed ? "differs" : "muted");
        GridPane.setHalignment(change, HPos.RIGHT);
        row.addRow(
                0,
                name,
                bars,
                Facts.filling(Ui.label(before, "amount", "muted")),
                Facts.filling(Ui.label(after, "amount")),
                change);
        return row;
    }

    private static Node bars(long before, long after, long most) {
        return Ui.styled(
                new VBox(
                        Ui.styled(Meter.of(Space.HOST, (double) before / Math.max(1, most)), "first-run"),
                        Ui.styled(Meter.of(Space.HOST, (double) after / Math.max(1, most)), "second-run")),
                "two-bars");
    }
}
