package cufscope.lsp;

import static cufscope.lsp.ScriptedEditor.answer;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.lsp4j.CallHierarchyIncomingCall;
import org.eclipse.lsp4j.CallHierarchyIncomingCallsParams;
import org.eclipse.lsp4j.CallHierarchyItem;
import org.eclipse.lsp4j.CallHierarchyOutgoingCall;
import org.eclipse.lsp4j.CallHierarchyOutgoingCallsParams;
import org.eclipse.lsp4j.CallHierarchyPrepareParams;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.DocumentHighlight;
import org.eclipse.lsp4j.DocumentHighlightParams;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InlayHint;
import org.eclipse.lsp4j.InlayHintParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceSymbol;
import org.eclipse.lsp4j.WorkspaceSymbolParams;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class QueriesTest extends Served {
    private String kernels;
    private String main;

    @BeforeEach
    void openTheProgram() throws IOException {
        kernels = write("kernels.cuf", KERNELS);
        main = write("main.cuf", MAIN);
        start(folder);
        open(main, MAIN);
    }

    @Test
    void hoverTellsSpaceSizeAndReason() {
        assertThat(editor.hover(main, at(MAIN, "field")))
                .startsWith("```fortran\nreal")
                .contains("field lives in GPU memory.", "Predicted size: 4 KiB", "DEVICE");
    }

    @Test
    void hoverTellsTheParametersOfAKernel() {
        assertThat(editor.hover(kernels, at(KERNELS, "scale<<<")))
                .contains("attributes(global) subroutine scale(a, n)", "in 12 parameter bytes")
                .containsPattern(":: a\\(\\*\\) +8 B at 0 +the address of its data\n.*:: n +4 B at 8 +its value");
    }

    @Test
    void aLongSignatureIsAListThatSaysWhatItLeavesOut() throws IOException {
        String names = IntStream.range(0, 30).mapToObj(number -> "a" + number).collect(Collectors.joining(", &\n"));
        String text = "subroutine wide(" + names + ")\nend\n";
        String uri = write("wide.cuf", text);
        open(uri, text);

        assertThat(editor.hover(uri, at(text, "wide")))
                .contains("subroutine wide(…)\n  real", ":: a23\n  ! and 6 more\n");
    }

    @Test
    void hoverTellsAConstantsValueAndWhatAStatementCopies() {
        assertThat(editor.hover(kernels, at(KERNELS, "tile>>>"))).contains("with the value 64");
        assertThat(editor.hover(main, at(MAIN, " host\n"))).contains("Copies 4 KiB from the host to the GPU");
        assertThat(editor.hover(main, at(MAIN, "print"))).isEmpty();
    }

    @Test
    void findsTheDefinitionAndTheReferencesInOtherFiles() {
        var declaration = place(kernels, KERNELS, "field(1024)");
        assertThat(editor.definitions(main, at(MAIN, "field"))).containsExactly(declaration);
        assertThat(editor.references(main, at(MAIN, "field"), false))
                .containsExactly(
                        place(kernels, KERNELS, "field, tile"),
                        place(main, MAIN, "field = "),
                        place(main, MAIN, "field\n"));
        assertThat(editor.references(main, at(MAIN, "field"), true)).hasSize(4).contains(declaration);
        List<DocumentHighlight> highlights = List.copyOf(answer(
                editor.documents().documentHighlight(new DocumentHighlightParams(document(main), at(MAIN, "field")))));
        assertThat(highlights)
                .extracting(DocumentHighlight::getRange)
                .containsExactly(rangeOf(MAIN, "field = "), rangeOf(MAIN, "field\n"));
    }

    @Test
    void followsCallsAndLaunchesBothWays() {
        CallHierarchyItem advance = answer(editor.documents()
                        .prepareCallHierarchy(new CallHierarchyPrepareParams(document(main), at(MAIN, "advance"))))
                .getFirst();

        assertThat(answer(editor.documents().callHierarchyIncomingCalls(new CallHierarchyIncomingCallsParams(advance))))
                .extracting(call -> call.getFrom().getName(), CallHierarchyIncomingCall::getFromRanges)
                .containsExactly(tuple("main", List.of(rangeOf(MAIN, "advance"))));
        assertThat(answer(editor.documents().callHierarchyOutgoingCalls(new CallHierarchyOutgoingCallsParams(advance))))
                .extracting(
                        call -> call.getTo().getName(),
                        call -> call.getTo().getDetail(),
                        CallHierarchyOutgoingCall::getFromRanges)
                .containsExactly(tuple("scale", "kernel", List.of(rangeOf(KERNELS, "scale<<<"))));
    }

    @Test
    void outlinesAFile() {
        DocumentSymbol module = editor.outline(kernels).getFirst().getRight();

        assertThat(module.getSelectionRange()).isEqualTo(rangeOf(KERNELS, "kernels"));
        assertThat(module.getChildren())
                .extracting(DocumentSymbol::getName, DocumentSymbol::getDetail)
                .containsExactly(
                        tuple("field", "GPU memory"), tuple("scale", "kernel"), tuple("advance", "subroutine"));
    }

    @Test
    void searchesTheWorkspaceWithTheBestFitFirst() {
        assertThat(symbols("A")).containsExactly("advance", "main", "scale");
        assertThat(symbols("fld")).containsExactly("field");
    }

    @Test
    void hintsAtBytesAndGeometryAsPredictions() {
        assertThat(hints(main, 0, 99))
                .extracting(hint -> hint.getPosition(), hint -> hint.getLabel().getLeft())
                .containsExactly(
                        tuple(new Position(4, 14), "4 KiB to the GPU"),
                        tuple(new Position(6, 14), "4 KiB to the host"));
        assertThat(hints(main, 5, 99)).hasSize(1);
        open(kernels, KERNELS);
        assertThat(hints(kernels, 0, 99)).singleElement().satisfies(hint -> {
            assertThat(hint.getLabel().getLeft()).isEqualTo("1 block of 64 threads");
            assertThat(hint.getTooltip().getRight().getValue()).contains("Predicted");
        });
    }

    @Test
    void aHintSumsADirectivesCopiesEachWayAndCountsThem() throws IOException {
        String text = """
                program p
                  real :: a(256), b(256)
                  do i = 1, 10
                    !$acc data copy(a) copyin(b)
                    !$acc end data
                  end do
                end
                """;
        write("other/cufscope.json", "{\"format\": 2, \"features\": [\"openacc\"]}");
        String uri = write("other/acc.f90", text);
        editor.close();
        start(folder.resolve("other"));
        open(uri, text);

        assertThat(hints(uri, 0, 99))
                .extracting(hint -> hint.getLabel().getLeft())
                .containsExactly("2 KiB to the GPU, 10 times", "1 KiB to the host, 10 times");
    }

    @Test
    void marksSpacesAndInactiveLines() throws IOException {
        String text = """
                subroutine s()
                  real, managed :: m(2); real :: h; real, device :: d
                #ifdef NEVER
                  d = h
                #endif
                  h = m(1)
                end
                """;
        String uri = write("tokens.CUF", text);
        open(uri, text);

        List<Integer> data = answer(editor.documents().semanticTokensFull(new SemanticTokensParams(document(uri))))
                .getData();

        assertThat(data)
                .containsExactly(
                        1,
                        19,
                        1,
                        0,
                        bit("managed"),
                        0,
                        33,
                        1,
                        0,
                        bit("device"),
                        2,
                        2,
                        5,
                        1,
                        bit("inactive"),
                        2,
                        6,
                        1,
                        0,
                        bit("managed"));
    }

    @Test
    void aPlainEditorGetsPlainTextAndAFlatOutline() throws IOException {
        editor.close();
        InitializeParams plain = ScriptedEditor.greeting(folder);
        plain.setCapabilities(new ClientCapabilities());
        start(plain);

        assertThat(editor.outline(kernels)).hasSize(4).allMatch(Either::isLeft);
        assertThat(editor.hover(main, at(MAIN, "field"))).startsWith("real").doesNotContain("`");
        assertThat(editor.requests).isEmpty();
    }

    @Test
    void sourceTextStaysTextInMarkdown() {
        assertThat(new Markdown(true)
                        .code("fortran", "c = '```'")
                        .paragraph("a*b_c <i> [x](y) `u*v`")
                        .content()
                        .getValue())
                .isEqualTo("````fortran\nc = '```'\n````\n\na\\*b\\_c \\<i\\> \\[x\\](y) `u*v`");
    }

    private static int bit(String modifier) {
        return 1 << SpaceTokens.LEGEND.getTokenModifiers().indexOf(modifier);
    }

    private List<InlayHint> hints(String uri, int first, int last) {
        Range lines = new Range(new Position(first, 0), new Position(last, 0));
        return answer(editor.documents().inlayHint(new InlayHintParams(document(uri), lines)));
    }

    private List<String> symbols(String query) {
        return answer(editor.server.getWorkspaceService().symbol(new WorkspaceSymbolParams(query))).getRight().stream()
                .map(WorkspaceSymbol::getName)
                .toList();
    }

    private static TextDocumentIdentifier document(String uri) {
        return new TextDocumentIdentifier(uri);
    }
}
