package cufscope.views.threads;

import static cufscope.views.threads.MadeWarps.launch;
import static org.assertj.core.api.Assertions.assertThat;

import cufscope.model.facts.Examination;
import cufscope.model.facts.Variation;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class ReplayerTest {
    private static final Examination.Replay REPLAY = variation -> launch(variation.block(), List.of(), List.of());

    private final BlockingQueue<Runnable> ui = new LinkedBlockingQueue<>();
    private final Replayer replayer = new Replayer(ui::add);
    private final List<Long> shown = new ArrayList<>();

    @Test
    void aStepThatWasForeseenIsShownAtOnce() throws InterruptedException {
        replayer.foresee(REPLAY, List.of(block(64), block(16)));
        ui.take().run();
        ui.take().run();
        assertThat(shown).isEmpty();
        ask(16);
        assertThat(shown).containsExactly(16L);
    }

    @Test
    void foresightDoesNotDisplaceWhatWasAskedFor() throws InterruptedException {
        ask(8);
        replayer.foresee(REPLAY, List.of(block(16)));
        ui.take().run();
        assertThat(shown).containsExactly(8L);
    }

    @Test
    void nothingThatWasForeseenOutlastsItsLaunch() throws InterruptedException {
        replayer.foresee(REPLAY, List.of(block(16)));
        ui.take().run();
        replayer.stop();
        ask(16);
        assertThat(shown).isEmpty();
        ui.take().run();
        assertThat(shown).containsExactly(16L);
    }

    private void ask(long extent) {
        replayer.run(REPLAY, block(extent), varied -> shown.add(varied.block().getFirst()));
    }

    private static Variation block(long extent) {
        return new Variation(List.of(extent, 1L, 1L), Map.of());
    }
}
