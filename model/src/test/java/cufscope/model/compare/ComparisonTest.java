package cufscope.model.compare;

import static org.assertj.core.api.Assertions.assertThat;

import cufscope.model.Analyzer;
import cufscope.model.Detail;
import cufscope.model.compare.Change.Row;
import cufscope.model.facts.Analysis;
import cufscope.model.options.MemoryMode;
import cufscope.model.options.Options;
import cufscope.model.options.Profile;
import cufscope.model.options.Rule;
import cufscope.model.project.Progress;
import cufscope.model.project.UnreadableInputException;
import cufscope.model.source.SourceFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ComparisonTest {
    private static final String PROGRAM = """
            subroutine s()
              real, allocatable :: a(:)
              real, pointer :: p(:)
              real, device :: d(4)
              real :: h(4)
              d = h
            end subroutine
            """;
    private static final Options MANAGED = Options.NONE.withMemory(MemoryMode.MANAGED);

    @Test
    void aMemoryModeChangesOnlyWhatItReaches() throws UnreadableInputException {
        Comparison comparison =
                Comparison.of(analyze("a.cuf", PROGRAM, Options.NONE), analyze("a.cuf", PROGRAM, MANAGED));

        assertThat(comparison.settings()).containsExactly(new Row("memory mode", "separate", "managed"));
        assertThat(comparison.changes()).extracting(Change::subject).containsExactly("s::a", "s::p");
        Change first = comparison.changes().getFirst();
        assertThat(first.rows())
                .contains(new Row("attribute", "none", "managed"))
                .noneMatch(row -> row.aspect().equals("type"));
        assertThat(first.because()).contains("The memory mode changes from separate to managed.");
    }

    @Test
    void peopleReadWordsWhereProgramsReadCodes() throws UnreadableInputException {
        String plain = "subroutine s()\nreal, allocatable :: a(:)\nallocate(a(4))\nend\n";
        String moved = plain.replace("real,", "real, device,");

        List<Row> rows =
                Comparison.of(analyze("a.cuf", plain, Options.NONE), analyze("a.cuf", moved, Options.NONE))
                        .changes()
                        .stream()
                        .flatMap(change -> change.rows().stream())
                        .toList();

        assertThat(rows)
                .contains(
                        new Row("allocator", "default", "device", new Row("allocator", "0", "2")),
                        new Row("origin", "no attribute", "as declared", new Row("origin", "none", "written")));
    }

    @Test
    void aProfileChangeNamesTheOneRuleBehindIt() throws UnreadableInputException {
        Comparison comparison = Comparison.of(
                analyze("a.cuf", PROGRAM, MANAGED), analyze("a.cuf", PROGRAM, MANAGED.withProfile(Profile.FLANG_22)));

        assertThat(comparison.changes()).singleElement().satisfies(change -> {
            assertThat(change.subject()).isEqualTo("s::p");
            assertThat(change.because())
                    .filteredOn(sentence -> sentence.startsWith("Under flang next, not flang 22"))
                    .singleElement()
                    .asString()
                    .endsWith(Rule.MANAGED_MODE_COVERS_POINTERS_AND_COMPONENTS.statement());
        });
    }

    @Test
    void aProblemThatOneProfileHasNamesItsRule() throws UnreadableInputException {
        String program = """
                module m
                  real, managed, pointer :: p(:)
                contains
                  subroutine plain()
                  end subroutine
                  attributes(host, device) subroutine both()
                    call plain()
                  end subroutine
                end module
                """;

        Comparison comparison = Comparison.of(
                analyze("a.cuf", program, Options.NONE),
                analyze("a.cuf", program, Options.NONE.withProfile(Profile.FLANG_22)));

        assertThat(comparison.changes())
                .flatExtracting(Change::because)
                .contains(
                        "Under flang 22, not flang next: " + Rule.MANAGED_POINTER_ARRAYS_REFUSED.statement(),
                        "Under flang 22, not flang next: " + Rule.HOST_DEVICE_CALLS_CHECKED.statement());
    }

    @Test
    void aRuleIsNotBlamedForWhatTheModeDoesUnderBothProfiles() throws UnreadableInputException {
        Comparison comparison = Comparison.of(
                analyze("a.cuf", PROGRAM, Options.NONE),
                analyze("a.cuf", PROGRAM, MANAGED.withProfile(Profile.FLANG_22)));

        assertThat(comparison.changes())
                .singleElement()
                .satisfies(change -> assertThat(change.because())
                        .contains("The memory mode changes from separate to managed.")
                        .noneMatch(sentence -> sentence.startsWith("Under")));
    }

    @Test
    void movedLinesAndFilesAreNoChange() throws UnreadableInputException {
        String edited = "! moved down\n" + PROGRAM.replace("d = h", "d = h\n  h = d");

        Comparison comparison =
                Comparison.of(analyze("old/a.cuf", PROGRAM, Options.NONE), analyze("new/b.cuf", edited, Options.NONE));

        assertThat(comparison.changes()).singleElement().satisfies(change -> {
            assertThat(change.rows()).contains(new Row("direction", null, "device to host"));
            assertThat(change.because()).contains("The sources differ.");
        });
    }

    private static Analysis analyze(String name, String text, Options options) throws UnreadableInputException {
        Path folder = Path.of("/project").toAbsolutePath();
        Path file = folder.resolve(name);
        return new Analyzer(SourceFiles.inMemory(Map.of(file, text)), folder, Detail.FACTS)
                .analyze(List.of(file), options, Progress.NONE);
    }
}
