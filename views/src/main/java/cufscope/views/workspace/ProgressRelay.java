package cufscope.views.workspace;

import cufscope.model.project.Progress;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Passes on one report at a time, so that thousands of files do not flood the UI thread. */
final class ProgressRelay implements Progress {
    private final AtomicReference<Workspace.@Nullable Loading> pending = new AtomicReference<>();
    private final Executor ui;
    private final Consumer<Workspace.Loading> shown;

    ProgressRelay(Executor ui, Consumer<Workspace.Loading> shown) {
        this.ui = ui;
        this.shown = shown;
    }

    @Override
    public void at(String stage, int done, int total) {
        if (pending.getAndSet(new Workspace.Loading(stage, total > 0 ? (double) done / total : -1)) == null) {
            ui.execute(() -> shown.accept(Objects.requireNonNull(pending.getAndSet(null))));
        }
    }
}
