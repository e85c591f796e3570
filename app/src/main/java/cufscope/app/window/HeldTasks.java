package cufscope.app.window;

import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import javafx.application.Platform;

/** Runs tasks on the UI thread, and keeps those that come before there is one. */
final class HeldTasks implements Executor {
    private final BlockingQueue<Runnable> held = new LinkedBlockingQueue<>();
    private boolean released;

    @Override
    public synchronized void execute(Runnable task) {
        if (released) {
            Platform.runLater(task);
        } else {
            held.add(task);
        }
    }

    /** Call it on the UI thread. It runs the tasks that have come, and waits a while for more if they are expected. */
    void release(BooleanSupplier expected, Duration patience) {
        long deadline = System.nanoTime() + patience.toNanos();
        try {
            while (expected.getAsBoolean() && System.nanoTime() < deadline) {
                Runnable task = held.poll(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
                if (task != null) {
                    task.run();
                }
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
        synchronized (this) {
            released = true;
        }
        held.forEach(Runnable::run);
        held.clear();
    }
}
