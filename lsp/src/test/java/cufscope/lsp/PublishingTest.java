package cufscope.lsp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import cufscope.model.explain.Explanations;
import java.io.IOException;
import java.util.List;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.DidChangeWatchedFilesCapabilities;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InlayHintWorkspaceCapabilities;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.SemanticTokensWorkspaceCapabilities;
import org.eclipse.lsp4j.TextDocumentEdit;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.junit.jupiter.api.Test;

class PublishingTest extends Served {
    private static final String NO_VALUE = KERNELS.replace("integer, value :: n", "integer :: n");
    private static final String HOST_SCALAR = """
            subroutine launch(n)
              use kernels
              call scale<<<1, 64>>>(field, n)
            end subroutine
            """;

    @Test
    void followsUnsavedTextAndGoesBackToTheDiskOnClosing() throws IOException {
        write("kernels.cuf", KERNELS);
        String uri = write("launch.cuf", TOO_LARGE);
        start(folder);
        editor.awaitCodes(uri, "block-too-large");

        editor.open(uri, TOO_LARGE);
        editor.awaitVersion(uri, editor.edit(uri, rangeOf(TOO_LARGE, "4096"), "64"));
        assertThat(editor.codes(uri)).isEmpty();

        editor.close(uri);
        editor.awaitCodes(uri, "block-too-large");
        assertThat(editor.diagnostics(uri).getFirst().getRange()).isEqualTo(rangeOf(TOO_LARGE, "4096"));
    }

    @Test
    void sendsOnlyTheFilesWhoseFindingsChanged() throws IOException {
        write("kernels.cuf", KERNELS);
        String untouched = write("launch.cuf", TOO_LARGE);
        String main = write("main.cuf", MAIN);
        start(folder);
        open(main, MAIN);

        editor.edit(main, rangeOf(MAIN, "host = 1"), "(");
        editor.awaitCodes(main, "syntax-error");
        editor.edit(main, null, MAIN);
        editor.awaitCodes(main);

        assertThat(editor.published)
                .extracting(PublishDiagnosticsParams::getUri)
                .containsOnlyOnce(untouched);
    }

    @Test
    void givesAPathAsRelatedInformation() throws IOException {
        String text = Explanations.of("missing-wait").orElseThrow().wrong();
        String uri = write("wait.cuf", text);
        start(folder);
        editor.awaitCodes(uri, "missing-wait");

        assertThat(editor.diagnostics(uri).getFirst().getRelatedInformation())
                .extracting(
                        step -> step.getMessage().substring(0, 11),
                        step -> step.getLocation().getRange().getStart().getLine())
                .containsSubsequence(
                        tuple("step 1 of 2", at(text, "a(i) =").getLine()),
                        tuple("step 2 of 2", at(text, "print").getLine()));
    }

    @Test
    void aQuickFixCuresAFaultInAnotherFile() throws IOException {
        String kernels = write("kernels.cuf", NO_VALUE);
        String launch = write("launch.cuf", HOST_SCALAR);
        start(folder);
        editor.awaitCodes(launch, "missing-value");
        open(kernels, NO_VALUE);
        open(launch, HOST_SCALAR);

        CodeAction fix =
                editor.actions(launch, rangeOf(HOST_SCALAR, "call")).getFirst().getRight();
        TextDocumentEdit change = fix.getEdit().getDocumentChanges().getFirst().getLeft();
        assertThat(fix.getTitle()).contains("VALUE");
        assertThat(change.getTextDocument()).isEqualTo(new VersionedTextDocumentIdentifier(kernels, 1));
        change.getEdits()
                .reversed()
                .forEach(edit -> editor.edit(
                        kernels, edit.getLeft().getRange(), edit.getLeft().getNewText()));

        editor.awaitCodes(launch);
        assertThat(editor.actions(launch, rangeOf(HOST_SCALAR, "call"))).allMatch(Either::isLeft);
    }

    @Test
    void survivesAProgramBeingTypedAndEndsAsAFreshAnalysisDoes() throws IOException {
        String text = KERNELS + TOO_LARGE;
        String uri = write("typed.cuf", "");
        start(folder);
        editor.open(uri, "");

        Position end = new Position(Integer.MAX_VALUE, 0);
        int version = 0;
        for (int typed = 0; typed < text.length(); typed += 3) {
            version = editor.edit(uri, new Range(end, end), text.substring(typed, Math.min(text.length(), typed + 3)));
            Position caret = at(text.substring(0, typed) + "¶", "¶");
            editor.hover(uri, caret);
            editor.references(uri, caret, true);
            editor.actions(uri, new Range(caret, caret));
            if (typed % 4 == 0) {
                editor.outline(uri);
            }
        }

        editor.outline(uri);
        editor.awaitVersion(uri, version);
        assertThat(editor.codes(uri)).containsExactly("block-too-large");
        assertThat(editor.messages).isEmpty();
    }

    @Test
    void asksAnEditorThatCanToWatchAndToRefresh() throws IOException {
        write("kernels.cuf", KERNELS);
        InitializeParams greeting = ScriptedEditor.greeting(folder);
        WorkspaceClientCapabilities workspace = greeting.getCapabilities().getWorkspace();
        workspace.setDidChangeWatchedFiles(new DidChangeWatchedFilesCapabilities(true));
        workspace.setSemanticTokens(new SemanticTokensWorkspaceCapabilities(true));
        workspace.setInlayHint(new InlayHintWorkspaceCapabilities(true));
        start(greeting);

        editor.await(() -> editor.requests.containsAll(List.of("workspace/didChangeWatchedFiles", "tokens", "hints")));
        assertThat(editor.messages).isEmpty();
    }
}
