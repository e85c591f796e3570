package cufscope.lsp;

import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.ExecuteCommandOptions;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.PositionEncodingKind;
import org.eclipse.lsp4j.SemanticTokensWithRegistrationOptions;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.SetTraceParams;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.TextDocumentSyncOptions;
import org.eclipse.lsp4j.WorkDoneProgressCancelParams;
import org.eclipse.lsp4j.WorkspaceFoldersOptions;
import org.eclipse.lsp4j.WorkspaceServerCapabilities;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.lsp4j.services.WorkspaceService;
import org.jspecify.annotations.Nullable;

/** The language server's life, from {@code initialize} to {@code exit}. */
public final class CufscopeServer implements LanguageServer {
    private final ServerSetup setup;
    private final CompletableFuture<LanguageClient> client = new CompletableFuture<>();
    private final CompletableFuture<Integer> exitCode = new CompletableFuture<>();
    private volatile @Nullable EditorSession session;
    private volatile boolean shutDown;
    private boolean started;

    private CufscopeServer(ServerSetup setup) {
        this.setup = setup;
    }

    /** Serves one editor until it says {@code exit} or hangs up. As the protocol asks, that gives 0 only after {@code shutdown}. */
    public static int serve(ServerSetup setup, InputStream in, OutputStream out) {
        CufscopeServer server = new CufscopeServer(setup);
        Wire wire = new Wire(server, in, out);
        server.client.complete(wire.client());
        Thread.ofPlatform().name("protocol").daemon().start(() -> {
            try {
                wire.listen();
            } finally {
                server.exit();
            }
        });
        return server.exitCode.join();
    }

    @Override
    public CompletableFuture<InitializeResult> initialize(InitializeParams params) {
        if (session != null) {
            throw Requests.refusal(ResponseErrorCode.InvalidRequest, "The server is initialized already.");
        }
        session = new EditorSession(setup, client.join(), params);
        return CompletableFuture.completedFuture(
                new InitializeResult(capabilities(), new ServerInfo("cufscope", setup.version())));
    }

    @Override
    public void initialized(InitializedParams params) {
        EditorSession current = session();
        if (!started) {
            started = true;
            current.start();
        }
    }

    @Override
    @SuppressWarnings("NullAway") // the protocol's answer is null
    public CompletableFuture<Object> shutdown() {
        session().close();
        shutDown = true;
        return CompletableFuture.completedFuture(null);
    }

    @Override
    public void exit() {
        Optional.ofNullable(session).ifPresent(EditorSession::close);
        exitCode.complete(shutDown ? 0 : 1);
    }

    @Override
    public void setTrace(SetTraceParams params) {
        // An editor traces the messages itself, and there is nothing to add.
    }

    @Override
    public void cancelProgress(WorkDoneProgressCancelParams params) {
        // No progress is offered as cancellable: the analysis would only start again.
    }

    @Override
    public TextDocumentService getTextDocumentService() {
        return new DocumentService(this::session);
    }

    @Override
    public WorkspaceService getWorkspaceService() {
        return new FolderService(this::session);
    }

    private EditorSession session() {
        EditorSession current = session;
        if (current == null) {
            throw Requests.refusal(ResponseErrorCode.ServerNotInitialized, "The server is not initialized yet.");
        } else if (shutDown) {
            throw Requests.refusal(ResponseErrorCode.InvalidRequest, "The server is shut down.");
        }
        return current;
    }

    private static ServerCapabilities capabilities() {
        TextDocumentSyncOptions sync = new TextDocumentSyncOptions();
        sync.setOpenClose(true);
        sync.setChange(TextDocumentSyncKind.Incremental);
        sync.setSave(true);
        WorkspaceFoldersOptions folders = new WorkspaceFoldersOptions();
        folders.setSupported(true);
        folders.setChangeNotifications(true);

        ServerCapabilities offered = new ServerCapabilities();
        // Every editor must take this encoding, and an analysis counts its columns in it.
        offered.setPositionEncoding(PositionEncodingKind.UTF16);
        offered.setTextDocumentSync(sync);
        offered.setWorkspace(new WorkspaceServerCapabilities(folders));
        offered.setHoverProvider(true);
        offered.setDefinitionProvider(true);
        offered.setReferencesProvider(true);
        offered.setDocumentHighlightProvider(true);
        offered.setCallHierarchyProvider(true);
        offered.setDocumentSymbolProvider(true);
        offered.setWorkspaceSymbolProvider(true);
        offered.setInlayHintProvider(true);
        offered.setCodeActionProvider(true);
        offered.setSemanticTokensProvider(new SemanticTokensWithRegistrationOptions(SpaceTokens.LEGEND, true));
        offered.setExecuteCommandProvider(new ExecuteCommandOptions(List.of(WindowOpener.COMMAND)));
        return offered;
    }
}
