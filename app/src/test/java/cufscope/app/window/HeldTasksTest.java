package cufscope.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class HeldTasksTest {
    private final HeldTasks tasks = new HeldTasks();
    private final List<String> done = new ArrayList<>();

    @Test
    void anExpectedTaskIsAwaitedAndRunsInItsTurn() {
        tasks.execute(() -> {
            done.add("progress");
            Thread.startVirtualThread(() -> tasks.execute(() -> done.add("result")));
        });
        tasks.release(() -> !done.contains("result"), Duration.ofMinutes(1));
        assertThat(done).containsExactly("progress", "result");
    }

    @Test
    void whatHasComeRunsThoughPatienceIsOut() {
        tasks.execute(() -> done.add("progress"));
        tasks.release(() -> true, Duration.ZERO);
        assertThat(done).containsExactly("progress");
    }
}
