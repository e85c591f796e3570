package cufscope.lsp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cufscope.model.project.WholeFile;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeWorkspaceFoldersParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.WorkspaceFoldersChangeEvent;
import org.junit.jupiter.api.Test;

class CodebasesTest extends Served {
    private static final String GUARDED =
            TOO_LARGE.replace("  call", "#ifdef WIDE\n  call").replace("end sub", "#endif\nend sub");

    @Test
    void noticesFilesChangingOnDiskWithNoWordFromTheEditor() throws IOException {
        String main = write("main.cuf", MAIN);
        start(folder);
        editor.awaitCodes(main, "missing-module");

        write("deep/kernels.cuf", KERNELS);
        String launch = write("launch.cuf", TOO_LARGE);
        editor.awaitCodes(launch, "block-too-large");
        editor.awaitCodes(main);

        write("launch.cuf", TOO_LARGE.replace("4096", "64"));
        editor.awaitCodes(launch);

        Files.delete(folder.resolve("deep/kernels.cuf"));
        editor.awaitCodes(launch, "missing-module");
    }

    @Test
    void followsTheCompileCommandsAndTheProjectFile() throws IOException {
        write("kernels.cuf", KERNELS);
        String launch = write("launch.CUF", GUARDED);
        start(folder);
        open(launch, GUARDED);

        replace("build/compile_commands.json", """
                [{"directory": "%s", "file": "launch.CUF", "command": "nvfortran -cuda -DWIDE -c launch.CUF"}]
                """.formatted(folder));
        editor.await(() -> editor.codes(launch).contains("block-too-large"));

        replace("cufscope.json", "{\"format\": 2, \"disabledChecks\": [\"block-too-large\"]}");
        editor.await(() -> !editor.codes(launch).contains("block-too-large"));
    }

    @Test
    void aBrokenProjectFileIsToldOnceAndItsRepairIsNoticed() throws IOException {
        write("kernels.cuf", KERNELS);
        String launch = write("launch.cuf", TOO_LARGE);
        write("cufscope.json", "{\"format\": 2, \"macro\": []}");
        start(folder);
        open(launch, TOO_LARGE);
        editor.edit(launch, null, "\n" + TOO_LARGE);
        editor.outline(launch);
        assertThat(editor.messages).singleElement().asString().contains("cufscope.json:1", "macro");

        replace("cufscope.json", "{\"format\": 2}");
        editor.awaitCodes(launch, "block-too-large");
    }

    @Test
    void takesOptionsFromTheSettingsAndKeepsThemIfTheNextAreWrong() throws IOException {
        write("kernels.cuf", KERNELS);
        String launch = write("launch.CUF", GUARDED);
        InitializeParams greeting = ScriptedEditor.greeting(folder);
        greeting.setInitializationOptions(Map.of("options", "-DWIDE '-DX=a b'"));
        start(greeting);
        editor.awaitCodes(launch, "block-too-large");

        configure(Map.of("cufscope", Map.of("options", List.of("--nonsense"))));
        configure(Map.of("other", 1));
        editor.await(() -> !editor.messages.isEmpty());
        assertThat(editor.messages.getFirst()).contains("--nonsense");
        assertThat(editor.codes(launch)).containsExactly("block-too-large");

        configure(Map.of("cufscope", Map.of("options", List.of())));
        editor.await(() -> !editor.codes(launch).contains("block-too-large"));
    }

    @Test
    void withNoWorkspaceAFileIsAnalysedWithTheModulesBesideIt() throws IOException {
        String kernels = write("kernels.cuf", KERNELS);
        String launch = write("launch.cuf", TOO_LARGE);
        start();
        open(launch, TOO_LARGE);

        editor.awaitCodes(launch, "block-too-large");
        assertThat(editor.definitions(launch, at(TOO_LARGE, "scale")))
                .containsExactly(place(kernels, KERNELS, "scale"));

        editor.close(launch);
        editor.awaitCodes(launch);
    }

    @Test
    void servesFilesThatTheWorkspaceLeavesOutOrThatAreNotSavedYet() throws IOException {
        String text = KERNELS + TOO_LARGE;
        write("work/kernels.cuf", KERNELS);
        start(folder.resolve("work"));
        String unsaved = ScriptedEditor.uri(folder.resolve("work/new/launch.cuf"));
        editor.open(unsaved, TOO_LARGE);
        editor.awaitCodes(unsaved, "block-too-large");

        for (String uri : List.of(write("outside/all.cuf", text), write("work/.hidden/all.cuf", text))) {
            editor.open(uri, text);
            assertThat(editor.outline(uri)).hasSize(2);
            editor.awaitCodes(uri, "block-too-large");
        }
    }

    @Test
    void aFolderWithNoFortranDrawsNoComplaint() throws IOException {
        start(folder);
        editor.await(() -> !editor.logged.isEmpty());

        editor.awaitCodes(write("all.cuf", KERNELS + TOO_LARGE), "block-too-large");
        assertThat(editor.messages).isEmpty();
    }

    @Test
    void keepsWorkspaceFoldersApartAsTheyComeAndGo() throws IOException {
        String first = write("first/all.cuf", KERNELS + TOO_LARGE);
        String second = write("second/launch.cuf", TOO_LARGE);
        String third = write("third/all.cuf", KERNELS + TOO_LARGE);
        start(folder.resolve("first"), folder.resolve("second"));
        editor.awaitCodes(first, "block-too-large");
        editor.await(() -> editor.codes(second).contains("missing-module"));

        editor.server
                .getWorkspaceService()
                .didChangeWorkspaceFolders(new DidChangeWorkspaceFoldersParams(new WorkspaceFoldersChangeEvent(
                        List.of(ScriptedEditor.folder(folder.resolve("third"))),
                        List.of(ScriptedEditor.folder(folder.resolve("first"))))));

        editor.awaitCodes(third, "block-too-large");
        editor.awaitCodes(first);
    }

    @Test
    void anUnsavedIncludeFileCounts() throws IOException {
        write("kernels.cuf", KERNELS);
        String included = write("size.inc", "integer, parameter :: width = 64\n");
        String launch = write(
                "launch.cuf", TOO_LARGE.replace("4096", "width").replace("  call", "  include 'size.inc'\n  call"));
        start(folder);

        editor.open(included, "integer, parameter :: width = 4096\n");
        editor.awaitCodes(launch, "block-too-large");
    }

    /** In one step, so that the server never reads half of it. */
    private void replace(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        WholeFile.write(folder.resolve(name), text.getBytes(UTF_8));
    }

    private void configure(Object settings) {
        editor.server.getWorkspaceService().didChangeConfiguration(new DidChangeConfigurationParams(settings));
    }
}
