package cufscope.views.source;

import java.util.Collection;
import java.util.List;
import java.util.regex.Pattern;
import org.fxmisc.richtext.GenericStyledArea;
import org.fxmisc.richtext.model.EditableStyledDocument;
import org.fxmisc.richtext.model.SegmentOps;

/** A text area whose styles are lists of style classes, drawn from a palette. */
final class SourceArea extends GenericStyledArea<Collection<String>, String, Collection<String>> {
    private static final Pattern NAME = Pattern.compile("\\w+", Pattern.UNICODE_CHARACTER_CLASS);

    SourceArea(EditableStyledDocument<Collection<String>, String, Collection<String>> document) {
        this(document, new Palette());
    }

    private SourceArea(
            EditableStyledDocument<Collection<String>, String, Collection<String>> document, Palette palette) {
        super(List.of(), (_, _) -> {}, List.of(), document, SegmentOps.styledTextOps(), false, palette::paint);
        getChildren().addFirst(palette);
        getStyleClass().add("code-area");
        // A stylesheet of its own would be searched again for every node inside.
        getStylesheets().clear();
        setUseInitialStyleForInsertion(true);
    }

    /** By the rules for prose, {@code a.and.b} would be one word. */
    @Override
    public void selectWord() {
        int paragraph = getCurrentParagraph();
        NAME.matcher(getText(paragraph))
                .results()
                .filter(name -> name.end() >= getCaretColumn())
                .findFirst()
                .ifPresent(name -> selectRange(paragraph, name.start(), paragraph, name.end()));
    }
}
