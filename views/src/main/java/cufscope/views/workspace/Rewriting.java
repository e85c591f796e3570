package cufscope.views.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.Chunk;
import cufscope.model.source.SourceText;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Turns edited text into a file's next bytes. What was not edited keeps the bytes that it had, so no encoding has to be guessed,
 * and a byte order mark and mixed line ends survive.
 */
final class Rewriting {
    private static final String BYTE_ORDER_MARK = "\uFEFF";
    private static final String UNDECODED = "\uFFFD";
    /** A line end, a run of ASCII, or one other character. */
    private static final Pattern PIECE = Pattern.compile("\\r\\n?|\\n|[\\p{ASCII}&&[^\\r\\n]]+|.", Pattern.DOTALL);

    private record Replacement(int from, int to, List<String> pieces) {}

    /** The file's pieces as the editor has them, and as the disk has. */
    private final List<String> texts = new ArrayList<>();

    private final List<byte[]> bytes = new ArrayList<>();
    /** A character that was moved can have its bytes back, as long as there is no doubt which they are. */
    private final Map<String, Set<ByteBuffer>> removed = new HashMap<>();

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final String lineEnd;
    private boolean utf8 = true;
    private boolean afterReturn;
    private int line = 1;

    private Rewriting(String lineEnd) {
        this.lineEnd = lineEnd;
    }

    /** @throws IOException if the text has a new character whose bytes cannot be known; its message says which */
    static byte[] of(SourceText before, byte[] stored, String text) throws IOException {
        String mark = new String(stored, UTF_8).startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
        if (Arrays.equals(stored, encode(mark + before.text(), before.lineEnd()))) {
            return encode(mark + text, before.lineEnd());
        }
        Rewriting rewriting = new Rewriting(before.lineEnd());
        rewriting.read(stored);
        return rewriting.write(pieces(mark + text));
    }

    private static byte[] encode(String text, String lineEnd) {
        return text.replace("\n", lineEnd).getBytes(UTF_8);
    }

    private static List<String> pieces(CharSequence text) {
        return PIECE.matcher(text).results().map(MatchResult::group).toList();
    }

    private void read(byte[] stored) {
        CharsetDecoder decoder = UTF_8.newDecoder();
        ByteBuffer in = ByteBuffer.wrap(stored);
        CharBuffer decoded = CharBuffer.allocate(stored.length);
        while (in.hasRemaining()) {
            CoderResult result = decoder.decode(in, decoded.clear(), true);
            for (String piece : pieces(decoded.flip())) {
                texts.add(piece.startsWith("\r") ? "\n" : piece);
                bytes.add(piece.getBytes(UTF_8));
            }
            if (result.isError()) {
                byte[] stray = new byte[result.length()];
                in.get(stray);
                texts.add(UNDECODED);
                bytes.add(stray);
                utf8 = false;
            }
        }
    }

    private byte[] write(List<String> edited) throws IOException {
        List<Replacement> replacements = replacements(edited);
        replacements.stream()
                .flatMapToInt(each -> IntStream.range(each.from(), each.to()))
                .forEach(at -> removed.computeIfAbsent(texts.get(at), _ -> new HashSet<>())
                        .add(ByteBuffer.wrap(bytes.get(at))));
        int kept = 0;
        for (Replacement replacement : replacements) {
            keep(kept, replacement.from());
            for (String piece : replacement.pieces()) {
                add(piece);
            }
            kept = replacement.to();
        }
        keep(kept, texts.size());
        return out.toByteArray();
    }

    /** Lines are matched first, so that a line's end cannot be taken for another's. */
    private List<Replacement> replacements(List<String> edited) {
        int[] starts = lineStarts(texts);
        List<Replacement> found = new ArrayList<>();
        for (AbstractDelta<List<String>> lines : DiffUtils.diff(lines(texts, starts), lines(edited, lineStarts(edited)))
                .getDeltas()) {
            for (AbstractDelta<String> change : DiffUtils.diff(joined(lines.getSource()), joined(lines.getTarget()))
                    .getDeltas()) {
                int from = starts[lines.getSource().getPosition()]
                        + change.getSource().getPosition();
                found.add(new Replacement(
                        from,
                        from + change.getSource().size(),
                        change.getTarget().getLines()));
            }
        }
        return found;
    }

    private static List<String> joined(Chunk<List<String>> lines) {
        return lines.getLines().stream().flatMap(List::stream).toList();
    }

    /** With the end as the last. */
    private static int[] lineStarts(List<String> pieces) {
        return IntStream.rangeClosed(0, pieces.size())
                .filter(at ->
                        at == 0 || at == pieces.size() || pieces.get(at - 1).equals("\n"))
                .toArray();
    }

    private static List<List<String>> lines(List<String> pieces, int[] starts) {
        return IntStream.range(1, starts.length)
                .mapToObj(next -> pieces.subList(starts[next - 1], starts[next]))
                .toList();
    }

    private void keep(int from, int to) {
        bytes.subList(from, to).forEach(this::emit);
        line += Collections.frequency(texts.subList(from, to), "\n");
    }

    /** Two line ends that an edit brings together must not read as one CR LF. */
    private void emit(byte[] piece) {
        if (afterReturn && piece[0] == '\n') {
            out.write('\r');
        }
        out.writeBytes(piece);
        afterReturn = piece[piece.length - 1] == '\r';
    }

    private void add(String piece) throws IOException {
        Set<ByteBuffer> moved = removed.getOrDefault(piece, Set.of());
        if (utf8 || piece.charAt(0) <= 0x7F) {
            emit(encode(piece, lineEnd));
        } else if (moved.size() == 1) {
            emit(moved.iterator().next().array());
        } else {
            throw new IOException("it is not UTF-8, so the bytes for the new '" + piece + "' on line " + line
                    + " are not known; write that in ASCII, or convert the file to UTF-8");
        }
        line += piece.equals("\n") ? 1 : 0;
    }
}
