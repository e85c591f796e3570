package cufscope.views.threads;

import static cufscope.views.threads.MadeWarps.warp;
import static org.assertj.core.api.Assertions.assertThat;

import cufscope.model.facts.Space;
import cufscope.model.facts.WarpPattern;
import cufscope.model.facts.WarpPattern.Doubt;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WasteTest {
    private static final Waste UNKNOWN = new Waste(Space.GLOBAL, new WarpPattern(null, Doubt.INDIRECT));
    private static final Waste UNREACHED = new Waste(Space.GLOBAL, new WarpPattern(null, Doubt.NOT_REACHED));

    @Test
    void aCostSaysWhenItIsSupposedOrUnknown() {
        Waste wide = waste(Space.GLOBAL, 32, 4);
        Waste supposed = new Waste(Space.GLOBAL, new WarpPattern(wide.pattern().warp(), Doubt.SUPPOSED));
        assertThat(List.of(wide, supposed, UNKNOWN, UNREACHED))
                .extracting(Waste::againstFewest)
                .containsExactly("32 sectors, fewest 4", "~32 sectors, fewest 4", "unknown", "not reached");
        assertThat(List.of(supposed, UNKNOWN, waste(Space.SHARED, 1, 1), waste(Space.SHARED, 8, 1)))
                .extracting(Waste::brief)
                .containsExactly("~32 sectors", "?", "no conflict", "8-way");
    }

    @ParameterizedTest
    @CsvSource({"GLOBAL, 5, 4, false", "GLOBAL, 8, 4, true", "GLOBAL, 2, 1, false", "SHARED, 2, 1, true"})
    void twiceTheFewestIsPoorUnlessItIsASectorOrTwo(Space space, int cost, int fewest, boolean poor) {
        assertThat(waste(space, cost, fewest).isPoor()).isEqualTo(poor);
    }

    @Test
    void anUnknownCostRanksBetweenTheFairAndThePoor() {
        assertThat(List.of(
                        UNREACHED,
                        waste(Space.GLOBAL, 4, 4),
                        waste(Space.GLOBAL, 5, 4),
                        UNKNOWN,
                        waste(Space.SHARED, 2, 1),
                        waste(Space.GLOBAL, 32, 4)))
                .isSorted();
    }

    private static Waste waste(Space space, int cost, int fewest) {
        return new Waste(space, new WarpPattern(warp(32, 4, lane -> lane, cost, fewest), null));
    }
}
