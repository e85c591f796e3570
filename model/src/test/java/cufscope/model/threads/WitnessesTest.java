package cufscope.model.threads;

import static org.assertj.core.api.Assertions.assertThat;

import cufscope.model.Programs;
import cufscope.model.facts.Analysis;
import cufscope.model.facts.Examination;
import cufscope.model.facts.Hazard;
import cufscope.model.facts.Interior;
import cufscope.model.facts.Variation;
import cufscope.model.messages.ThreadFault;
import cufscope.model.messages.Unexamined;
import cufscope.model.options.Options;
import cufscope.model.options.Profile;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is said of a kernel's threads, word for word. The numbers follow from the launches. */
class WitnessesTest {
    private static Analysis launched(String chevrons, String body) {
        return Programs.analyze("""
                module m
                contains
                  attributes(global) subroutine k(a, c, n, spare)
                    real :: a(:), c(:, :)
                    integer, value :: n, spare
                    real, shared :: tile(32, 32), line(64)
                    integer :: i, t, u
                    t = threadIdx%%x
                    u = threadIdx%%y
                    i = (blockIdx%%x - 1) * blockDim%%x + t
                    %s
                  end subroutine
                end module
                program p
                  use cudafor
                  use m
                  real, device :: a(1000), c(64, 64)
                  integer :: n, spare
                  read *, n, spare
                  call k<<<%s>>>(a, c, n, spare)
                end program
                """.formatted(body, chevrons));
    }

    private static Analysis looped(String nest) {
        return Programs.analyze("""
                program p
                  real, device :: c(64, 64), d(64, 64), v(64)
                  %s
                end program
                """.formatted(nest.replace("; ", "\n")), Options.NONE.withProfile(Profile.NVFORTRAN));
    }

    private static String said(Analysis analysis) {
        return String.join(
                " / ",
                analysis.diagnostics().stream().map(each -> each.message()).toList());
    }

    private static Interior interior(Analysis analysis) {
        return analysis.forecast().interiors().getFirst();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            4, 256   | a(i) = 0                        | thread 233 of block 4 writes a(1001), of 1000; there are more threads than elements, so test the index first
            4, 250   | a(i - 1) = 0                    | thread 1 of block 1 writes a(0), which runs from 1 to 1000; the element at the edge has no such neighbour
            4, 250   | a(blockIdx%x * 250 + t) = 0     | thread 1 of block 4 writes a(1001), of 1000; blockIdx counts from 1, so take 1 from it
            1, 128   | line(t) = 0                     | thread 65 of block 1 writes line(65), of 64; the shared array is smaller than the block
            64, 128  | line(t) = i                     | thread 65 of block 1 writes line(65), of 64; it would not if the grid and the block changed places
            1, 1     | c(:, 65) = 0                    | thread 1 of block 1 writes c(1,65), whose dimension 2 runs from 1 to 64
            3, 256   | if (i <= 1000) a(i) = 0         | no thread writes 'a' from 769 to 1000, since the grid ends before it; round the number of blocks up
            4, 256   | if (i <= 1000) a(i) = spare     | ""
            4, 256   | if (i <= n) a(i) = spare        | ""
            1, 64    | a(1) = t                        | thread 2 of block 1 writes a(1), which thread 1 of block 1 writes too, with another value, so either may be left; let one thread write it
            1, 64    | a(1) = spare                    | ""
            1, 64    | if (t <= 32) then; call syncthreads(); else; return; end if | ""
            1, 64    | if (a(t) > 0) call syncthreads() | with some data, thread 1 of block 1 reaches this barrier and thread 2 of block 1 does not, so the block may hang or run ahead; move it to where all its threads pass
            1, 64    | x = a(1); if (t > 9) x = a(1); if (x > 0) call syncthreads() | ""
            1, 64    | a(8 * t) = 0                    | a warp writes 'a' in 32 sectors, where 4 would do; let adjacent threads take adjacent elements
            1, 64    | c(t, t) = 0                     | ""
            1, 32    | tile(1, t) = 0                  | a warp writes 'tile' with a 32-way bank conflict; pad its first dimension by 1
            """)
    void aKernelsFaultHasItsWitness(String chevrons, String body, String expected) {
        assertThat(said(launched(chevrons, body))).isEqualTo(expected);
    }

    @Test
    void aComponentsWitnessCountsWholeElements() {
        Analysis analysis = Programs.analyze("""
                module m
                  type point
                    real :: x, y(2)
                  end type
                contains
                  attributes(global) subroutine k(p)
                    type(point) :: p(*)
                    p(threadIdx%x)%y(2) = 0
                  end subroutine
                end module
                program main
                  use m
                  type(point), device :: p(7)
                  call k<<<1, 8>>>(p)
                end program
                """);
        assertThat(said(analysis))
                .startsWith("thread 8 of block 1 writes p(8)%y(2), which would be element 8 of an allocation of 7");
    }

    @Test
    void onlyTheSuppositionsThatBearOnAFaultAreGiven() {
        assertThat(said(launched("(n + 63) / 64, 64", "if (spare < 0) return; line(t + 1) = 0")))
                .isEqualTo(
                        "thread 64 of block 1 writes line(65), of 64; the element at the edge has no such neighbour");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            !$cuf kernel do(2); do j = 1, 64; jp = j + 1; do i = 1, 32; d(i, j) = c(i, jp); end do; end do | the pass with i = 1, j = 64 reads c(1,65), whose dimension 2 runs from 1 to 64
            !$cuf kernel do(2); do i = 1, 64; do j = 1, 64; d(i, j) = c(i, j); end do; end do | a warp reads 'c' in 32 sectors, where 4 would do; make the loop over its first subscript the innermost that is shared out, or reorder its dimensions
            !$cuf kernel do; do j = 1, 64; c(:, j) = 0; end do | a warp writes 'c' in 32 sectors, where 4 would do; make the loop over its first subscript the innermost that is shared out, or reorder its dimensions
            """)
    void aKernelLoopsFaultHasItsPass(String nest, String expected) {
        assertThat(said(looped(nest))).isEqualTo(expected);
    }

