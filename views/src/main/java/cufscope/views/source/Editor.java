package cufscope.views.source;

import cufscope.model.facts.Diagnostic;
import cufscope.model.facts.FileFact;
import cufscope.model.facts.Location;
import cufscope.model.index.Index;
import cufscope.model.index.Target;
import cufscope.views.common.Frames;
import cufscope.views.common.Seen;
import cufscope.views.common.Unrolling;
import cufscope.views.workspace.Drafts;
import cufscope.views.workspace.Inquiry;
import cufscope.views.workspace.Named;
import cufscope.views.workspace.Request;
import cufscope.views.workspace.ViewName;
import cufscope.views.workspace.Workspace;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.input.MouseButton;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.fxmisc.richtext.Caret;
import org.fxmisc.richtext.model.EditableStyledDocument;
import org.fxmisc.richtext.model.ReadOnlyStyledDocument;
import org.fxmisc.richtext.model.SegmentOps;
import org.fxmisc.richtext.model.SimpleEditableStyledDocument;
import org.jspecify.annotations.Nullable;

/** One file's text, with its gutter, colours and tooltips, tied to the selection. */
final class Editor {
    private static final int CONTEXT_LINES = 4;

    private final Workspace workspace;
    private final SourceArea area;
    private final Unrolling pane;
    private final Highlighter highlighter;
    private final Typing typing;
    private final Seen drawnFrom = new Seen();
    private SourceLines lines;
    private @Nullable RunGutter run;
    private @Nullable PathMarks path;
    private boolean aheadOfAnalysis;
    private boolean picking;

    /** What takes long for a long file, and so can be made on any thread. */
    record Text(SourceLines lines, EditableStyledDocument<Collection<String>, String, Collection<String>> document) {
        static Text of(Index index, FileFact file) {
            var document =
                    new SimpleEditableStyledDocument<Collection<String>, Collection<String>>(List.of(), List.of());
            document.replace(
                    0,
                    0,
                    ReadOnlyStyledDocument.fromString(file.text(), List.of(), List.of(), SegmentOps.styledTextOps()));
            return new Text(new SourceLines(index, file), document);
        }
    }

    Editor(Workspace workspace, Text text) {
        this.workspace = workspace;
        SourceLines first = text.lines();
        area = new SourceArea(text.document());
        pane = new Unrolling(new VirtualizedScrollPane<>(area));
        if (workspace.index().isLarge()) {
            pane.start();
        }
        lines = first;
        drawnFrom.changed(workspace.index());
        lockIfReadOnly();
        area.setShowCaret(Caret.CaretVisibility.AUTO);
        area.setAccessibleText("Source of " + first.file().path());
        area.setParagraphGraphicFactory(new Gutter(workspace, first, this::isAnalysed, null, null));
        highlighter = new Highlighter(area, first);
        highlighter.prepare(0);
        Hover.attach(area, () -> lines);
        area.setOnMouseClicked(click -> {
            if (click.getButton() == MouseButton.PRIMARY && click.isStillSincePress()) {
                pickAtCaret();
                if (click.isShortcutDown()) {
                    goToDefinition();
                }
            }
        });
        area.setOnKeyReleased(key -> {
            if (key.getCode().isNavigationKey() && !key.isAltDown() && !key.isShiftDown()) {
                pickAtCaret();
            }
        });
        typing = new Typing(workspace, path(), area, this::typed);
        SourceMenu.attach(workspace, this);
    }

    String path() {
        return lines.file().path();
    }

    Typing typing() {
        return typing;
    }

    Node node() {
        return pane;
    }

    SourceArea area() {
        return area;
    }

    Highlighter highlighter() {
        return highlighter;
    }

    Location caret() {
        return new Location(path(), area.getCurrentParagraph() + 1, area.getCaretColumn() + 1, 0, null);
    }

    /** It is not while an edit waits for its analysis. */
    boolean isCaretLineAnalysed() {
        return isAnalysed(caret().line());
    }

    private boolean isAnalysed(int line) {
        return line >= 1 && line <= area.getParagraphs().size() && lines.describes(line, area.getText(line - 1));
    }

