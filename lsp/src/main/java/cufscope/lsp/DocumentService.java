package cufscope.lsp;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.lsp4j.CallHierarchyIncomingCall;
import org.eclipse.lsp4j.CallHierarchyIncomingCallsParams;
import org.eclipse.lsp4j.CallHierarchyItem;
import org.eclipse.lsp4j.CallHierarchyOutgoingCall;
import org.eclipse.lsp4j.CallHierarchyOutgoingCallsParams;
import org.eclipse.lsp4j.CallHierarchyPrepareParams;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.DocumentHighlight;
import org.eclipse.lsp4j.DocumentHighlightParams;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.InlayHint;
import org.eclipse.lsp4j.InlayHintParams;
import org.eclipse.lsp4j.LocationLink;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.SemanticTokens;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.eclipse.lsp4j.SymbolInformation;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.services.TextDocumentService;

/** The protocol's messages about one document. A query is answered for the text that it was asked of; off the reading
 * thread, unless it is so quick that changing threads would take longer. */
final class DocumentService implements TextDocumentService {
    private final Supplier<EditorSession> session;

    DocumentService(Supplier<EditorSession> session) {
        this.session = session;
    }

    @Override
    public void didOpen(DidOpenTextDocumentParams params) {
        TextDocumentItem item = params.getTextDocument();
        Uris.pathOf(item.getUri())
                .ifPresent(path -> codebases()
                        .put(OpenText.of(item.getUri(), path, Uris.real(path), item.getVersion(), item.getText())));
    }

    @Override
    public void didChange(DidChangeTextDocumentParams params) {
        Integer version = params.getTextDocument().getVersion();
        open(params.getTextDocument())
                .map(text -> text.changed(version == null ? text.version() + 1 : version, params.getContentChanges()))
                .ifPresent(codebases()::put);
    }

    @Override
    public void didClose(DidCloseTextDocumentParams params) {
        open(params.getTextDocument()).ifPresent(codebases()::remove);
    }

    @Override
    public void didSave(DidSaveTextDocumentParams params) {
        session.get().watch().lookNow();
    }

    @Override
    @SuppressWarnings("NullAway") // the protocol says "nothing" by null
    public CompletableFuture<Hover> hover(HoverParams params) {
        return CompletableFuture.completedFuture(
                question(params.getTextDocument().getUri(), codebases().texts())
                        .flatMap(question -> Hovers.at(
                                question, params.getPosition(), abilities().markdown()))
                        .orElse(null));
    }

    @Override
    public CompletableFuture<Either<List<? extends org.eclipse.lsp4j.Location>, List<? extends LocationLink>>>
            definition(DefinitionParams params) {
        return CompletableFuture.completedFuture(Either.forLeft(
                question(params.getTextDocument().getUri(), codebases().texts())
                        .map(question -> question.definitions(params.getPosition()))
                        .orElse(List.of())));
    }

    @Override
    public CompletableFuture<List<? extends org.eclipse.lsp4j.Location>> references(ReferenceParams params) {
        boolean withDeclaration = params.getContext().isIncludeDeclaration();
        return list(
                        params.getTextDocument().getUri(),
                        false,
                        question -> question.references(params.getPosition(), withDeclaration))
                .thenApply(found -> found);
    }

    @Override
    public CompletableFuture<List<? extends DocumentHighlight>> documentHighlight(DocumentHighlightParams params) {
        return list(params.getTextDocument().getUri(), false, question -> question.highlights(params.getPosition()))
                .thenApply(found -> found);
    }

    @Override
    public CompletableFuture<List<CallHierarchyItem>> prepareCallHierarchy(CallHierarchyPrepareParams params) {
        return list(
                params.getTextDocument().getUri(),
                false,
                question -> CallHierarchies.at(question, params.getPosition()));
    }

    @Override
    public CompletableFuture<List<CallHierarchyIncomingCall>> callHierarchyIncomingCalls(
            CallHierarchyIncomingCallsParams params) {
        return list(params.getItem().getUri(), false, question -> CallHierarchies.callers(question, params.getItem()));
    }

    @Override
    public CompletableFuture<List<CallHierarchyOutgoingCall>> callHierarchyOutgoingCalls(
            CallHierarchyOutgoingCallsParams params) {
        return list(params.getItem().getUri(), false, question -> CallHierarchies.callees(question, params.getItem()));
    }

    @Override
    public CompletableFuture<List<Either<SymbolInformation, DocumentSymbol>>> documentSymbol(
            DocumentSymbolParams params) {
        return list(
                params.getTextDocument().getUri(),
                true,
                question -> DocumentOutline.of(question, abilities().nestedSymbols()));
    }

    @Override
    public CompletableFuture<List<InlayHint>> inlayHint(InlayHintParams params) {
        return list(
                params.getTextDocument().getUri(),
                !abilities().hintRefresh(),
                question -> InlayHints.within(question, params.getRange()));
    }

    @Override
    public CompletableFuture<SemanticTokens> semanticTokensFull(SemanticTokensParams params) {
        return ask(params.getTextDocument().getUri(), !abilities().tokenRefresh(), SpaceTokens::of)
                .thenApply(found -> found.orElseGet(() -> new SemanticTokens(List.of())));
    }

    @Override
    public CompletableFuture<List<Either<Command, CodeAction>>> codeAction(CodeActionParams params) {
        OpenTexts texts = codebases().texts();
        Codebases codebases = codebases();
        Abilities abilities = abilities();
        return CodeActions.ready(params, codebases, texts)
                .thenApplyAsync(
                        _ -> CodeActions.at(params, codebases, texts, abilities),
                        session.get().executor());
    }

    private <T> CompletableFuture<List<T>> list(String uri, boolean patient, Function<Question, List<T>> query) {
        return ask(uri, patient, query).thenApply(found -> found.orElse(List.of()));
    }

    /** @param patient whether to wait for the analysis of a newer text, since the editor keeps the answer until the next edit */
    private <T> CompletableFuture<Optional<T>> ask(String uri, boolean patient, Function<Question, T> query) {
        Codebases codebases = codebases();
        OpenTexts texts = codebases.texts();
        boolean waits = patient
                && question(uri, texts)
                        .filter(last -> last.placed().isUnchanged())
                        .isEmpty();
        CompletableFuture<?> ready = texts.realOf(uri)
                .filter(_ -> waits)
                .<CompletableFuture<?>>map(codebases::upToDate)
                .orElseGet(() -> CompletableFuture.completedFuture(true));
        return ready.thenApplyAsync(
                _ -> question(uri, texts).map(query), session.get().executor());
    }

    private Optional<Question> question(String uri, OpenTexts texts) {
        return texts.realOf(uri)
                .flatMap(real -> codebases()
                        .speakerFor(real)
                        .flatMap(Codebase::snapshot)
                        .flatMap(snapshot -> Question.about(uri, real, snapshot, texts)));
    }

    private Optional<OpenText> open(TextDocumentIdentifier document) {
        return codebases().texts().named(document.getUri());
    }

    private Codebases codebases() {
        return session.get().codebases();
    }

    private Abilities abilities() {
        return session.get().editor().abilities();
    }
}
