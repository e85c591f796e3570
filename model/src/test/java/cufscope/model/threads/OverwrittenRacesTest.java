package cufscope.model.threads;

import static org.assertj.core.api.Assertions.assertThat;

import cufscope.model.Programs;
import cufscope.model.facts.Hazard;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Races in which the last writer before the second access is of that access's own warp, or does as it does. */
class OverwrittenRacesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            if (threadIdx%x == 1) s(1) = 0 | old = atomicAdd(s(1), 1)
            if (threadIdx%x == 1) s(1) = 0 | s(1) = 1
            s(1) = 1                       | if (threadIdx%x == 64) s(1) = 0
            old = atomicAdd(s(1), 1)       | if (threadIdx%x == 64) s(1) = 0
            old = atomicAdd(s(1), 1)       | if (threadIdx%x == 64) a(1) = s(1)
            """)
    void needABarrier(String first, String second) {
        assertThat(hazards(first, "", second)).containsExactly(Hazard.Kind.RACE);
        assertThat(hazards(first, "call syncthreads()", second)).isEmpty();
    }

    private static List<Hazard.Kind> hazards(String first, String between, String second) {
        String source = """
                module m
                contains
                  attributes(global) subroutine k(a)
                    integer :: a(1), old
                    integer, shared :: s(1)
                    if (threadIdx%%x == 1) s(1) = 7
                    call syncthreads()
                    %s
                    %s
                    %s
                  end subroutine
                end module
                program main
                  use m
                  integer, device :: a(1)
                  call k<<<1, 64>>>(a)
                end program
                """.formatted(first, between, second);
        return Programs.analyze(source).forecast().interiors().getFirst().examinations().getFirst().hazards().stream()
                .map(Hazard::kind)
                .toList();
    }
}
