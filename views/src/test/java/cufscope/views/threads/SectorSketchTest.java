package cufscope.views.threads;

import static cufscope.views.threads.MadeWarps.ROW;
import static cufscope.views.threads.MadeWarps.boxes;
import static cufscope.views.threads.MadeWarps.captions;
import static cufscope.views.threads.MadeWarps.marks;
import static cufscope.views.threads.MadeWarps.read;
import static cufscope.views.threads.MadeWarps.warp;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import cufscope.model.facts.Space;
import java.util.List;
import java.util.function.IntToLongFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SectorSketchTest {
    @ParameterizedTest
    @CsvSource({
        // bytes, first, stride; then sectors touched, sectors drawn between them, and stretches left out
        "4, 0, 1, 4, 0, 0",
        "4, 1, 1, 5, 0, 0",
        "4, -1, 1, 5, 0, 0",
        "8, 0, 1, 8, 0, 0",
        "4, 0, 0, 1, 0, 0",
        "4, 0, 9, 32, 3, 0",
        "4, 0, 16, 32, 0, 31",
        "4, 0, 100000, 32, 0, 31",
        "12, 0, 1, 12, 0, 0"
    })
    void everySectorIsDrawnAndLongGapsAreLeftOut(
            int bytes, long first, long stride, int touched, int between, int cuts) {
        Sketch sketch = sketch(Space.GLOBAL, bytes, lane -> first + stride * lane);
        assertThat(boxes(sketch, "sector")).hasSize(touched).allSatisfy(box -> {
            assertThat(box.x()).isGreaterThan(-1e-9);
            assertThat(box.x() + box.width()).isLessThan(1 + 1e-9);
        });
        assertThat(boxes(sketch, "untouched")).hasSize(between);
        assertThat(marks(sketch, Sketch.Wire.class, "cut")).hasSize(cuts);
        assertThat(marks(sketch, Sketch.Wire.class, "wire")).hasSize(32);
    }

    @Test
    void aPerfectPatternHasUprightLines() {
        Sketch sketch = sketch(Space.GLOBAL, 4, lane -> lane);
        assertThat(marks(sketch, Sketch.Wire.class, "wire"))
                .allSatisfy(wire -> assertThat(wire.toX()).isCloseTo(wire.x(), within(0.005)));
        assertThat(captions(sketch, "element")).containsExactly("a(1)", "a(9)", "a(17)", "a(25)");
    }

    @Test
    void aNarrowSectorIsFilledDownwardsByTheShareThatIsUsed() {
        Sketch sketch = sketch(Space.GLOBAL, 4, lane -> 256L * lane + 2);
        Sketch.Box sector = boxes(sketch, "sector").get(5);
        Sketch.Box used = boxes(sketch, "used-row").get(5);
        assertThat(used.lanes()).isEqualTo(1 << 5);
        assertThat(used.height() / sector.height()).isCloseTo(4.0 / 32, within(1e-9));
        assertThat((used.y() - sector.y()) / sector.height()).isCloseTo(8.0 / 32, within(1e-9));
    }

    @Test
    void onlyASectorWithBytesToSpareIsHatched() {
        Sketch sketch = sketch(Space.GLOBAL, 4, lane -> lane + 1);
        assertThat(boxes(sketch, "unhatched"))
                .extracting(Sketch.Box::x)
                .containsExactlyInAnyOrderElementsOf(boxes(sketch, "sector").subList(1, 4).stream()
                        .map(Sketch.Box::x)
                        .toList());
    }

    @Test
    void constantMemoryHasABoxForEachAddress() {
        assertThat(boxes(sketch(Space.CONSTANT, 4, lane -> lane % 3), "sector")).hasSize(3);
    }

    @Test
    void theThreadsStandUnderTheirRowsAndThoseThatTakeNoPartAreFaint() {
        Sketch sketch =
                new SectorSketch(read(Space.GLOBAL, 4), warp(10, 4, lane -> lane, 2, 2)).under(List.of(8L, 3L, 1L));
        assertThat(captions(sketch, "lane-number")).containsExactly("1", "2", "3", "4", "5", "6", "7", "8", "1", "2");
        assertThat(boxes(sketch, "idle-lane")).hasSize(22);
        assertThat(captions(sketch, "axis")).hasSize(14 + 3).endsWith("y = 1", "y = 2", "y = 3");
    }

    private static Sketch sketch(Space space, int bytes, IntToLongFunction element) {
        return new SectorSketch(read(space, bytes), warp(32, bytes, element, 1, 1)).under(ROW);
    }
}
