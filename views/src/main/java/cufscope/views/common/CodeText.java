package cufscope.views.common;

import cufscope.model.options.SourceForm;
import cufscope.model.words.Redaction;
import java.util.List;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;

/** A few lines of coloured Fortran that wrap. */
public final class CodeText extends TextFlow {
    public CodeText(String code) {
        getStyleClass().add("code-text");
        setAccessibleText(code);
        setMinHeight(USE_PREF_SIZE);
        setMaxHeight(USE_PREF_SIZE);
        String separator = "";
        for (String line : Redaction.elided(code).lines().toList()) {
            add(separator, "code-plain");
            int position = 0;
            for (FortranTokens.Token token : FortranTokens.of(line, SourceForm.FREE)) {
                add(line.substring(position, token.start()), "code-plain");
                add(
                        line.substring(token.start(), token.end()),
                        "code-" + token.kind().spelling());
                position = token.end();
            }
            add(line.substring(position), "code-plain");
            separator = "\n";
        }
    }

    /** A declaration with its entity on a line of its own, where the eye finds it in a column of them. */
    public static CodeText nameFirst(String declaration) {
        List<String> parts = List.of(declaration.split(" :: ", 2));
        CodeText text = Ui.styled(new CodeText(parts.size() == 2 ? parts.getFirst() : ""), "lesser");
        text.getChildren()
                .addFirst(Ui.styled(
                        new Text(parts.getLast() + (parts.size() == 2 ? "\n" : "")), "code-plain", "code-entity"));
        text.setAccessibleText(declaration);
        return text;
    }

    private void add(String text, String style) {
        if (!text.isEmpty()) {
            getChildren().add(Ui.styled(new Text(text), style));
        }
    }
}
