package cufscope.app.report;

import static cufscope.app.Run.cufscope;
import static org.assertj.core.api.Assertions.assertThat;

import cufscope.app.Sample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HtmlHeaderTest {
    @TempDir
    Path folder;

    @Test
    void namesTheProgramAndItsMacros() throws IOException {
        Path source = Files.writeString(folder.resolve("a.CUF"), """
                program WaveRun
                #if defined(FAST) || defined(SAFE)
                #endif
                end program
                """);

        assertThat(cufscope("report", "--format", "html", "-DFAST", "-DTAG=<b>", "--openacc", source)
                        .out())
                .contains("<title>WaveRun · cufscope report</title>", "<h1>WaveRun</h1>")
                .containsSubsequence(
                        "Macros given",
                        "-DFAST -DTAG=&lt;b&gt;",
                        "Tested and defined",
                        "FAST",
                        "not defined",
                        "SAFE",
                        "OpenACC");
    }

    @Test
    void aLibraryGoesByItsFiles() throws IOException {
        Path source = Files.writeString(folder.resolve("a&b.cuf"), "module m\nend module\n");

        assertThat(cufscope("report", "--format", "html", source).out())
                .contains("<title>a&amp;b.cuf · cufscope report</title>", "<h1>a&amp;b.cuf</h1>");
    }

    @Test
    void theContentsLeadToEverySectionInOrder() throws IOException {
        String page =
                cufscope("report", "--format", "html", Sample.heat(folder)).out();

        assertThat(all("<a href=\"#([^\"]+)\">", page))
                .contains("problems", "kernels", "one-step")
                .doesNotHaveDuplicates()
                .isEqualTo(all("<section id=\"([^\"]+)\">", page));
    }

    private static List<String> all(String pattern, String page) {
        return Pattern.compile(pattern)
                .matcher(page)
                .results()
                .map(found -> found.group(1))
                .toList();
    }
}
