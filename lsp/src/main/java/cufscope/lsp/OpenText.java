package cufscope.lsp;

import cufscope.model.source.SourceText;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;

/**
 * A file as the editor holds it.
 *
 * @param path as the editor spells it
 * @param real the same with no symbolic link, by which it is matched to the files of an analysis
 * @param plain as an analysis holds it: with no byte order mark, and with {@code \n} for each line's end
 * @param lines of the plain text
 */
record OpenText(String uri, Path path, Path real, int version, String text, String plain, List<String> lines) {
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    static OpenText of(String uri, Path path, Path real, int version, String text) {
        String plain = text.substring(text.startsWith(BYTE_ORDER_MARK) ? 1 : 0)
                .replace("\r\n", "\n")
                .replace('\r', '\n');
        return new OpenText(uri, path, real, version, text, plain, plain.lines().toList());
    }

    OpenText changed(int newVersion, List<TextDocumentContentChangeEvent> changes) {
        String result = text;
        for (TextDocumentContentChangeEvent change : changes) {
            Range range = change.getRange();
            int start = range == null ? 0 : offset(result, range.getStart());
            int end = range == null ? result.length() : offset(result, range.getEnd());
            result = result.substring(0, Math.min(start, end))
                    + change.getText()
                    + result.substring(Math.max(start, end));
        }
        return of(uri, path, real, newVersion, result);
    }

    /** The columns at the start of a line that the editor counts and an analysis does not. */
    int hiddenOn(int line) {
        return line == 0 && text.startsWith(BYTE_ORDER_MARK) ? 1 : 0;
    }

    boolean isFortran() {
        return SourceText.isFortran(String.valueOf(path.getFileName()));
    }

    /** A position past a line's end means that end, and one past the last line the end of the text. */
    private static int offset(String text, Position position) {
        int start = 0;
        for (int line = 0; line < position.getLine() && start < text.length(); line++) {
            int end = lineEnd(text, start);
            start = Math.min(text.length(), end + (text.startsWith("\r\n", end) ? 2 : 1));
        }
        return start + Math.clamp(position.getCharacter(), 0, lineEnd(text, start) - start);
    }

    private static int lineEnd(String text, int from) {
        int at = from;
        while (at < text.length() && text.charAt(at) != '\n' && text.charAt(at) != '\r') {
            at++;
        }
        return at;
    }
}
