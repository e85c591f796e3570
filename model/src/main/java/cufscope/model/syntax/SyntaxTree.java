package cufscope.model.syntax;

import cufscope.model.facts.Diagnostic;
import cufscope.model.facts.Location;
import cufscope.model.source.Prescanned;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * One parsed file.
 *
 * @param unparsed the number of statements given up on, by the file that they were written in
 */
public record SyntaxTree(
        Prescanned source,
        List<Unit> units,
        List<Diagnostic> errors,
        Map<String, Integer> unparsed,
        OffloadModels models) {
    public static SyntaxTree parse(Prescanned source) {
        StatementReader reader = new StatementReader(source);
        return reader.finish(new Units(reader).file());
    }

    public Location locate(Node node) {
        return source.text().locate(node.start(), node.end());
    }

    public int lineAt(int position) {
        return source.text().locate(position, position).line();
    }

    /** As written, on one line. */
    public String text(Node node) {
        return source.text().substring(node.start(), node.end()).replaceAll("\\s+", " ");
    }

    /** A name in the case that it has here. One that does not stand in the text, as an implied one, has only its own. */
    public String spelling(Expr.Name name) {
        if (name.end() - name.start() != name.name().length()) {
            return name.name();
        }
        String written = source.text().substring(name.start(), name.end());
        return written.equals(name.name()) || !written.equalsIgnoreCase(name.name()) ? name.name() : written;
    }

    /** With no blanks. */
    public String squeezedText(Node node) {
        return text(node).replace(" ", "");
    }

    /** In lower case and with no blanks, so that what is written alike is equal. */
    public String compactText(Node node) {
        return squeezedText(node).toLowerCase(Locale.ROOT);
    }
}
