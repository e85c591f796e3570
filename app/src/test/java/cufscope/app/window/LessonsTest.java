package cufscope.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import cufscope.model.facts.Diagnostic;
import cufscope.views.lessons.Lesson;
import cufscope.views.lessons.Shelf;
import java.util.List;
import java.util.Map;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Plays every lesson, and holds what each step claims against what the window then shows. */
class LessonsTest {
    private static final Map<String, List<String>> SHOWN = Map.ofEntries(
            Map.entry(
                    "Memory spaces",
                    List.of(
                            "samples lives in static host memory",
                            "work lives in GPU memory; its descriptor is in managed memory",
                            "MANAGED, as declared",
                            "DEVICE, implicit",
                            "n lives in the kernel's parameter block",
                            "i lives in per-thread")),
            Map.entry(
                    "Hidden transfers",
                    List.of(
                            "from the host to the GPU",
                            "into a hidden temporary",
                            "390.6 KiB from the GPU to the host, into a hidden temporary, on every iteration",
                            "transfer-in-loop",
                            "What the loop captures")),
            Map.entry(
                    "Footprint and one step",
                    List.of(
                            "depends on nx and ny",
                            "1.8 GiB",
                            "Fits: 11% of 16 GiB",
                            "256 × 1,024 blocks of 32 × 8 threads",
                            "64 KiB To the host",
                            "next pond written")),
            Map.entry(
                    "Reference counts",
                    List.of(
                            "It has a device copy from line 52 to line 61",
                            "present already",
                            "8 MiB to the device, 200 times",
                            "8 MiB to the host, implied",
                            "8 B To the host")),
            Map.entry(
                    "Shared memory",
                    List.of("copy lives in GPU shared memory", "8 KiB of 48 KiB", "72 KiB of 48 KiB", "1,024 bytes")),
            Map.entry(
                    "Coalescing",
                    List.of(
                            "uses all 128 bytes",
                            "32 sectors, where 4 would do",
                            "128 of the 1,024 bytes",
                            "8 sectors, fewest 4")),
            Map.entry(
                    "Bank conflicts",
                    List.of(
                            "No bank conflict",
                            "as a broadcast",
                            "32-way bank conflict",
                            "pad tile",
                            "No bank conflict What-if")),
            Map.entry("A race", List.of("reads a(i)", "no barrier between them", "writes on line 8", "barrier 1")),
            Map.entry(
                    "Main-program storage",
                    List.of(
                            "storage: stack",
                            "storage: global",
                            "storage: cuf-alloc",
                            "storage: cuf-alloc",
                            "storage: global")),
            Map.entry(
                    "Implicitly managed",
                    List.of(
                            "spare lives in the host heap",
                            "MANAGED, implicit",
                            "managed ( implicit )",
                            "by the managed allocator",
                            "by the device allocator",
                            "points")),
            Map.entry(
                    "Kernels written in C",
                    List.of(
                            "ref<array<?xf32>>",
                            "box<array<?xf32>>",
                            "base_addr",
                            "bindc-descriptor",
                            "ref<array<?xf32>>")),
            Map.entry("The contiguity check", List.of("ontiguous", "80", "a(:,1:10:2) aborts", "Arguments of touch")),
            Map.entry("The environment mirror", List.of("79", "132", "argv", "flang 22")),
            Map.entry(
                    "A recorded run",
                    List.of(
                            "stand-in for flang's CUDA runtime library",
                            "Launch 23 of fade",
                            "copies it in pieces",
                            "1.1 MiB",
                            "154",
                            "(64, 48, 3)",
                            "light",
                            "-0.00027375",
                            "NaNs")),
            Map.entry(
                    "A crash explained",
                    List.of("was never allocated", "cudaErrorIllegalAddress", "shift", "The run ended early")));

    static List<Shelf.Entry> lessons() {
        return Shelf.lessons();
    }

    /** These steps hold for flang alone. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Memory spaces          | 2
            Hidden transfers       | 2 3
            Main-program storage   | 1 2 3 4 5
            Implicitly managed     | 3 4 5
            The contiguity check   | 3 4
            The environment mirror | 1
            A recorded run         | 5
            """)
    void aRuleOfFlangsIsTaughtAsFlangs(String title, String steps) {
        Lesson lesson = Shelf.lesson(lessons().stream()
                .filter(entry -> entry.title().equals(title))
                .findFirst()
                .orElseThrow());

        assertThat(steps.split(" "))
                .allSatisfy(number -> assertThat(
                                lesson.steps().get(Integer.parseInt(number) - 1).text())
                        .contains("flang"));
    }

    @ParameterizedTest
    @MethodSource("lessons")
    void everyStepShowsWhatItSays(Shelf.Entry entry) throws Exception {
        Lesson lesson = Shelf.lesson(entry);
        List<String> expected = SHOWN.get(entry.title());
        assertThat(lesson.steps()).hasSameSizeAs(expected);
        assertThat(List.of(lesson.title(), lesson.summary())).containsExactly(entry.title(), entry.summary());
        try (OpenWindow window = new OpenWindow(1280, 800)) {
            if (lesson.steps().stream().anyMatch(step -> step.view().asksTheGpu())) {
                window.connectGpu();
            }
            window.click(".welcome", entry.title());
            for (int step = 0; step < expected.size(); step++) {
                assertThat(window.text(".lesson"))
                        .contains(lesson.steps().get(step).title());
                window.awaitText(".inspector", expected.get(step));
                window.click(".lesson", step < expected.size() - 1 ? "Next" : "Finish");
            }
            assertThat(window.text(".lesson")).isEmpty();
            assertThat(window.notices).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({"Coalescing, uncoalesced-access", "Bank conflicts, bank-conflict", "A race, data-race"})
    void aLessonOnThreadsHasOnlyItsOwnFinding(String title, String check) throws Exception {
        try (OpenWindow window = new OpenWindow(1280, 800)) {
            window.click(".welcome", title);
            assertThat(window.workspace.index().analysis().diagnostics())
                    .extracting(Diagnostic::code)
                    .containsExactly(check);
        }
    }

    @Test
    void theBarrierThatTheLearnerTypesEndsTheRace() throws Exception {
        try (OpenWindow window = new OpenWindow(1280, 800)) {
            window.click(".welcome", "A race");
            window.run(() -> window.main.shell().lessons().move(2));
            assertThat(window.text(".hazard")).contains("A race");
            var editor = window.editor();
            window.run(() -> {
                editor.moveTo(8, 0);
                editor.requestFocus();
            });
            window.robot.write("call syncthreads()", 0);
            window.awaitText(".access-list", "barrier 1");
            assertThat(window.text(".hazard")).isEmpty();
            assertThat(window.text(".access-card")).contains("line(129 - i)");
        }
    }

    @Test
    void aPresentationHasNoChromeAndStepsByArrowKeys() throws Exception {
        try (OpenWindow window = new OpenWindow(1280, 800)) {
            window.click(".welcome", "Memory spaces");
            window.press(KeyCode.F11);
            window.press(KeyCode.RIGHT);
            window.press(KeyCode.RIGHT);
            window.press(KeyCode.LEFT);
            assertThat(window.text(".lesson")).contains("step 2 of");
            assertThat(window.text(".top-bar") + window.text(".view-tabs")).isEmpty();
            window.press(KeyCode.ESCAPE);
            assertThat(window.text(".top-bar")).contains("Profile");
        }
    }
}
