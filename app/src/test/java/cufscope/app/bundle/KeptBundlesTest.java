package cufscope.app.bundle;

import static cufscope.app.Run.cufscope;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import cufscope.app.Sample;
import cufscope.app.Zips;
import cufscope.gpu.query.Reading;
import cufscope.model.facts.Evidence;
import cufscope.model.facts.Forecast;
import cufscope.model.facts.Kernel;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A bundle of each format, as its release wrote it. They must open for ever: never write them again. */
class KeptBundlesTest {
    private static final ObjectMapper JSON = new ObjectMapper();

    @TempDir
    Path folder;

    @Test
    void formatOneOpensWithItsSourcesAndMeasurements() throws Exception {
        Path file = Sample.copy("format-1.cufscope", folder);

        Bundle bundle = Bundle.read(file);

        assertThat(bundle.manifest().variables()).containsEntry("FORT_FMT_RECL", "132");
        assertThat(bundle.analysis().files().getFirst().text()).contains("module heat");
        assertThat(bundle.analysis().kernels())
                .extracting(Kernel::kind)
                .containsExactly(Kernel.Kind.GLOBAL, Kernel.Kind.LOOP);
        assertThat(bundle.readings()).hasSize(3).extracting(Reading::evidence).containsOnly(Evidence.RECORDED);
        assertThat(cufscope("report", file).out())
                .contains("Recorded on NVIDIA H100", "read it as 16 x 8")
                .containsPattern("listDirectedOutputLineLengthLimit +132 +79 +132");
        assertThat(cufscope("report", "--format", "html", file).out())
                .contains("Recorded on NVIDIA H100")
                .doesNotContain("Measured on");
    }

    @Test
    void formatTwoOpensWithItsForecastAndUses() throws Exception {
        Path file = Sample.copy("format-2.cufscope", folder);

        Forecast forecast = Bundle.read(file).analysis().forecast();

        assertThat(forecast.footprint().pinned().size().value()).isEqualTo(8000);
        assertThat(forecast.passes().get(forecast.step()).traffic().launches().value())
                .isEqualTo(2);
        assertThat(forecast.interiors()).isEmpty();
        assertThat(cufscope("report", "--format", "json", file).json().findValuesAsText("notExamined"))
                .contains("no run comes to it, or an older bundle does not tell");
        assertThat(cufscope("uses", "h", file).out()).containsPattern("march.CUF:61 +write +host");
    }

    @Test
    void aBundledRecordingOpensAndJoinsWithoutItsSources() throws Exception {
        Path file = Sample.copy("format-2-run.cufscope", folder);

        assertThat(cufscope("check", file).out()).contains("forgotten.cuf:33:3: error:", "'u' was never allocated");
        assertThat(cufscope("report", file).out())
                .contains("Recorded on NVIDIA H200", "without the bytes of flang's execution environment")
                .containsPattern("28 +allocate +load, stiffness +2 +2 +32 KiB +32 KiB");
    }

    /** Beside each lies the JSON report that its release made of it. */
    @ParameterizedTest
    @ValueSource(strings = {"format-1-private", "format-1-sources"})
    void formatOneIsReportedAsItsReleaseDid(String name) throws Exception {
        Path file = Sample.copy(name + ".cufscope", folder);
        List<String> then = new ArrayList<>();
        List<String> now = new ArrayList<>();

        collect("", JSON.readTree(Sample.copy(name + ".json", folder).toFile()), then);
        collect("", JSON.readTree(cufscope("report", "--format", "json", file).out()), now);

        assertThat(then).hasSizeGreaterThan(500);
        assertThat(now).containsAll(then);
    }

    /** A key that is not read would be skipped in silence, and its value be missing when the bundle is written again. */
    @ParameterizedTest
    @ValueSource(strings = {"format-1", "format-1-private", "format-1-sources"})
    void everyValueOfFormatOneIsStillRead(String name) throws Exception {
        Path kept = Sample.copy(name + ".cufscope", folder);
        Path again = folder.resolve("again.cufscope");

        Bundle.read(kept).write(again);

        Map<String, String> written = Zips.entries(again);
        for (Map.Entry<String, String> entry : Zips.entries(kept).entrySet()) {
            if (entry.getKey().startsWith("sources/")) {
                assertThat(written).contains(entry);
            } else if (entry.getKey().startsWith("analysis/")) {
                List<String> lines = entry.getValue().lines().toList();
                for (int i = 0; i < lines.size(); i++) {
                    List<String> left =
                            values(written.get(entry.getKey()).lines().toList().get(i));
                    assertThat(values(lines.get(i))).as(entry.getKey()).allMatch(left::remove);
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"format-1-private", "format-1-sources"})
    void formatOneLosesItsSourceWhenSavedWithout(String name) throws Exception {
        Path file = Sample.copy(name + ".cufscope", folder);

        Bundle.of(Bundle.read(file).analysis(), folder, false, Map.of(), List.of(), null)
                .write(file);

        assertThat(Zips.entries(file).toString()).contains("_QMgridEu").doesNotContain(BundleTest.SECRETS);
    }

    /** Format 1 spelled a transfer's direction with an underscore. */
    private static List<String> values(String line) throws IOException {
        List<String> leaves = new ArrayList<>();
        collect("", JSON.readTree(line), leaves);
        leaves.replaceAll(leaf -> leaf.substring(leaf.indexOf('=')).replace('_', '-'));
        return leaves;
    }

    private static void collect(String path, JsonNode node, List<String> leaves) {
        if (node.isValueNode()) {
            leaves.add(path + "=" + node);
        }
        node.forEachEntry((key, value) -> collect(path + "/" + key, value, leaves));
        for (int i = 0; node.isArray() && i < node.size(); i++) {
            collect(path + "/" + i, node.get(i), leaves);
        }
    }
}
