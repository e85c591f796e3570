package cufscope.lsp;

import cufscope.model.project.Progress;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.eclipse.lsp4j.ProgressParams;
import org.eclipse.lsp4j.WorkDoneProgressBegin;
import org.eclipse.lsp4j.WorkDoneProgressCreateParams;
import org.eclipse.lsp4j.WorkDoneProgressEnd;
import org.eclipse.lsp4j.WorkDoneProgressNotification;
import org.eclipse.lsp4j.WorkDoneProgressReport;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.services.LanguageClient;

/** Shows how far an analysis is, once it has taken long enough to be worth a word. */
final class ProgressReport implements Progress, AutoCloseable {
    private static final long QUIET_MILLISECONDS = 700;

    private final LanguageClient client;
    private final Either<String, Integer> token =
            Either.forLeft(UUID.randomUUID().toString());
    private String stage = "";
    private int percent;
    private boolean shown;
    private boolean ended;

    private ProgressReport(LanguageClient client) {
        this.client = client;
    }

    static ProgressReport silent(LanguageClient client) {
        return new ProgressReport(client);
    }

    static ProgressReport ifSlow(LanguageClient client, String title) {
        ProgressReport report = new ProgressReport(client);
        CompletableFuture.delayedExecutor(QUIET_MILLISECONDS, TimeUnit.MILLISECONDS, Thread::startVirtualThread)
                .execute(() -> report.offer(title));
        return report;
    }

    @Override
    public synchronized void at(String now, int done, int total) {
        int part = total == 0 ? -1 : 100 * done / total;
        if (!now.equals(stage) || part > percent) {
            stage = now;
            percent = part;
            if (shown && !ended) {
                WorkDoneProgressReport report = new WorkDoneProgressReport();
                report.setMessage(message());
                send(report);
            }
        }
    }

    @Override
    public synchronized void close() {
        if (shown && !ended) {
            send(new WorkDoneProgressEnd());
        }
        ended = true;
    }

    private synchronized void offer(String title) {
        if (!ended) {
            var _ = client.createProgress(new WorkDoneProgressCreateParams(token))
                    .thenRunAsync(() -> begin(title), Thread::startVirtualThread);
        }
    }

    /** A token that was made is begun and ended even if the work is done, so that the editor lets go of it. */
    private synchronized void begin(String title) {
        WorkDoneProgressBegin begin = new WorkDoneProgressBegin();
        begin.setTitle(title);
        begin.setMessage(message());
        send(begin);
        shown = true;
        if (ended) {
            send(new WorkDoneProgressEnd());
        }
    }

    /** The protocol's own percentage must only rise, and each stage starts at nought. */
    private String message() {
        return percent <= 0 ? stage : stage + ", " + percent + "%";
    }

    private void send(WorkDoneProgressNotification notification) {
        client.notifyProgress(new ProgressParams(token, Either.forLeft(notification)));
    }
}
