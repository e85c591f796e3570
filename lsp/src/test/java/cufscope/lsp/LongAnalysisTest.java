package cufscope.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import cufscope.model.options.MacroSetting;
import cufscope.model.options.Options;
import cufscope.model.options.Scenario;
import java.io.IOException;
import java.util.AbstractList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.WorkDoneProgressKind;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.junit.jupiter.api.Test;

/** The analysis is held up where it takes the editor's options. */
class LongAnalysisTest extends Served {
    private final CompletableFuture<Void> release = new CompletableFuture<>();

    /** Macros that cannot be read until the test says so. */
    private final class HeldMacros extends AbstractList<MacroSetting> {
        @Override
        public MacroSetting get(int index) {
            throw new IndexOutOfBoundsException(index);
        }

        @Override
        public int size() {
            release.join();
            return 0;
        }
    }

    @Test
    void reportsProgressAnswersAtOnceAndLetsAWaitingRequestBeCancelled() throws IOException {
        write("kernels.cuf", KERNELS);
        String main = write("main.cuf", MAIN);
        Options held =
                new Options(null, null, null, Set.of(), new HeldMacros(), List.of(), Set.of(), Set.of(), Scenario.NONE);
        editor = PipedServer.start(new ServerSetup("test", List.of(), _ -> held, null))
                .connect();
        editor.greet(ScriptedEditor.greeting(folder));

        editor.await(() -> editor.progress.contains(WorkDoneProgressKind.begin));
        assertThat(editor.hover(main, at(MAIN, "field"))).isEmpty();
        editor.documents()
                .documentSymbol(new DocumentSymbolParams(new TextDocumentIdentifier(main)))
                .cancel(true);
        editor.await(() -> editor.errors.contains(ResponseErrorCode.RequestCancelled.getValue()));

        release.complete(null);
        editor.await(() -> editor.progress.contains(WorkDoneProgressKind.end));
        assertThat(editor.progress).startsWith(WorkDoneProgressKind.begin, WorkDoneProgressKind.report);
        assertThat(editor.outline(main)).hasSize(1);
    }
}
