package cufscope.views.source;

import cufscope.gpu.run.RunFacts;
import cufscope.model.facts.Analysis;
import cufscope.model.facts.FileFact;
import cufscope.model.facts.Kernel;
import cufscope.model.facts.Location;
import cufscope.model.facts.ScopeFact;
import cufscope.model.index.Index;
import cufscope.model.index.Target;
import cufscope.views.common.EmptyState;
import cufscope.views.common.Frames;
import cufscope.views.common.Seen;
import cufscope.views.common.Ui;
import cufscope.views.recorded.Mishap;
import cufscope.views.scenario.MainPrograms;
import cufscope.views.workspace.Latest;
import cufscope.views.workspace.Request;
import cufscope.views.workspace.Selection;
import cufscope.views.workspace.Workspace;
import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The open files. It follows the selection to its place. */
public final class SourcePane extends VBox {
    private final Workspace workspace;
    private final Latest opener;
    private final SourceTabs tabs;
    private final FindBar findBar;
    private final DiskBar diskBar;
    private final SourceActions actions;
    private final EmptyState empty =
            new EmptyState(Feather.FILE_TEXT, "No file is open", "Choose something in the outline to see its source.");
    private final Seen input = new Seen();
    private final Seen index = new Seen();
    private final Seen choice = new Seen();
    private final Seen recorded = new Seen();
    private @Nullable Location opening;
    private @Nullable FiguresBar figuresBar;

    public SourcePane(Workspace workspace) {
        this.workspace = workspace;
        opener = new Latest("cufscope-source", workspace.ui());
        tabs = new SourceTabs(workspace);
        findBar = new FindBar(tabs::shown);
        diskBar = new DiskBar(workspace.drafts());
        actions = new SourceActions(workspace, tabs, findBar);
        getStyleClass().add("source-pane");
        tabs.getSelectionModel().selectedItemProperty().subscribe((_, _) -> catchUp());
        empty.visibleProperty().bind(Bindings.isEmpty(tabs.getTabs()));
        getChildren().addAll(Ui.growing(new StackPane(tabs, empty)), diskBar, findBar);
        workspace.follow(this::refresh);
        workspace
                .selection()
                .onRepeat(again -> Optional.ofNullable(again.shownAt()).ifPresent(this::show));
        workspace
                .drafts()
                .standingsProperty()
                .subscribe((_, _) -> diskBar.show(tabs.shown().orElse(null)));
        workspace.loadingProperty().subscribe((_, _) -> tabs.editors().forEach(Editor::lockIfReadOnly));
        workspace.requests().on(Request.Leave.class, _ -> findBar.close());
        workspace.requests().on(Request.ApplyRemedy.class, request -> {
            reopen(null);
            new RemedyEdits(workspace, tabs).apply(request.remedy());
        });
        workspace.explainedProperty().subscribe((_, problem) -> {
            if (problem != null) {
                catchUp();
            }
        });
    }

    public SourceActions actions() {
        return actions;
    }

    /** What a click there would select, or else the bare place. */
    public Target targetAt(Location place) {
        Index now = workspace.index();
        return now.file(place.file())
                .flatMap(file -> new SourceLines(now, file).targetAt(place.line(), place.column()))
                .orElse(new Target.OfPlace(place));
    }

    /** Turns to a file's tab, if it has one. */
    public void turnTo(String path) {
        tabs.editorOf(path).ifPresent(tabs::select);
    }

    private void refresh() {
        Index now = workspace.index();
        boolean opened = input.changed(workspace.inputProperty().get());
        boolean reanalysed = index.changed(now);
        Selection.Choice chosen = workspace.selection().choiceProperty().get();
        if (opened || reanalysed) {
            tabs.closeWhere(path -> opened || now.file(path).isEmpty());
            reopen(opened ? null : opening);
            Frames.run(List.of(this::showFirstFile), !now.isLarge());
        }
        // A selection that was only carried over must not pull the caret from someone who is typing.
        if (choice.changed(chosen) && !reanalysed && chosen != null && chosen.shownAt() != null) {
            show(chosen.shownAt());
        }
        RunFacts run = workspace.recordings().process();
        if (run != null
                && recorded.changed(workspace.inputProperty().get(), run.trace().header())
                && chosen == null) {
            Mishap.placeToLookFirst(run).ifPresent(this::show);
        }
        catchUp();
    }

    /** A file that was on its way is from the program before. */
    private void reopen(@Nullable Location place) {
        opener.cancel();
        opening = null;
        if (place != null) {
            show(place);
        }
    }

    private void showFirstFile() {
        if (tabs.getTabs().isEmpty() && opening == null) {
            firstPlace(workspace.index()).ifPresent(this::show);
        }
    }

    /** Among several programs, the one that is followed. Else the first kernel, or the top of its file if that is near. */
    private static Optional<Location> firstPlace(Index index) {
        Analysis analysis = index.analysis();
        return MainPrograms.followed(index)
                .map(ScopeFact::location)
                .or(() -> analysis.kernels().stream().map(Kernel::location).findFirst())
                .map(place -> place.line() < 30 ? Location.ofLine(place.file(), 1) : place)
                .or(() -> analysis.files().stream().findFirst().map(file -> Location.ofLine(file.path(), 1)));
    }

    private void show(Location place) {
        Index index = workspace.index();
        opener.cancel();
        opening = null;
        tabs.editorOf(place.file())
                .ifPresentOrElse(
                        editor -> show(editor, place),
                        () -> index.file(place.file()).ifPresent(file -> {
                            opening = place;
                            opener.runOn(file.lines(), () -> Editor.Text.of(index, file), text -> {
                                opening = null;
                                show(tabs.open(text), place);
                            });
                        }));
    }

    /** Whoever had the keyboard in the source keeps it there. */
    private void show(Editor editor, Location place) {
        boolean typing = tabs.isFocusWithin();
        tabs.select(editor);
        editor.show(place);
        if (typing) {
            editor.area().requestFocus();
        }
    }

    /** A hidden editor catches up with the analysis when it is shown. */
    private void catchUp() {
        RunGutter figures = figures();
        diskBar.show(tabs.shown().orElse(null));
        tabs.shown().ifPresent(editor -> {
            editor.update(workspace.index());
            editor.showFigures(figures);
            editor.showPath(PathMarks.of(workspace));
            editor.highlighter().choose(workspace.selection().choiceProperty().get());
            editor.highlighter().seek(findBar.sought());
        });
    }

    private @Nullable RunGutter figures() {
        RunFacts run = workspace.recordings().process();
        if (figuresBar == null && run != null) {
            figuresBar = new FiguresBar(workspace, this::catchUp);
            getChildren().add(1, figuresBar);
        }
        return figuresBar == null
                ? null
                : figuresBar.turnTo(
                        run,
                        tabs.shown()
                                .map(Editor::path)
                                .flatMap(workspace.index()::file)
                                .filter(file -> !file.text().isEmpty())
                                .map(FileFact::path)
                                .orElse(null));
    }
}
