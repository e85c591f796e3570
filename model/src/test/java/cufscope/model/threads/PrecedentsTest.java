package cufscope.model.threads;

import static org.assertj.core.api.Assertions.assertThat;

import cufscope.model.Analyzer;
import cufscope.model.Detail;
import cufscope.model.Programs;
import cufscope.model.facts.Analysis;
import cufscope.model.facts.Examination;
import cufscope.model.options.Options;
import cufscope.model.project.Progress;
import cufscope.model.project.UnreadableInputException;
import cufscope.model.source.SourceFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PrecedentsTest {
    private static final String PROGRAM = """
            module kernels
            contains
              attributes(global) subroutine clear(a)
                real :: a(:)
                a(threadIdx%x + blockDim%x * (blockIdx%x - 1)) = 0
              end subroutine
            end module
            program main
              use kernels
              real, device, allocatable :: a(:)
              read *, n
              if (n < 0) stop
              allocate(a(n))
              call clear<<<(n + 63) / 64, 64>>>(a)
              print *, 'done'
            end program
            """;

    private final Map<Path, String> files = new ConcurrentHashMap<>();
    private final Analyzer kept = new Analyzer(SourceFiles.inMemory(files), Programs.FOLDER, Detail.REFERENCES);

    @Test
    void anEditThatBearsOnNoLaunchHasNoneExaminedAgain() throws UnreadableInputException {
        Examination first = launch(analyse(PROGRAM));
        assertThat(launch(analyse(PROGRAM.replace("'done'", "'ended'")))).isSameAs(first);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            (n + 63) / 64  | n / 64
            a(n)           | a(n + 64)
            n < 0          | mod(n, 64) /= 0
            read *, n      | n = 128
            a(threadIdx%x  | a(2 * threadIdx%x
            call clear     | continue; call clear
            read *, n      | read *, N
            """)
    void anEditThatBearsOnItGivesWhatAFreshAnalysisDoes(String old, String now) throws UnreadableInputException {
        Analysis before = analyse(PROGRAM);
        String edited = PROGRAM.replace(old, now);
        assertThat(analyse(edited)).isNotEqualTo(before).isEqualTo(Programs.analyze(edited));
    }

    private Analysis analyse(String text) throws UnreadableInputException {
        files.put(Programs.FOLDER.resolve("main.cuf"), text);
        return kept.analyze(List.of(Path.of("main.cuf")), Options.NONE, Progress.NONE);
    }

    private static Examination launch(Analysis analysis) {
        return analysis.forecast().interiors().getFirst().examinations().getFirst();
    }
}
