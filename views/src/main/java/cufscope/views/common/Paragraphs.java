package cufscope.views.common;

import cufscope.model.words.Redaction;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;

/** Paragraphs in which code stands between backquotes. */
public final class Paragraphs extends TextFlow {
    public Paragraphs(String text) {
        getStyleClass().add("prose");
        setMinHeight(USE_PREF_SIZE);
        setAccessibleText(text);
        String[] parts = Redaction.elided(text).split("`", -1);
        for (int index = 0; index < parts.length; index++) {
            getChildren().add(Ui.styled(new Text(parts[index]), index % 2 == 0 ? "words" : "inline-code"));
        }
    }
}
