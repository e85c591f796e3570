package cufscope.views.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import cufscope.model.Detail;
import cufscope.model.options.Options;
import cufscope.model.project.Progress;
import cufscope.views.UiThread;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DraftsTest {
    private static final String SOURCE = "module m\n  real :: a(4)\n  ! between\n  real :: b(4)\nend\n";
    private static final String EDITED = SOURCE.replace("real :: a", "real, device :: a");

    private final UiThread ui = new UiThread();
    private final Workspace workspace = new Workspace(ui);
    private final Drafts drafts = workspace.drafts();
    private final List<Notice> notices = new ArrayList<>();

    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void edit() throws Exception {
        file = Files.writeString(folder.resolve("m.cuf"), SOURCE);
        workspace.onNotice(notices::add);
        workspace.open(Input.OnDisk.of(List.of(folder)), Options.NONE);
        ui.finishLoading(workspace);
        drafts.edit("m.cuf", SOURCE, EDITED);
        drafts.analyse();
        ui.finishLoading(workspace);
    }

    @AfterEach
    void close() {
        workspace.close();
    }

    @Test
    void unsavedTextIsAnalysedByEverySessionAndOutlastsAReload() throws Exception {
        workspace.reload();
        ui.finishLoading(workspace);
        assertThat(analysed()).isEqualTo(EDITED);
        Session second = workspace.newSession(workspace.inputProperty().get(), Detail.FACTS);
        assertThat(second.analyze(Options.NONE, Progress.NONE)
                        .files()
                        .getFirst()
                        .text())
                .isEqualTo(EDITED);
        assertThat(file).hasContent(SOURCE);
    }

    @Test
    void anEditThatIsTakenBackLeavesNothingUnsaved() {
        drafts.edit("m.cuf", EDITED, SOURCE);
        assertThat(drafts.unsaved()).isEmpty();
    }

    @Test
    void aSaveKeepsPermissionsALinkAndLineEndsThatChangedMeanwhile() throws Exception {
        Path real = Files.move(file, folder.resolve("m.text"));
        Files.createSymbolicLink(file, real);
        Files.writeString(real, SOURCE.replace("\n", "\r\n"));
        Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rwxr-----"));

        assertThat(drafts.save("m.cuf")).isTrue();

        assertThat(file).isSymbolicLink();
        assertThat(Files.readString(real)).isEqualTo(EDITED.replace("\n", "\r\n"));
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
                .isEqualTo("rwxr-----");
        assertThat(drafts.unsaved()).isEmpty();
    }

    @Test
    void aChangeMadeElsewhereIsNotOverwrittenThoughItKeptTheSizeAndTheTime() throws Exception {
        FileTime time = Files.getLastModifiedTime(file);
        String theirs = SOURCE.replace("b(4)", "b(9)");
        Files.setLastModifiedTime(Files.writeString(file, theirs), time);

        assertThat(drafts.save("m.cuf")).isFalse();
        assertThat(file).hasContent(theirs);
        assertThat(drafts.standingOf("m.cuf")).isEqualTo(Drafts.Standing.CHANGED_ON_DISK);

        assertThat(drafts.merge("m.cuf")).isPresent();
        assertThat(drafts.save("m.cuf")).isTrue();
        assertThat(file).hasContent(EDITED.replace("b(4)", "b(9)"));
    }

    @Test
    void aFileThatHasGoneIsWrittenAgainOnlyWhenAskedAndOverNothing() throws Exception {
        Files.delete(file);
        assertThat(drafts.save("m.cuf")).isFalse();
        assertThat(file).doesNotExist();
        assertThat(drafts.standingOf("m.cuf")).isEqualTo(Drafts.Standing.GONE_FROM_DISK);

        Files.writeString(file, "! another\n");
        drafts.writeAgain("m.cuf");
        assertThat(file).hasContent("! another\n");

        Files.delete(file);
        drafts.writeAgain("m.cuf");
        assertThat(file).hasContent(EDITED);
    }

    @Test
    void aFailedSaveSaysWhyAndKeepsTheText() throws Exception {
        Files.delete(file);
        Files.createDirectory(file);
        assertThat(drafts.save("m.cuf")).isFalse();
        assertThat(notices.getLast().text()).startsWith("Cannot save m.cuf: ");
        assertThat(drafts.unsaved()).containsExactly("m.cuf");
    }

    @Test
    void anEditWhoseAnalysisWasCancelledIsAnalysedWhenItIsNeeded() throws Exception {
        drafts.edit("m.cuf", EDITED, "! more\n" + EDITED);
        drafts.analyse();
        workspace.cancel();
        assertThat(drafts.isAnalysed("m.cuf")).isFalse();
        drafts.analyse();
        ui.finishLoading(workspace);
        assertThat(analysed()).startsWith("! more");
    }

    @Test
    void discardingGoesBackToTheDisk() throws Exception {
        drafts.discard(List.of("m.cuf"));
        ui.finishLoading(workspace);
        assertThat(analysed()).isEqualTo(SOURCE);
    }

    private String analysed() {
        return workspace.index().file("m.cuf").orElseThrow().text();
    }
}
