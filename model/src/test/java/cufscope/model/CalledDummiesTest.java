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
        assertThat(messages("a.cuf")).singleElement().asString().contains("procedure");
        assertThat(messages("a.cuf")).isEqualTo(messages("z.cuf"));
    }

    private static List<String> messages(String user) throws UnreadableInputException {
        SourceFiles files = SourceFiles.inMemory(
                Map.of(Programs.FOLDER.resolve("m.cuf"), MODULE, Programs.FOLDER.resolve(user), USER));
        Analysis analysis = new Analyzer(files, Programs.FOLDER, Detail.DIAGNOSTICS, 1)
                .analyze(List.of(Path.of(".")), Options.NONE, Progress.NONE);
        return analysis.diagnostics().stream().map(each -> each.message()).toList();
    }
}
