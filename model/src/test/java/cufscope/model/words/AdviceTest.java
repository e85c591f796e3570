package cufscope.model.words;

import static org.assertj.core.api.Assertions.assertThat;

import cufscope.model.Programs;
import cufscope.model.facts.Diagnostic;
import cufscope.model.facts.Medium;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Advice names a setting as its reader can reach it. */
class AdviceTest {
    private static final String FLAG = "(?s).* (--[a-z]|-[IU]\\b|-D ).*";

    /** A slash parts the lines of a source. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            use absent/end | with -I | under Macros and options | to 'includeFolders' in cufscope.json
            include 'absent.h'/end | with -I | under Macros and options | to 'includeFolders'
            real a(9)/!$acc kernels/a = 0/!$acc end kernels/end | on --openacc | tick 'OpenACC' under Macros | add 'openacc' to 'features'
            module m/contains/subroutine s(x)/real(8), device :: x(4)/end/end/use m/real, device :: y(4)/call s(y)/end | --real8 | tick 'Default REAL of 8 bytes' | add 'real8'
            module m/contains/subroutine s(x)/real, managed :: x(:)/end/end/use m/real, allocatable :: y(:)/call s(y)/end | --mem managed | set Memory to managed | set 'memory' to 'managed'
            module m/#ifdef X/integer i/#endif/end/use m, only: i/end | with -D and -U | under Macros and options | under 'macros'
            module m/#ifdef GPU/real, device :: d(4)/#endif/end | try -DGPU | try -DGPU under Macros and options | try -DGPU under 'macros'
            """)
    void namesTheFlagTheControlOrTheKey(String source, String flag, String control, String key) {
        List<Diagnostic> found = Programs.analyze(source.replace('/', '\n')).diagnostics();

        assertThat(found).anySatisfy(problem -> {
            assertThat(problem.message()).contains(flag);
            assertThat(Summary.of(problem)).contains(control).doesNotMatch(FLAG);
            assertThat(problem.content().text(Medium.EDITOR)).contains(key).doesNotMatch(FLAG);
        });
    }
}
