package cufscope.lsp;

import static cufscope.lsp.ScriptedEditor.answer;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

@DisabledOnOs(OS.WINDOWS)
class WindowOpenerTest extends Served {
    @Test
    void startsTheLauncherOnTheFolderAtTheSavedLineWithTheSameOptions() throws IOException {
        Path told = folder.resolve("told");
        String main = show("printf '%s\\n' \"$@\" > \"$0.told\"; mv \"$0.told\" '" + told + "'");

        editor.await(() -> Files.exists(told));
        assertThat(Files.readAllLines(told))
                .containsExactly(
                        "-DA=b c",
                        "--at",
                        Uris.pathOf(main).orElseThrow() + ":5:3",
                        folder.resolve("my work").toString());
    }

    @Test
    void tellsWhyNoWindowOpened() throws IOException {
        show("echo 'No JDK.' >&2; exit 2");

        editor.await(() -> !editor.messages.isEmpty());
        assertThat(editor.messages.getFirst()).endsWith("No JDK.");
    }

    @Test
    void theTextReportInPlaceOfAWindowIsAFailure() throws IOException {
        show("echo report");

        editor.await(() -> !editor.messages.isEmpty());
        assertThat(editor.messages.getFirst()).contains("display");
    }

    private String show(String script) throws IOException {
        Path launcher = Files.writeString(folder.resolve("launcher"), "#!/bin/sh\n" + script + "\n");
        assertThat(launcher.toFile().setExecutable(true)).isTrue();
        String main = write("my work/main.cuf", MAIN);
        editor = PipedServer.launching(launcher, "-DA=b c").connect();
        editor.greet(ScriptedEditor.greeting(folder.resolve("my work")));
        String unsaved = "! one\n! two\n" + MAIN;
        open(main, unsaved);

        Command command =
                editor.actions(main, rangeOf(unsaved, "field")).getLast().getLeft();
        answer(editor.server
                .getWorkspaceService()
                .executeCommand(new ExecuteCommandParams(command.getCommand(), command.getArguments())));
        return main;
    }
}
