package cufscope.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import cufscope.model.facts.Interior;
import cufscope.model.index.Index;
import cufscope.model.index.Target;
import cufscope.views.workspace.ViewName;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.TextField;
import org.junit.jupiter.api.Test;

/**
 * Times a change of the block in the Threads view, from the key to the new picture's layout, for each kernel of
 * {@code -Dprogram=PATH}. Its name keeps it out of the ordinary test run; docs/window.md has the command.
 */
class WhatIfBenchmark {
    private static final int CHANGES = 40;
    private static final int KERNELS = 12;

    @Test
    void fromAChangeToItsPicture() throws Exception {
        Path program = Path.of(
                System.getProperty("program", "../resources/src/main/resources/cufscope/resources/lessons/banks.cuf"));
        try (OpenWindow window = new OpenWindow(1280, 800)) {
            window.run(() -> window.main.open(List.of(program)));
            Index index = window.workspace.index();
            List<Interior> interiors = index.forecast().interiors().stream()
                    .filter(each ->
                            !each.accesses().isEmpty() && !each.examinations().isEmpty())
                    .limit(KERNELS)
                    .toList();
            assertThat(interiors).isNotEmpty();
            for (Interior interior : interiors) {
                Target kernel = index.target(interior.kernel()).orElseThrow();
                window.run(() -> window.workspace.reveal(kernel, ViewName.THREADS));
                long own = interior.examinations().getFirst().block().getFirst();
                if (own >= 4) {
                    double[] millis = new double[CHANGES];
                    for (int change = 0; change < CHANGES; change++) {
                        millis[change] = time(window, own / (change % 2 == 0 ? 2 : 4));
                    }
                    double first = millis[0];
                    Arrays.sort(millis);
                    System.out.printf(
                            Locale.ROOT,
                            "%-32s %3d accesses: first %5.1f ms, median %5.1f ms, worst %5.1f ms%n",
                            kernel.name(),
                            interior.accesses().size(),
                            first,
                            millis[CHANGES / 2],
                            millis[CHANGES - 1]);
                }
            }
        }
    }

    private static double time(OpenWindow window, long extent) throws Exception {
        CompletableFuture<Double> took = new CompletableFuture<>();
        Scene scene = window.stage.getScene();
        Runnable watcher = window.ask(() -> {
            Node before = scene.lookup(".access-card .prose");
            TextField field = (TextField) scene.lookup("#block-x .text-field");
            long start = System.nanoTime();
            Runnable laidOut = () -> {
                if (before.getScene() == null) {
                    took.complete((System.nanoTime() - start) / 1e6);
                }
            };
            scene.addPostLayoutPulseListener(laidOut);
            field.setText(Long.toString(extent));
            return laidOut;
        });
        double millis = took.get(1, TimeUnit.MINUTES);
        window.run(() -> scene.removePostLayoutPulseListener(watcher));
        return millis;
    }
}
