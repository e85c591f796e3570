package cufscope.views.source;

import cufscope.gpu.run.RunFacts;
import cufscope.model.facts.Analysis;
import cufscope.model.facts.Edit;
import cufscope.model.facts.FileFact;
import cufscope.model.facts.Kernel;
import cufscope.model.facts.Location;
import cufscope.model.facts.Remedy;
import cufscope.model.index.Index;
import cufscope.model.index.Target;
import cufscope.model.words.Words;
import cufscope.views.common.EmptyState;
import cufscope.views.common.Frames;
import cufscope.views.common.Seen;
import cufscope.views.common.Ui;
import cufscope.views.recorded.Mishap;
import cufscope.views.workspace.Input;
import cufscope.views.workspace.Latest;
import cufscope.views.workspace.Notice;
import cufscope.views.workspace.Selection;
import cufscope.views.workspace.Workspace;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The open files, one a tab. It follows the selection to its place. */
public final class SourcePane extends VBox {
    private static final int MOST_TABS = 8;

    private final Workspace workspace;
    private final Latest opener;
    private final TabPane tabs = new TabPane();
    private final Map<String, Tab> tabsByPath = new LinkedHashMap<>(16, 0.75f, true);
    private final FindBar findBar = new FindBar(this::editor);
    private final EmptyState empty =
            new EmptyState(Feather.FILE_TEXT, "No file is open", "Choose something in the outline to see its source.");
    private final Seen input = new Seen();
    private final Seen index = new Seen();
    private final Seen choice = new Seen();
    private final Seen recorded = new Seen();
    private @Nullable Location opening;
    private @Nullable FiguresBar figuresBar;

    /** What a tab holds. A hidden one catches up with the analysis when it is shown. */
    private record Page(String path, Editor editor, Seen drawnFrom) {}

