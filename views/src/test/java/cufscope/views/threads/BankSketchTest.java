package cufscope.views.threads;

import static cufscope.views.threads.MadeWarps.ROW;
import static cufscope.views.threads.MadeWarps.boxes;
import static cufscope.views.threads.MadeWarps.captions;
import static cufscope.views.threads.MadeWarps.read;
import static cufscope.views.threads.MadeWarps.warp;
import static org.assertj.core.api.Assertions.assertThat;

import cufscope.model.facts.Space;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BankSketchTest {
    @ParameterizedTest
    @CsvSource({
        // bytes, stride, ways; then the words that are served at once, and those that wait
        "4, 1, 1, 32, 0",
        "4, 33, 1, 32, 0",
        "4, 2, 2, 16, 16",
        "4, 32, 32, 1, 31",
        "8, 1, 1, 64, 0",
        "8, 2, 2, 32, 32",
        "16, 1, 1, 128, 0"
    })
    void theWordsOfOneBankPileUp(int bytes, long stride, int ways, int served, int waiting) {
        Sketch sketch =
                new BankSketch(read(Space.SHARED, bytes), warp(32, bytes, lane -> stride * lane, ways, 1)).under(ROW);
        assertThat(boxes(sketch, "served")).hasSize(served);
        assertThat(boxes(sketch, "waiting")).hasSize(waiting);
        assertThat(boxes(sketch, "bank")).hasSize(32);
    }

    @Test
    void aPileStandsOnItsBankAndUnderTheThreads() {
        Sketch sketch = new BankSketch(read(Space.SHARED, 4), warp(32, 4, lane -> 32L * lane + 5, 32, 1)).under(ROW);
        Sketch.Box bank = boxes(sketch, "bank").get(5);
        assertThat(bank.lanes()).isEqualTo(-1);
        assertThat(boxes(sketch, "waiting")).extracting(Sketch.Box::x).containsOnly(bank.x());
        assertThat(boxes(sketch, "waiting"))
                .extracting(Sketch.Box::y)
                .doesNotHaveDuplicates()
                .allMatch(y -> LaneRow.BOTTOM < y && y < bank.y());
    }

    @Test
    void threadsOnOneWordShareIt() {
        Sketch sketch = new BankSketch(read(Space.SHARED, 4), warp(32, 4, lane -> lane / 16, 1, 1)).under(ROW);
        assertThat(boxes(sketch, "served")).extracting(Sketch.Box::lanes).containsExactly(0xFFFF, 0xFFFF0000);
        assertThat(captions(sketch, "sharers")).containsExactly("16", "16");
    }
}
