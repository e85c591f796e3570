package cufscope.views.threads;

import static cufscope.views.threads.MadeWarps.launch;
import static cufscope.views.threads.MadeWarps.read;
import static org.assertj.core.api.Assertions.assertThat;

import cufscope.model.facts.Space;
import cufscope.model.facts.Variation;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WhatIfTest {
    private final WhatIf none = WhatIf.none(launch(List.of(32L, 8L, 1L), List.of(), List.of()));

    @Test
    void noExtentMakesABlockThatAGpuRefuses() {
        assertThat(List.of(none.most(0), none.most(1), none.most(2))).containsExactly(128L, 32L, 4L);
        assertThat(none.withExtent(0, 1).withExtent(1, 1).most(2)).isEqualTo(64);
    }

    @Test
    void aChangeThatIsTakenBackIsNone() {
        WhatIf tried = none.withExtent(0, 4).withPadding("tile", 1);
        assertThat(tried.words()).isEqualTo("a block of 4 × 8 in place of 32 × 8 and tile padded by 1");
        assertThat(tried.withExtent(0, 32).withPadding("tile", 0).changes()).isFalse();
    }

    @Test
    void afterAnEditOnlyWhatTheUserChangedStays() {
        WhatIf carried = none.withPadding("a", 1)
                .withPadding("gone", 2)
                .carriedTo(launch(List.of(16L, 16L, 1L), List.of(), List.of()), List.of(read(Space.SHARED, 4)));
        assertThat(carried.variation()).isEqualTo(new Variation(List.of(16L, 16L, 1L), Map.of("a", 1)));
    }

    @Test
    void aLessonReplacesWhatWasTried() {
        WhatIf tried = none.withPadding("other", 3);
        assertThat(tried.filled(Map.of("block", "4, 8", "padding", "1"), "tile")
                        .orElseThrow()
                        .variation())
                .isEqualTo(new Variation(List.of(4L, 8L, 1L), Map.of("tile", 1)));
        assertThat(tried.filled(Map.of(), null)).contains(none);
        assertThat(tried.filled(Map.of("padding", "1"), null)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "block | 0",
                "block | 64, 64",
                "block | 1, 1, 65",
                "block | 4 x 8",
                "padding | -1",
                "padding | 65",
                "grid | 4"
            })
    void anIllFormedFillIsRefused(String key, String value) {
        assertThat(none.filled(Map.of(key, value), "tile")).isEmpty();
    }
}
