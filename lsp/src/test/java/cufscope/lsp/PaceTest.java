package cufscope.lsp;

import static cufscope.lsp.ScriptedEditor.answer;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class PaceTest {
    private final BlockingQueue<String> events = new LinkedBlockingQueue<>();
    private final Semaphore mayEnd = new Semaphore(0);
    private final Pace pace = new Pace(revision -> events.add("look " + revision), this::analyse);

    @AfterEach
    void close() {
        pace.close();
    }

    @Test
    void changesDuringAnAnalysisAreTakenTogetherByTheNext() throws InterruptedException {
        pace.changed();
        assertThat(events.take()).isEqualTo("start 1");
        pace.changed();
        pace.changed();
        mayEnd.release();

        assertThat(List.of(events.take(), events.take())).containsExactly("end 1", "start 3");
        assertThat(pace.upToDate()).isNotDone();
        mayEnd.release();
        assertThat(answer(pace.upToDate())).isTrue();
    }

    @Test
    void anEditInterruptsTheAnalysisAndGetsAFirstLook() throws InterruptedException {
        pace.changed();
        assertThat(events.take()).isEqualTo("start 1");
        pace.edited();

        assertThat(List.of(events.take(), events.take(), events.take()))
                .containsExactlyInAnyOrder("interrupted 1", "look 2", "start 2");
    }

    @Test
    void anOlderResultNeverReplacesANewerOne() {
        Findings look = findings(2, false);
        Findings whole = findings(2, true);

        assertThat(look.orNewer(findings(1, true))).isSameAs(look);
        assertThat(look.orNewer(whole)).isSameAs(whole);
        assertThat(whole.orNewer(look)).isSameAs(whole);
    }

    private static Findings findings(long revision, boolean settled) {
        return new Findings(
                Path.of(""), new Overlay(OpenTexts.NONE, new RememberedDisk()), List.of(), revision, settled);
    }

    private void analyse(long revision) {
        events.add("start " + revision);
        try {
            mayEnd.acquire();
            events.add("end " + revision);
        } catch (InterruptedException interrupted) {
            events.add("interrupted " + revision);
        }
    }
}
