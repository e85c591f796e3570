package cufscope.views.navigate;

import static org.assertj.core.api.Assertions.assertThat;

import cufscope.model.index.Index;
import cufscope.model.options.Options;
import cufscope.model.words.Words;
import cufscope.views.Programs;
import cufscope.views.workspace.Input;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProjectSearchTest {
    private static final Index PROGRAM = Programs.of(
            new Input.Scratch(
                    "p",
                    Map.of(
                            "a.F90", "module a\n! \u0130 Flux flux\n#ifdef NEVER\nreal :: flux_x\n#endif\nend",
                            "b.f90", "real :: influx, FLUX\nend ! a(*)")),
            Options.NONE);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            flux | false | false | a.F90:2:5 a.F90:4:9 b.f90:1:11
            flux | true  | false | a.F90:2:10 a.F90:4:9 b.f90:1:11
            flux | false | true  | a.F90:2:5 b.f90:1:17
            a(*) | false | false | b.f90:2:7
            end  | false | true  | a.F90:6:1 b.f90:2:1
            """)
    void findsEachLineOnceByFile(String text, boolean matchCase, boolean wholeWord, String places) {
        assertThat(new ProjectSearch(text, matchCase, wholeWord).in(PROGRAM).hits())
                .extracting(hit -> Words.place(hit.place()) + ":" + hit.place().column())
                .containsExactly(places.split(" "));
    }

    @Test
    void tooManyAreCountedAndSaidToBeCut() {
        PlaceList found = new ProjectSearch("x", false, false).in(Programs.of("! x\n".repeat(6_000) + "end\n"));
        assertThat(found.hits()).hasSize(PlaceList.MOST);
        assertThat(found.tally()).isEqualTo("the first 5,000 of 6,000");
    }
}
