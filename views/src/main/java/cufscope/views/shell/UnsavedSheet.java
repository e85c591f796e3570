package cufscope.views.shell;

import cufscope.model.words.Words;
import cufscope.views.common.Ui;
import cufscope.views.workspace.Drafts;
import cufscope.views.workspace.Request;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;

/** Asks what becomes of unsaved text. Closing it cancels whatever asked. */
final class UnsavedSheet extends VBox {
    /** @param turnTo shows a file that could not be saved */
    UnsavedSheet(Drafts drafts, Request.Settle request, Runnable close, Consumer<String> turnTo) {
        getStyleClass().addAll("column", "unsaved-sheet");
        List<String> files = request.files();
        Button save = Ui.button(
                files.size() == 1 ? "Save" : "Save all",
                () -> {
                    close.run();
                    drafts.save(files);
                    drafts.unsaved().stream()
                            .filter(files::contains)
                            .findFirst()
                            .ifPresentOrElse(turnTo, request.then());
                },
                "accent");
        Button discard = Ui.button(
                "Discard",
                () -> {
                    close.run();
                    drafts.discard(files);
                    request.then().run();
                },
                "danger");
        save.setDefaultButton(true);
        getChildren()
                .addAll(
                        Ui.label("Save your changes?", "heading"),
                        Ui.wrapped(
                                Words.listed(files, 8) + (files.size() == 1 ? " has" : " have") + " unsaved changes."),
                        Ui.row(Ui.spacer(), save, discard, Ui.button("Cancel", close)));
    }
}
