package cufscope.views.navigate;

import cufscope.model.facts.Location;
import cufscope.model.project.UnreadableInputException;
import cufscope.views.workspace.Drafts;
import cufscope.views.workspace.FilePlace;
import cufscope.views.workspace.Input;
import cufscope.views.workspace.Notice;
import cufscope.views.workspace.Request;
import cufscope.views.workspace.Workspace;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.property.StringProperty;
import javafx.scene.layout.Region;

/** Starts the user's editor at a place. */
public final class OwnEditor {
    private final Workspace workspace;
    private final StringProperty setting;
    private final Consumer<Region> showSheet;
    private final Runnable closeSheet;

    /** @param setting the command; empty for the first editor that is installed */
    public OwnEditor(Workspace workspace, StringProperty setting, Consumer<Region> showSheet, Runnable closeSheet) {
        this.workspace = workspace;
        this.setting = setting;
        this.showSheet = showSheet;
        this.closeSheet = closeSheet;
        workspace.requests().on(Request.OpenInEditor.class, request -> open(request.place()));
    }

    public void choose() {
        choose(() -> {});
    }

    private void choose(Runnable then) {
        showSheet.accept(new EditorSheet(command(), EditorCommand.installed(System.getenv()), closeSheet, chosen -> {
            setting.set(chosen);
            then.run();
        }));
    }

    private String command() {
        return setting.get().isBlank()
                ? EditorCommand.installed(System.getenv()).stream().findFirst().orElse("")
                : setting.get();
    }

    private void open(Location place) {
        if (!(workspace.inputProperty().get() instanceof Input.OnDisk disk)) {
            return;
        } else if (command().isEmpty()) {
            choose(() -> open(place));
            return;
        }
        try {
            start(EditorCommand.parse(command()).at(FilePlace.of(disk, place)));
            if (workspace.drafts().standingOf(place.file()) != Drafts.Standing.SAVED) {
                workspace.tell(Notice.info("Your editor does not see the changes that are unsaved here."));
            }
        } catch (IOException | UnreadableInputException failure) {
            fail(String.valueOf(failure.getMessage()).replaceFirst("\\.?\\s*$", "."));
        }
    }

    private void start(List<String> command) throws IOException {
        Process editor = new ProcessBuilder(command)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        editor.getOutputStream().close();
        var _ = editor.onExit()
                .thenRunAsync(
                        () -> {
                            if (editor.exitValue() != 0) {
                                fail(command.getFirst() + " ended with status " + editor.exitValue() + ".");
                            }
                        },
                        workspace.ui());
    }

    private void fail(String cause) {
        workspace.tell(Notice.failure(cause + " Edit ▸ Choose my editor sets the command."));
    }
}