    public SourcePane(Workspace workspace) {
        this.workspace = workspace;
        opener = new Latest("cufscope-source", workspace.ui());
        getStyleClass().add("source-pane");
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.ALL_TABS);
        tabs.getSelectionModel().selectedItemProperty().subscribe((_, _) -> catchUp());
        empty.visibleProperty().bind(Bindings.isEmpty(tabs.getTabs()));
        getChildren().addAll(Ui.growing(new StackPane(tabs, empty)), findBar);
        workspace.follow(this::refresh);
        workspace.onRemedy(this::apply);
        workspace.explainedProperty().subscribe((_, problem) -> {
            if (problem != null) {
                catchUp();
            }
        });
    }

    public void find() {
        findBar.open();
    }

    public void findNext(boolean forwards) {
        findBar.step(forwards);
    }

    public void goToDeclaration() {
        editor().ifPresent(Editor::goToDeclaration);
    }

    /** What a click there would select, or else the bare place. */
    public Target targetAt(Location place) {
        Index now = workspace.index();
        return now.file(place.file())
                .flatMap(file -> new SourceLines(now, file).targetAt(place.line(), place.column()))
                .orElse(new Target.OfPlace(place));
    }

    public void focusEditor() {
        editor().ifPresent(editor -> editor.area().requestFocus());
    }

    public void closeTab() {
        page().ifPresent(page -> close(page.path()));
    }

    /** All of it or nothing. The keyboard goes to the editor, so that Undo is at hand. */
    private void apply(Remedy remedy) {
        Map<String, List<Edit>> byFile = remedy.edits().stream()
                .collect(Collectors.groupingBy(edit -> edit.location().file(), TreeMap::new, Collectors.toList()));
        if (workspace.loadingProperty().get() != null
                || !byFile.keySet().stream().allMatch(this::isAsAnalysed)) {
            workspace.tell(Notice.failure("The remedy was not applied: the text has changed since it was analysed."));
            return;
        }
        reopen(null);
        Index analysed = workspace.index();
        byFile.forEach((path, edits) -> {
            Tab tab = tabsByPath.get(path);
            tabs.getSelectionModel()
                    .select(
                            tab != null
                                    ? tab
                                    : open(Editor.Text.of(
                                            analysed, analysed.file(path).orElseThrow())));
            editor().ifPresent(editor -> editor.apply(edits));
        });
        focusEditor();
        workspace.tell(Notice.info("The remedy is applied. Undo in the source takes it back."));
    }

    private boolean isAsAnalysed(String path) {
        Tab tab = tabsByPath.get(path);
        return workspace
                .index()
                .file(path)
                .filter(file -> tab == null
                        || ((Page) tab.getUserData()).editor().area().getText().equals(file.text()))
                .isPresent();
    }

    private void refresh() {
        Index now = workspace.index();
        boolean opened = input.changed(workspace.inputProperty().get());
        boolean reanalysed = index.changed(now);
        Selection.Choice chosen = workspace.selection().choiceProperty().get();
        if (opened || reanalysed) {
            List.copyOf(tabsByPath.keySet()).stream()
                    .filter(path -> opened || now.file(path).isEmpty())
                    .forEach(this::close);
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

    /** The first kernel, or the top of its file if that is near; or else the top of the first file. */
    private static Optional<Location> firstPlace(Index index) {
        Analysis analysis = index.analysis();
        return analysis.kernels().stream()
                .map(Kernel::location)
                .findFirst()
                .map(place -> place.line() < 30 ? Location.ofLine(place.file(), 1) : place)
                .or(() -> analysis.files().stream().findFirst().map(file -> Location.ofLine(file.path(), 1)));
    }

    private void show(Location place) {
        Index index = workspace.index();
        Tab tab = tabsByPath.get(place.file());
        opener.cancel();
        opening = null;
        if (tab != null) {
            show(tab, place);
        } else {
            index.file(place.file()).ifPresent(file -> {
                opening = place;
                opener.runOn(file.lines(), () -> Editor.Text.of(index, file), text -> {
                    opening = null;
                    show(open(text), place);
                });
            });
        }
    }

    private void show(Tab tab, Location place) {
        tabs.getSelectionModel().select(tab);
        editor().ifPresent(editor -> editor.show(place));
    }

    private Tab open(Editor.Text text) {
        FileFact file = text.lines().file();
        if (tabsByPath.size() >= MOST_TABS) {
            close(tabsByPath.keySet().iterator().next());
        }
        Input source = workspace.inputProperty().get();
        Editor editor = new Editor(workspace, text, source instanceof Input.Scratch);
        if (getScene() == null) {
            // The rows are made while the rest of the window is being drawn.
            Ui.show(editor.node(), false);
            Frames.run(List.of(() -> Ui.show(editor.node(), true)), false);
        }
        boolean withheld = source instanceof Input.Recorded && file.text().isEmpty();
        Tab tab = new Tab(Words.fileName(file.path()), withheld ? withheld() : editor.node());
        Page page = new Page(file.path(), editor, new Seen());
        page.drawnFrom().changed(workspace.index());
        tab.setUserData(page);
        tab.setTooltip(
                Ui.tooltip(source instanceof Input.Scratch ? "Edit freely: this text is not on disk." : file.path()));
        tab.setGraphic(source instanceof Input.Scratch ? Ui.icon(Feather.EDIT_3, "scope-icon") : null);
        tab.setOnClosed(_ -> close(file.path()));
        tabsByPath.put(file.path(), tab);
        tabs.getTabs().add(tab);
        return tab;
    }

    private static Node withheld() {
        return new EmptyState(
                Feather.LOCK,
                "This bundle holds no sources",
                "The outline and the views show everything that it holds.");
    }

    private void close(String path) {
        Tab tab = tabsByPath.remove(path);
        if (tab != null && tab.getUserData() instanceof Page page) {
            tabs.getTabs().remove(tab);
            tab.setContent(null);
            page.editor().dispose();
        }
    }

    private void catchUp() {
        RunGutter figures = figures();
        page().ifPresent(page -> {
            Index now = workspace.index();
            if (page.drawnFrom().changed(now)) {
                now.file(page.path()).ifPresent(file -> page.editor().update(new SourceLines(now, file), figures));
            }
            page.editor().showFigures(figures);
            page.editor().showPath(PathMarks.of(workspace));
            page.editor()
                    .highlighter()
                    .choose(workspace.selection().choiceProperty().get());
            page.editor().highlighter().seek(findBar.sought());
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
                        page().map(Page::path)
                                .flatMap(workspace.index()::file)
                                .filter(file -> !file.text().isEmpty())
                                .map(FileFact::path)
                                .orElse(null));
    }

    private Optional<Page> page() {
        return Optional.ofNullable(tabs.getSelectionModel().getSelectedItem()).map(tab -> (Page) tab.getUserData());
    }

    private Optional<Editor> editor() {
        return page().map(Page::editor);
    }
}
