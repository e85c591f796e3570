package cufscope.views.common;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class FoldingTest {
    @Test
    void aTypeBreaksOnlyAtItsJoints() {
        assertThat(Folding.atJoints("box<ptr<array<?x?x?xf64>>>", 21)).isEqualTo("box<ptr<array<\n?x?x?xf64>>>");
        assertThat(Folding.atJoints("field_volume_integral_cuda", 23)).isEqualTo("field_volume_integral_\ncuda");
        assertThat(Folding.atJoints("ref<f64>", 21)).isEqualTo("ref<f64>");
    }

    @Test
    void aLongPrototypeHasALineForEachParameter() {
        assertThat(Folding.prototype("extern \"C\" __global__ void _QMtankPspread(CFI_cdesc_t *next, double dt);")
                        .lines())
                .containsExactly(
                        "extern \"C\" __global__ void _QMtankPspread(", "    CFI_cdesc_t *next,", "    double dt);");
        assertThat(Folding.prototype("void k(int n, int m);")).isEqualTo("void k(int n, int m);");
    }
}
