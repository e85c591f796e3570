package cufscope.model.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import cufscope.model.runtime.Occupancy.Origin;
import cufscope.model.runtime.Occupancy.Resource;
import cufscope.model.runtime.Occupancy.Target;
import cufscope.model.words.OccupancyWords;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class OccupancyTest {
    @ParameterizedTest
    @CsvFileSource(resources = "/occupancy.csv")
    void agreesWithNvidiasCalculator(
            String capability, long threads, long shared, int registers, int blocks, String limits) {
        Occupancy occupancy = new Occupancy(target(capability), threads, shared, registers);

        assertThat(occupancy.blocks()).isEqualTo(blocks);
        assertThat(occupancy.limits()).map(Resource::spelling).containsExactly(limits.split(" "));
        assertThat(occupancy.isUpperBound()).isFalse();
    }

    @Test
    void saysWhatLimitsIt() {
        assertThat(OccupancyWords.summary(new Occupancy(target("sm_80"), 256, 0L, 40)))
                .isEqualTo("75% (48 of 64 warps, in 6 blocks) on compute capability 8.0, from the build;"
                        + " limited by registers");
    }

    @Test
    void whatIsUnknownMakesAnUpperBound() {
        assertThat(OccupancyWords.summary(new Occupancy(Target.DEFAULT, 256, 4096L, null)))
                .isEqualTo("at most 100% (64 of 64 warps, in 8 blocks) on compute capability 9.0, by default;"
                        + " the registers are not known");
        assertThat(OccupancyWords.unknown(new Occupancy(Target.DEFAULT, 256, null, 32)))
                .isEqualTo("the shared memory is not known");
    }

    @Test
    void anImpossibleBlockDoesNotFit() {
        for (long threads : List.of(-1L, 0L, 1025L, Long.MAX_VALUE)) {
            Occupancy occupancy = new Occupancy(Target.DEFAULT, threads, null, 32);
            assertThat(occupancy.warps()).isZero();
            assertThat(occupancy.limits()).containsExactly(Resource.WARPS);
            assertThat(OccupancyWords.share(occupancy)).isEqualTo("0%");
        }
        assertThat(new Occupancy(Target.DEFAULT, 32, Long.MAX_VALUE, null).limits())
                .containsExactly(Resource.SHARED_MEMORY);
    }

    @Test
    void takesTheNewestArchitectureThatItKnows() {
        assertThat(Target.of(Origin.BUILD, List.of("sm_100a", "sm_80", "sm_990")))
                .contains(target("10.0"));
        assertThat(Target.of(Origin.BUILD, List.of("sm_60"))).isEmpty();
    }

    private static Target target(String architecture) {
        return Target.of(Origin.BUILD, List.of(architecture)).orElseThrow();
    }
}
