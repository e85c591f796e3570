package cufscope.installer;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The real launcher in a small checkout, with scripts in place of Maven and Java. */
@EnabledOnOs(OS.LINUX)
class LauncherTest {
    private static final String BUILD =
            "echo noise; echo >> ../builds; sleep 0.2; mkdir -p app/target/lib; touch app/target/lib/a.jar";

    @TempDir
    Path folder;

    private Path checkout;
    private Path source;

    private record Outcome(int status, List<String> out, String err) {}

    @BeforeEach
    void layOut() throws IOException {
        checkout = folder.resolve("my checkout");
        Files.createDirectories(checkout.resolve("installer/scripts"));
        for (String file : List.of("cufscope", "installer/scripts/jdk.sh", "installer/scripts/jvm.sh")) {
            Files.copy(Path.of("..", file), checkout.resolve(file), StandardCopyOption.COPY_ATTRIBUTES);
        }
        source = write(checkout.resolve("model/src/main/A.java"), "");
        write(folder.resolve("jdk/release"), "JAVA_VERSION=\"25.0.1\"\n");
        script("jdk/bin/javac", "");
        script("jdk/bin/java", "locale charmap; printf '%s\\n' \"$@\"");
        // With its caches there, a start leaves nothing running that would outlast the test.
        script(
                "bin/mvn",
                BUILD + "; for b in target/launcher/build.??????; do touch $b/command.aot $b/window.aot; done");
        Files.createSymbolicLink(folder.resolve("link"), checkout.resolve("cufscope"));
    }

    @Test
    void passesArgumentsOnAndKeepsTheBuildOffStandardOutput() throws Exception {
        Outcome outcome = finish(start("report", "two words", "*"));

        assertThat(outcome.out())
                .startsWith("UTF-8")
                .endsWith("cufscope.app.Main", "report", "two words", "*")
                .doesNotContain("noise");
        assertThat(outcome.err()).contains("building");
    }

    @Test
    void tellsJavaItsOwnPath() throws Exception {
        assertThat(finish(start("lsp")).out())
                .contains("-Dcufscope.launcher=" + checkout.toRealPath().resolve("cufscope"));
    }

    @Test
    void buildsAgainOnlyWhenASourceChangesOrGoes() throws Exception {
        finish(start());
        assertThat(finish(start()).err()).isEmpty();
        assertThat(builds()).isEqualTo(1);

        Files.writeString(source, "changed");
        finish(start());
        Files.delete(source);
        finish(start());
        assertThat(builds()).isEqualTo(3);
    }

    @Test
    void twoAtOnceShareOneBuild() throws Exception {
        Process first = start();
        Process second = start();

        assertThat(List.of(finish(first), finish(second)))
                .allSatisfy(outcome -> assertThat(outcome.out()).endsWith("cufscope.app.Main"));
        assertThat(builds()).isEqualTo(1);
    }

    @Test
    void aFailedBuildShowsItsLog() throws Exception {
        script("bin/mvn", "echo 'A.java: error'; exit 1");

        Outcome outcome = finish(start());

        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.err()).contains("A.java: error", "The build failed");
    }

    @Test
    void saysWhatToInstallWithoutJdk25() throws Exception {
        write(folder.resolve("jdk/release"), "JAVA_VERSION=\"17.0.15\"\n");

        Outcome outcome = finish(start());

        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).contains("No JDK 25", "openjdk-25-jdk");
    }

    @Test
    void theWindowStartsWithTheVariablesThatJavaFxWouldAdd() throws Exception {
        script("jdk/bin/java", "env");

        assertThat(finish(start()).out()).contains("GDK_BACKEND=x11", "IBUS_ENABLE_SYNC_MODE=1");
        assertThat(finish(start("check")).out()).noneMatch(line -> line.startsWith("GDK_BACKEND"));
    }

    @Test
    void onlyACommandGoesWithoutTheOptimisingCompiler() throws Exception {
        String quickCompilerOnly = "-XX:TieredStopAtLevel=1";
        Files.createDirectory(folder.resolve("src"));

        assertThat(finish(start("check")).out()).contains(quickCompilerOnly);
        assertThat(finish(start("some-new-command")).out()).contains(quickCompilerOnly);
        for (String[] lasting : new String[][] {{}, {"lsp"}, {"src"}, {"a.cuf"}, {"--view", "step"}}) {
            assertThat(finish(start(lasting)).out())
                    .contains("cufscope.app.Main")
                    .doesNotContain(quickCompilerOnly);
        }
    }

    @Test
    @Timeout(120)
    void startsBeforeItsCacheIsMadeAndUsesItLater() throws Exception {
        Path gate = folder.resolve("gate");
        assertThat(new ProcessBuilder("mkfifo", gate.toString()).start().waitFor())
                .isZero();
        script("jdk/bin/java", """
                case "$*" in
                  *Rehearsal*) cat '%s' > cache; nice >> cache ;;
                  *) printf '%%s\\n' "$@" ;;
                esac""".formatted(gate));
        Path cache = checkout.resolve("target/launcher/current/window.aot");
        script("bin/mvn", BUILD);

        // The streams end while the rehearsal still waits at the gate, though the caller passed one on as a further
        // file.
        assertThat(finish(run("sh", "-c", "exec ./link 7>&1")).out())
                .contains("cufscope.app.Main")
                .noneMatch(line -> line.startsWith("-XX:AOTCache"));
        assertThat(cache).doesNotExist();

        Files.writeString(gate, "niceness ");
        awaitRehearsal(cache);
        assertThat(cache).hasContent("niceness 19");
        assertThat(finish(start()).out()).contains("-XX:AOTCache=" + cache.toRealPath());
    }

    /** Its lock is free once it has ended. */
    private static void awaitRehearsal(Path cache) throws IOException, InterruptedException {
        assertThat(new ProcessBuilder("flock", cache + ".lock", "true").start().waitFor())
                .isZero();
    }

    private Process start(String... arguments) throws IOException {
        return run(Stream.concat(Stream.of("./link"), Stream.of(arguments)).toArray(String[]::new));
    }

    private Process run(String... command) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        builder.environment().clear();
        builder.environment().put("PATH", folder.resolve("bin") + ":" + System.getenv("PATH"));
        builder.environment().put("CUFSCOPE_JDK", folder.resolve("jdk").toString());
        builder.environment().put("DISPLAY", ":0");
        return builder.start();
    }

    private static Outcome finish(Process process) throws IOException, InterruptedException {
        List<String> out = process.inputReader().readAllLines();
        String err = process.errorReader().readAllAsString();
        return new Outcome(process.waitFor(), out, err);
    }

    private int builds() throws IOException {
        return Files.readAllLines(folder.resolve("builds")).size();
    }

    private void script(String name, String body) throws IOException {
        assertThat(write(folder.resolve(name), "#!/bin/sh\n" + body + "\n")
                        .toFile()
                        .setExecutable(true))
                .isTrue();
    }

    private static Path write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }
}
