package cufscope.model.words;

import static org.assertj.core.api.Assertions.assertThat;

import cufscope.model.Programs;
import cufscope.model.facts.Geometry;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LaunchWordsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            n, m + 1, 1         | n × (m+1)
            n / 8, m, 1         | (n/8) × m
            max(n - 1, 2), m, 1 | max(n-1,2) × m
            n + 1, 1, 1         | n+1
            """)
    void aSumAmongSeveralExtentsIsBracketed(String grid, String expected) {
        Geometry geometry =
                Programs.analyze("""
                module kernels
                contains
                  attributes(global) subroutine k()
                  end subroutine
                end module
                use cudafor
                use kernels
                read *, n, m
                call k<<<dim3(%s), 32>>>()
                end
                """.formatted(grid)).launches().getFirst().geometry();

        assertThat(LaunchWords.brief(geometry)).isEqualTo(expected + " blocks of 32 threads");
        assertThat(LaunchWords.chevrons(geometry)).contains("= " + expected.replace('×', 'x') + ",");
    }
}
