package cufscope.model.syntax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import cufscope.model.Programs;
import cufscope.model.facts.Analysis;
import cufscope.model.facts.Diagnostic;
import cufscope.model.facts.Kernel;
import cufscope.model.facts.NameCase;
import cufscope.model.facts.ScopeFact;
import cufscope.model.facts.Severity;
import cufscope.model.facts.SymbolFact;
import cufscope.model.options.Options;
import cufscope.model.source.Includes;
import cufscope.model.source.Prescanner;
import cufscope.model.source.SourceText;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SyntaxTreeTest {
    private static SyntaxTree parse(String name, String text) {
        return SyntaxTree.parse(
                Prescanner.scan(new SourceText(Path.of(name), name, text), Options.NONE, Includes.NONE));
    }

    private static String grouped(Expr expr, SyntaxTree tree) {
        return switch (expr) {
            case Expr.Binary binary ->
                "(" + grouped(binary.left(), tree) + binary.operator() + grouped(binary.right(), tree) + ")";
            case Expr.Unary unary -> "(" + unary.operator() + grouped(unary.operand(), tree) + ")";
            default -> tree.text(expr);
        };
    }

    @Test
    void readsTheLanguageInFreeForm() {
        SyntaxTree tree = parse("free.f90", Programs.resource("syntax/free.f90"));
        assertThat(tree.errors()).isEmpty();
        assertThat(tree.units())
                .extracting(unit -> unit.header().kind())
                .containsExactly(Header.Kind.MODULE, Header.Kind.SUBMODULE, Header.Kind.BLOCK_DATA);
    }

    @Test
    void readsFixedFormWhereBlanksMeanNothing() {
        Analysis analysis = Programs.analyze(Map.of("a.f", Programs.resource("syntax/fixed.f")), "a.f", Options.NONE);
        assertThat(analysis.diagnostics()).isEmpty();
        assertThat(analysis.symbols())
                .extracting(symbol -> NameCase.folded(symbol.name()), SymbolFact::bytes)
                .containsExactly(
                        tuple("r", 8L),
                        tuple("n", 4L),
                        tuple("area", 8L),
                        tuple("d1", 8L),
                        tuple("e2", 24L),
                        tuple("w", 80L),
                        tuple("key", 2L),
                        tuple("i", 4L),
                        tuple("do20j", 8L));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            -a**b**c + d*e          | ((-(a**(b**c)))+(d*e))
            a - b - c               | ((a-b)-c)
            .not. a .eq. b .or. c   | ((.not.(a==b)).or.c)
            1.eq.n .and. 2.e0>x     | ((1==n).and.(2.e0>x))
            a // b .cross. c * -d   | ((a//b).cross.(c*(-d)))
            """)
    void groupsByPrecedence(String expression, String expected) {
        SyntaxTree tree = parse("a.f90", "x = " + expression + "\nend");
        assertThat(grouped(((Action.Assignment) tree.units().getFirst().body().getFirst()).value(), tree))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "x = (1 +",
                "real :: 3x",
                "do i = 1\nend do",
                "if (a b) then\nend if",
                "call k<<<1, 2(a)",
                "x = 'open",
                "@"
            })
    void anErrorCostsOneStatement(String broken) {
        Analysis analysis =
                Programs.analyze("subroutine s\nreal, device :: a(4)\n" + broken + "\na = 0\nend\nsubroutine t\nend\n");
        assertThat(Programs.problems(analysis)).containsExactly("3 syntax-error");
        assertThat(analysis.files().getFirst().unparsed()).isEqualTo(1);
        assertThat(analysis.transfers()).hasSize(1);
        assertThat(analysis.scopes()).extracting(ScopeFact::name).containsExactly("s", "t");
    }

    @Test
    void aSubprogramSurvivesItsUnreadableHeading() {
        Analysis analysis = Programs.analyze(
                "module m\ncontains\nON_GPU subroutine k(a)\nreal, shared :: s(4)\nend subroutine\nsubroutine j(a,\nend\nend module\n");
        assertThat(Programs.problems(analysis)).containsExactly("3 syntax-error", "6 syntax-error");
        assertThat(analysis.scopes()).extracting(ScopeFact::name).containsExactly("m", "k", "j");
    }

    @Test
    void aContinuationMaySwallowTheBlankAfterAKeyword() {
        Analysis analysis = Programs.analyze("attributes(global) subroutine&\n &k()\nend\n");
        assertThat(analysis.kernels()).extracting(Kernel::name).containsExactly("k");
    }

    @Test
    void aMacroThatIsNotFortranIsOneWarningAtItsDefinition() {
        Analysis analysis =
                Programs.analyze("#define MAKE(x) allocate(x) NEWLINE call note()\nMAKE(a)\nMAKE(b)\nend\n");
        assertThat(analysis.diagnostics())
                .extracting(Diagnostic::severity, problem -> problem.location().line())
                .containsExactly(tuple(Severity.WARNING, 1));
        assertThat(analysis.files().getFirst().unparsed()).isEqualTo(2);
    }

    @Test
    void whatAMissingHeaderMayExplainIsNoError() {
        Analysis analysis = Programs.analyze("subroutine s\n#include \"solver.h\"\nCHECK(a)\nend\n");
        assertThat(analysis.diagnostics())
                .extracting(Diagnostic::code, Diagnostic::severity)
                .containsExactly(tuple("missing-include", Severity.NOTE), tuple("syntax-error", Severity.NOTE));
    }

    @Test
    void aBozConstantMayHaveItsLetterLast() {
        Analysis analysis = Programs.analyze("integer, parameter :: n = '1f'x\ninteger(1) :: a(n)\nend\n");
        assertThat(Programs.symbol(analysis, "a").bytes()).isEqualTo(31L);
    }

    @Test
    void keepsLabelsNamesAndJumps() {
        List<Statement> body = parse("a.f90", """
                outer: do 10 i = 1, 2
                  cycle outer
                10 end do outer
                if (x) 20, 10, 20
                read (*, *, end=20, err=30) x
                call s(x, *30)
                20 format (i3)
                30 end
                """).units().getFirst().body();
        Action.Construct loop = (Action.Construct) body.getFirst();
        assertThat(loop.name()).isEqualTo("outer");
        assertThat(loop.branches().getFirst().body())
                .satisfiesExactly(
                        cycle -> assertThat(((Action.Cycle) cycle).construct()).isEqualTo("outer"),
                        label -> assertThat(((Action.Label) label).number()).isEqualTo(10));
        assertThat(body.subList(1, 4))
                .map(statement -> ((Action) statement).labels())
                .containsExactly(List.of(20, 10, 20), List.of(20, 30), List.of(30));
        assertThat(body.subList(4, body.size()))
                .map(label -> ((Action.Label) label).number())
                .containsExactly(30);
    }
}
