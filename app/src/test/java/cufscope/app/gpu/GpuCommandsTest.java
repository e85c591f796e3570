package cufscope.app.gpu;

import static cufscope.app.Run.cufscope;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import com.fasterxml.jackson.databind.JsonNode;
import cufscope.app.Run;
import cufscope.gpu.probe.ProbeCode;
import cufscope.resources.Resources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GpuCommandsTest {
    @TempDir
    Path folder;

    @Test
    void envHasThePublishedKeys() throws Exception {
        JsonNode json = cufscope(
                        "env", "--format", "json", "FORT_FMT_RECL=132", "DEFAULT_UTF8=yes", "ACC_OFFLOAD_STACK_SIZE=-2")
                .json();

        assertThat(json.get("size").asInt()).isEqualTo(64);
        assertThat(json.get("evidence").asText()).isEqualTo("predicted");
        assertThat(json.at("/warnings/0").asText()).isEqualTo("Fortran runtime: DEFAULT_UTF8=yes is invalid; ignored");
        assertThat(json.at("/fields/3").toString())
                .startsWith("{\"name\":\"listDirectedOutputLineLengthLimit\",\"offset\":24,\"size\":4,"
                        + "\"variable\":\"FORT_FMT_RECL\",\"host\":132,\"unmirrored\":79,\"mirrored\":132,");
        assertThat(json.at("/fields/14/host").asText()).isEqualTo("18446744073709551614");
    }

    @Test
    void descriptorHasThePublishedKeys() throws Exception {
        Run run = cufscope(
                "descriptor", "--format", "json", "real(8), allocatable, device :: a(0:9,10)", "--section", "a(2,::2)");

        assertThat(run.json().toString())
                .startsWith(
                        "{\"size\":48,\"elementLength\":8,\"rank\":1,\"typeCode\":28,\"attribute\":0,\"allocator\":0,")
                .contains(
                        "\"baseOffset\":16,\"dimensions\":[{\"lower\":1,\"extent\":5,\"stride\":160}],\"contiguous\":false")
                .contains("\"evidence\":\"predicted\"");
    }

    @Test
    void theMemoryModeAndFilledInBoundsReachTheDescriptor() throws Exception {
        JsonNode json = cufscope(
                        "descriptor",
                        "--format",
                        "json",
                        "--mem",
                        "managed",
                        "real, allocatable :: a(:)",
                        "--bounds",
                        "0:4")
                .json();

        assertThat(json.get("allocator").asInt()).isEqualTo(3);
        assertThat(json.at("/dimensions/0/extent").asInt()).isEqualTo(5);
    }

    @Test
    void aCaptureIsShownAsRecordedAndOnlyForItsOwnQuery() throws Exception {
        Path capture = Files.writeString(folder.resolve("capture.json"), Resources.text("captures/recorded.json"));

        assertThat(cufscope("env", "--capture", capture).out())
                .contains("Recorded on NVIDIA")
                .containsPattern("132 +79 +132");
        assertThat(cufscope("descriptor", "--capture", capture, "real, device :: b(10,10)", "--section", "b(:,::2)")
                        .out())
                .contains("Recorded on NVIDIA", "read it as 10 x 5", "b(1,3)");
        assertThat(cufscope("gpu", "--capture", capture, "--format", "json")
                        .json()
                        .get("evidence")
                        .asText())
                .isEqualTo("recorded");
        assertThat(cufscope("env", "--capture", capture, "FORT_FMT_RECL=1").status())
                .isEqualTo(2);
    }

    @Test
    void verifyHoldsPredictionsAgainstFlangsPtx() throws Exception {
        Path ptx = Files.writeString(folder.resolve("kernels.ptx"), ProbeCode.flangKernels());
        Path source = Files.writeString(folder.resolve("kernels.cuf"), ProbeCode.flangSource());
        Run same = cufscope("verify", "--binary", ptx, source);
        assertThat(same.out()).contains("Kernels: 4 as predicted.");
        assertThat(same.status()).isZero();

        Files.writeString(source, ProbeCode.flangSource().replace("integer(2), value", "integer(4), value"));
        Run changed = cufscope("verify", "--binary", ptx, source);
        assertThat(changed.out()).contains("3 as predicted, 1 not as predicted");
        assertThat(changed.status()).isEqualTo(1);
    }

    @Test
    void aCubinTellsRegistersAndNamesWithNoGpu() throws Exception {
        Path ptx = Files.writeString(folder.resolve("kernels.ptx"), ProbeCode.flangKernels());
        Path source = Files.writeString(folder.resolve("kernels.cuf"), ProbeCode.flangSource());
        Path cubin = folder.resolve("kernels.cubin");
        try {
            new ProcessBuilder("ptxas", "-arch=sm_80", ptx.toString(), "-o", cubin.toString())
                    .start()
                    .waitFor();
        } catch (IOException absent) {
            abort("ptxas is not installed");
        }

        assertThat(cufscope("verify", "--binary", cubin, source).out())
                .containsPattern("demangled +probe::hidden")
                .containsPattern("sm_80 +[1-9]\\d* registers; 0 shared and 0 local bytes");
        JsonNode kernel = cufscope("verify", "--format", "json", "--binary", cubin, source)
                .json()
                .at("/kernels/0");
        assertThat(kernel.get("demangled").asText()).startsWith("probe::");
        assertThat(kernel.at("/resources/0/architecture").asText()).isEqualTo("sm_80");
        assertThat(kernel.at("/resources/0/registers").asInt()).isPositive();
    }

    @Test
    void aBinaryIsListedWithOrWithoutAGpu() throws Exception {
        Run run = cufscope("gpu", Files.writeString(folder.resolve("kernels.ptx"), ProbeCode.flangKernels()));

        assertThat(run.status()).isZero();
        assertThat(run.out()).contains("_QMprobePhidden", "0:8 8:8 16:8 24:8 32:8 40:8", "_QMprobeEweights");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            env;FORT_FMT_RECL                       | 2 | NAME=VALUE
            env;--profile;nvfortran                 | 2 | NVIDIA does not document it
            env;--via;no-such-command-anywhere      | 3 | cannot start
            gpu;--device;-1                         | 2 | counted from 0
            gpu;no-such-file.cubin                  | 2 | does not exist
            descriptor                              | 2 | Give a declaration
            descriptor;real :: a(n)                 | 2 | --bounds
            descriptor;real :: a(4);--section;a(5)  | 2 | outside dimension 1
            """)
    void failuresNameTheirCause(String arguments, int status, String cause) {
        Run run = cufscope((Object[]) arguments.split(";", -1));

        assertThat(run.status()).isEqualTo(status);
        assertThat(run.err()).contains(cause).hasLineCount(1);
        assertThat(run.out()).isEmpty();
    }
}
