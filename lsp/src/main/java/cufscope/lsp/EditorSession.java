package cufscope.lsp;

import java.util.List;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.services.LanguageClient;
import org.jspecify.annotations.Nullable;

/** All that lives from {@code initialize} to {@code shutdown}. */
final class EditorSession implements AutoCloseable {
    private final ServerSetup setup;
    private final Executor executor = Thread::startVirtualThread;
    private final EditorLink editor;
    private final Codebases codebases;
    private final DiskPoller watch;
    private final InitializeParams params;
    private volatile EditorSettings settings;

    EditorSession(ServerSetup setup, LanguageClient client, InitializeParams params) {
        this.setup = setup;
        this.params = params;
        settings = EditorSettings.of(setup);
        editor = new EditorLink(client, Abilities.of(params.getCapabilities()), executor);
        codebases = new Codebases(editor, settings.options());
        watch = new DiskPoller(codebases::all);
    }

    /** Until the editor has the server's capabilities, nothing else may be sent to it. */
    void start() {
        configure(params.getInitializationOptions());
        folderUris().forEach(uri -> Uris.pathOf(uri).ifPresent(codebases::addFolder));
        watch.start();
        editor.later(editor::watchFiles);
    }

    /** Wrong settings are reported, and leave the last good ones in force. */
    void configure(@Nullable Object given) {
        try {
            EditorSettings.read(given, setup).ifPresent(read -> {
                settings = read;
                codebases.use(read.options());
            });
        } catch (IllegalArgumentException wrong) {
            editor.later(() -> editor.warn("The setting 'options' is not used. " + wrong.getMessage()));
        }
    }

    void show(List<Object> arguments) {
        new WindowOpener(setup.launcher(), editor).show(arguments, codebases, settings.arguments());
    }

    Executor executor() {
        return executor;
    }

    EditorLink editor() {
        return editor;
    }

    Codebases codebases() {
        return codebases;
    }

    DiskPoller watch() {
        return watch;
    }

    @Override
    public void close() {
        watch.close();
        codebases.close();
    }

    @SuppressWarnings("deprecation") // an editor with no workspace folders has only the root
    private Stream<String> folderUris() {
        List<WorkspaceFolder> folders = params.getWorkspaceFolders();
        return folders == null
                ? Stream.ofNullable(params.getRootUri())
                : folders.stream().map(WorkspaceFolder::getUri);
    }
}
