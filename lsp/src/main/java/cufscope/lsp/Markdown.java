package cufscope.lsp;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;

/** Writes a page as Markdown or as plain text. What comes from the user's source stays text in both. */
final class Markdown {
    private static final Pattern SPECIAL = Pattern.compile("[\\\\`*_\\[\\]<>&~|#!$]");
    private static final Pattern QUOTED = Pattern.compile("`([^`\\n]+)`");

    private final boolean marked;
    private final List<String> blocks = new ArrayList<>();

    Markdown(boolean marked) {
        this.marked = marked;
    }

    Markdown code(String language, String code) {
        String fence = "```";
        while (code.contains(fence)) {
            fence += "`";
        }
        blocks.add(marked ? fence + language + "\n" + code + "\n" + fence : code);
        return this;
    }

    /** A message quotes code in backticks. */
    Markdown paragraph(String text) {
        StringBuilder written = new StringBuilder();
        int done = 0;
        for (Matcher quoted = QUOTED.matcher(text); quoted.find(); done = quoted.end()) {
            written.append(escaped(text.substring(done, quoted.start()))).append(quoted.group(marked ? 0 : 1));
        }
        blocks.add(written + escaped(text.substring(done)));
        return this;
    }

    MarkupContent content() {
        return new MarkupContent(marked ? MarkupKind.MARKDOWN : MarkupKind.PLAINTEXT, String.join("\n\n", blocks));
    }

    private String escaped(String text) {
        return marked ? SPECIAL.matcher(text).replaceAll("\\\\$0") : text;
    }
}
