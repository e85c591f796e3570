package cufscope.views.workspace;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import cufscope.model.source.SourceText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Bytes are spelt here as ISO 8859-1, one character each. */
class RewritingTest {
    private static final String MARK = "\u00EF\u00BB\u00BF";

    static Stream<Arguments> files() {
        return Stream.of(
                Arguments.of("a = 1\nb = 2\n", "a = 7\nc\nb = 2\n"),
                Arguments.of("a = 1\r\nb = 2", "a = 7\r\nc\r\nb = 2"),
                Arguments.of("a = 1\rb = 2\r", "a = 7\rc\rb = 2\r"),
                Arguments.of(MARK + "a = 1\r\nb = 2\r\n", MARK + "a = 7\r\nc\r\nb = 2\r\n"),
                Arguments.of("x\r\n\ny\na = 1\r\n\r\nz\n", "x\r\n\ny\na = 7\r\nc\r\n\r\nz\n"),
                Arguments.of("! gr\u00F6\u00DFe a = 1\n! \u00E9\n", "! gr\u00F6\u00DFe a = 7\nc\n! \u00E9\n"),
                Arguments.of(
                        MARK + "! \u00C3\u00A9 \u0082\u00A0 a = 1\r\n",
                        MARK + "! \u00C3\u00A9 \u0082\u00A0 a = 7\r\nc\r\n"));
    }

    @ParameterizedTest
    @MethodSource("files")
    void anEditChangesNoOtherByte(String stored, String expected) throws IOException {
        assertThat(edited(stored, text -> text.replace("a = 1", "a = 7\nc"))).isEqualTo(expected);
    }

    @Test
    void ofTwoLinesThatAreNotUtf8TheOneThatStaysKeepsItsBytes() throws IOException {
        assertThat(edited("! b\u00E4r\n! k\u00F6nig\n", text -> text.substring(text.indexOf('\n') + 1)))
                .isEqualTo("! k\u00F6nig\n");
    }

    @Test
    void aNewLetterIsUtf8UnlessTheFileIsNot() throws IOException {
        assertThat(edited("x\r\ny\n", text -> text + "\u00E9")).isEqualTo("x\r\ny\n\u00C3\u00A9");
        assertThatIOException()
                .isThrownBy(() -> edited("! \u00E4\n", text -> text + "\u00E9"))
                .withMessageContaining("not UTF-8")
                .withMessageContaining("line 2");
    }

    @Test
    void whatIsSavedReadsBackAsWhatWasTyped() throws IOException {
        Random random = new Random(20);
        List<String> parts = List.of("a", " b", "\n", "\r\n", "\r", "\u00E4 ", "\u00C3\u00A9");
        for (int round = 0; round < 2_000; round++) {
            String stored =
                    random.ints(12, 0, parts.size()).mapToObj(parts::get).collect(Collectors.joining());
            String text = SourceText.textOf(stored.getBytes(ISO_8859_1));
            int from = random.nextInt(text.length() + 1);
            String typed = text.substring(0, from)
                    + List.of("", "x", "\n", "y\nz").get(random.nextInt(4))
                    + text.substring(random.nextInt(from, text.length() + 1));
            assertThat(edited(stored, same -> same)).isEqualTo(stored);
            assertThat(SourceText.textOf(edited(stored, _ -> typed).getBytes(ISO_8859_1)))
                    .as("round %d", round)
                    .isEqualTo(typed);
        }
    }

    private static String edited(String stored, UnaryOperator<String> edit) throws IOException {
        byte[] bytes = stored.getBytes(ISO_8859_1);
        SourceText before = SourceText.decode(Path.of("a.f90"), "a.f90", bytes);
        return new String(Rewriting.of(before, bytes, edit.apply(before.text())), ISO_8859_1);
    }
}
