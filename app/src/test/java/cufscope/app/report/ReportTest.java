package cufscope.app.report;

import static cufscope.app.Run.cufscope;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import cufscope.app.Run;
import cufscope.app.Sample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReportTest {
    private static final String FAULTY = """
            module m
            contains
              attributes(global) subroutine k(n)
                integer :: n
              end subroutine
            end module
            program p
              use m
              integer :: count
            \tcall k<<<1, 1>>>(count)
            end program
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"text", "html"})
    void anAllocatorIsNamedInWords(String format) throws IOException {
        Path source = Files.writeString(folder.resolve("a.cuf"), """
                real, allocatable, device :: d(:)
                real, allocatable, pinned :: p(:)
                allocate(d(4), p(4))
                end
                """);

        assertThat(cufscope("report", "--format", format, source).out())
                .contains("device allocator", "pinned allocator")
                .doesNotContainPattern("allocator \\d");
    }

    @ParameterizedTest
    @ValueSource(strings = {"text", "html"})
    void aBundleWithoutSourcesNamesItsRowsByTheirVariables(String format) throws IOException {
        Path source = Files.writeString(folder.resolve("a.cuf"), """
                module m
                contains
                  attributes(global) subroutine k(x)
                    real :: x(4)
                  end subroutine
                end module
                use m
                real :: h(8)
                real, device :: d(8)
                d(1:8) = h(1:8)
                call k<<<2 - 1, 4>>>(d(1:4))
                end
                """);
        Path bundle = folder.resolve("a.cufscope");
        cufscope("bundle", "-o", bundle, source);

        assertThat(cufscope("report", "--format", format, bundle).out())
                .contains("d = h", "part of d")
                .doesNotContain("(source withheld)");
    }

    @Test
    void jsonHasThePublishedKeys() throws IOException {
        JsonNode report = cufscope("report", "--format", "json", "--profile", "flang-22", Sample.heat(folder))
                .json();

        assertThat(report.get("format").intValue()).isEqualTo(1);
        assertThat(values(report.at("/files/0"), "form lines unparsed")).isEqualTo("free 48 0");
        assertThat(values(named(report, "symbols", "u"), "scope line uniqueName attribute origin storage bytes"))
                .isEqualTo("heat 10 _QMheatEu device written global 512");
        assertThat(named(report, "symbols", "u").at("/reasons/0").fieldNames())
                .toIterable()
                .contains("text", "file", "line");
        assertThat(named(report, "symbols", "value").has("uniqueName")).isFalse();
        JsonNode kernel = named(report, "kernels", "relax");
        assertThat(values(kernel, "kind defined line uniqueName entryName")).isEqualTo("global true 14 relax relax");
        assertThat(kernel.get("parameters").findValuesAsText("offset")).containsExactly("0", "8", "16");
        assertThat(values(report.at("/launches/0"), "line kernel")).isEqualTo("37 relax");
        assertThat(report.at("/launches/0/arguments").findValuesAsText("firType"))
                .containsExactly("!fir.box<!fir.array<?x?xf32>>", "i32", "!fir.ref<f32>");
        assertThat(values(report.at("/transfers/0"), "line kind bytes")).isEqualTo("35 host_device 512");
        assertThat(values(report.at("/allocations/0"), "line object space allocator"))
                .isEqualTo("34 u device 2");
        assertThat(values(report.at("/allocations/1"), "object space allocator"))
                .isEqualTo("history host 0");
        assertThat(values(report.at("/contiguityChecks/0"), "line outcome")).isEqualTo("38 aborts");
        assertThat(report.get("diagnostics").findValuesAsText("code")).contains("bindc-descriptor");
    }

    @Test
    void theSameInputGivesTheSameBytes() throws IOException {
        Path heat = Sample.heat(folder);

        assertThat(cufscope("report", "--format", "json", heat))
                .isEqualTo(cufscope("report", "--format", "json", heat));
    }

    @Test
    void textTellsEverySectionWithoutColour() throws IOException {
        assertThat(cufscope("report", Sample.heat(folder)).out())
                .containsSubsequence("1 kernel, 1 launch", "Memory", "GPU constant memory", "Kernels", "4 B at 8")
                .containsSubsequence("threads = 16", "Transfers", "host to device", "Allocations", "aborts", "Problems")
                .doesNotContain("\033");
    }

    @Test
    void htmlKeepsUsersTextAsText() throws IOException {
        Path heat = Sample.heat(folder.resolve("<img src=x onerror=\"go()\">&"));

        assertThat(cufscope("report", "--format", "html", heat).out())
                .contains("&lt;img src=x onerror=&quot;go()&quot;&gt;&amp;", "relax&lt;&lt;&lt;")
                .contains("listDirectedOutputLineLengthLimit", "base_addr", "Predicted: no GPU was asked.")
                .doesNotContain("<img", "<script", "<link", "http://", "https://");
    }

    @Test
    void htmlSizesAnAllocatableByItsLargestAllocate() throws IOException {
        Path file = Files.writeString(
                folder.resolve("a.cuf"),
                "real, device, allocatable :: a(:)\nallocate(a(25))\ndeallocate(a)\nallocate(a(175))\nend\n");

        assertThat(cufscope("report", "--format", "html", file).out())
                .contains("<code>a</code><small>700")
                .doesNotContain("sized at run time");
    }

    @Test
    void checkPointsAtTheColumnAndFailsOnAnError() throws IOException {
        Path file = Files.writeString(folder.resolve("a.cuf"), FAULTY);

        Run run = cufscope("check", file);

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out())
                .contains("a.cuf:10:19: error: ", "[missing-value]", "1 error in 1 file.")
                .contains("   10 | \tcall k<<<1, 1>>>(count)\n      | \t                 ^~~~~\n")
                .contains("a.cuf:9:14: note: ");
        assertThat(cufscope("check", "--disable", "missing-value", file).status())
                .isZero();
        assertThat(cufscope("report", file).status()).isZero();
    }

    @Test
    void sarifLinksResultsToRulesAndEscapesPaths() throws IOException {
        Path file = Files.writeString(folder.resolve("a b.cuf"), FAULTY);

        JsonNode run = cufscope("check", "--format", "sarif", file).json().at("/runs/0");

        assertThat(values(run.at("/results/0"), "ruleId ruleIndex level")).isEqualTo("missing-value 0 error");
        assertThat(run.at("/tool/driver/rules/0/id").asText()).isEqualTo("missing-value");
        JsonNode place = run.at("/results/0/locations/0/physicalLocation");
        assertThat(place.at("/artifactLocation/uri").asText()).endsWith("/a%20b.cuf");
        assertThat(values(place.get("region"), "startLine startColumn endColumn"))
                .isEqualTo("10 19 24");
    }

    @Test
    void sarifDescribesRulesDoublesBracesAndKeepsPathsRelative() throws IOException {
        Path file = Files.writeString(folder.resolve("a.CUF"), "#error use {0} here\nend\n");
        Path relative = Path.of("").toAbsolutePath().relativize(file);

        JsonNode run = cufscope("check", "--format", "sarif", relative).json().at("/runs/0");

        assertThat(run.at("/results/0/message/text").asText()).contains("use {{0}} here");
        assertThat(run.at("/results/0/locations/0/physicalLocation/artifactLocation/uri")
                        .asText())
                .isEqualTo(relative.toString().replace('\\', '/'));
        assertThat(run.at("/tool/driver/rules/0/help/text").asText())
                .startsWith(run.at("/tool/driver/rules/0/fullDescription/text").textValue());
    }

    @Test
    void aControlCharacterInAnExcerptIsAQuestionMark() throws IOException {
        Path file = Files.writeString(folder.resolve("a.cuf"), FAULTY.replace("(count)", "(count) ! \033[2J"));

        assertThat(cufscope("check", file).out()).contains("! ?[2J");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "check",
                "check --format json",
                "check --format sarif",
                "report",
                "report --format json",
                "report --format html",
                "uses d",
                "uses --format json d"
            })
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "needs control characters in a file's name")
    void controlCharactersReachNoOutput(String command) throws IOException {
        Files.writeString(folder.resolve("a\033[2J.CUF"), """
                #error ~
                #include "~"
                program p
                  real, device :: d(len('~'))
                  do i = 1, len('~')
                    d = len('~')
                    call other(d, '~')
                  end do
                end
                """.replace("~", "x\033[2J\007\177\u009by"));

        Run run = cufscope(Stream.concat(Stream.of(command.split(" ", -1)), Stream.of(folder))
                .toArray());

        assertThat(run.out()).contains("2J");
        assertThat(run.out() + run.err()).doesNotContainPattern("[\\p{Cc}&&[^\\n\\t\\r]]");
    }

    @Test
    void aMissingFileIsBadInput() {
        Run run = cufscope("report", folder.resolve("absent.cuf"));

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("absent.cuf").hasLineCount(1);
    }

    @Test
    void diffShowsOnlyWhatChanges() throws IOException {
        Path heat = Sample.heat(folder);

        Run run = cufscope("diff", "--exit-code", "--against", "--profile flang-22", heat);

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out())
                .contains("kernel relax", "!fir.box<!fir.array<?x?xf32>>", "by its base address")
                .doesNotContain("heat::rate");
        assertThat(cufscope("diff", "--exit-code", "--against", "-DUNUSED", heat)
                        .status())
                .isZero();
        assertThat(cufscope("diff", "--format", "json", "--against", "-D CLEAR", heat)
                        .json()
                        .findParents("topic"))
                .map(change -> values(change, "topic subject"))
                .containsExactly("kernel main loop 1", "problem cuda-hidden-by-macro");
    }

    private static JsonNode named(JsonNode report, String list, String name) {
        return report.get(list)
                .valueStream()
                .filter(element -> element.get("name").asText().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private static String values(JsonNode object, String keys) {
        return String.join(
                " ",
                List.of(keys.split(" ")).stream()
                        .map(key -> object.get(key).asText())
                        .toList());
    }
}
