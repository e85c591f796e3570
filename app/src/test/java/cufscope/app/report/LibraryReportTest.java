package cufscope.app.report;

import static cufscope.app.Run.cufscope;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import cufscope.app.Sample;
import cufscope.app.Zips;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LibraryReportTest {
    @TempDir
    Path folder;

    private Path source;

    @BeforeEach
    void copy() throws IOException {
        source = Sample.copy("libraries.cuf", folder);
    }

    @Test
    void theStepListsLibraryWorkWaitsAndDeviceMessagesInTheirPlaces() {
        List<String> rows = cufscope("report", "--assume", "steps=3", source)
                .out()
                .lines()
                .map(line -> line.strip().replaceAll(" +", " ").replace("libraries.cuf:", "@"))
                .toList();

        assertThat(rows)
                .containsSequence("library calls 4", "waits at most 2", "MPI calls 2")
                .containsSequence(
                        "call smooth 1 @43 queued on stream s: reads u_d; changes v_d",
                        "launch relax 1 @44 1 block of 256 threads",
                        "do k 3 @45 1 library call",
                        "call smooth 1 @46 queued on the default stream: reads v_d; changes u_d",
                        "halo 1 @48 1 wait, 2 MPI calls",
                        "call cudaDeviceSynchronize 1 @23 waits for all work on the GPU",
                        "do side 2 @24 1 MPI call",
                        "call MPI_Send 1 @25 reads u_d, with no wait for the GPU",
                        "copy u_d to u 1 @49 1 KiB device to host",
                        "call cudaStreamSynchronize at most 1 @50 waits for stream s",
                        "");
    }

    @Test
    void aCallSaysWhatItDoesAndHowOften() throws IOException {
        JsonNode calls = json(source, "--assume", "steps=3").get("calls");

        assertThat(calls.findValuesAsText("line")).containsExactly("23", "25", "38", "43", "46", "48", "49", "50");
        assertThat(calls.findValuesAsText("times")).containsExactly("100", "200", "100", "300", "10");
        assertThat(calls.at("/3/library/text").asText())
                .isEqualTo("Queues work on stream s, and returns before that is done. It reads u_d. It changes v_d.");
        assertThat(calls.at("/3/arguments/1/declaration").asText()).contains("intent(in)", "device");
    }

    @Test
    void libraryCallsChangeNoOtherFigure() throws IOException {
        JsonNode with = json(source);
        Files.writeString(
                source, Files.readString(source).replaceAll("(?m)^.*(call smooth|call MPI|Synchronize).*$", ""));
        JsonNode without = json(source);

        for (String total : List.of("launches", "toDevice", "toHost", "withinDevice", "filled", "allocated")) {
            assertThat(with.at("/step/totals/" + total)).isEqualTo(without.at("/step/totals/" + total));
        }
        assertThat(with.get("footprint")).isEqualTo(without.get("footprint"));
        assertThat(without.at("/step/totals/libraries")).isEmpty();
    }

    @Test
    void aLoopOfNothingButLibraryCallsIsAStep() throws IOException {
        Files.writeString(source, """
                program p
                  use cublas
                  use mpi
                  real(8), device :: x(64), y(64)
                  real(8) :: h(64)
                  type(cublasHandle) :: blas
                  do i = 1, 10
                    istat = cublasDaxpy_v2(blas, 64, 2d0, x, 1, y, 1)
                    call daxpy(64, 2d0, h, 1, h, 1)
                    call MPI_Allreduce(MPI_IN_PLACE, y, 64, MPI_REAL8, MPI_SUM, MPI_COMM_WORLD, ierr)
                  end do
                end program
                """);

        assertThat(json(source).at("/step/passes/0/activities").findValuesAsText("kind"))
                .containsExactly("gpu-work", "message");
        assertThat(cufscope("report", source).out())
                .contains("queued on the stream of blas: reads x; changes y", " changes y, with no wait for the GPU")
                .doesNotContain("reads MPI_IN_PLACE");
    }

    @Test
    void anUnknownThatOnlyCountsLibraryCallsTakesNoNameFromAnother() throws IOException {
        Files.writeString(source, """
                subroutine idle()
                  use cudafor
                  integer :: n, i, istat
                  read *, n
                  do i = 1, n
                    istat = cudaDeviceSynchronize()
                  end do
                end subroutine
                program p
                  real, device, allocatable :: a(:)
                  integer :: n
                  read *, n
                  call idle()
                  allocate(a(n))
                end program
                """);

        JsonNode report = json(source, "--assume", "n=5", "--assume", "idle::n=7");

        assertThat(report.at("/allocations/0/bytes").asInt()).isEqualTo(20);
        assertThat(report.at("/calls/0/times").asInt()).isEqualTo(7);
        assertThat(report.at("/step/passes/0/activities/0/kind").asText()).isEqualTo("wait");
    }

    @Test
    void aBundleKeepsTheOrderUnderAKeyThatEarlierReadersSkip() throws IOException {
        Path bundle = folder.resolve("b.cufscope");
        Files.writeString(source, Files.readString(source).replace("Send(u_d,", "Send(u_d(7 * side),"));
        cufscope("bundle", "-o", bundle, source);

        assertThat(json(bundle).get("step").findValuesAsText("event"))
                .isEqualTo(json(source).get("step").findValuesAsText("event"))
                .contains("library");
        assertThat(Zips.entries(bundle).get("analysis/passes.jsonl"))
                .contains("libraryCalls")
                .doesNotContain("\"kind\":\"library\"");
        assertThat(String.join("", Zips.entries(bundle).values())).doesNotContain("7 * side");
    }

    private static JsonNode json(Path path, String... options) throws IOException {
        List<Object> words = new ArrayList<>(List.of("report", "--format", "json", path));
        words.addAll(List.of(options));
        return cufscope(words.toArray()).json();
    }
}
