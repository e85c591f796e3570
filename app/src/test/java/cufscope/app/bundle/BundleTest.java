package cufscope.app.bundle;

import static cufscope.app.Run.cufscope;
import static cufscope.app.Zips.entries;
import static org.assertj.core.api.Assertions.assertThat;

import cufscope.app.Run;
import cufscope.app.Sample;
import cufscope.app.Zips;
import cufscope.model.Analyzer;
import cufscope.model.Detail;
import cufscope.model.facts.Analysis;
import cufscope.model.facts.Forecast;
import cufscope.model.facts.Message;
import cufscope.model.facts.Unknown;
import cufscope.model.options.GpuLimits;
import cufscope.model.options.MacroSetting;
import cufscope.model.options.Options;
import cufscope.model.options.Profile;
import cufscope.model.options.Scenario;
import cufscope.model.project.Progress;
import cufscope.model.source.SourceFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BundleTest {
    /** What only the source of {@code march.CUF} holds. */
    static final String[] SECRETS = {"swordfish", "haddock", "60221", "n*31415", "27182", "2:16180"};

    static final String REPLAY = "forecast.interiors.examinations.replay";

    @TempDir
    Path folder;

    private Path heat;
    private Path file;

    @BeforeEach
    void layOut() throws IOException {
        heat = Sample.heat(folder.resolve("src"));
        file = folder.resolve("heat.cufscope");
    }

    @Test
    void withSourcesEveryFactComesBackAsItWas() throws Exception {
        Options options = Options.NONE.withProfile(Profile.FLANG_22).withMacros(List.of(MacroSetting.define("CLEAR")));
        Analysis analysis = new Analyzer(SourceFiles.disk(), folder, Detail.REFERENCES)
                .analyze(List.of(heat), options, Progress.NONE);
        Bundle bundle = Bundle.of(analysis, folder, true, Map.of(), List.of(), null);

        bundle.write(file);

        assertThat(Bundle.read(file).analysis())
                .usingRecursiveComparison()
                .ignoringFields(REPLAY)
                .withEqualsForType((one, other) -> one.text().equals(other.text()), Message.class)
                .isEqualTo(analysis);
        assertThat(bundle.preview())
                .extracting(Bundle.Entry::name)
                .containsExactlyElementsOf(entries(file).keySet());
        assertThat(entries(file)).containsEntry("sources/src/heat.cuf", Files.readString(heat));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theForecastOfATimeLoopComesBackWholeWithOrWithoutSources(boolean withSources) throws Exception {
        Scenario scenario = new Scenario(Map.of("nx", 1000L), "march", 1L << 30, null);
        Analysis analysis = new Analyzer(SourceFiles.disk(), folder, Detail.REFERENCES)
                .analyze(
                        List.of(Sample.copy("march.CUF", folder)),
                        Options.NONE
                                .withProfile(Profile.DEFAULT)
                                .withScenario(scenario.withLimits(GpuLimits.DOCUMENTED)),
                        Progress.NONE);
        Forecast forecast = analysis.forecast();
        assertThat(forecast.passes()
                        .get(forecast.step())
                        .traffic()
                        .toHost()
                        .bytes()
                        .value())
                .isEqualTo(8000);
        assertThat(forecast.unknowns()).extracting(Unknown::name).contains("nx", "steps");

        Bundle.of(analysis, folder, withSources, Map.of(), List.of(), null).write(file);

        Analysis read = Bundle.read(file).analysis();
        assertThat(read.forecast())
                .usingRecursiveComparison()
                .ignoringFields("interiors")
                .isEqualTo(forecast);
        assertThat(read.options().scenario()).isEqualTo(scenario);
        if (withSources) {
            assertThat(read)
                    .usingRecursiveComparison()
                    .ignoringFields("options.scenario.limits", REPLAY)
                    .withEqualsForType((one, other) -> one.text().equals(other.text()), Message.class)
                    .isEqualTo(analysis);
        }
    }

    @Test
    void passesThatLeadInACircleAreRefused() throws IOException {
        cufscope("bundle", "-o", file, Sample.copy("march.CUF", folder));
        Map<String, String> entries = entries(file);
        entries.compute("analysis/passes.jsonl", (_, lines) -> lines.replaceAll("\"pass\":\\d+", "\"pass\":0"));
        Zips.write(file, entries);

        assertRefused("in a circle");
    }

    @Test
    void byDefaultItHoldsNoSourceNoFolderAndNoOtherVariable() throws Exception {
        Options options = Options.NONE.withIncludeFolders(List.of(folder.resolve("include")));
        Analysis analysis = new Analyzer(SourceFiles.disk(), Path.of("").toAbsolutePath(), Detail.REFERENCES)
                .analyze(List.of(heat), options, Progress.NONE);
        Map<String, String> variables = Map.of("FORT_FMT_RECL", "132", "CUDA_VISIBLE_DEVICES", "1", "TOKEN", "hunter2");

        Bundle.of(analysis, Path.of("").toAbsolutePath(), false, variables, List.of(), null)
                .write(file);

        assertThat(entries(file).toString())
                .contains("FORT_FMT_RECL", "CUDA_VISIBLE_DEVICES", "_QMheatEu")
                .doesNotContain(
                        "CONFIDENTIAL", "987654", "0.24681", "13579", "1.35791", "\"u = h\"", "4 * 4", "4*4", "1:8:2")
                .doesNotContain("hunter2", folder.getFileName().toString());
    }

    @Test
    void noMessageOrDeclarationQuotesTheSourceAndNoFolderNamesTheUser() throws Exception {
        String user = System.getProperty("user.name");
        Path march = Sample.copy("march.CUF", folder.resolve("project"));
        Path theirs = Files.createDirectories(folder.resolve("scratch").resolve("colleague"));
        Files.writeString(theirs.resolve("absent.h"), "");
        Path mine = Files.createDirectories(theirs.resolveSibling(user));

        cufscope("bundle", "-o", file, "-I", theirs, "-I", mine, "-DDATA=" + mine, march);

        assertThat(entries(file).toString())
                .contains(
                        "#error (source withheld)",
                        "work(0:withheld,n)",
                        "patches(withheld)%cells",
                        "outside-1/absent.h")
                .doesNotContain(SECRETS)
                .doesNotContain("colleague", "/" + user);
    }

    @Test
    void anOpenedBundleCanBeSavedWithoutItsSources() throws Exception {
        Path march = Sample.copy("march.CUF", folder);
        Path direct = folder.resolve("direct.cufscope");
        cufscope("bundle", "-o", direct, march);
        cufscope("bundle", "-o", file, "--with-sources", march);
        assertThat(entries(file).get("analysis/diagnostics.jsonl")).contains("swordfish", "haddock");

        Bundle.of(Bundle.read(file).analysis(), folder, false, Map.of(), List.of(), null)
                .write(file);

        assertThat(entries(file).toString()).doesNotContain(SECRETS);
        assertThat(Bundle.read(file).analysis()).isEqualTo(Bundle.read(direct).analysis());
    }

    @Test
    void itReopensInReportCheckAndDiffWithTheSourcesGone() throws IOException {
        Path other = folder.resolve("other.cufscope");
        String direct = cufscope("report", "--format", "json", heat).out().replace(heat.getParent() + "/", "");
        assertThat(cufscope("bundle", "-o", file, heat).status()).isZero();
        cufscope("bundle", "-o", other, "--profile", "flang-22", heat);
        Files.delete(heat);

        assertThat(withoutWording(cufscope("report", "--format", "json", file).out()))
                .isEqualTo(withoutWording(direct));
        assertThat(cufscope("check", file).out()).contains("heat.cuf:38:", "[noncontiguous-section]");
        assertThat(cufscope("check", "--disable", "noncontiguous-section", file).out())
                .doesNotContain("noncontiguous-section");
        assertThat(cufscope("diff", file, other).out()).contains("kernel relax");
        assertThat(cufscope("report", "--mem", "managed", file).err()).contains("as they were recorded");
    }

    @Test
    void aFailedWriteLeavesNothingBehind() throws IOException {
        Files.createDirectories(file.resolve("in the way"));

        Run run = cufscope("bundle", "-o", file, heat);

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("Cannot write");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("src", "heat.cufscope");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "needs POSIX links and permissions")
    void overwritingKeepsALinkAndPermissions() throws Exception {
        Path real = Files.writeString(folder.resolve("real.cufscope"), "old");
        Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-------"));
        Files.createSymbolicLink(file, real);

        assertThat(cufscope("bundle", "-o", file, heat).status()).isZero();

        assertThat(file).isSymbolicLink();
        assertThat(Bundle.read(real).analysis().kernels()).isNotEmpty();
        assertThat(Files.getPosixFilePermissions(real)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("src", "heat.cufscope", "real.cufscope");
    }

    @Test
    void aRenamedBundleOpensAndAnotherZipIsCalledNoBundle() throws IOException {
        assertThat(cufscope("bundle", "-o", file, heat).status()).isZero();
        Path other = folder.resolve("other.zip");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(other))) {
            zip.putNextEntry(new ZipEntry("heat.cuf"));
        }

        for (String name : List.of("heat.zip", "heat.cufscope.txt", "heat.json", "heat")) {
            assertThat(cufscope("check", Files.copy(file, folder.resolve(name))))
                    .isEqualTo(cufscope("check", file));
        }
        assertThat(cufscope("check", other).err()).contains("other.zip is not a bundle");
    }

    @Test
    void itNeverWritesOverASource() throws IOException {
        String before = Files.readString(heat);

        assertThat(cufscope("bundle", "-o", heat, heat).status()).isEqualTo(2);
        assertThat(heat).hasContent(before);
    }

    @Test
    void aCutBundleIsRefused() throws IOException {
        cufscope("bundle", "-o", file, heat);
        byte[] whole = Files.readAllBytes(file);
        Files.write(file, Arrays.copyOf(whole, whole.length / 2));

        assertRefused("cut short");
    }

    @Test
    void whatIsNewerOversizedEscapingOrDamagedIsRefused() throws IOException {
        assertRefused("newer cufscope", entries -> entries.put("manifest.json", "{\"format\": 3}"));
        assertRefused("leads out of it", entries -> entries.put("sources/../../evil", ""));
        assertRefused("leads out of it", entries -> entries.put("/etc/evil", ""));
        assertRefused("too large", entries -> entries.put("report.html", " ".repeat(64 << 20)));
        assertRefused("no manifest.json", entries -> entries.remove("manifest.json"));
        assertRefused("kernels.jsonl is missing", entries -> entries.remove("analysis/kernels.jsonl"));
        assertRefused("'id' is missing", entries -> entries.put("analysis/symbols.jsonl", "{}"));
        assertRefused(
                "'line' has a value",
                entries -> entries.compute(
                        "analysis/scopes.jsonl", (_, lines) -> lines.replaceFirst("\"line\":\\d+", "\"line\":1.5")));
        assertRefused(
                "'role' has a value",
                entries -> entries.compute(
                        "analysis/symbols.jsonl", (_, lines) -> lines.replace("\"variable\"", "\"other\"")));
        assertRefused(
                "cannot have",
                entries -> entries.compute(
                        "analysis/files.jsonl", (_, line) -> line.replace("\"device\":[[0,", "\"device\":[[99,")));
        assertRefused("is no object", entries -> entries.put("analysis/symbols.jsonl", "null"));
        assertRefused("one record", entries -> entries.put("analysis/forecast.jsonl", ""));
        assertRefused(
                "lead nowhere",
                entries -> entries.compute(
                        "analysis/forecast.jsonl", (_, line) -> line.replaceFirst("}\n", ",\"step\":99}")));
        assertRefused("not the JSON", entries -> entries.put("analysis/symbols.jsonl", "[".repeat(50_000)));
    }

    private void assertRefused(String cause, Consumer<Map<String, String>> damage) throws IOException {
        cufscope("bundle", "-o", file, heat);
        Map<String, String> entries = entries(file);
        damage.accept(entries);
        Zips.write(file, entries);
        assertRefused(cause);
    }

    private void assertRefused(String cause) {
        Run run = cufscope("report", file);

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(cause).hasLineCount(1);
    }

    /** Sentences and subscripts may quote source, which a private bundle withholds. */
    private static String withoutWording(String json) {
        return json.replaceAll("(?m)^ *\"(text|message|explanation|notExamined)\": .*\n", "")
                .replaceAll("(?s)\"(subscripts|guards)\": \\[.*?],\n", "");
    }
}
