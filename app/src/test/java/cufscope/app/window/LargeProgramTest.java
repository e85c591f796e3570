package cufscope.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import cufscope.model.facts.Location;
import cufscope.views.workspace.ViewName;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A large program's panes are filled over several frames, and its long files are prepared in the background. */
class LargeProgramTest {
    private static final int LINES = 21_000;

    @TempDir
    Path folder;

    @Test
    void everyPaneEndsUpWhole() throws Exception {
        Files.writeString(
                folder.resolve("fields.cuf"),
                IntStream.range(0, LINES)
                        .mapToObj("real, device :: field%d(4)"::formatted)
                        .collect(Collectors.joining("\n", "module fields\n", "\nend\n")));
        Files.writeString(folder.resolve("main.cuf"), """
                module kernels
                contains
                  attributes(global) subroutine smooth(cells)
                    real :: cells(4)
                  end subroutine
                end
                program driver
                  use fields
                  use kernels
                  call smooth<<<1, 4>>>(field0)
                end
                """);
        try (OpenWindow window = new OpenWindow(1280, 720)) {
            window.run(() -> window.main.open(List.of(folder)));
            assertThat(window.workspace.index().isLarge()).isTrue();
            window.awaitText(".outline", "field20");
            window.awaitText(".inspector", "smooth");
            window.awaitText(".code-area", "field0");
            window.show(ViewName.MEMORY);
            window.awaitText(".memory-map", "more…");
            window.show(ViewName.CALLS);
            window.awaitText(".inspector", "cells");

            window.run(() -> window.workspace.selection().showPlace(Location.ofLine("fields.cuf", 15_000)));
            window.run(window.workspace::reload);
            window.awaitText(".code-area", "field14998");
            window.awaitText(".code-area", "field15020");
            assertThat(window.notices).isEmpty();
        }
    }
}
