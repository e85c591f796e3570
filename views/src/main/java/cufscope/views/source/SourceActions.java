package cufscope.views.source;

import cufscope.model.facts.Location;
import cufscope.model.project.WholeFile;
import cufscope.model.words.Words;
import cufscope.views.common.FileDialogs;
import cufscope.views.workspace.Input;
import cufscope.views.workspace.Notice;
import cufscope.views.workspace.Workspace;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;
import javafx.beans.binding.BooleanBinding;

/** What the menus do to the editor that is showing. */
public final class SourceActions {
    private final Workspace workspace;
    private final SourceTabs tabs;
    private final FindBar findBar;

    SourceActions(Workspace workspace, SourceTabs tabs, FindBar findBar) {
        this.workspace = workspace;
        this.tabs = tabs;
        this.findBar = findBar;
    }

    /** False while the keyboard is in an editor. */
    public BooleanBinding keyboardElsewhere() {
        return tabs.focusWithinProperty().not();
    }

    public Optional<Location> caret() {
        return tabs.shown().map(Editor::caret);
    }

    /** Empty unless it lies within a line. */
    public String selectedText() {
        return tabs.shown()
                .map(editor -> editor.area().getSelectedText())
                .filter(text -> text.indexOf('\n') < 0)
                .orElse("");
    }

    public void find() {
        findBar.open(selectedText());
    }

    public void findNext(boolean forwards) {
        findBar.step(forwards);
    }

    public void undo() {
        tabs.shown().map(Editor::area).filter(SourceArea::isEditable).ifPresent(SourceArea::undo);
    }

    public void redo() {
        tabs.shown().map(Editor::area).filter(SourceArea::isEditable).ifPresent(SourceArea::redo);
    }

    public void focus() {
        tabs.shown().ifPresent(editor -> editor.area().requestFocus());
    }

    /** For when the pane has become smaller. */
    public void showCaret() {
        tabs.shown().ifPresent(editor -> editor.bringIntoView(editor.area().getCurrentParagraph()));
    }

    public void closeTab() {
        tabs.shown().ifPresent(editor -> tabs.closeAsking(editor.path()));
    }

    /** Text with no disk behind it is saved as a copy, wherever the user says. */
    public void save() {
        tabs.shown().ifPresent(editor -> {
            if (workspace.inputProperty().get() instanceof Input.Scratch) {
                FileDialogs.save(tabs, "Save a copy", Words.fileName(editor.path()))
                        .ifPresent(file -> saveCopy(editor, file));
            } else {
                workspace.drafts().save(editor.path());
            }
        });
    }

    private void saveCopy(Editor editor, Path file) {
        try {
            WholeFile.write(file, editor.typing().text().getBytes(StandardCharsets.UTF_8));
            workspace.tell(Notice.info("Saved " + file));
        } catch (IOException failure) {
            workspace.tell(Notice.failure("Cannot write " + file, failure));
        }
    }
}
