package cufscope.model.explain;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class ExplanationsTest {
    private static final Path PAGES = Path.of("src/main/resources/cufscope/model/explain");
    private static final Path MANUAL = Path.of("../docs/checks.md");
    private static final String HEAD = """
            # Checks

            An *error* is wrong under every compiler. What only some compilers refuse is a *warning* that names them.
            A rule that a file's own compiler lacks is silent, unless [`--portability`](profiles.md#portability) is given.
            Nothing is reported about a name whose declaration is unknown. `cufscope explain NAME` prints one entry of this page.

            | To switch a check off | Write |
            |---|---|
            | For one run | `--disable NAME` |
            | For a project | `"disabledChecks": ["NAME"]` in the [project file](projects.md#the-project-file) |
            | For one statement | `! cufscope: ignore NAME[, NAME]` on its first line, or alone on the line above |

            Each example is a complete file; a first line `! options: ...` gives the options that it needs. Of the compilers
            named, only flang 22 has been run on them.

            [Order](order.md) says how waits, twins and allocations are followed, [Threads](threads.md) how kernels are, [Directives](directives.md) how mapped data is, and [Libraries](libraries.md) what is known of a routine.
            The checks named `recorded-*` read a [recording](recording.md), and report only with `check --run`. Their examples have not been run.

            <!-- Made from model/src/main/resources/cufscope/model/explain by:
                 mvn -pl model test -Dtest=ExplanationsTest -Dcufscope.update=true -->

            | Check | Finds |
            |---|---|
            """;

    @Test
    void theIndexListsEveryPage() {
        List<String> pages =
                Explanations.all().stream().map(check -> check.code() + ".md").toList();
        assertThat(PAGES.toFile().list((folder, name) -> name.endsWith(".md")))
                .containsExactlyInAnyOrderElementsOf(pages);
    }

    @Test
    void aPageSplitsIntoItsParts() {
        Explanation check = Explanations.of("missing-value").orElseThrow();
        assertThat(check.summary()).isEqualTo("A host scalar is passed to a kernel dummy that lacks VALUE");
        assertThat(check.text().lines()).hasSize(3);
        assertThat(check.wrong()).startsWith("module").endsWith("end program\n").doesNotContain("value");
        assertThat(check.right()).contains("real, value :: x").doesNotContain("```");
    }

    @Test
    void otherNamesHaveNoExplanation() {
        assertThat(Explanations.of("missing-valve")).isEmpty();
        assertThat(Explanations.of("../explain/missing-value")).isEmpty();
    }

    @Test
    void theManualHoldsTheSameTexts() throws IOException {
        if (Boolean.getBoolean("cufscope.update")) {
            Files.writeString(MANUAL, manual());
        }
        assertThat(Files.readString(MANUAL))
                .as("docs/checks.md; update it with -Dcufscope.update=true")
                .isEqualToNormalizingNewlines(manual());
    }

    private static String manual() {
        StringBuilder table = new StringBuilder(HEAD);
        StringBuilder entries = new StringBuilder();
        for (Explanation check : Explanations.all()) {
            table.append("| [`%1$s`](#%1$s) | %2$s |\n".formatted(check.code(), check.summary()));
            entries.append("\n## %s\n\n%s.\n\n%s\n\nWrong:\n\n```fortran\n%s```\n\nRight:\n\n```fortran\n%s```\n"
                    .formatted(check.code(), check.summary(), check.text(), check.wrong(), check.right()));
        }
        return table.append(entries).toString();
    }
}
