package cufscope.views.overview;

import static org.assertj.core.api.Assertions.assertThat;

import cufscope.model.facts.Diagnostic;
import cufscope.model.facts.Transfer;
import cufscope.model.index.Index;
import cufscope.views.Programs;
import org.junit.jupiter.api.Test;

class HighlightsTest {
    @Test
    void transfersRankByCountTimesBytesAndAnUnsizedOneIsNotSmall() {
        Index index = Programs.of("""
        program p
          real, device :: once(1000), often(10), scalar
          real, device, allocatable :: open(:)
          real :: h(1000), g(10), x
          real, allocatable :: any(:)
          read *, n
          allocate(open(n), any(n))
          scalar = x
          once = h
          do i = 1, 500
            often = g
          end do
          open = any
        end
        """);

        assertThat(new Highlights(index).transfers())
                .extracting(Transfer::to)
                .containsExactly("open", "often", "once", "scalar");
    }

    @Test
    void theFirstProblemIsTheCodesOwnAndNotAMissingModule() {
        Index index = Programs.of("""
        subroutine lacking()
          use elsewhere
        end
        module m
        contains
          attributes(global) subroutine across(a)
            real :: a(64, 64)
            a(blockIdx%x, threadIdx%x) = 0
          end subroutine
        end module
        program p
          use m
          real, device :: a(64, 64)
          call across<<<64, 64>>>(a)
        end
        """);

        assertThat(index.analysis().diagnostics())
                .extracting(Diagnostic::code)
                .containsExactly("missing-module", "uncoalesced-access");
        assertThat(new Highlights(index).firstProblem())
                .map(problem -> problem.location().line())
                .contains(8);
    }
}
