package cufscope.model.checks;

import cufscope.model.Programs;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NoncontiguousSectionTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            two(a(1:5,:))       | is not contiguous, as each step along dimension 2 skips the rest of dimension 1:
            one(a(3,:))         | each step along dimension 2 ... a device argument with a gap after each element
            two(e(:,1,:))       | each step along dimension 3 skips the rest of dimension 2:
            two(a(1:5,1:n))     | is not contiguous unless an extent is 1 at run time, as each step along dimension 2
            one(u(j,:))         | is not contiguous unless an extent is 1 at run time
            two(a(1:5,J:j))     |
            two(a(1:5,j+1:j + 1)) |
            two(slab(1:5,:))    |
            two(a(:,j:j:2))     |
            """)
    void blamesOnlyADimensionThatHasSeveralElements(String call, String expected) {
        Findings.assertDraws(Programs.analyze("""
                module m
                contains
                  subroutine one(x)
                    real, device :: x(:)
                  end subroutine
                  subroutine two(x)
                    real, device :: x(:,:)
                  end subroutine
                  subroutine caller(n, j, a, e, u, slab)
                    real, device :: a(10,10), e(10,10,10), u(n,n), slab(10,j:j)
                    call %s
                  end subroutine
                end module
                """.formatted(call)), expected);
    }
}
