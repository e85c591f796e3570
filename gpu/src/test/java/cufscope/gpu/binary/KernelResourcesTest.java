package cufscope.gpu.binary;

import static org.assertj.core.api.Assertions.assertThat;

import cufscope.gpu.Tools;
import cufscope.gpu.findings.BinaryFindings;
import cufscope.gpu.findings.CompiledKernel;
import cufscope.gpu.findings.KernelMatch;
import cufscope.gpu.query.Listing;
import cufscope.model.Analyzer;
import cufscope.model.Detail;
import cufscope.model.facts.Analysis;
import cufscope.model.facts.Kernel;
import cufscope.model.options.Options;
import cufscope.model.project.Progress;
import cufscope.model.runtime.Multiprocessor;
import cufscope.model.source.SourceFiles;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KernelResourcesTest {
    private static final Pattern REPORTED =
            Pattern.compile("(?s)entry function '(\\w+)' for '(\\w+)'.*?Used (\\d+)([^\n]*)");

    private static final String SOURCE = """
            module solver
            contains
              attributes(global) subroutine tiled(a)
                real :: a(*)
              end
            end
            """;

    @TempDir
    Path folder;

    @BeforeEach
    void copyTheKernels() throws Exception {
        try (InputStream in = getClass().getResourceAsStream("resources.cu")) {
            Files.copy(in, folder.resolve("resources.cu"));
        }
    }

    @Test
    void theFiguresAreThoseThatPtxasReports() throws Exception {
        String log = Tools.run(folder, "nvcc -fatbin -Xptxas -v resources.cu -o built" + targets("75", "80", "90a"));
        List<String> reported = REPORTED.matcher(log)
                .results()
                .map(kernel -> "%s %s: %s registers; %s shared and %s local bytes"
                        .formatted(
                                kernel.group(1),
                                kernel.group(2),
                                kernel.group(3),
                                bytes(kernel.group(4), "smem"),
                                bytes(kernel.group(4), "cumulative stack")))
                .toList();

        assertThat(new BinaryFindings(built(), null, null)
                        .kernels().stream()
                                .flatMap(kernel -> kernel.resources().stream()
                                        .map(each -> kernel.name() + " " + each.architecture() + ": "
                                                + CompiledKernel.spell(each).replace(",", ""))))
                .hasSize(12)
                .containsExactlyInAnyOrderElementsOf(reported);
    }

    @Test
    void aSourceKernelGetsTheWantedArchitectureOrTheNewest() throws Exception {
        Tools.run(folder, "nvcc -fatbin resources.cu -o built" + targets("90", "80"));
        Analysis analysis = analysis();
        Kernel tiled = analysis.kernels().getFirst();
        BinaryFindings findings = new BinaryFindings(built(), null, analysis);

        assertThat(List.of("8.0", "9.0", "7.5"))
                .map(wanted -> findings.compiled(
                                tiled, Multiprocessor.of(wanted).orElseThrow())
                        .orElseThrow()
                        .resources()
                        .architecture())
                .containsExactly("sm_80", "sm_90", "sm_90");
        assertThat(findings.kernels()).map(KernelMatch::demangled).contains("solver::tiled");
    }

    @Test
    void figuresBeforeADeviceLinkAreNotReliedOn() throws Exception {
        Tools.run(folder, "nvcc -cubin -rdc=true -arch=sm_90 resources.cu -o built");
        Analysis analysis = analysis();
        BinaryFindings findings = new BinaryFindings(built(), null, analysis);

        assertThat(findings.kernels())
                .filteredOn(kernel -> kernel.source() != null)
                .flatMap(KernelMatch::resources)
                .map(CompiledKernel::spell)
                .singleElement()
                .asString()
                .endsWith("registers; 4,000 shared bytes; the device link may add to these");
        assertThat(findings.compiled(analysis.kernels().getFirst(), null)).isEmpty();
    }

    private Listing built() throws Exception {
        return DeviceCode.open(folder.resolve("built")).listing();
    }

    private Analysis analysis() throws Exception {
        Path source = folder.resolve("solver.cuf");
        return new Analyzer(SourceFiles.inMemory(Map.of(source, SOURCE)), folder, Detail.FACTS)
                .analyze(List.of(source), Options.NONE, Progress.NONE);
    }

    private static String targets(String... numbers) {
        StringBuilder options = new StringBuilder();
        for (String number : numbers) {
            options.append(" -gencode=arch=compute_%s,code=sm_%s".formatted(number, number));
        }
        return options.toString();
    }

    private static String bytes(String line, String what) {
        Matcher figure = Pattern.compile("(\\d+) bytes " + what).matcher(line);
        return figure.find() ? figure.group(1) : "0";
    }
}
