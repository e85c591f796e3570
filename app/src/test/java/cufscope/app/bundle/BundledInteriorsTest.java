package cufscope.app.bundle;

import static cufscope.app.Run.cufscope;
import static org.assertj.core.api.Assertions.assertThat;

import cufscope.app.Sample;
import cufscope.app.Zips;
import cufscope.model.Analyzer;
import cufscope.model.Detail;
import cufscope.model.facts.Analysis;
import cufscope.model.facts.Examination;
import cufscope.model.facts.Interior;
import cufscope.model.facts.Message;
import cufscope.model.options.Options;
import cufscope.model.project.Progress;
import cufscope.model.source.SourceFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BundledInteriorsTest {
    private static final String ENTRY = "analysis/interiors.jsonl";

    @TempDir
    Path folder;

    private Path source;
    private Path file;

    @BeforeEach
    void layOut() throws IOException {
        source = Sample.copy("transpose.cuf", folder);
        file = folder.resolve("transpose.cufscope");
    }

    @Test
    void allButTheReplayComesBack() throws Exception {
        Analysis analysis = new Analyzer(SourceFiles.disk(), folder, Detail.FACTS)
                .analyze(List.of(source), Options.NONE, Progress.NONE);

        Bundle.of(analysis, folder, true, Map.of(), List.of(), null).write(file);

        List<Interior> read = Bundle.read(file).analysis().forecast().interiors();
        assertThat(read)
                .usingRecursiveComparison()
                .ignoringFields("examinations.replay")
                .withEqualsForType((one, other) -> one.text().equals(other.text()), Message.class)
                .isEqualTo(analysis.forecast().interiors());
        assertThat(read)
                .flatMap(Interior::examinations)
                .map(Examination::replay)
                .containsOnlyNulls();
        assertThat(read.getLast().examinations().getFirst().hazards()).hasSize(1);
    }

    @Test
    void withoutSourcesTheCostsStayAndTheExpressionsGo() throws IOException {
        cufscope("bundle", "-o", file, "--with-sources", source);
        assertThat(Zips.entries(file).get(ENTRY)).contains("424242", "737373");

        cufscope("bundle", "-o", file, source);

        assertThat(Zips.entries(file).toString()).doesNotContain("424242", "737373");
        assertThat(cufscope("report", file).out()).containsPattern("a\\(j, ?withheld\\) +32 sectors, where 4 would do");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "block":[32,32,1] | "block":[0,32,1] | does not fit its kernel
            "grid":[8,8,1]    | "grid":[8]       | does not fit its kernel
            "patterns":[      | "patterns":[{},  | does not fit its kernel
            "access":0        | "access":7       | does not fit its kernel
            "count":32        | "count":33       | cannot have
            """)
    void aDamagedExaminationIsRefused(String sound, String damaged, String cause) throws IOException {
        cufscope("bundle", "-o", file, source);
        Map<String, String> entries = Zips.entries(file);
        entries.compute(ENTRY, (_, lines) -> lines.replace(sound, damaged));
        Zips.write(file, entries);

        assertThat(cufscope("report", file).err()).contains(cause);
    }
}
