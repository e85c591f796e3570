package cufscope.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import cufscope.model.options.Options;
import cufscope.views.common.Theme;
import cufscope.views.lessons.Lesson;
import cufscope.views.lessons.LessonPlayer;
import cufscope.views.lessons.Shelf;
import cufscope.views.workspace.RunPage;
import cufscope.views.workspace.ViewName;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Takes the manual's screenshots. Its name keeps it out of the ordinary test run; docs/window.md has the command. */
class Tour {
    private static final Path IMAGES = Path.of("..", "docs", "images");

    @Test
    void theReadme() throws Exception {
        try (OpenWindow window = new OpenWindow(1500, 860)) {
            window.connectGpu();
            window.openExample("Heat diffusion");
            select(window, ViewName.KERNELS, "relax");
            select(window, ViewName.KERNELS, "relax::u");
            take(window, "window");
        }
    }

    @Test
    void theViews() throws Exception {
        try (OpenWindow window = new OpenWindow(1280, 720)) {
            window.connectGpu();
            take(window, "welcome");
            window.openExample("Membrane");
            take(window, "overview");
            window.openExample("Heat diffusion");
            select(window, ViewName.MEMORY, "heat");
            select(window, ViewName.MEMORY, "hot");
            take(window, "memory");
            window.openExample("Waves");
            window.run(() -> window.workspace.changeScenario(scenario -> scenario.assuming("nx", 16_384L)
                    .assuming("ny", 16_384L)
                    .assuming("steps", 1000L)
                    .withGpuMemory(16L << 30)));
            window.show(ViewName.FOOTPRINT);
            take(window, "footprint");
            window.show(ViewName.STEP);
            take(window, "step");
            select(window, ViewName.KERNELS, "ripple");
            select(window, ViewName.KERNELS, "now");
            window.click(".why", "Uses");
            take(window, "uses");
            window.openExample("Particles");
            select(window, ViewName.MODULES, "swarm");
            take(window, "modules");
            window.run(() -> window.settings.theme.set(Theme.DARK));
            window.show(ViewName.CALLS);
            window.click(".table-view", "fall");
            take(window, "calls");
            window.openExample("Pitfalls");
            window.show(ViewName.PROBLEMS);
            window.click(".table-view", "missing-value");
            take(window, "problems");
            window.run(() -> window.settings.theme.set(Theme.LIGHT));
            lesson(window, "Kernels written in C", 0);
            window.run(() -> window.main.shell().lessons().stop());
            window.show(ViewName.COMPARE);
            take(window, "compare");
            lesson(window, "Memory spaces", 1);
            take(window, "lesson");
        }
    }

    @Test
    void aRecordedRun() throws Exception {
        try (OpenWindow window = new OpenWindow(1500, 860)) {
            window.connectGpu();
            window.openExample("Dye in a tank");
            window.show(ViewName.STEP);
            window.clickSource("fade<<<");
            take(window, "recorded");
        }
    }

    @Test
    void aRegion() throws Exception {
        try (OpenWindow window = new OpenWindow(1280, 720)) {
            window.connectGpu();
            window.openExample("Membrane");
            window.show(ViewName.KERNELS);
            take(window, "region");
        }
    }

    @Test
    void theThreads() throws Exception {
        try (OpenWindow window = new OpenWindow(1280, 720)) {
            window.connectGpu();
            lesson(window, "Bank conflicts", 2);
            take(window, "threads");
        }
    }

    private static void lesson(OpenWindow window, String title, int step) {
        LessonPlayer player = window.main.shell().lessons();
        window.run(() -> player.start(Shelf.lesson(Shelf.lessons().stream()
                .filter(entry -> entry.title().equals(title))
                .findFirst()
                .orElseThrow())));
        window.run(() -> player.move(step));
    }

    private static void select(OpenWindow window, ViewName view, String name) {
        Lesson.Step step = new Lesson.Step("", "", view, Options.NONE, name, null, Map.of(), RunPage.TIMELINE, null);
        window.run(() ->
                window.workspace.reveal(step.targetIn(window.workspace.index()).orElseThrow(), view));
    }

    private static void take(OpenWindow window, String name) throws IOException {
        Path file = Files.createDirectories(IMAGES).resolve(name + ".png");
        window.settle();
        window.photograph(file);
        assertThat(file).isNotEmptyFile();
    }
}
