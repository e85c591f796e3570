package cufscope.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import cufscope.views.workspace.ViewName;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ThreadsViewTest {
    private static final String SOURCE = """
            module m
              interface
                attributes(global) subroutine elsewhere(a) bind(c)
                  real :: a(*)
                end subroutine
              end interface
            contains
              attributes(global) subroutine flip(a, b)
                real :: a(32, 32), b(32, 32)
                real, shared :: tile(32, 32)
                tile(threadIdx%x, threadIdx%y) = a(threadIdx%x, threadIdx%y)
                call syncthreads()
                b(threadIdx%x, threadIdx%y) = tile(threadIdx%y, threadIdx%x)
              end subroutine
              attributes(global) subroutine gather(c, d, from)
                real :: c(*), d(*)
                integer :: from(*)
                c(threadIdx%x) = d(from(threadIdx%x))
              end subroutine
              attributes(global) subroutine scale(e) bind(c)
                real :: e(*)
                e(threadIdx%x + 64 * threadIdx%y) = 0
              end subroutine
            end module
            program p
              use cudafor
              use m
              real, device :: a(32, 32), b(32, 32), e(4096)
              call flip<<<1, dim3(32, 32, 1)>>>(a, b)
              call scale<<<1, 64>>>(e)
              call scale<<<1, dim3(2, 32, 1)>>>(e)
            end program
            """;

    @TempDir
    Path folder;

    private OpenWindow window;

    @BeforeEach
    void open() throws Exception {
        Path file = Files.writeString(folder.resolve("m.cuf"), SOURCE);
        window = new OpenWindow(1500, 860);
        window.run(() -> window.main.open(List.of(file)));
        window.show(ViewName.THREADS);
        window.clickSource("flip(a, b)");
    }

    @AfterEach
    void close() {
        window.close();
    }

    @Test
    void theListTheSourceAndTheGutterChooseOneAccess() {
        assertThat(window.text(".access-card")).contains("32-way bank conflict", "Predicted");
        assertThat(window.text(".access-list")).containsSubsequence("4 sectors", "barrier 1", "32-way");
        assertThat(window.text(".line-cost.poor")).startsWith("32-way");

        window.click(".access-list", "a(threadIdx%x, threadIdx%y)");
        assertThat(window.editor().getCurrentParagraph() + 1).isEqualTo(11);
        assertThat(markedInSource().strip()).isEqualTo("a(threadIdx%x, threadIdx%y)");
        window.press(KeyCode.DOWN);
        assertThat(window.text(".access-card")).contains("No bank conflict", "writes");

        window.clickSource("(threadIdx%x, threadIdx%y) = tile");
        assertThat(window.text(".access-card")).contains("4 sectors", "writes b(");
        assertThat(window.text(".why")).isEmpty();

        window.show(ViewName.MEMORY);
        window.click(".line-cost", "32-way");
        assertThat(window.text(".access-card")).contains("32-way bank conflict");
    }

    @Test
    void paddingFlattensThePileUntilItIsReset() {
        assertThat(count(".waiting")).isEqualTo(31);
        type("#padding", "1");
        window.awaitText(".access-card", "No bank conflict");
        assertThat(window.text(".access-card")).contains("What-if", "tile padded by 1");
        assertThat(count(".waiting")).isZero();

        window.click(".what-if", "Reset");
        assertThat(window.text(".access-card")).contains("32-way").doesNotContain("What-if");
    }

    @Test
    void anotherBlockBringsItsOwnFaultsAndOccupancy() {
        double top = pictureTop();
        type("#block-x", "64");
        assertThat(window.text(".what-if")).contains("1,024 threads in all");
        type("#block-y", "1");
        type("#block-x", "32");
        window.awaitText(".launch-panel", "at most 50%");
        assertThat(window.text(".launch-panel"))
                .contains("What-if", "Predicted occupancy", "4 KiB shared", "Limited by");
        type("#block-x", "64");
        window.awaitText(".hazard", "In this what-if");
        assertThat(pictureTop()).as("where the picture stands").isEqualTo(top);
    }

    @Test
    void thePointerAndTheKeysTellAThreadsElement() {
        window.click(".lane-number", "5");
        assertThat(window.text(".readout")).contains("threadIdx (5, 1) reads tile(1,5)", "in bank 0");
        window.press(KeyCode.RIGHT);
        assertThat(window.text(".readout")).contains("threadIdx (6, ");
    }

    @Test
    void bothViewsOfAKernelShowTheSameOne() {
        window.clickSource("from(threadIdx%x))");
        window.clickSource("e(4096)");
        window.show(ViewName.KERNELS);
        assertThat(window.text(".kernel-chooser")).startsWith("gather");
    }

    @Test
    void whatIsSupposedUnknownOrNotExaminedIsSaid() {
        window.clickSource("d(from(");
        assertThat(window.text(".access-card")).contains("not known", "read from memory");
        assertThat(window.text(".launch-panel"))
                .contains("Nothing launches it, so the block is supposed", "Supposed occupancy");
        assertThat(window.text(".access-card")).contains("Supposing a block of");
        assertThat(window.text(".line-cost")).contains("?");
        window.clickSource("elsewhere");
        assertThat(window.text(".threads")).contains("Not examined", "Only its interface");
    }

    @Test
    void eachLaunchHasItsOwnPicture() {
        window.clickSource("scale<<<1, dim3");
        assertThat(window.text(".launch-panel")).contains("2 of 2", "block 2 × 32");
        assertThat(window.text(".access-card")).contains("16 sectors");
        window.click(".launch-panel", "2 of 2");
        window.click(".context-menu", "line 30: grid 1, block 64");
        assertThat(window.text(".access-card")).contains("4 sectors");
    }

    @Test
    void anOpenBinaryGivesTheRegisters() {
        window.clickSource("scale(e)");
        assertThat(window.text(".launch-panel")).contains("at most", "registers unknown");
        window.run(() ->
                window.main.open(List.of(Path.of("../gpu/src/test/resources/cufscope/gpu/binary/sample-zstd.fatbin"))));
        window.show(ViewName.THREADS);
        window.await(() -> window.textNow(".launch-panel").matches("(?s).*\\d+ registers.*"));
        assertThat(window.text(".occupancy")).doesNotContain("at most");
    }

    @Test
    void aBundleShowsThePictureAndSaysWhyItCannotBeChanged() {
        Path bundle = folder.resolve("report.cufscope");
        window.press(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.S);
        window.awaitText(".modal", "manifest.json");
        window.run(() -> ((BundleSheet) window.shown(".modal").findFirst().orElseThrow()).write(bundle));
        window.awaitText(".toast", "Saved");
        window.run(() -> window.main.open(List.of(bundle)));
        window.awaitText(".status-bar", "bundled by cufscope");
        window.show(ViewName.THREADS);
        window.click(".outline", "flip");
        assertThat(window.text(".access-card")).contains("32-way bank conflict");
        assertThat(window.text(".what-if")).contains("A bundle holds no code");
        assertThat(count(".count-field:disabled")).isPositive();
    }

    @Test
    void aPredictedCostNeverStandsAmongRecordedFigures() {
        window.openExample("Dye in a tank");
        window.clickSource("attributes(global)");
        assertThat(count(".line-cost")).isZero();
        window.click(".figures-bar", "Calls, bytes, time");
        assertThat(count(".line-cost")).isPositive();
    }

    private String markedInSource() {
        var editor = window.editor();
        return window.ask(() -> IntStream.range(0, editor.getLength())
                .filter(at -> editor.getStyleOfChar(at) instanceof List<?> styles && styles.contains("code-chosen"))
                .mapToObj(at -> editor.getText(at, at + 1))
                .collect(Collectors.joining()));
    }

    private double pictureTop() {
        return window.ask(() -> window.shown(".access-card .sketch")
                .findFirst()
                .orElseThrow()
                .localToScene(0, 0)
                .getY());
    }

    private long count(String selector) {
        return window.ask(() -> window.shown(selector).count());
    }

    private void type(String field, String text) {
        window.click(window.ask(
                () -> window.shown(field + " .text-field").findFirst().orElseThrow()));
        window.press(KeyCode.SHORTCUT, KeyCode.A);
        window.robot.write(text, 0);
        window.settle();
    }
}