    List<Diagnostic> problemsAtCaret() {
        return isCaretLineAnalysed() ? lines.problemsOn(caret().line()) : List.of();
    }

    void lockIfReadOnly() {
        area.setEditable(workspace.drafts().whyReadOnly(path()).isEmpty());
    }

    /** Takes a new analysis. The file's text comes with it only where nothing typed could be lost. */
    void update(Index index) {
        FileFact file = drawnFrom.changed(index) ? index.file(path()).orElse(null) : null;
        if (file != null) {
            lines = new SourceLines(index, file);
            highlighter.show(lines);
            Drafts drafts = workspace.drafts();
            if (drafts.standingOf(path()) == Drafts.Standing.SAVED
                    && drafts.isAnalysed(path())
                    && !typing.text().equals(file.text())) {
                typing.rewrite(file.text());
            }
            aheadOfAnalysis = !typing.text().equals(file.text());
            drawGutter();
        }
    }

    /** Null for no recorded figures. */
    void showFigures(@Nullable RunGutter figures) {
        if (!Objects.equals(run, figures)) {
            run = figures;
            drawGutter();
        }
    }

    /** Null for no path. */
    void showPath(@Nullable PathMarks steps) {
        if (!Objects.equals(path, steps)) {
            path = steps;
            drawGutter();
        }
    }

    private void typed() {
        if (!aheadOfAnalysis) {
            aheadOfAnalysis = true;
            if (run != null || path != null) {
                drawGutter();
            }
        }
    }

    /** Until an edit has been analysed, recorded figures and steps could stand on the wrong lines. */
    private void drawGutter() {
        area.setParagraphGraphicFactory(new Gutter(
                workspace, lines, this::isAnalysed, aheadOfAnalysis ? null : run, aheadOfAnalysis ? null : path));
    }

    /** Puts the caret there, and scrolls only if the place is out of sight. */
    void show(Location place) {
        if (!picking) {
            int paragraph =
                    Math.clamp(place.line() - 1L, 0, area.getParagraphs().size() - 1);
            area.moveTo(paragraph, Math.clamp(place.column() - 1L, 0, area.getParagraphLength(paragraph)));
            bringIntoView(paragraph);
            bringColumnIntoView(place);
        }
    }

    void bringIntoView(int paragraph) {
        highlighter.prepare(paragraph);
        Highlighter.Viewport viewport = highlighter.viewport();
        if (paragraph < viewport.top() || paragraph >= viewport.bottom() - 1) {
            area.showParagraphAtTop(Math.max(0, paragraph - CONTEXT_LINES));
        }
    }

    /** In a narrow pane the place may lie to the right of what is shown, or the line's start to the left. */
    private void bringColumnIntoView(Location place) {
        area.scrollXToPixel(0);
        if (place.column() > 1) {
            // At once, it would put the line at the very edge in place of where it was just sent.
            Frames.run(
                    List.of(() -> {
                        if (area.getScene() != null) {
                            area.requestFollowCaret();
                        }
                    }),
                    false);
        }
    }

    void dispose() {
        area.dispose();
    }

    private void goToDefinition() {
        if (isCaretLineAnalysed()) {
            workspace.requests().send(new Request.Inquire(Inquiry.DEFINITION, Named.at(workspace.index(), caret())));
        }
    }

    /** While problems are on show, an underlined name stands for its problem. */
    private void pickAtCaret() {
        if (isCaretLineAnalysed()) {
            Location place = caret();
            Optional<Target> underlined = lines.problemsAt(place.line(), place.column()).stream()
                    .filter(_ -> workspace.viewProperty().get() == ViewName.PROBLEMS)
                    .min(Comparator.comparingInt(problem -> problem.location().length()))
                    .map(Target.OfProblem::new);
            picking = true;
            try {
                underlined
                        .or(() -> lines.targetAt(place.line(), place.column()))
                        .ifPresent(target -> workspace.selection().selectAt(target, place));
            } finally {
                picking = false;
            }
        }
    }
}
