package cufscope.model;

import static org.assertj.core.api.Assertions.assertThat;

import cufscope.model.facts.Analysis;
import cufscope.model.options.Options;
import cufscope.model.project.Progress;
import cufscope.model.project.UnreadableInputException;
import cufscope.model.source.SourceFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CalledDummiesTest {
    private static final String MODULE = """
            module solver
            contains
              subroutine solve(a, f, n)
                real, device :: a(4)
                if (n > 0) x = f(1.0)
                block
                  real :: n(2)
                  n(1) = 0
                end block
              end subroutine
            end module
            """;
    private static final String USER = """
            use solver
            real, device :: a(4), b(4)
            call solve(a, b, 1)
            end
            """;

    @Test
    void aUserSeesTheSameDummiesWhetherItIsResolvedFirstOrLast() throws UnreadableInputException {
        assertThat(messages(MODULE, "a.cuf")).singleElement().asString().contains("procedure");
        assertThat(messages(MODULE, "a.cuf")).isEqualTo(messages(MODULE, "z.cuf"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"real, intent(in) :: f; x = f(1.0)", "if (n > 0) then; real :: f(2); x = f(1); end if"})
    void soItDoesInHalfTypedCode(String use) throws UnreadableInputException {
        String module = MODULE.replace("if (n > 0) x = f(1.0)", use);
        assertThat(messages(module, "a.cuf")).containsExactlyInAnyOrderElementsOf(messages(module, "z.cuf"));
    }

    private static List<String> messages(String module, String user) throws UnreadableInputException {
        SourceFiles files = SourceFiles.inMemory(
                Map.of(Programs.FOLDER.resolve("m.cuf"), module, Programs.FOLDER.resolve(user), USER));
        Analysis analysis = new Analyzer(files, Programs.FOLDER, Detail.DIAGNOSTICS, 1)
                .analyze(List.of(Path.of(".")), Options.NONE, Progress.NONE);
        return analysis.diagnostics().stream().map(each -> each.message()).toList();
    }
}
