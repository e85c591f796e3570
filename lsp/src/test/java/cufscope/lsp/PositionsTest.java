package cufscope.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.lsp4j.Position;
import org.junit.jupiter.api.Test;

class PositionsTest extends Served {
    private static final String FREE =
            "subroutine s(total); real, device :: d\n\tprint *, 'é😀', total; total = d\nend\n";
    private static final String FIXED = """
                  subroutine s(total)
                  real, device :: d
            \tprint *, 'é😀', total
                  total =
                 &   d
                  end
            """;

    @Test
    void countsTabsAndAstralCharactersUnderEveryLineEnd() throws IOException {
        start();
        int turn = 0;
        for (String text : List.of(FREE, FREE.replace("\n", "\r\n"), FREE.replace('\n', '\r'), "\uFEFF" + FREE)) {
            String uri = write(turn++ + "/free.cuf", text);
            open(uri, text);

            assertThat(editor.references(uri, at(text, "total = "), true))
                    .containsExactly(
                            place(uri, text, "total)"), place(uri, text, "total; "), place(uri, text, "total = "));

            editor.edit(uri, rangeOf(text, "total; "), "d");
            editor.outline(uri);
            assertThat(editor.references(uri, at(text, "total)"), false))
                    .containsExactly(place(uri, text.replace("total; ", "d; "), "total = "));
        }
    }

    @Test
    void aByteOrderMarkThatTheEditorHidesTakesNoColumn() throws IOException {
        String uri = write("marked.cuf", "\uFEFF" + FREE);
        start(folder);
        open(uri, FREE);

        assertThat(editor.definitions(uri, at(FREE, "total = "))).containsExactly(place(uri, FREE, "total)"));
    }

    @Test
    void countsFixedFormAsItIsWritten() throws IOException {
        String uri = write("fixed.f", FIXED);
        start(folder);
        open(uri, FIXED);

        assertThat(editor.references(uri, at(FIXED, "total\n"), false))
                .containsExactly(place(uri, FIXED, "total\n"), place(uri, FIXED, "total ="));
        Position continued = new Position(4, 9);
        assertThat(editor.definitions(uri, continued)).containsExactly(place(uri, FIXED, "d\n\t"));
    }

    @Test
    void answersUnderTheEditorsOwnSpellingOfAUri() throws IOException {
        write("a b+c#%/kernels.cuf", KERNELS);
        String canonical = write("a b+c#%/launch.cuf", TOO_LARGE);
        start(folder);
        editor.awaitCodes(canonical, "block-too-large");

        String spelled = canonical.replace("+", "%2b").replace("%20", " ");
        open(spelled, TOO_LARGE);

        editor.awaitCodes(spelled, "block-too-large");
        assertThat(editor.codes(canonical)).isEmpty();
        assertThat(editor.definitions(spelled, at(TOO_LARGE, "launch"))
                        .getFirst()
                        .getUri())
                .isEqualTo(spelled);
    }

    @Test
    void aFileOpenedThroughALinkIsTheWorkspacesFile() throws IOException {
        write("real/kernels.cuf", KERNELS);
        String launch = write("real/launch.cuf", TOO_LARGE);
        Path link = Files.createSymbolicLink(folder.resolve("link"), folder.resolve("real"));
        start(folder.resolve("real"));
        editor.awaitCodes(launch, "block-too-large");

        String linked = ScriptedEditor.uri(link.resolve("kernels.cuf"));
        open(linked, "\n" + KERNELS);

        assertThat(editor.definitions(launch, at(TOO_LARGE, "field")))
                .containsExactly(place(linked, "\n" + KERNELS, "field"));
    }

    @Test
    void whatIsNoLocalFileGetsNoAnswer() throws IOException {
        start(folder);
        for (String uri : List.of(
                "untitled:One", "git:/a.cuf?x", "file://host/a.cuf", "file:///a%zz.cuf", "file:///a%00.cuf", "")) {
            editor.open(uri, MAIN);
            assertThat(editor.outline(uri)).isEmpty();
        }
    }
}
