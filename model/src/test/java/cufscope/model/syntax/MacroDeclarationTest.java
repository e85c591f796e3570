package cufscope.model.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import cufscope.model.Programs;
import cufscope.model.facts.Analysis;
import cufscope.model.facts.Diagnostic;
import cufscope.model.facts.Severity;
import cufscope.model.facts.Space;
import cufscope.model.facts.SymbolFact;
import cufscope.model.facts.TypeCategory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Declarations whose type is a macro of a header that is not there. */
class MacroDeclarationTest {
    private static Analysis withMissingHeader(String body) {
        return Programs.analyze("#include \"solver.h\"\nsubroutine s\n" + body + "\nend\n");
    }

    private static int unparsed(Analysis analysis) {
        return analysis.files().getFirst().unparsed();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Matrix :: a                | Matrix :: a
            Matrix::b,a                | Matrix :: a
            Matrix a(3), b             | Matrix :: a(3)
            Scalar, pointer :: a(:)    | Scalar, pointer :: a(:)
            REAL_OF(8), save :: a      | REAL_OF(8), save :: a
            Real8 :: a                 | Real8 :: a
            real :: a(4); ON_GPU :: a  | real(4) :: a(4)
            ON_GPU :: a; real :: a(4)  | real(4) :: a(4)
            """)
    void theNamesAreDeclared(String statement, String declaration) {
        Analysis analysis = withMissingHeader(statement);
        assertThat(unparsed(analysis)).isZero();
        assertThat(Programs.symbol(analysis, "a").declaration()).isEqualTo(declaration);
    }

    @Test
    void nothingIsClaimedOfTheTypeAndAWrittenAttributeCounts() {
        SymbolFact symbol = Programs.symbol(withMissingHeader("Scalar, device :: a(8)"), "a");
        assertThat(symbol.type().category()).isEqualTo(TypeCategory.UNKNOWN);
        assertThat(symbol.bytes()).isNull();
        assertThat(symbol.placement().data()).isEqualTo(Space.GLOBAL);
    }

    @Test
    void aTypeWithSuchAComponentHasNoSize() {
        Analysis analysis = withMissingHeader("type t\ninteger :: n\nMatrix :: m\nend type\ntype(t) :: a");
        assertThat(Programs.symbol(analysis, "a").bytes()).isNull();
    }

    @Test
    void oneNoteNamesTheMacrosOfAFile() {
        Analysis analysis = withMissingHeader("Matrix a\nVector b\nMatrix c");
        assertThat(Programs.problems(analysis)).containsExactly("1 missing-include", "3 syntax-error");
        assertThat(analysis.diagnostics()).extracting(Diagnostic::severity).containsOnly(Severity.NOTE);
        assertThat(analysis.diagnostics().getLast().message()).startsWith("'Matrix', 'Vector' are taken for macros");
        assertThat(Programs.symbol(analysis, "a").reasons().getFirst().text()).contains("'Matrix'");
    }

    @ParameterizedTest
    @ValueSource(strings = {"x = 1\ncal solve(x)", "CHECK(x)", "Matrix a b", "real, sav :: a", "Matrix, a"})
    void otherStatementsStayUnparsed(String body) {
        assertThat(unparsed(withMissingHeader(body))).isOne();
    }

    @Test
    void withEveryHeaderFoundItIsAnError() {
        assertThat(Programs.analyze("Matrix :: a\nend\n").diagnostics())
                .extracting(Diagnostic::severity)
                .containsExactly(Severity.ERROR);
    }

    @Test
    void theMacroMayHideDeviceSoNoCheckTakesTheNameForHostData() {
        Analysis analysis = Programs.analyze("""
                #include "solver.h"
                module m
                  GpuArray :: field(64)
                  type box
                    GpuArray, allocatable :: cells(:)
                  end type
                contains
                  attributes(global) subroutine k(a)
                    real :: a(64)
                    a(1) = field(1)
                  end subroutine
                  subroutine takes(a)
                    GpuArray :: a(64)
                  end subroutine
                end module
                program p
                  use m
                  type(box) :: b
                  real, device :: d(64)
                  integer :: i
                  call k<<<1, 64>>>(field)
                  call k<<<1, 64>>>(b%cells)
                  call takes(d)
                  d = field
                  field = d
                  !$cuf kernel do
                  do i = 1, 64
                    d(i) = field(i) + b%cells(i)
                  end do
                end
                """);
        assertThat(Programs.problems(analysis)).containsExactly("1 missing-include", "3 syntax-error");
        assertThat(analysis.transfers()).isEmpty();
    }
}
