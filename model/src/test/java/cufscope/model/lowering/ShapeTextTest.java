package cufscope.model.lowering;

import static org.assertj.core.api.Assertions.assertThat;

import cufscope.model.Programs;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShapeTextTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            real :: a(*)                  | (*)
            real(8) :: a(n, *)            | (n,*)
            real, dimension(0:n) :: a     | (0:n)
            real :: a(:, :)               | (:,:)
            real :: a(..)                 | (..)
            real :: a(0:9, 2 * 4)         | (10,8)
            character(n), intent(in) :: a | ''
            """)
    void onlyAColonIsShownAsOne(String declaration, String shape) {
        var analysis = Programs.analyze("subroutine s(a, n)\n" + declaration + "\nend\n");

        assertThat(Programs.symbol(analysis, "a").shapeText()).isEqualTo(shape);
    }
}