    @Test
    void aNestThatIsNotRectangularIsNotExamined() {
        Analysis analysis =
                looped("j = 100; !$cuf kernel do(2); do j = 1, 64; do i = 1, j; c(i, j) = 0; end do; end do");
        assertThat(interior(analysis).unexamined()).isEqualTo(new Unexamined.UnevenNest());
        assertThat(analysis.diagnostics()).noneMatch(each -> each.code().equals("kernel-out-of-bounds"));
    }

    @Test
    void aGridThatAnUnknownDividesIsExaminedWithAFewParts() {
        Examination examination =
                interior(launched("8 / n, 32", "a(i) = 0")).examinations().getFirst();
        assertThat(examination.grid()).containsExactly(4L, 1L, 1L);
        assertThat(examination.supposed()).contains(new Examination.Supposition("n", 2));
    }

    @Test
    void aVariationsGridFollowsTheBlockOnlyWhereTheKernelAsksForIt() {
        Examination first = interior(launched("dim3(2, 2, 1), dim3(32, 8, 1)", "c(i, 32 * (blockIdx%y - 1) + u) = 0"))
                .examinations()
                .getFirst();
        assertThat(first.replay()
                        .with(new Variation(List.of(16L, 4L, 1L), Map.of()))
                        .grid())
                .containsExactly(4L, 2L, 1L);
    }

    @Test
    void bothHalvesOfAnUpdateAskForAnAtomic() {
        assertThat(interior(launched("1, 64", "a(1) = a(1) + 1"))
                        .examinations()
                        .getFirst()
                        .hazards())
                .hasSizeGreaterThan(1)
                .allMatch(hazard ->
                        hazard.message() instanceof ThreadFault.Race race && race.cure() == ThreadFault.Cure.ATOMIC);
    }

    @Test
    void aVariationChangesTheCostAndTheFaults() {
        Examination first = interior(launched("1, dim3(32, 32, 1)", "tile(u, t) = 0"))
                .examinations()
                .getFirst();
        Examination padded = first.replay().with(new Variation(first.block(), Map.of("tile", 1)));
        Examination wider = first.replay().with(new Variation(List.of(64L, 16L, 1L), Map.of()));
        assertThat(first.patterns().getFirst().cost()).isEqualTo(32);
        assertThat(padded.patterns().getFirst().cost()).isEqualTo(1);
        assertThat(wider.hazards()).extracting(Hazard::kind).containsOnlyOnce(Hazard.Kind.OUT_OF_BOUNDS);
    }
}
