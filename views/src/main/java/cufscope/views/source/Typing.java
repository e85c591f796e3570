package cufscope.views.source;

import cufscope.model.facts.Edit;
import cufscope.model.facts.Location;
import cufscope.views.workspace.Workspace;
import java.util.Comparator;
import java.util.List;
import javafx.animation.PauseTransition;
import javafx.util.Duration;

/** Keeps an editor's text and its draft in step, and has the draft analysed when the typing pauses. */
final class Typing {
    private static final Duration PAUSE = Duration.millis(180);
    private static final Duration PAUSE_IN_LARGE_PROGRAM = Duration.millis(600);

    private final SourceArea area;
    private String text;
    private boolean rewriting;

    Typing(Workspace workspace, String file, SourceArea area, Runnable typed) {
        this.area = area;
        text = area.getText();
        PauseTransition pause = new PauseTransition(workspace.index().isLarge() ? PAUSE_IN_LARGE_PROGRAM : PAUSE);
        pause.setOnFinished(_ -> workspace.drafts().analyse());
        area.multiPlainChanges().subscribe(_ -> {
            String before = text;
            text = area.getText();
            if (!rewriting) {
                workspace.drafts().edit(file, before, text);
                pause.playFromStart();
                typed.run();
            }
        });
    }

    String text() {
        return text;
    }

    /** Takes text that came from elsewhere. Undo must not take that back, or a save would overwrite it. */
    void rewrite(String next) {
        int start = 0;
        int shared = Math.min(text.length(), next.length());
        while (start < shared && text.charAt(start) == next.charAt(start)) {
            start++;
        }
        int tail = 0;
        while (tail < shared - start
                && text.charAt(text.length() - 1 - tail) == next.charAt(next.length() - 1 - tail)) {
            tail++;
        }
        // Replacing only what differs keeps the place in the file.
        int caret = area.getCaretPosition();
        int moved = caret >= text.length() - tail ? caret + next.length() - text.length() : Math.min(caret, start);
        rewriting = true;
        try {
            area.replaceText(start, text.length() - tail, next.substring(start, next.length() - tail));
        } finally {
            rewriting = false;
        }
        area.moveTo(moved);
        area.getUndoManager().forgetHistory();
    }

    /** Makes edits as one change, which one Undo takes back. */
    void apply(List<Edit> edits) {
        var change = area.createMultiChange(edits.size());
        for (Edit edit : edits.stream()
                .sorted(Comparator.comparing(Edit::location, Location.ORDER))
                .toList()
                .reversed()) {
            Location place = edit.location();
            int start = area.getAbsolutePosition(place.line() - 1, place.column() - 1);
            change.replaceTextAbsolutely(start, start + place.length(), edit.text());
        }
        area.getUndoManager().preventMerge();
        change.commit();
        area.getUndoManager().preventMerge();
    }
}
