package cufscope.app.commands;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class LspCommandTest {
    @TempDir
    Path folder;

    @Test
    @Timeout(value = 5, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void addsTheSettingsToItsOptionsAndLoadsNeitherJavaFxNorJcuda() throws Exception {
        Files.writeString(folder.resolve("a.CUF"), "#if defined(A) && defined(B)\n#error both\n#endif\nend\n");
        Process server = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xlog:class+load:file=classes.log",
                        "-cp",
                        System.getProperty("java.class.path"),
                        "cufscope.app.Main",
                        "lsp",
                        "--stdio",
                        "-DA")
                .directory(folder.toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try {
            send(server, """
                    "id": 1, "method": "initialize",
                    "params": {"capabilities": {}, "rootUri": "%s", "initializationOptions": {"options": "-DB"}}
                    """.formatted(folder.toUri()));
            send(server, "\"method\": \"initialized\", \"params\": {}");
            assertThat(readUntil(server, "preprocessor-error")).startsWith("Content-Length: ");

            send(
                    server,
                    "\"method\": \"workspace/didChangeConfiguration\", \"params\": {\"settings\": {\"options\": \"--mem odd\"}}");
            assertThat(readUntil(server, "is not one of")).contains("window/showMessage");

            send(server, "\"id\": 2, \"method\": \"shutdown\"");
            send(server, "\"method\": \"exit\"");
            assertThat(server.waitFor()).isZero();
        } finally {
            server.destroy();
        }
        assertThat(Files.readAllLines(folder.resolve("classes.log")))
                .anyMatch(line -> line.contains(" org.eclipse.lsp4j."))
                .noneMatch(line -> line.contains(" javafx.") || line.contains(" jcuda."));
    }

    private static void send(Process server, String members) throws IOException {
        String body = "{\"jsonrpc\": \"2.0\", " + members + "}";
        server.getOutputStream().write(("Content-Length: " + body.length() + "\r\n\r\n" + body).getBytes(UTF_8));
        server.getOutputStream().flush();
    }

    private static String readUntil(Process server, String words) throws IOException {
        StringBuilder read = new StringBuilder();
        while (read.indexOf(words) < 0) {
            int next = server.getInputStream().read();
            assertThat(next).as("the server ended after %s", read).isNotNegative();
            read.append((char) next);
        }
        return read.toString();
    }
}
