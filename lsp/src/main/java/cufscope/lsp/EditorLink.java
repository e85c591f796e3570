package cufscope.lsp;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Executor;
import org.eclipse.lsp4j.DidChangeWatchedFilesRegistrationOptions;
import org.eclipse.lsp4j.FileSystemWatcher;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.Registration;
import org.eclipse.lsp4j.RegistrationParams;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.services.LanguageClient;

/** What the server tells the editor unasked, as far as the editor can take it. */
final class EditorLink {
    private static final String WATCHED =
            "**/{cufscope.json,compile_commands.json,*.[fF],*.[fF][0-9][0-9],*.{cuf,CUF,for,FOR,ftn,FTN,fpp,FPP,h,inc,fh}}";

    private final LanguageClient client;
    private final Abilities abilities;
    private final Executor executor;

    EditorLink(LanguageClient client, Abilities abilities, Executor executor) {
        this.client = client;
        this.abilities = abilities;
        this.executor = executor;
    }

    LanguageClient client() {
        return client;
    }

    Abilities abilities() {
        return abilities;
    }

    /** Off the thread that reads, which must never wait for the editor to read in turn. */
    void later(Runnable work) {
        executor.execute(work);
    }

    void watchFiles() {
        if (abilities.watching()) {
            String method = "workspace/didChangeWatchedFiles";
            var watchers = new DidChangeWatchedFilesRegistrationOptions(
                    List.of(new FileSystemWatcher(Either.forLeft(WATCHED))));
            var _ = client.registerCapability(
                    new RegistrationParams(List.of(new Registration(method, method, watchers))));
        }
    }

    /** An edit in one file may change the colours and hints of another. */
    void refreshViews() {
        if (abilities.tokenRefresh()) {
            var _ = client.refreshSemanticTokens();
        }
        if (abilities.hintRefresh()) {
            var _ = client.refreshInlayHints();
        }
    }

    ProgressReport progressOf(Path target) {
        return abilities.progress()
                ? ProgressReport.ifSlow(client, "Analysing " + target.getFileName())
                : ProgressReport.silent(client);
    }

    void log(String message) {
        client.logMessage(new MessageParams(MessageType.Info, message));
    }

    void warn(String message) {
        client.showMessage(new MessageParams(MessageType.Error, "cufscope: " + message));
    }
}
