package cufscope.lsp;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidChangeWorkspaceFoldersParams;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.SymbolInformation;
import org.eclipse.lsp4j.WorkspaceSymbol;
import org.eclipse.lsp4j.WorkspaceSymbolParams;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.services.WorkspaceService;

/** The protocol's messages about the workspace as a whole. */
final class FolderService implements WorkspaceService {
    private final Supplier<EditorSession> session;

    FolderService(Supplier<EditorSession> session) {
        this.session = session;
    }

    @Override
    public void didChangeConfiguration(DidChangeConfigurationParams params) {
        session.get().configure(params.getSettings());
    }

    @Override
    public void didChangeWatchedFiles(DidChangeWatchedFilesParams params) {
        session.get().watch().lookNow();
    }

    @Override
    public void didChangeWorkspaceFolders(DidChangeWorkspaceFoldersParams params) {
        Codebases codebases = session.get().codebases();
        params.getEvent()
                .getRemoved()
                .forEach(folder -> Uris.pathOf(folder.getUri()).ifPresent(codebases::removeFolder));
        params.getEvent()
                .getAdded()
                .forEach(folder -> Uris.pathOf(folder.getUri()).ifPresent(codebases::addFolder));
    }

    @Override
    public CompletableFuture<Either<List<? extends SymbolInformation>, List<? extends WorkspaceSymbol>>> symbol(
            WorkspaceSymbolParams params) {
        Codebases codebases = session.get().codebases();
        OpenTexts texts = codebases.texts();
        List<Snapshot> snapshots = codebases.all().stream()
                .flatMap(each -> each.snapshot().stream())
                .toList();
        return CompletableFuture.supplyAsync(
                () -> Either.forRight(WorkspaceSymbols.matching(params.getQuery(), snapshots, texts)),
                session.get().executor());
    }

    @Override
    public CompletableFuture<Object> executeCommand(ExecuteCommandParams params) {
        if (!WindowOpener.COMMAND.equals(params.getCommand())) {
            throw Requests.invalid("There is no command named " + params.getCommand() + ".");
        }
        EditorSession current = session.get();
        return CompletableFuture.supplyAsync(
                () -> {
                    current.show(Objects.requireNonNullElse(params.getArguments(), List.of()));
                    return true;
                },
                current.executor());
    }
}
