package cufscope.views.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ThreeWayMergeTest {
    /** Each word is a line. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            A b c d e   | a b c d E   | A b c d E   | 0
            a b x c d e | a b c d     | a b x c d   | 0
            a B c d e   | a B c d E   | a B c d E   | 0
            a X c d e   | a Y c d e   | a < X = Y > c d e | 1
            a c d e     | a b C d e   | a < c = b C > d e | 1
            a b c d e x | a b c d e y | a b c d e < x = y > | 1
            """)
    void nothingOfEitherSideIsLost(String mine, String theirs, String merged, int clashes) {
        assertThat(ThreeWayMerge.of(lines("a b c d e"), lines(mine), lines(theirs)))
                .isEqualTo(new ThreeWayMerge(
                        lines(merged)
                                .replace("<", "<<<<<<< here")
                                .replace("=", "=======")
                                .replace(">", ">>>>>>> on disk"),
                        clashes));
    }

    private static String lines(String words) {
        return words.replace(' ', '\n') + "\n";
    }
}
