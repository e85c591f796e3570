package cufscope.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import cufscope.app.Run;
import cufscope.app.bundle.Bundle;
import cufscope.views.workspace.ViewName;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.Labeled;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the tables say of a row, in the narrowest window and with no sources. */
class TablesTest {
    private static final String SOLVER = """
            module pressure_solver
            contains
              attributes(global) subroutine relax(u)
                real :: u(:, :)
                u(threadIdx%x + 1, blockIdx%x) = 0
              end subroutine
              subroutine touch(u)
                real, device :: u(:, :)
              end subroutine
              subroutine advance_the_pressure(host, nx, ny)
                use cudafor
                real :: host(:, :)
                real, device, allocatable :: field(:, :)
                integer :: nx, ny, step
                type(dim3) :: grid
                allocate(field(nx, ny))
                grid = dim3((nx + 31) / 32, (ny + 7) / 8, 3)
                do step = 1, 10
                  field = host
                  call relax<<<grid, dim3(32, 8, 1)>>>(field(1:nx, :))
                  call touch(field(:, 1:ny:2))
                  host(1, step) = field(1, 1) + 1
                end do
              end subroutine
            end module
            """;
    private static final String MAIN = """
            program main
              use pressure_solver
              real :: host(64, 64)
              integer :: nx, ny
              read *, nx, ny
              call advance_the_pressure(host, nx, ny)
            end program
            """;
    private static final List<String> PAGES = List.of("One step", "Calls", "Transfers", "Allocations", "Contiguity");

    @TempDir
    Path folder;

    @BeforeEach
    void write() throws IOException {
        Files.writeString(Files.createDirectory(folder.resolve("cuda")).resolve("pressure_fft.cuf"), SOLVER);
        Files.writeString(Files.createDirectory(folder.resolve("main")).resolve("pressure_fft.cuf"), MAIN);
    }

    @Test
    void everyTableGivesTheWholePlaceAndTheProcedure() throws Exception {
        try (OpenWindow window = new OpenWindow(1280, 720)) {
            window.run(() -> window.main.open(List.of(folder)));
            window.show(ViewName.STEP);
            assertThat(window.text(".step-table")).contains("(ny+7)/8) × 3 blocks of 32 × 8 threads");
            for (String page : PAGES) {
                window.click(".page-bar", page);
                assertWhole(window);
            }
            window.show(ViewName.PROBLEMS);
            assertThat(window.text(".inspector .table-view")).containsPattern("cuda/pressure_fft.cuf:\\d+ in \\w+");
            window.show(ViewName.MEMORY);
            window.click(".page-bar", "Table");
            assertWhole(window);

            window.openExample("Membrane");
            window.show(ViewName.STEP);
            assertThat(cutCells(window)).isEmpty();
        }
    }

    @Test
    void aBundleWithoutSourcesSaysSoOnceAndShowsTheNamesThatItHolds() throws Exception {
        Path bundle = folder.resolve("closed" + Bundle.SUFFIX);
        assertThat(Run.cufscope("bundle", "-o", bundle, folder).status()).isZero();
        try (OpenWindow window = new OpenWindow(1280, 720)) {
            window.run(() -> window.main.open(List.of(bundle)));
            window.awaitText(".source-column", "This bundle holds no sources");
            for (ViewName view : ViewName.values()) {
                window.show(view);
                assertThat(window.text(".inspector")).doesNotContain("source withheld");
            }
            window.show(ViewName.STEP);
            List<String> known =
                    List.of("field = host", "part of field", "field = host", "field", "an argument of touch");
            for (int page = 0; page < PAGES.size(); page++) {
                window.click(".page-bar", PAGES.get(page));
                assertThat(window.text(".inspector .table-view")).contains(known.get(page));
                window.click(window.ask(
                        () -> window.shown(".inspector .cell-words").findFirst().orElseThrow()));
                assertThat(window.text(".inspector")).doesNotContain("source withheld");
            }
        }
    }

    private static void assertWhole(OpenWindow window) {
        assertThat(window.text(".inspector .table-view"))
                .containsPattern("cuda/pressure_fft.cuf:\\d+ in advance_the_pressure");
        assertThat(cutCells(window)).isEmpty();
        assertThat(window.<List<Double>>ask(() -> window.shown(".inspector .table-row-cell")
                        .map(row -> row.getLayoutBounds().getHeight())
                        .toList()))
                .allMatch(height -> height < 80);
    }

    private static List<String> cutCells(OpenWindow window) {
        return window.ask(() -> window.shown(".table-cell .label")
                .map(Labeled.class::cast)
                .filter(EveryViewTest::isCutShort)
                .map(Labeled::getText)
                .toList());
    }
}
