package cufscope.views.workspace;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Those that refresh when the workspace has changed. */
final class Followers {
    /** One with no view always follows. */
    private record Follower(@Nullable ViewName view, Runnable refresh) {}

    private final List<Follower> all = new CopyOnWriteArrayList<>();
    private final Supplier<ViewName> visible;
    private boolean held;

    Followers(Supplier<ViewName> visible) {
        this.visible = visible;
    }

    void add(@Nullable ViewName view, Runnable refresh) {
        Follower follower = new Follower(view, refresh);
        all.add(follower);
        refresh(follower);
    }

    void remove(ViewName view) {
        all.removeIf(follower -> follower.view() == view);
    }

    /** Makes several changes, and tells of them once. */
    void after(Runnable changes) {
        held = true;
        try {
            changes.run();
        } finally {
            held = false;
        }
        tell();
    }

    void tell() {
        if (!held) {
            all.forEach(this::refresh);
        }
    }

    private void refresh(Follower follower) {
        if (follower.view() == null || follower.view() == visible.get()) {
            follower.refresh().run();
        }
    }
}
