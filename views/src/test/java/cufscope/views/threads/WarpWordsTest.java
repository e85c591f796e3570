package cufscope.views.threads;

import static cufscope.views.threads.MadeWarps.read;
import static cufscope.views.threads.MadeWarps.warp;
import static org.assertj.core.api.Assertions.assertThat;

import cufscope.model.facts.MemoryAccess;
import cufscope.model.facts.Space;
import cufscope.model.facts.WarpPattern;
import java.util.List;
import org.junit.jupiter.api.Test;

class WarpWordsTest {
    @Test
    void aLaneTellsItsThreadAndElement() {
        WarpPattern.Warp warp = warp(10, 4, lane -> 33L * lane, 1, 1);
        List<Long> block = List.of(8L, 2L, 1L);
        MemoryAccess access = read(Space.SHARED, 4);
        assertThat(WarpWords.lane(access, warp, block, 9))
                .isEqualTo("`threadIdx` (2, 2) reads `a(298)`, at byte 1,188, in bank 9.");
        assertThat(WarpWords.lane(access, warp, block, 10)).isEqualTo("`threadIdx` (3, 2) does not take part.");
        assertThat(WarpWords.lane(access, warp, block, 16)).contains("no thread");
    }

    @Test
    void bytesThatThreadsShareCountOnce() {
        assertThat(WarpWords.reading(read(Space.GLOBAL, 4), warp(32, 4, _ -> 7, 1, 1)))
                .endsWith("uses 4 of the 32 bytes.");
    }
}
