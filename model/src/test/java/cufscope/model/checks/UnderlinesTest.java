package cufscope.model.checks;

import static org.assertj.core.api.Assertions.assertThat;

import cufscope.model.Programs;
import cufscope.model.facts.Location;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A finding stands at the part of its statement that is to blame. */
class UnderlinesTest {
    private static final String PROGRAM = """
            module m
              use cudafor
              real :: table(8)
            contains
              attributes(global) subroutine k(a, n, b)
                real :: a(8), b(8)
                integer, value :: n
                %s
              end subroutine
              attributes(device) real function inner()
                inner = 1
              end function
              real function outer()
                outer = 1
              end function
            end module
            program p
              use m
              real :: x(8), y(8), s
              real, device :: d(8), e(8)
              real, device, allocatable :: never(:)
              integer(cuda_stream_kind) :: stream
              d = 0
              e = 0
              %s
            end program
            """;

    @Test
    void twoFaultsOfOneCallEachHaveTheirArgument() {
        assertThat(underlined(Programs.resource("cases/faults/two-problems-one-line.cuf")))
                .containsExactly("argument-space-mismatch x", "argument-space-mismatch y");
    }

    /** A tilde stands for a continuation. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            call k<<<1, 8>>>(d, 8, ~y)                          | argument-space-mismatch y
            call k<<<1, 8>>>(d, ~8.0, ~e)                       | argument-mismatch 8.0
            call k<<<1, ~2048>>>(d, 8, e)                       | block-too-large 2048
            call k<<<~0, 8>>>(d, 8, e)                          | grid-out-of-range 0
            call k<<<1, ~1.5>>>(d, 8, e)                        | invalid-launch 1.5
            call k<<<1, 8>>>(d, 8, ~never)                      | unallocated-data never
            call elsewhere(x, ~d)                               | device-data-implicit-interface d
            s = 1.0 + ~d(1) + ~e(2)                             | multiple-device-objects d(1)
            s = 1.0 + ~inner()                                  | device-call-in-host-code inner
            print *, s, ~d(3)                                   | device-data-in-host-code d(3)
            x = y + ~sin(d)                                     | device-data-in-host-intrinsic d
            i = cudaMemcpy(d, x, ~9)                            | buffer-count-mismatch 9
            i = cudaMemcpy(d, x, 8, ~cudaMemcpyDeviceToHost)    | wrong-copy-direction cudaMemcpyDeviceToHost
            s = (1.0 + ~) 2                                     | syntax-error )
            """)
    void inAContinuedStatementOfTheHost(String statement, String expected) {
        assertThat(underlined(PROGRAM.formatted("b(1) = a(1)", continued(statement))))
                .contains(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            b(1) = a(1) + ~table(n) | host-data-in-device-code table(n)
            b(1) = a(1) + ~outer()  | host-call-in-device-code outer
            """)
    void inAContinuedStatementOfAKernel(String statement, String expected) {
        assertThat(underlined(PROGRAM.formatted(continued(statement), ""))).contains(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "print *, s, & ! cufscope: ignore device-data-in-host-code\n! between\n d(3)",
                "! cufscope: ignore device-data-in-host-code\nprint *, s, &\n d(3)"
            })
    void aCommentSwitchesACheckOffForItsWholeStatementAndNoFurther(String statement) {
        assertThat(underlined(PROGRAM.formatted("", statement + "\nprint *, e(1)")))
                .containsExactly("device-data-in-host-code e(1)");
    }

    private static String continued(String statement) {
        return statement.replace("~", "&\n      ");
    }

    private static List<String> underlined(String source) {
        List<String> lines = source.lines().toList();
        return Programs.analyze(source).diagnostics().stream()
                .map(problem -> {
                    Location place = problem.location();
                    return problem.code() + " "
                            + lines.get(place.line() - 1)
                                    .substring(place.column() - 1, place.column() - 1 + place.length());
                })
                .toList();
    }
}
