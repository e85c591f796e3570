package cufscope.app.report;

import static cufscope.app.Run.cufscope;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import cufscope.resources.Resources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** People see names as they are declared. Programs, and all matching, see no difference. */
class NameCaseTest {
    private static final String PROGRAM = """
            module FluxMod
              type :: GridBox
                real, device, allocatable :: Rho(:)
              end type
              integer :: Nx
            contains
              attributes(global) subroutine computeFlux(Q, dT)
                real :: q(NX), DT
                q(threadIdx%x) = dt
              end subroutine
            end module
            program WaveRun
              use fluxmod
              type(gridbox) :: theBox
              real :: hostStep
              read *, nx
              allocate(THEBOX%rho(nx))
              call COMPUTEFLUX<<<1, 32>>>(thebox%rho, hoststep)
            end program
            """;
    private static final Pattern WORD = Pattern.compile("(?m)^#.*|'[^'\\n]*'|\"[^\"\\n]*\"|\\b([a-z]\\w*)");

    /** Their values are sentences, or pieces of the source as it is written. */
    private static final Set<String> TEXTS = Set.of(
            "message",
            "text",
            "title",
            "explanation",
            "rule",
            "failure",
            "mismatch",
            "notExamined",
            "guards",
            "stream",
            "event",
            "handle",
            "async",
            "actual");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"text", "html"})
    void reportsSpellNamesAsDeclared(String format) throws IOException {
        assertThat(cufscope("report", "--format", format, write(PROGRAM)).out())
                .contains("computeFlux", "FluxMod", "WaveRun", "GridBox", "theBox%Rho", "4*Nx")
                .doesNotContain("computeflux ", "4*nx");
    }

    @Test
    void messagesSpellNamesAsDeclared() throws IOException {
        assertThat(cufscope("check", write(PROGRAM)).out()).contains("dummy 'DT' of kernel 'computeFlux'");
    }

    @Test
    void aNameIsFoundInAnyCase() throws IOException {
        Path file = write(PROGRAM);

        JsonNode report = cufscope(
                        "report", "--format", "json", "--assume", "fluxMOD::NX=8", "--entry", "waverun", file)
                .json();
        assertThat(report.at("/allocations/0/bytes").asInt()).isEqualTo(32);
        assertThat(report.at("/unknowns/0/name").asText()).isEqualTo("nx");
        assertThat(cufscope("uses", "--format", "json", "THEBOX%RHO", file)
                        .json()
                        .at("/symbols/0/name")
                        .asText())
                .isEqualTo("waverun::thebox%rho");
        assertThat(cufscope("uses", "nx", file).out()).startsWith("FluxMod::Nx");
    }

    @Test
    void aChangeOfCaseIsNoDifference() throws IOException {
        Path before = folder.resolve("before.cufscope");
        Path after = folder.resolve("after.cufscope");
        cufscope("bundle", "-o", before, write(PROGRAM.toLowerCase(Locale.ROOT)));
        cufscope("bundle", "-o", after, write(PROGRAM));

        assertThat(cufscope("diff", "--format", "json", before, after).json().get("changes"))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "heat.cuf",
                "kinds.cuf",
                "membrane.F90",
                "particles.cuf",
                "pitfalls.cuf",
                "swarm.cuf",
                "waves.cuf"
            })
    void jsonIsTheSameInAnyCase(String example) throws IOException {
        String source = Resources.text("examples/" + example);

        assertThat(values(recased(source), "--openacc")).containsExactlyElementsOf(values(source, "--openacc"));
    }

    @Test
    void aRecordingIsJoinedAlikeInAnyCase() throws IOException {
        String recording =
                "--run=" + Path.of("../resources/src/main/resources/cufscope/resources/recordings/dye.cufrun");
        // Neither is the very text that was run.
        String source = Resources.text("examples/dye.cuf") + "\n";

        assertThat(values(recased(source), recording))
                .containsExactlyElementsOf(values(source, recording))
                .anyMatch(value -> value.startsWith("/run/sites/"));
    }

    private static String recased(String source) {
        Random random = new Random(1);
        return WORD.matcher(source)
                .replaceAll(word -> Matcher.quoteReplacement(
                        word.group(1) != null && random.nextBoolean()
                                ? word.group().toUpperCase(Locale.ROOT)
                                : word.group()));
    }

    private List<String> values(String source, String option) throws IOException {
        List<String> values = new ArrayList<>();
        flatten(cufscope("report", "--format", "json", option, write(source)).json(), "", "", values);
        return values;
    }

    private static void flatten(JsonNode node, String path, String key, List<String> values) {
        if (node.isObject()) {
            node.properties()
                    .forEach(each -> flatten(each.getValue(), path + "/" + each.getKey(), each.getKey(), values));
        } else if (node.isArray()) {
            node.forEach(each -> flatten(each, path, key, values));
        } else {
            // A recorded transfer is named by its statement, and a library call's data by its actual.
            boolean written = TEXTS.contains(key) || path.equals("/run/sites/name") || path.endsWith("/data/argument");
            values.add(path + " " + (written ? node.asText().toLowerCase(Locale.ROOT) : node.asText()));
        }
    }

    private Path write(String source) throws IOException {
        return Files.writeString(folder.resolve("dye.cuf"), source);
    }
}
