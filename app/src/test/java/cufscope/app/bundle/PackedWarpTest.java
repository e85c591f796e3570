package cufscope.app.bundle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cufscope.model.facts.WarpPattern;
import java.util.List;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PackedWarpTest {
    private static final List<Long> BLOCK = List.of(1L, 1L, 1L);

    @Test
    void evenStepsAreOneRunAndATileOneForEachRow() {
        assertThat(PackedWarp.of(warp(_ -> true, lane -> 4L * lane)).lanes())
                .containsExactly(new PackedWarp.Run(32, List.of(0L, 0L, 1L), List.of(1L, 4L, 1L)));
        assertThat(PackedWarp.of(warp(_ -> true, lane -> lane / 8 * 4000L + lane % 8 * 4L))
                        .lanes())
                .hasSize(4);
    }

    @Test
    void anyLanesComeBackAsTheyWere() {
        Random random = new Random(1);
        for (int i = 0; i < 500; i++) {
            int order = i % 8;
            WarpPattern.Warp warp = warp(
                    _ -> random.nextInt(8) <= order, lane -> random.nextInt(8) > order ? random.nextLong() : 8L * lane);

            assertThat(PackedWarp.of(warp).warp()).isEqualTo(warp);
        }
    }

    @Test
    void aRunCannotOutgrowAWarp() {
        PackedWarp.Run endless = new PackedWarp.Run(Integer.MAX_VALUE, List.of(0L, 0L), List.of(0L, 4L));

        assertThatThrownBy(new PackedWarp(BLOCK, 0, List.of(endless), 1, 1, 1, 1)::warp)
                .isInstanceOf(IndexOutOfBoundsException.class);
    }

    private static WarpPattern.Warp warp(IntPredicate active, IntToLongFunction address) {
        List<WarpPattern.Hit> hits = IntStream.range(0, WarpPattern.LANES)
                .filter(active)
                .mapToObj(lane -> {
                    long at = address.applyAsLong(lane);
                    return new WarpPattern.Hit(lane, at, List.of(at / 4 + 1));
                })
                .toList();
        return new WarpPattern.Warp(BLOCK, 0, hits, 4, 3, 2, 5);
    }
}
