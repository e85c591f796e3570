package cufscope.views.run;

import cufscope.gpu.findings.Note;
import cufscope.gpu.run.JoinedRun;
import cufscope.gpu.run.RunCaveat;
import cufscope.gpu.run.RunFacts;
import cufscope.gpu.run.RunSite;
import cufscope.gpu.run.RunTally;
import cufscope.gpu.run.RunTotal;
import cufscope.gpu.run.RunWords;
import cufscope.gpu.trace.Ending;
import cufscope.gpu.trace.Trace;
import cufscope.model.facts.Evidence;
import cufscope.model.words.Words;
import cufscope.views.common.Badges;
import cufscope.views.common.Facts;
import cufscope.views.common.Ui;
import cufscope.views.gpu.shared.Notes;
import cufscope.views.workspace.Workspace;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Which run this is, and what a reader must know first: a crash, the first NaN, and the limits of the recording. */
final class RunHeader extends VBox {
    private static final Set<RunCaveat.Kind> GRAVE = Set.of(
            RunCaveat.Kind.CUPTI_REFUSED,
            RunCaveat.Kind.SOURCE_CHANGED,
            RunCaveat.Kind.OTHER_PROGRAM,
            RunCaveat.Kind.NO_ROOM,
            RunCaveat.Kind.CUT_OFF);

    private final Workspace workspace;
    private final VBox notes = Ui.column();
    private final TextChooser processes = new TextChooser("Process");
    private boolean unfolded;

    RunHeader(Workspace workspace) {
        this.workspace = workspace;
        getStyleClass().addAll("column", "run-header");
        setMinHeight(USE_PREF_SIZE);
    }

    void show(JoinedRun joined, RunFacts run) {
        Trace trace = run.trace();
        Ending ending = trace.ending();
        String command = ending == null || ending.command().isEmpty()
                ? trace.header().executable()
                : String.join(" ", ending.command());
        List<Note> lesser = run.caveats().stream()
                .filter(caveat -> !GRAVE.contains(caveat.kind()) && caveat.kind() != RunCaveat.Kind.STAND_IN_RUNTIME)
                .map(caveat -> Note.plain(RunWords.caveat(caveat)))
                .toList();
        HBox first = Ui.row(
                Ui.rigid(Badges.evidence(Evidence.RECORDED, RunWords.origin(trace))),
                Ui.described(
                        Facts.filling(Ui.label(command.replace('\n', ' '), "mono", "run-command")),
                        Words.cut(command, 600)),
                Ui.fixed(RunWords.ending(ending), "caption", ending != null && ending.status() != 0 ? "bad" : "muted"));
        getChildren().setAll(first);
        if (!lesser.isEmpty()) {
            ToggleButton fold = Ui.rigid(Ui.styled(
                    new ToggleButton(Words.count(lesser.size(), "note"), Ui.icon(Feather.INFO, "severity-note")),
                    "small"));
            fold.setSelected(unfolded);
            fold.selectedProperty().subscribe(open -> {
                unfolded = open;
                Ui.show(notes, open);
            });
            notes.getChildren().setAll(Notes.of(lesser));
            first.getChildren().add(fold);
            getChildren().add(notes);
        }
        first.getChildren()
                .add(Ui.styled(
                        Ui.iconButton(Feather.X, "Close the recording", workspace.recordings()::close), "quiet"));
        if (trace.hasStandInRuntime()) {
            getChildren().add(Ui.wrapped(RunWords.remark(trace), "caption"));
        }
        if (joined.processes().size() > 1 || joined.missingRanks() > 0) {
            getChildren().add(processes(joined, run));
        }
        if (run.failure() != null) {
            getChildren().add(new RunFindings(workspace, run).failure(run.failure()));
        }
        if (run.firstNaN() != null) {
            getChildren().add(new RunFindings(workspace, run).firstNaN(run.firstNaN()));
        }
        run.caveats().stream()
                .filter(caveat -> GRAVE.contains(caveat.kind()))
                .forEach(caveat -> getChildren().add(Notes.callout(Note.caution(RunWords.caveat(caveat)))));
    }

    /** "Rank 2  ·  300 launches in 1.2 ms  ·  4 MiB copied". */
    static String totals(RunFacts run) {
        Long kernels = RunTotal.Measure.KERNEL_TIME.of(run);
        long launches = Objects.requireNonNullElse(RunTotal.Measure.LAUNCHES.of(run), 0L);
        long copied = RunTally.of(run.sites().stream().filter(site -> site.kind() == RunSite.Kind.TRANSFER))
                .bytes();
        return Words.capitalized(RunWords.process(run.trace())) + "  ·  " + Words.count(launches, "launch")
                + (kernels == null || launches == 0 ? "" : " in " + RunWords.time(kernels)) + "  ·  "
                + Words.size(copied) + " transferred"
                + (run.failure() != null ? "  ·  failed" : run.firstNaN() != null ? "  ·  made a NaN" : "");
    }

    private Node processes(JoinedRun joined, RunFacts run) {
        HBox row = Ui.row(Facts.filling(processes.showing(
                joined.processes().stream().map(RunHeader::totals).toList(),
                joined.processes().indexOf(run),
                workspace.recordings()::chooseProcess)));
        if (joined.missingRanks() > 0) {
            row.getChildren()
                    .add(Ui.described(
                            Ui.fixed(Words.count(joined.missingRanks(), "rank") + " missing", "pill", "warning"),
                            "Their files are not beside this one, or they never used a GPU."));
        }
        return row;
    }
}
