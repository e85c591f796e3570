package cufscope.views.source;

import cufscope.model.facts.FileFact;
import cufscope.model.words.Words;
import cufscope.views.common.EmptyState;
import cufscope.views.common.Frames;
import cufscope.views.common.Ui;
import cufscope.views.workspace.Drafts;
import cufscope.views.workspace.Input;
import cufscope.views.workspace.Workspace;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.function.Predicate;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import org.kordamp.ikonli.feather.Feather;

/** The open files' editors, one a tab. A tab with unsaved text closes only when the user has said what becomes of that. */
final class SourceTabs extends TabPane {
    private static final int MOST = 8;

    private final Workspace workspace;
    /** The one that was shown longest ago comes first. */
    private final SequencedMap<String, Tab> tabsByPath = new LinkedHashMap<>();

    SourceTabs(Workspace workspace) {
        this.workspace = workspace;
        setTabClosingPolicy(TabClosingPolicy.ALL_TABS);
        workspace.drafts().standingsProperty().subscribe((_, _) -> retitle());
        getSelectionModel().selectedItemProperty().subscribe((_, tab) -> {
            if (tab != null) {
                tabsByPath.putLast(editorIn(tab).path(), tab);
            }
        });
    }

    Optional<Editor> shown() {
        return Optional.ofNullable(getSelectionModel().getSelectedItem()).map(SourceTabs::editorIn);
    }

    Optional<Editor> editorOf(String path) {
        return Optional.ofNullable(tabsByPath.get(path)).map(SourceTabs::editorIn);
    }

    List<Editor> editors() {
        return tabsByPath.values().stream().map(SourceTabs::editorIn).toList();
    }

    void select(Editor editor) {
        getSelectionModel().select(tabsByPath.get(editor.path()));
    }

    Editor open(Editor.Text text) {
        FileFact file = text.lines().file();
        tabsByPath.keySet().stream()
                .filter(path -> tabsByPath.size() >= MOST && isSaved(path))
                .findFirst()
                .ifPresent(this::close);
        Input source = workspace.inputProperty().get();
        Editor editor = new Editor(workspace, text);
        if (getScene() == null) {
            // The rows are made while the rest of the window is being drawn.
            Ui.show(editor.node(), false);
            Frames.run(List.of(() -> Ui.show(editor.node(), true)), false);
        }
        boolean withheld = source instanceof Input.Recorded && file.text().isEmpty();
        Tab tab = new Tab("", withheld ? withheld() : editor.node());
        tab.setUserData(editor);
        tab.setTooltip(
                Ui.tooltip(source instanceof Input.Scratch ? "Edit freely: this text is not on disk." : file.path()));
        tab.setGraphic(source instanceof Input.Scratch ? Ui.icon(Feather.EDIT_3, "scope-icon") : null);
        tab.setOnCloseRequest(request -> {
            request.consume();
            closeAsking(file.path());
        });
        tabsByPath.put(file.path(), tab);
        getTabs().add(tab);
        retitle();
        return editor;
    }

    void closeAsking(String path) {
        workspace.drafts().settle(List.of(path), () -> close(path));
    }

    /** Unsaved text stays, even if its file is no longer a part of the program. */
    void closeWhere(Predicate<String> unwanted) {
        List.copyOf(tabsByPath.keySet()).stream()
                .filter(unwanted.and(this::isSaved))
                .forEach(this::close);
    }

    private void close(String path) {
        Tab tab = tabsByPath.remove(path);
        if (tab != null) {
            getTabs().remove(tab);
            tab.setContent(null);
            editorIn(tab).dispose();
            retitle();
        }
    }

    /** Namesakes show their folders. */
    private void retitle() {
        tabsByPath.forEach((path, tab) -> {
            String name = Words.fileName(path);
            boolean shared = tabsByPath.keySet().stream()
                            .map(Words::fileName)
                            .filter(name::equals)
                            .count()
                    > 1;
            tab.setText((shared ? path : name) + (isSaved(path) ? "" : " •"));
        });
    }

    private boolean isSaved(String path) {
        return workspace.drafts().standingOf(path) == Drafts.Standing.SAVED;
    }

    private static Editor editorIn(Tab tab) {
        return (Editor) tab.getUserData();
    }

    private static Node withheld() {
        return new EmptyState(
                Feather.LOCK,
                "This bundle holds no sources",
                "The outline and the views show everything that it holds.");
    }
}
