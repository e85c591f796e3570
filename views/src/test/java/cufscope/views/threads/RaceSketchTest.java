package cufscope.views.threads;

import static cufscope.views.threads.MadeWarps.ONE;
import static cufscope.views.threads.MadeWarps.ROW;
import static cufscope.views.threads.MadeWarps.access;
import static cufscope.views.threads.MadeWarps.captions;
import static cufscope.views.threads.MadeWarps.launch;
import static cufscope.views.threads.MadeWarps.marks;
import static org.assertj.core.api.Assertions.assertThat;

import cufscope.model.facts.Hazard;
import cufscope.model.facts.MemoryAccess;
import cufscope.model.facts.Space;
import java.util.List;
import org.junit.jupiter.api.Test;

class RaceSketchTest {
    private final RaceSketch race = new RaceSketch(
            List.of(
                    access(Space.SHARED, MemoryAccess.Kind.WRITE, 4, 8, 0),
                    access(Space.SHARED, MemoryAccess.Kind.READ, 4, 9, 0)),
            launch(ROW, List.of(), List.of()));

    @Test
    void aThreadBeyondTheBlockHasNoPlace() {
        RaceSketch race = new RaceSketch(List.of(), launch(ROW, List.of(), List.of()));
        assertThat(race.places(new Hazard.Witness(0, ONE, 127, List.of()))).isTrue();
        assertThat(race.places(new Hazard.Witness(0, ONE, 128, List.of()))).isFalse();
    }

    @Test
    void theArrowsLeadFromTheWriterToTheReader() {
        Sketch sketch =
                race.of(new Hazard.Witness(0, ONE, 127, List.of(128L)), new Hazard.Witness(1, ONE, 0, List.of(128L)));
        assertThat(captions(sketch, "racer-name")).containsExactly("Thread 1", "Thread 128");
        assertThat(captions(sketch, "deed")).containsExactly("reads on line 9", "writes on line 8");
        assertThat(marks(sketch, Sketch.Tip.class, "racer-tip")).hasSize(2).allMatch(Sketch.Tip::leftwards);
        assertThat(captions(sketch, "lane-number")).containsExactly("warp 1", "warp 4");
        assertThat(captions(sketch, "contested-name")).containsExactly("a(128)");
    }

    @Test
    void threadsOfTwoBlocksStandUnderTheirOwn() {
        Sketch sketch = race.of(
                new Hazard.Witness(0, ONE, 0, List.of(1L)), new Hazard.Witness(0, List.of(3L, 1L, 1L), 0, List.of(1L)));
        assertThat(captions(sketch, "axis")).contains("Block 1: 4 warps", "Block 3: 4 warps");
        assertThat(captions(sketch, "alarm")).containsExactly("no barrier orders two blocks");
    }
}
