package cufscope.views.step;

import cufscope.gpu.run.RunFacts;
import cufscope.gpu.run.RunSite;
import cufscope.gpu.run.RunWords;
import cufscope.model.facts.Id;
import cufscope.model.words.Words;
import cufscope.views.common.Column;
import cufscope.views.common.Ui;
import cufscope.views.recorded.SiteSum;
import cufscope.views.workspace.Workspace;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** What each row's statement did in the whole recorded run. No event says which pass it belongs to, so nothing is divided. */
record RecordedColumns(Workspace workspace) {
    static final String NOTE = "The shaded columns are each statement's totals for the whole run, not for one pass.";

    List<Column<StepRow>> all() {
        return List.of(
                column(
                                "Run: calls",
                                14,
                                "same line",
                                site -> Words.number(site.tally().times()))
                        .withGraphic(this::mark)
                        .withNote(text(
                                "",
                                site -> SiteSum.of(site).hasBytes()
                                        ? Words.size(site.tally().bytes())
                                        : "")),
                column("Time", 11, "", RunWords::time));
    }

    private Column<StepRow> column(String title, double share, String further, Function<RunSite, String> figure) {
        return new Column<>(title, share, text(further, figure), (_, _) -> 0, _ -> null, "numeric");
    }

    /** One statement may allocate several arrays. Its totals stand once, with the first. */
    private Function<StepRow, String> text(String further, Function<RunSite, String> figure) {
        return row -> site(row)
                .map(site -> site.facts().getFirst().equals(fact(row)) ? figure.apply(site) : further)
                .orElse("");
    }

    private @Nullable Node mark(StepRow row) {
        return site(row)
                .filter(site -> SiteSum.differs(site) || SiteSum.isExplained(site))
                .map(site -> Ui.described(
                        Ui.label("≠", "pill", "strong", SiteSum.differs(site) ? "warning" : "explained"),
                        RunWords.comparison(site)))
                .orElse(null);
    }

    private Optional<RunSite> site(StepRow row) {
        RunFacts run = workspace.recordings().process();
        return run == null ? Optional.empty() : Optional.ofNullable(fact(row)).flatMap(run::siteOf);
    }

    private @Nullable Id fact(StepRow row) {
        return row.target(workspace.index()).id();
    }
}
