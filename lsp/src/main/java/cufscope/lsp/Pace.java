package cufscope.lsp;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * When a code base is analysed. An edit gets a first look at once, and the whole analysis after a pause in typing, which the
 * next edit interrupts. Other changes start it at once, and those that come meanwhile are taken together.
 */
final class Pace {
    private static final long LEAST_PAUSE_MILLISECONDS = 50;
    private static final long LONGEST_PAUSE_MILLISECONDS = 500;
    private static final int ANALYSIS_PER_PAUSE = 4;

    private final LongConsumer firstLook;
    private final LongConsumer analysis;
    private final ExecutorService looker = Executors.newSingleThreadExecutor(threads("first-look"));
    private final ScheduledExecutorService analyst = Executors.newSingleThreadScheduledExecutor(threads("codebase"));
    private Future<?> lastLook = CompletableFuture.completedFuture(true);
    private Future<?> lastAnalysis = lastLook;
    private @Nullable Thread analysing;
    private CompletableFuture<Boolean> upToDate = new CompletableFuture<>();
    private long revision;
    private long pause = LEAST_PAUSE_MILLISECONDS;

    /** Both are told the number of changes so far. Each runs on a thread of its own. */
    Pace(LongConsumer firstLook, LongConsumer analysis) {
        this.firstLook = firstLook;
        this.analysis = analysis;
    }

    synchronized void edited() {
        if (!isClosed()) {
            if (analysing != null) {
                analysing.interrupt();
            }
            long turn = schedule(pause);
            lastLook.cancel(false);
            lastLook = looker.submit(() -> firstLook.accept(turn));
        }
    }

    synchronized void changed() {
        if (!isClosed()) {
            schedule(0);
        }
    }

    /** Completes when all changes so far have been analysed, or never will be. */
    synchronized CompletableFuture<Boolean> upToDate() {
        return upToDate;
    }

    synchronized void close() {
        looker.shutdownNow();
        analyst.shutdownNow();
        upToDate.complete(false);
    }

    boolean isClosed() {
        return analyst.isShutdown();
    }

    private long schedule(long milliseconds) {
        long turn = ++revision;
        if (upToDate.isDone()) {
            upToDate = new CompletableFuture<>();
        }
        lastAnalysis.cancel(false);
        lastAnalysis = analyst.schedule(() -> analyse(turn), milliseconds, TimeUnit.MILLISECONDS);
        return turn;
    }

    private void analyse(long turn) {
        long start = System.nanoTime();
        synchronized (this) {
            analysing = Thread.currentThread();
        }
        try {
            analysis.accept(turn);
        } finally {
            finish(turn, TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start));
        }
    }

    private synchronized void finish(long turn, long milliseconds) {
        analysing = null;
        if (turn == revision) {
            pause = Math.clamp(milliseconds / ANALYSIS_PER_PAUSE, LEAST_PAUSE_MILLISECONDS, LONGEST_PAUSE_MILLISECONDS);
            upToDate.complete(true);
        }
    }

    private static ThreadFactory threads(String name) {
        return Thread.ofPlatform().name(name).daemon().factory();
    }
}
