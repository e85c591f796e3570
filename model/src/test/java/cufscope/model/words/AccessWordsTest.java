package cufscope.model.words;

import static org.assertj.core.api.Assertions.assertThat;

import cufscope.model.facts.Examination;
import cufscope.model.facts.Space;
import cufscope.model.facts.WarpPattern;
import java.util.List;
import org.junit.jupiter.api.Test;

class AccessWordsTest {
    @Test
    void aCostNamesTheIdealOnlyWhereItIsMissed() {
        assertThat(AccessWords.cost(Space.GLOBAL, warp(4, 4, 4))).isEqualTo("4 sectors");
        assertThat(AccessWords.cost(Space.GLOBAL, warp(32, 4, 32))).isEqualTo("32 sectors, where 4 would do");
        assertThat(AccessWords.cost(Space.SHARED, warp(1, 1, 1))).isEqualTo("no bank conflict");
        assertThat(AccessWords.cost(Space.SHARED, warp(32, 1, 32))).isEqualTo("32-way bank conflict");
        assertThat(AccessWords.cost(Space.CONSTANT, warp(8, 1, 8))).isEqualTo("8 addresses");
    }

    @Test
    void aPatternCarriesItsSpreadAndItsDoubt() {
        assertThat(AccessWords.pattern(Space.GLOBAL, new WarpPattern(warp(4, 4, 5), WarpPattern.Doubt.SUPPOSED)))
                .isEqualTo("4 sectors (4 to 5 over all warps), with supposed values");
        assertThat(AccessWords.pattern(Space.GLOBAL, new WarpPattern(null, WarpPattern.Doubt.INDIRECT)))
                .isEqualTo("unknown: a subscript is not followed");
    }

    @Test
    void aLaunchSaysWhatIsSupposed() {
        Examination launch = new Examination(
                null,
                List.of(1L, 4L, 1L),
                List.of(128L, 1L, 1L),
                true,
                List.of(new Examination.Supposition("n", 1000)),
                null,
                List.of(),
                List.of(),
                null);

        assertThat(AccessWords.launch(launch)).isEqualTo("grid 1 × 4, block 128 (supposed), supposing n = 1,000");
    }

    private static WarpPattern.Warp warp(int cost, int fewest, int most) {
        return new WarpPattern.Warp(List.of(1L, 1L, 1L), 0, List.of(), cost, fewest, cost, most);
    }
}
