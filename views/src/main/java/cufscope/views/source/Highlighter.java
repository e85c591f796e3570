package cufscope.views.source;

import cufscope.views.workspace.Selection;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import javafx.application.Platform;
import org.fxmisc.richtext.model.StyleSpansBuilder;
import org.jspecify.annotations.Nullable;

/** Colours the lines in and around the viewport, so that the length of a file costs nothing. */
final class Highlighter {
    private static final int MARGIN = 70;

    /** The paragraphs in sight, up to but not including the bottom one. */
    record Viewport(int top, int bottom) {}

    private final SourceArea area;
    private final BitSet fresh = new BitSet();
    private SourceLines lines;
    private SourceLines.@Nullable Chosen chosen;
    private String sought = "";
    private boolean scheduled;

    Highlighter(SourceArea area, SourceLines lines) {
        this.area = area;
        this.lines = lines;
        area.estimatedScrollYProperty().addListener((_, _, _) -> schedule());
        area.heightProperty().addListener((_, _, _) -> schedule());
        area.plainTextChanges().subscribe(_ -> invalidate());
    }

    void show(SourceLines next) {
        lines = next;
        invalidate();
    }

    void choose(Selection.@Nullable Choice choice) {
        SourceLines.Chosen next = choice == null ? null : lines.chosenBy(choice);
        if (!Objects.equals(next, chosen)) {
            chosen = next;
            invalidate();
        }
    }

    void seek(String text) {
        if (!text.equals(sought)) {
            sought = text;
            invalidate();
        }
    }

    /** All lines are equally high, so this needs no layout, as asking the area would. */
    Viewport viewport() {
        double line = area.totalHeightEstimateProperty().getOrElse(0.0)
                / area.getParagraphs().size();
        double y = area.estimatedScrollYProperty().getValue();
        return line > 0
                ? new Viewport((int) Math.round(y / line), (int) ((y + area.getHeight()) / line))
                : new Viewport(0, 0);
    }

    /** Colours the lines around a paragraph that is about to be shown. */
    void prepare(int paragraph) {
        paint(paragraph - MARGIN, paragraph + MARGIN);
    }

    private void invalidate() {
        fresh.clear();
        schedule();
    }

    /** The area may not be changed while it lays itself out. */
    private void schedule() {
        if (!scheduled) {
            scheduled = true;
            Platform.runLater(() -> {
                scheduled = false;
                if (area.getScene() != null) {
                    Viewport viewport = viewport();
                    paint(viewport.top() - MARGIN / 2, viewport.bottom() + MARGIN / 2);
                }
            });
        }
    }

    private void paint(int from, int to) {
        int end = Math.min(to, area.getParagraphs().size());
        int first = fresh.nextClearBit(Math.max(0, from));
        int last = fresh.previousClearBit(end - 1);
        if (first > last) {
            return;
        }
        StyleSpansBuilder<Collection<String>> spans = new StyleSpansBuilder<>();
        for (int paragraph = first; paragraph <= last; paragraph++) {
            lines.runs(paragraph + 1, area.getText(paragraph), chosen, sought)
                    .forEach(run -> spans.add(run.styles(), run.length()));
            spans.add(List.of("code-plain"), paragraph < last ? 1 : 0);
        }
        area.setStyleSpans(first, 0, spans.create());
        fresh.set(first, last + 1);
    }
}
