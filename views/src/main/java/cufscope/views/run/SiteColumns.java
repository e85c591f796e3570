package cufscope.views.run;

import cufscope.gpu.run.RunSite;
import cufscope.gpu.run.SitePrediction;
import cufscope.model.facts.Figure;
import cufscope.model.facts.Location;
import cufscope.model.words.FigureWords;
import cufscope.views.common.Column;
import cufscope.views.common.Places;
import cufscope.views.common.Ui;
import cufscope.views.workspace.Workspace;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/**
 * The columns of the table of sites.
 *
 * @param predicting whether any site has a prediction
 * @param longest the most time that a site had the GPU for
 */
record SiteColumns(Workspace workspace, boolean predicting, LongSupplier longest) {
    List<Column<RunSite>> all() {
        List<Column<RunSite>> columns = new ArrayList<>();
        columns.add(
                Column.code("What", 36, RunSite::label).withGraphic(this::lead).withNote(this::place));
        columns.add(Column.<RunSite>number("Times", 9, site -> site.tally().times())
                .withGraphic(site -> sign(site, SitePrediction.Aspect.TIMES)));
        if (predicting) {
            columns.add(predicted(site -> true, SitePrediction::times, FigureWords::number));
        }
        columns.add(Column.<RunSite>figure(
                        "Bytes",
                        12,
                        site -> SiteReadout.hasBytes(site)
                                ? Figure.of(site.tally().bytes())
                                : null,
                        FigureWords::size)
                .withGraphic(site -> sign(site, SitePrediction.Aspect.BYTES)));
        if (predicting) {
            columns.add(predicted(SiteReadout::hasBytes, SitePrediction::bytes, FigureWords::size));
        }
        columns.add(new Column<>(
                "Time",
                16,
                SiteReadout::time,
                Comparator.comparingLong(RunSite::knownNanoseconds),
                this::share,
                "timed"));
        return columns;
    }

    private String place(RunSite site) {
        Location place = site.location();
        return place != null && site.inSource()
                ? Places.withHolder(workspace.index(), place)
                : RunParts.placeText(workspace.index(), site);
    }

    private static Column<RunSite> predicted(
            Predicate<RunSite> applies, Function<SitePrediction, Figure> part, Function<Figure, String> wording) {
        Column<RunSite> column = Column.figure(
                "predicted",
                14,
                site -> site.prediction() == null || !applies.test(site) ? null : part.apply(site.prediction()),
                wording);
        return new Column<>(column.title(), column.share(), column.text(), column.order(), _ -> null, "foreseen");
    }

    /** Of the GPU's longest site. The host's times are not to be set against that. */
    private Node share(RunSite site) {
        double share =
                site.kind().isGpuWork() ? (double) site.knownNanoseconds() / Math.max(1, longest.getAsLong()) : 0;
        return Ui.styled(RunParts.meter(WorkInk.of(site), share), "time-share");
    }

    private Node lead(RunSite site) {
        SitePrediction prediction = site.prediction();
        Node verdict = prediction == null ? new Region() : icon(prediction.outcome());
        return predicting
                ? Ui.styled(new HBox(Ui.styled(new StackPane(verdict), "site-icon"), RunParts.icon(site)), "row-lead")
                : RunParts.icon(site);
    }

    private static @Nullable Node sign(RunSite site, SitePrediction.Aspect aspect) {
        return SiteReadout.differs(site, aspect) ? Ui.fixed("≠", "unequal") : null;
    }

    static Node icon(SitePrediction.Outcome outcome) {
        Node icon =
                switch (outcome) {
                    case AGREES -> Ui.icon(Feather.CHECK, "agrees");
                    case OPEN -> Ui.icon(Feather.HELP_CIRCLE, "scope-icon");
                    case EXPLAINED -> Ui.icon(Feather.INFO, "severity-note");
                    case DIFFERS -> Ui.icon(Feather.ALERT_TRIANGLE, "severity-warning");
                };
        icon.setAccessibleText(SiteReadout.outcome(outcome));
        return icon;
    }
}
