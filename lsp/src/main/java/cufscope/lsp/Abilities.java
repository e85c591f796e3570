package cufscope.lsp;

import java.util.List;
import java.util.Optional;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeActionCapabilities;
import org.eclipse.lsp4j.DidChangeWatchedFilesCapabilities;
import org.eclipse.lsp4j.DocumentSymbolCapabilities;
import org.eclipse.lsp4j.HoverCapabilities;
import org.eclipse.lsp4j.InlayHintWorkspaceCapabilities;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.SemanticTokensWorkspaceCapabilities;
import org.eclipse.lsp4j.TextDocumentClientCapabilities;
import org.eclipse.lsp4j.WindowClientCapabilities;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;
import org.eclipse.lsp4j.WorkspaceEditCapabilities;
import org.jspecify.annotations.Nullable;

/** What the editor says that it can do. */
record Abilities(
        boolean markdown,
        boolean nestedSymbols,
        boolean actionLiterals,
        boolean versionedEdits,
        boolean progress,
        boolean watching,
        boolean tokenRefresh,
        boolean hintRefresh) {
    static Abilities of(@Nullable ClientCapabilities stated) {
        Optional<ClientCapabilities> all = Optional.ofNullable(stated);
        var text = all.map(ClientCapabilities::getTextDocument);
        var workspace = all.map(ClientCapabilities::getWorkspace);
        return new Abilities(
                text.map(TextDocumentClientCapabilities::getHover)
                        .map(HoverCapabilities::getContentFormat)
                        .orElse(List.of())
                        .contains(MarkupKind.MARKDOWN),
                text.map(TextDocumentClientCapabilities::getDocumentSymbol)
                        .map(DocumentSymbolCapabilities::getHierarchicalDocumentSymbolSupport)
                        .orElse(false),
                text.map(TextDocumentClientCapabilities::getCodeAction)
                        .map(CodeActionCapabilities::getCodeActionLiteralSupport)
                        .isPresent(),
                workspace
                        .map(WorkspaceClientCapabilities::getWorkspaceEdit)
                        .map(WorkspaceEditCapabilities::getDocumentChanges)
                        .orElse(false),
                all.map(ClientCapabilities::getWindow)
                        .map(WindowClientCapabilities::getWorkDoneProgress)
                        .orElse(false),
                workspace
                        .map(WorkspaceClientCapabilities::getDidChangeWatchedFiles)
                        .map(DidChangeWatchedFilesCapabilities::getDynamicRegistration)
                        .orElse(false),
                workspace
                        .map(WorkspaceClientCapabilities::getSemanticTokens)
                        .map(SemanticTokensWorkspaceCapabilities::getRefreshSupport)
                        .orElse(false),
                workspace
                        .map(WorkspaceClientCapabilities::getInlayHint)
                        .map(InlayHintWorkspaceCapabilities::getRefreshSupport)
                        .orElse(false));
    }
}
