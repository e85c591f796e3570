package cufscope.app.report;

import static cufscope.app.Run.cufscope;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import cufscope.app.Sample;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AccessReportTest {
    private Path source;

    @BeforeEach
    void layOut(@TempDir Path folder) throws IOException {
        source = Sample.copy("transpose.cuf", folder);
    }

    @Test
    void jsonGivesEachAccessItsCost() throws IOException {
        JsonNode kernels = cufscope("report", "--format", "json", source).json().get("kernels");

        assertThat(kernels.valueStream()
                        .flatMap(kernel -> kernel.get("accesses").valueStream())
                        .map(access -> values(access, "name line space access atomic interval sectors bankWays doubt")))
                .containsExactly(
                        "a 11 global read false 0 32 null null",
                        "tile 11 shared write false 0 null 1 null",
                        "tile 13 shared read false 1 null 32 null",
                        "b 13 global write false 1 4 null null",
                        "bins 18 global read false 0 4 null null",
                        "counts 18 global write true 0 null null indirect");
        assertThat(kernels.at("/0/notExamined").isNull()).isTrue();
        JsonNode launch = kernels.at("/0/examinations/0");
        assertThat(values(launch, "line blockSupposed sharedBytes")).isEqualTo("29 false 4096");
        assertThat(launch.get("block")).hasToString("[32,32,1]");
        assertThat(values(launch.get("occupancy"), "capability capabilityFrom blocks warps maxWarps upperBound"))
                .isEqualTo("9.0 default 2 64 64 true");
    }

    @Test
    void theTextAndThePageWordThem() {
        assertThat(cufscope("report", source).out())
                .containsPattern("S +line 13 +read +tile\\(.*\\) +32-way bank conflict")
                .contains("32 sectors, where 4 would do", "Examined for transpose.cuf:29: grid 8 × 8, block 32 × 32");
        assertThat(cufscope("report", "--format", "html", source).out())
                .contains("<td class=\"marked\">32-way bank conflict</td>", "Occupancy: at most 100%");
    }

    private static String values(JsonNode object, String keys) {
        return String.join(
                " ",
                Stream.of(keys.split(" ")).map(key -> object.get(key).asText()).toList());
    }
}
