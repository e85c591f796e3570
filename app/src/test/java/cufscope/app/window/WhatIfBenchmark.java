package cufscope.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import cufscope.model.facts.Examination;
import cufscope.model.facts.Interior;
import cufscope.model.facts.Variation;
import cufscope.model.index.Index;
import cufscope.views.threads.AccessPlaces;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.TextField;
import org.junit.jupiter.api.Test;

/**
 * Times a change of the block and of the padding in the Threads view, from the key to the new picture's layout, for the
 * kernels of {@code -Dprogram=PATH,...}. Its name keeps it out of the ordinary test run; docs/window.md has the command.
 */
class WhatIfBenchmark {
    private static final String LESSON = "../resources/src/main/resources/cufscope/resources/lessons/banks.cuf";
    private static final int CHANGES = 20;
    private static final long PAUSE_MILLISECONDS = 300;
    private static final int KERNELS = Integer.getInteger("kernels", 12);

    @Test
    void fromAChangeToItsPicture() throws Exception {
        List<Path> program = Stream.of(System.getProperty("program", LESSON).split(",", -1))
                .map(Path::of)
                .toList();
        try (OpenWindow window = new OpenWindow(1280, 800)) {
            window.run(() -> window.main.open(program));
            Index index = window.workspace.index();
            List<Interior> interiors = index.forecast().interiors().stream()
                    .filter(each ->
                            !each.accesses().isEmpty() && !each.examinations().isEmpty())
                    .limit(KERNELS)
                    .toList();
            assertThat(interiors).isNotEmpty();
            for (Interior interior : interiors) {
                measure(
                        window,
                        interior,
                        index.kernel(interior.kernel()).orElseThrow().name());
            }
        }
    }

    private static void measure(OpenWindow window, Interior interior, String kernel) throws Exception {
        int tiled = IntStream.range(0, interior.accesses().size())
                .filter(at -> interior.accesses().get(at).tile() != null)
                .max()
                .orElse(-1);
        window.run(() -> new AccessPlaces.Spot(interior, Math.max(0, tiled)).reveal(window.workspace));
        Examination launch = interior.examinations().getFirst();
        System.out.printf(
                Locale.ROOT, "%s, %d accesses%n", kernel, interior.accesses().size());
        if (tiled >= 0) {
            series(window, "#padding", 1, 2);
        }
        long own = launch.block().getFirst();
        if (own >= 4) {
            series(window, "#block-x", own / 2, own / 4);
        }
        List<Double> replays = new ArrayList<>();
        for (int change = 0; change < CHANGES; change++) {
            long start = System.nanoTime();
            Objects.requireNonNull(launch.replay()).with(new Variation(launch.block(), Map.of()));
            replays.add((System.nanoTime() - start) / 1e6);
        }
        print("replay alone", replays);
    }

    /** A step is foreseen while the keyboard is in its field. A number from elsewhere is not. */
    private static void series(OpenWindow window, String field, long one, long other) throws Exception {
        for (boolean foreseen : List.of(false, true)) {
            window.run(() -> window.stage
                    .getScene()
                    .lookup(foreseen ? field + " .text-field" : ".access-list")
                    .requestFocus());
            List<Double> millis = new ArrayList<>();
            for (int change = 0; change < CHANGES; change++) {
                // A user looks at the picture, and then presses at no particular point of a frame.
                Thread.sleep(PAUSE_MILLISECONDS + change);
                millis.add(time(window, field, change % 2 == 0 ? one : other));
            }
            print(field.substring(1) + (foreseen ? ", stepped" : ", unforeseen"), millis);
        }
    }

    private static void print(String what, List<Double> millis) {
        List<Double> sorted = millis.stream().sorted().toList();
        System.out.printf(
                Locale.ROOT,
                "  %-22s first %5.1f ms, median %5.1f ms, 90%% %5.1f ms%n",
                what,
                millis.getFirst(),
                sorted.get(CHANGES / 2),
                sorted.get(CHANGES * 9 / 10));
    }

    private static double time(OpenWindow window, String name, long value) throws Exception {
        CompletableFuture<Double> took = new CompletableFuture<>();
        Scene scene = window.stage.getScene();
        Runnable watcher = window.ask(() -> {
            Node before = scene.lookup(".access-card .prose");
            TextField field = (TextField) scene.lookup(name + " .text-field");
            long start = System.nanoTime();
            Runnable laidOut = () -> {
                if (before.getScene() == null) {
                    took.complete((System.nanoTime() - start) / 1e6);
                }
            };
            scene.addPostLayoutPulseListener(laidOut);
            field.setText(Long.toString(value));
            return laidOut;
        });
        double millis = took.get(1, TimeUnit.MINUTES);
        window.run(() -> scene.removePostLayoutPulseListener(watcher));
        return millis;
    }
}
