package cufscope.installer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LicensesTest {
    @Test
    void everyBundledJarIsListedWithItsLicence() throws IOException {
        Path jars = Path.of("../app/target/lib");
        assumeTrue(Files.isDirectory(jars), "the jars are gathered only by mvn package or verify");

        try (Stream<Path> files = Files.list(jars)) {
            List<String> families = files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(".jar"))
                    .map(jar -> jar.replaceFirst("-.*", ""))
                    .filter(family -> !family.equals("cufscope"))
                    .map(family -> "`" + family + "`")
                    .toList();
            assertThat(Files.readString(Path.of("licenses/THIRD-PARTY.md"))).contains(families);
        }
    }
}
