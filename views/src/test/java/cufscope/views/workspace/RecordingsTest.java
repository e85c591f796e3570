package cufscope.views.workspace;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import cufscope.gpu.run.RunCaveat;
import cufscope.gpu.run.RunFacts;
import cufscope.gpu.run.RunSite;
import cufscope.gpu.trace.Recording;
import cufscope.model.options.Options;
import cufscope.resources.Resources;
import cufscope.views.UiThread;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordingsTest {
    private final UiThread ui = new UiThread();
    private final Workspace workspace = new Workspace(ui);
    private final Recordings recordings = workspace.recordings();
    private final List<Notice> notices = new ArrayList<>();

    @TempDir
    Path folder;

    private Path dye;
    private Path forgotten;

    @BeforeEach
    void copy() throws IOException {
        dye = copy("recordings/", "dye.cufrun");
        forgotten = copy("recordings/", "forgotten.cufrun");
        workspace.onNotice(notices::add);
    }

    @AfterEach
    void close() {
        workspace.close();
    }

    @Test
    void aloneItOpensTheSourcesBesideIt() throws Exception {
        Path source = copy("examples/", "dye.cuf");
        copy("examples/", "forgotten.cuf");
        recordings.open(dye);
        settle();
        assertThat(workspace.inputProperty().get()).isEqualTo(Input.OnDisk.of(List.of(source)));
        assertThat(run().sites()).allMatch(RunSite::inSource);
    }

    @Test
    void withoutItsSourcesItWaitsForThem() throws Exception {
        recordings.show(Recording.open(dye));
        settle();
        assertThat(workspace.inputProperty().get()).isNull();
        assertThat(run().sites()).noneMatch(RunSite::inSource);
        workspace.open(Input.OnDisk.of(List.of(copy("examples/", "dye.cuf"))), Options.NONE);
        settle();
        assertThat(run().sites()).allMatch(RunSite::inSource);
    }

    @Test
    void followersNeverSeeAJoinToOtherFactsNorAGap() throws Exception {
        openDye();
        recordings.chooseEvent(7);
        List<Boolean> fitting = new ArrayList<>();
        workspace.follow(() -> fitting.add(recordings.process() != null
                && run().sites().stream()
                        .filter(site -> site.label().equals("fade"))
                        .map(site -> requireNonNull(site.prediction()).times())
                        .toList()
                        .equals(List.of(workspace
                                .index()
                                .analysis()
                                .launches()
                                .getLast()
                                .times()))));
        workspace.changeScenario(scenario -> scenario.assuming("steps", 5L));
        settle();
        workspace.changeScenario(scenario -> scenario.assuming("steps", 30L));
        settle();
        assertThat(fitting).hasSizeGreaterThan(2).containsOnly(true);
        assertThat(recordings.event()).isEqualTo(7);
    }

    @Test
    void anEditIsPointedOut() throws Exception {
        openDye();
        String dye = Resources.text("examples/dye.cuf");
        workspace.drafts().edit("dye.cuf", dye, "\n" + dye);
        workspace.drafts().analyse();
        settle();
        assertThat(run().caveats()).extracting(RunCaveat::kind).contains(RunCaveat.Kind.SOURCE_CHANGED);
    }

    @Test
    void aFileThatIsNoRecordingLosesNothing() throws Exception {
        openDye();
        RunFacts before = run();
        recordings.open(Files.writeString(folder.resolve("text.cufrun"), "words"));
        recordings.openOther(folder.resolve("absent.cufrun"));
        settle();
        assertThat(run()).isSameAs(before);
        assertThat(notices).hasSize(2).allMatch(Notice::failure);
    }

    @Test
    void anotherProgramDropsItOnlyOnceThatIsOpen() throws Exception {
        openDye();
        workspace.open(Input.OnDisk.of(List.of(folder.resolve("absent.cuf"))), Options.NONE);
        settle();
        assertThat(recordings.joined()).isNotNull();
        workspace.open(example("heat.cuf"), Options.NONE);
        settle();
        assertThat(recordings.joined()).isNull();
    }

    @Test
    void anotherProgramBringsItsOwn() throws Exception {
        openDye();
        recordings.openOther(dye);
        settle();
        recordings.chooseEvent(200);
        workspace.open(example("forgotten.cuf"), Options.NONE);
        recordings.open(forgotten);
        settle();
        assertThat(run().failure()).isNotNull();
        assertThat(run().sites()).allMatch(RunSite::inSource);
        assertThat(recordings.other()).isNull();
        assertThat(recordings.event()).isEqualTo(-1);
    }

    @Test
    void aSecondRunIsComparedButASecondFileOfTheSameRunIsNot() throws Exception {
        copy("examples/", "dye.cuf");
        recordings.open(List.of(dye, dye));
        settle();
        assertThat(recordings.other()).isNull();
        workspace.close();
        recordings.open(List.of(dye, forgotten));
        settle();
        assertThat(run().failure()).isNull();
        assertThat(requireNonNull(recordings.other()).chief().failure()).isNotNull();
    }

    private void openDye() throws InterruptedException {
        workspace.open(example("dye.cuf"), Options.NONE);
        recordings.open(dye);
        settle();
    }

    private static Input example(String name) {
        return new Input.Scratch(name, Map.of(name, Resources.text("examples/" + name)));
    }

    private RunFacts run() {
        return requireNonNull(recordings.process());
    }

    private void settle() throws InterruptedException {
        ui.runUntil(() -> workspace.loadingProperty().get() == null
                && recordings.busyProperty().get() == null);
    }

    private Path copy(String shelf, String name) throws IOException {
        return Files.write(folder.resolve(name), Resources.bytes(shelf + name));
    }
}
