package cufscope.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class EditorColoursTest {
    private static final Path STYLES = Path.of("../resources/src/main/resources/cufscope/resources/styles");
    private static final Pattern SPACE_COLOUR =
            Pattern.compile("-color-(?:device|managed|unified|pinned|constant|shared|thread|parameter): *(#\\w{6})");

    @Test
    void theEditorsColourMemorySpacesAsTheWindowDoes() throws IOException {
        String sheets = Files.readString(STYLES.resolve("light.css")) + Files.readString(STYLES.resolve("dark.css"));
        List<String> colours = SPACE_COLOUR
                .matcher(sheets)
                .results()
                .map(found -> found.group(1))
                .toList();

        assertThat(colours).hasSize(16);
        assertThat(Files.readString(Path.of("../editors/vscode/package.json"))).contains(colours);
        assertThat(Files.readString(Path.of("../editors/neovim/cufscope.lua"))).contains(colours);
    }
}
