package cufscope.lsp;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MessageActionItem;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.ProgressParams;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ReferenceContext;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.RegistrationParams;
import org.eclipse.lsp4j.ShowMessageRequestParams;
import org.eclipse.lsp4j.SymbolInformation;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkDoneProgressCreateParams;
import org.eclipse.lsp4j.WorkDoneProgressKind;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.json.MessageJsonHandler;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseMessage;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.jspecify.annotations.Nullable;

/** An LSP4J client that does what an editor would, and keeps what it is told. */
final class ScriptedEditor implements LanguageClient, AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(Long.getLong("patience", 300));
    private static final String MODERN = """
            {"textDocument": {
               "hover": {"contentFormat": ["markdown"]},
               "documentSymbol": {"hierarchicalDocumentSymbolSupport": true},
               "codeAction": {"codeActionLiteralSupport": {"codeActionKind": {"valueSet": ["quickfix"]}}}},
             "workspace": {"workspaceEdit": {"documentChanges": true}, "workspaceFolders": true},
             "window": {"workDoneProgress": true}}
            """;

    final List<PublishDiagnosticsParams> published = new CopyOnWriteArrayList<>();
    final List<String> messages = new CopyOnWriteArrayList<>();
    final List<String> logged = new CopyOnWriteArrayList<>();
    final List<WorkDoneProgressKind> progress = new CopyOnWriteArrayList<>();
    final List<String> requests = new CopyOnWriteArrayList<>();
    final List<Integer> errors = new CopyOnWriteArrayList<>();
    final LanguageServer server;

    private final Map<String, PublishDiagnosticsParams> latest = new ConcurrentHashMap<>();
    private final Map<String, Integer> versions = new HashMap<>();
    private final ExecutorService reader = Executors.newSingleThreadExecutor();
    private final OutputStream out;

    ScriptedEditor(InputStream in, OutputStream out) {
        this.out = out;
        Launcher<LanguageServer> launcher =
                LSPLauncher.createClientLauncher(this, new BufferedInputStream(in), out, reader, next -> message -> {
                    if (message instanceof ResponseMessage response && response.getError() != null) {
                        errors.add(response.getError().getCode());
                    }
                    next.consume(message);
                });
        server = launcher.getRemoteProxy();
        var _ = launcher.startListening();
    }

    static ClientCapabilities modern() {
        return new MessageJsonHandler(Map.of()).getGson().fromJson(MODERN, ClientCapabilities.class);
    }

    @SuppressWarnings("deprecation") // older servers know only the root
    static InitializeParams greeting(Path... folders) {
        InitializeParams params = new InitializeParams();
        params.setCapabilities(modern());
        params.setRootUri(folders.length == 0 ? null : uri(folders[0]));
        params.setWorkspaceFolders(
                Stream.of(folders).map(ScriptedEditor::folder).toList());
        return params;
    }

    static WorkspaceFolder folder(Path path) {
        return new WorkspaceFolder(uri(path), path.getFileName().toString());
    }

    static String uri(Path path) {
        return path.toUri().toString().replaceFirst("/$", "");
    }

    static <T> T answer(CompletableFuture<T> request) {
        return request.orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS).join();
    }

    InitializeResult greet(InitializeParams params) {
        InitializeResult result = answer(server.initialize(params));
        server.initialized(new InitializedParams());
        return result;
    }

    TextDocumentService documents() {
        return server.getTextDocumentService();
    }

    void open(String uri, String text) {
        versions.put(uri, 1);
        documents().didOpen(new DidOpenTextDocumentParams(new TextDocumentItem(uri, "fortran", 1, text)));
    }

    /** Gives the new version. With no range, the whole text is replaced. */
    int edit(String uri, @Nullable Range range, String text) {
        int version = versions.merge(uri, 1, Integer::sum);
        documents()
                .didChange(new DidChangeTextDocumentParams(
                        new VersionedTextDocumentIdentifier(uri, version),
                        List.of(new TextDocumentContentChangeEvent(range, text))));
        return version;
    }

    void close(String uri) {
        documents().didClose(new DidCloseTextDocumentParams(new TextDocumentIdentifier(uri)));
    }

    /** Its answer waits for the analysis of the file's present text. */
    List<Either<SymbolInformation, DocumentSymbol>> outline(String uri) {
        return answer(documents().documentSymbol(new DocumentSymbolParams(new TextDocumentIdentifier(uri))));
    }

    String hover(String uri, Position position) {
        Hover hover = answer(documents().hover(new HoverParams(new TextDocumentIdentifier(uri), position)));
        if (hover == null) {
            return "";
        }
        return hover.getContents().map(Object::toString, MarkupContent::getValue);
    }

    List<org.eclipse.lsp4j.Location> definitions(String uri, Position position) {
        return List.copyOf(
                answer(documents().definition(new DefinitionParams(new TextDocumentIdentifier(uri), position)))
                        .getLeft());
    }

    List<org.eclipse.lsp4j.Location> references(String uri, Position position, boolean withDeclaration) {
        var found = answer(documents()
                .references(new ReferenceParams(
                        new TextDocumentIdentifier(uri), position, new ReferenceContext(withDeclaration))));
        return found == null ? List.of() : List.copyOf(found);
    }

    List<Either<Command, CodeAction>> actions(String uri, Range range) {
        return answer(documents()
                .codeAction(new CodeActionParams(
                        new TextDocumentIdentifier(uri), range, new CodeActionContext(List.of()))));
    }

    List<org.eclipse.lsp4j.Diagnostic> diagnostics(String uri) {
        return latest.containsKey(uri) ? latest.get(uri).getDiagnostics() : List.of();
    }

    List<String> codes(String uri) {
        return diagnostics(uri).stream().map(each -> each.getCode().getLeft()).toList();
    }

    void awaitCodes(String uri, String... codes) {
        await(() -> codes(uri).equals(List.of(codes)));
    }

    /** Until the file's diagnostics are those of that version. */
    void awaitVersion(String uri, int version) {
        await(() -> latest.containsKey(uri) && Objects.equals(latest.get(uri).getVersion(), version));
    }

    synchronized void await(BooleanSupplier condition) {
        long end = System.nanoTime() + PATIENCE.toNanos();
        try {
            while (!condition.getAsBoolean()) {
                if (System.nanoTime() > end) {
                    throw new AssertionError(
                            "Waited in vain. Diagnostics: " + latest.values() + "; messages: " + messages);
                }
                wait(100);
            }
        } catch (InterruptedException interrupted) {
            throw new AssertionError(interrupted);
        }
    }

    @Override
    public void close() throws IOException {
        out.close();
        reader.shutdown();
    }

    @Override
    public synchronized void publishDiagnostics(PublishDiagnosticsParams params) {
        published.add(params);
        latest.put(params.getUri(), params);
        notifyAll();
    }

    @Override
    public void showMessage(MessageParams params) {
        messages.add(params.getMessage());
    }

    @Override
    public void logMessage(MessageParams params) {
        logged.add(params.getMessage());
    }

    @Override
    public void notifyProgress(ProgressParams params) {
        progress.add(params.getValue().getLeft().getKind());
    }

    @Override
    public CompletableFuture<Void> createProgress(WorkDoneProgressCreateParams params) {
        return noted("progress");
    }

    @Override
    public CompletableFuture<Void> registerCapability(RegistrationParams params) {
        return noted(params.getRegistrations().getFirst().getMethod());
    }

    @Override
    public CompletableFuture<Void> refreshSemanticTokens() {
        return noted("tokens");
    }

    @Override
    public CompletableFuture<Void> refreshInlayHints() {
        return noted("hints");
    }

    @Override
    public CompletableFuture<MessageActionItem> showMessageRequest(ShowMessageRequestParams params) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void telemetryEvent(Object event) {
        throw new UnsupportedOperationException();
    }

    private CompletableFuture<Void> noted(String request) {
        requests.add(request);
        return CompletableFuture.completedFuture(null);
    }
}
