package cufscope.app.report;

import static cufscope.app.Run.cufscope;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import cufscope.app.Trodden;
import cufscope.app.Zips;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PathReportTest {
    @TempDir
    Path folder;

    @Test
    void theTextNumbersTheStepsAndShowsTheRemedyAsADiff() throws Exception {
        assertThat(cufscope("check", Trodden.bundle(folder, true)).out().replace("\r", ""))
                .containsSubsequence(
                        "p.cuf:11:20: note: step 1 of 3: 'k' is defined here.\n   11 |   call k",
                        "p.cuf:10:3: note: step 2 of 3: '41 + 1'",
                        "   10 |   count = 41 + 1\n      |   ^~~~~~~~~~~~~~\n",
                        "step 3 of 3",
                        """
                        p.cuf:4:12: note: remedy: Add VALUE to 'n'
                            4 -     integer :: n
                              +     integer, value :: n
                        """);
    }

    @Test
    void jsonHasThePathAndTheEdits() throws Exception {
        JsonNode problem = cufscope("check", "--format", "json", Trodden.bundle(folder, true))
                .json()
                .at("/diagnostics/0");

        assertThat(problem.get("path").findValuesAsText("line")).containsExactly("11", "10", "11");
        assertThat(problem.get("remedy")).hasToString("""
                {"title":"Add VALUE to 'n'","edits":[{"file":"p.cuf","line":4,"column":12,"length":0,"text":", value"}]}""");
    }

    @Test
    void sarifHasACodeFlowAndAFixWhoseInsertionDeletesNothing() throws Exception {
        JsonNode result = cufscope("check", "--format", "sarif", Trodden.bundle(folder, true))
                .json()
                .at("/runs/0/results/0");

        JsonNode steps = result.at("/codeFlows/0/threadFlows/0/locations");
        assertThat(steps.findValuesAsText("startLine")).containsExactly("11", "10", "11");
        assertThat(steps.at("/0/location/message/text").asText()).isEqualTo("'k' is defined here.");
        assertThat(result.at("/fixes/0/artifactChanges/0/replacements/0")).hasToString("""
                {"deletedRegion":{"startLine":4,"startColumn":12,"endColumn":12},"insertedContent":{"text":", value"}}""");
    }

    @Test
    void htmlListsTheStepsAndTheDiff() throws Exception {
        assertThat(Zips.entries(Trodden.bundle(folder, true)).get("report.html"))
                .containsSubsequence(
                        "<ol class=\"path\">",
                        "<code>count = 41 + 1</code>",
                        "Add VALUE to 'n'",
                        "<code class=\"added\">+     integer, value :: n</code>");
    }

    @Test
    void aBundleWithoutSourcesKeepsTheStepsAndTheTitleButNoEdit() throws Exception {
        Path bundle = Trodden.bundle(folder, false);

        assertThat(String.join("", Zips.entries(bundle).values())).doesNotContain("41 + 1", ", value");
        assertThat(cufscope("check", bundle).out())
                .contains("step 2 of 3: '(source withheld)'", "remedy: Add VALUE to 'n'");
        JsonNode result = cufscope("check", "--format", "sarif", bundle).json().at("/runs/0/results/0");
        assertThat(result.fieldNames()).toIterable().contains("codeFlows").doesNotContain("fixes");
    }

    @Test
    void anEditBeyondItsLineIsNotDrawn() throws Exception {
        Path bundle = Trodden.bundle(folder, true);
        Map<String, String> entries = Zips.entries(bundle);
        entries.compute("analysis/diagnostics.jsonl", (_, text) -> text.replace("\"column\":12", "\"column\":999"));
        Zips.write(bundle, entries);

        assertThat(cufscope("check", bundle).out()).contains("remedy: Add").doesNotContain("integer, value");
    }
}
