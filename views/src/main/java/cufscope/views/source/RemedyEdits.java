package cufscope.views.source;

import cufscope.model.facts.Edit;
import cufscope.model.facts.Location;
import cufscope.model.facts.Remedy;
import cufscope.model.index.Index;
import cufscope.views.workspace.Input;
import cufscope.views.workspace.Notice;
import cufscope.views.workspace.Workspace;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Makes a remedy's edits in the editors: all of them or none. */
final class RemedyEdits {
    private final Workspace workspace;
    private final SourceTabs tabs;

    RemedyEdits(Workspace workspace, SourceTabs tabs) {
        this.workspace = workspace;
        this.tabs = tabs;
    }

    /** The keyboard goes to the editor, so that Undo is at hand. */
    void apply(Remedy remedy) {
        Index index = workspace.index();
        Map<String, List<Edit>> byFile = remedy.edits().stream()
                .sorted(Comparator.comparing(Edit::location, Location.ORDER))
                .collect(Collectors.groupingBy(edit -> edit.location().file(), TreeMap::new, Collectors.toList()));
        Optional<String> obstacle = byFile.keySet().stream()
                .flatMap(path -> workspace.drafts().whyReadOnly(path).stream())
                .findFirst();
        if (obstacle.isPresent()
                || !byFile.keySet().stream().allMatch(this::isAsAnalysed)
                || index.analysis().diagnostics().stream().noneMatch(problem -> remedy.equals(problem.remedy()))) {
            workspace.tell(Notice.failure(
                    obstacle.orElse("The remedy was not applied: the text has changed since it was analysed.")));
            return;
        }
        byFile.forEach((path, edits) -> {
            Editor editor = tabs.editorOf(path)
                    .orElseGet(() ->
                            tabs.open(Editor.Text.of(index, index.file(path).orElseThrow())));
            tabs.select(editor);
            editor.typing().apply(edits);
            editor.show(edits.getFirst().location());
            editor.area().requestFocus();
        });
        workspace.drafts().analyse();
        workspace.tell(Notice.info(
                workspace.inputProperty().get() instanceof Input.OnDisk
                        ? "The remedy is applied, and not yet saved. Undo in the source takes it back."
                        : "The remedy is applied. Undo in the source takes it back."));
    }

    private boolean isAsAnalysed(String path) {
        return workspace.drafts().isAnalysed(path)
                && workspace
                        .index()
                        .file(path)
                        .filter(file -> tabs.editorOf(path).stream()
                                .allMatch(editor -> editor.typing().text().equals(file.text())))
                        .isPresent();
    }
}
