package cufscope.views.navigate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cufscope.model.project.UnreadableInputException;
import cufscope.views.workspace.FilePlace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EditorCommandTest {
    @Test
    void aFilesNameStaysWithinItsArgument() throws Exception {
        String file = "/my work/$1 'a' {line}; b\\c.cuf";
        assertThat(EditorCommand.parse("'/opt/an editor' -g {file}:{line}:{column}")
                        .at(new FilePlace(Path.of(file), 12, 3)))
                .containsExactly("/opt/an editor", "-g", file + ":12:3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "vim", "{file}", "vim '{file}", "sh -c 'vim {file}'", "sh -c vi;{file}"})
    void aCommandWithNoPlaceForTheFileOrWithItInAScriptIsRefused(String command) {
        assertThatThrownBy(() -> EditorCommand.parse(command)).isInstanceOf(UnreadableInputException.class);
    }

    @Test
    void theEditorThatTheEnvironmentNamesComesFirstAmongThoseInstalled(@TempDir Path bin) throws Exception {
        for (String program : List.of("code", "xterm", "vim")) {
            assertThat(Files.createFile(bin.resolve(program)).toFile().setExecutable(true))
                    .isTrue();
        }
        String code = "code --goto {file}:{line}:{column}";
        String vim = "xterm -e vim +{line} {file}";
        assertThat(EditorCommand.installed(Map.of("PATH", bin.toString()))).containsExactly(code, vim);
        assertThat(EditorCommand.installed(Map.of("PATH", bin.toString(), "EDITOR", "/usr/bin/vim -f")))
                .containsExactly(vim, code);
    }
}
