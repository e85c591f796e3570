package cufscope.gpu;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.nio.file.Path;

/** Runs a compiler or another tool; a test that needs one is skipped without it. */
public final class Tools {
    private Tools() {}

    /** Returns what it printed. */
    public static String run(Path folder, String commandLine) throws IOException, InterruptedException {
        String[] words = commandLine.split(" ", -1);
        Process process;
        try {
            process = new ProcessBuilder(words)
                    .directory(folder.toFile())
                    .redirectErrorStream(true)
                    .start();
        } catch (IOException absent) {
            process = abort(words[0] + " is not installed");
        }
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }
}
