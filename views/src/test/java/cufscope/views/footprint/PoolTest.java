package cufscope.views.footprint;

import static org.assertj.core.api.Assertions.assertThat;

import cufscope.model.facts.Figure;
import cufscope.model.facts.Footprint;
import java.util.List;
import org.junit.jupiter.api.Test;

class PoolTest {
    @Test
    void aPeakThatWasNotFollowedIsNotCalledEmpty() {
        Footprint.Peak lost = new Footprint.Peak(Figure.unknown(Figure.Doubt.TOO_COMPLEX), 0, 0, 0, List.of());

        assertThat(Pool.DEVICE.whyEmpty(lost))
                .contains("is not known", "too complex")
                .doesNotContain("holds no");
        assertThat(Pool.DEVICE.whyEmpty(Footprint.Peak.NONE)).isEqualTo("The program holds no GPU memory.");
    }
}
