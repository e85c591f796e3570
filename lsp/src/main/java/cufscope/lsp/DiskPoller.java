package cufscope.lsp;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Has the code bases look at the disk: at once when the editor reports a change, and now and then for all that it does not. */
final class DiskPoller implements AutoCloseable {
    private static final Duration LEAST_PAUSE = Duration.ofSeconds(1);

    /** However large the tree or slow its file system, looking takes no more than this part of a core. */
    private static final int PAUSE_PER_LOOK = 50;

    private final Semaphore reports = new Semaphore(0);
    private final Thread thread;

    DiskPoller(Supplier<List<Codebase>> codebases) {
        thread = Thread.ofPlatform().name("disk-watch").daemon().unstarted(() -> watch(codebases));
    }

    void start() {
        thread.start();
    }

    void lookNow() {
        reports.release();
    }

    @Override
    public void close() {
        thread.interrupt();
    }

    private void watch(Supplier<List<Codebase>> codebases) {
        long pause = 0;
        try {
            while (true) {
                var _ = reports.tryAcquire(Math.max(pause, LEAST_PAUSE.toNanos()), TimeUnit.NANOSECONDS);
                reports.drainPermits();
                long start = System.nanoTime();
                codebases.get().forEach(Codebase::lookAtDisk);
                pause = (System.nanoTime() - start) * PAUSE_PER_LOOK;
            }
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }
}
