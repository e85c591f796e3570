package cufscope.app.window;

import cufscope.app.bundle.Bundle;
import cufscope.app.cli.Version;
import cufscope.gpu.query.Reading;
import cufscope.gpu.record.Recorder;
import cufscope.gpu.trace.Recording;
import cufscope.model.options.Options;
import cufscope.model.project.UnreadableInputException;
import cufscope.views.common.Lazy;
import cufscope.views.common.View;
import cufscope.views.gpu.GpuViews;
import cufscope.views.lessons.LessonFile;
import cufscope.views.recorder.RecordSheet;
import cufscope.views.shell.Host;
import cufscope.views.shell.Settings;
import cufscope.views.shell.Shell;
import cufscope.views.threads.OccupancySource;
import cufscope.views.workspace.FilePlace;
import cufscope.views.workspace.Input;
import cufscope.views.workspace.Latest;
import cufscope.views.workspace.Notice;
import cufscope.views.workspace.OptionsByFolder;
import cufscope.views.workspace.Session;
import cufscope.views.workspace.ViewName;
import cufscope.views.workspace.Workspace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.MenuItem;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** Joins the views to the GPU and to the files that only the application can read and write. */
final class MainWindow implements Host, AutoCloseable {
    private final Workspace workspace;
    private final Settings settings;
    private final GpuViews gpu;
    private final Latest reader;
    private final Lazy<Verifier> verifier;
    private final OptionsByFolder folders;
    private final Shell shell;
    private final Lazy<RecordSheet> recorder;
    private List<Reading<?>> recorded = List.of();
    /** Not null while a bundle is being read: the recordings that were named beside it. */
    private @Nullable List<Path> runsForBundle;

    MainWindow(Stage stage, Workspace workspace, Settings settings, GpuViews gpu) {
        this.workspace = workspace;
        this.settings = settings;
        this.gpu = gpu;
        reader = new Latest("cufscope-bundle", workspace.ui());
        verifier = new Lazy<>(() -> new Verifier(workspace));
        folders = new OptionsByFolder(workspace);
        shell = new Shell(stage, workspace, settings, this);
        recorder = new Lazy<>(
                () -> new RecordSheet(workspace, request -> Recorder.start(request, gpu.target()), shell::closeSheet));
        workspace.inputProperty().subscribe(this::opened);
    }

    Shell shell() {
        return shell;
    }

    /** Once the program has been read. With no view given, it turns to the one that says most about what is there. */
    void showPlace(FilePlace place, @Nullable ViewName view) {
        workspace.whenLoaded(() -> {
            Input input = workspace.inputProperty().get();
            if (input != null) {
                place.in(input, workspace.index())
                        .ifPresentOrElse(
                                found -> shell.showPlace(found, view),
                                () -> workspace.tell(
                                        Notice.failure(place.file() + " is not among the files that were read.")));
            }
        });
    }

    @Override
    public View view(ViewName name) {
        return switch (name) {
            case ENVIRONMENT -> gpu.environment();
            case DESCRIPTORS -> gpu.descriptors();
            default -> gpu.binary();
        };
    }

    @Override
    public ObservableValue<OccupancySource> occupancy() {
        return gpu.occupancy();
    }

    @Override
    public Node gpuStatus() {
        return gpu.status();
    }

    @Override
    public List<MenuItem> gpuMenu() {
        return gpu.menuItems();
    }

    @Override
    public void open(List<Path> paths) {
        // A bundle takes a while to read, and asks when it has been.
        Set<FileKind> kinds = paths.stream().map(FileKind::of).collect(Collectors.toSet());
        if (kinds.contains(FileKind.SOURCES) || kinds.contains(FileKind.LESSON)) {
            workspace.drafts().settleAll(() -> openSettled(paths, kinds.contains(FileKind.SOURCES)));
        } else {
            openSettled(paths, false);
        }
    }

    private void openSettled(List<Path> paths, boolean withSources) {
        if (withSources) {
            workspace.viewProperty().set(ViewName.OVERVIEW);
        }
        reader.cancel();
        runsForBundle = null;
        List<Path> sources = new ArrayList<>();
        List<Path> runs = new ArrayList<>();
        for (Path path : paths) {
            switch (FileKind.of(path)) {
                case BUNDLE -> openBundle(path.toAbsolutePath().normalize());
                case LESSON -> openLesson(path);
                case BINARY -> gpu.openBinary(path);
                case CAPTURE -> gpu.openCapture(path);
                case RECORDING -> runs.add(path);
                case SOURCES -> sources.add(path);
            }
        }
        if (!sources.isEmpty()) {
            folders.open(Input.OnDisk.of(sources));
        }
        if (!runs.isEmpty()) {
            openRecordings(runs);
        }
    }

    @Override
    public void openRecording(Path file) {
        openRecordings(List.of(file));
    }

    @Override
    public void record() {
        shell.showSheet(recorder.get().readied(gpu.target().via()));
    }

    @Override
    public void saveBundle() {
        Input input = workspace.inputProperty().get();
        if (input != null) {
            shell.showSheet(new BundleSheet(workspace, input, gpu.captures(), shell::closeSheet));
        }
    }

    @Override
    public void verify() {
        // The compiler reads the disk.
        workspace.drafts().settleAll(() -> workspace.whenLoaded(verifier.get()::start));
    }

    @Override
    public String version() {
        return Version.number();
    }

    @Override
    public void close() {
        recorder.made().ifPresent(RecordSheet::stop);
        workspace.close();
        gpu.close();
    }

    private void opened(@Nullable Input input) {
        verifier.made().ifPresent(Verifier::cancel);
        switch (input) {
            case Input.OnDisk disk -> settings.remember(disk.paths());
            case Input.Recorded bundle -> settings.remember(List.of(bundle.file()));
            case null, default -> {}
        }
        gpu.showCaptures(input instanceof Input.Recorded ? recorded : List.of());
    }

    private void openRecordings(List<Path> files) {
        workspace.viewProperty().set(ViewName.RUN);
        if (runsForBundle != null) {
            runsForBundle = files;
            return;
        }
        Path first = files.getFirst();
        if (Files.exists(first) && Recording.isRecording(first)) {
            settings.remember(List.of(first.toAbsolutePath().normalize()));
        }
        workspace.recordings().open(files);
    }

    private void openBundle(Path file) {
        runsForBundle = List.of();
        reader.run(
                () -> Bundle.read(file),
                bundle -> {
                    List<Path> named = Objects.requireNonNullElse(runsForBundle, List.of());
                    runsForBundle = null;
                    workspace.drafts().settleAll(() -> showBundle(file, bundle, named));
                },
                failure -> {
                    runsForBundle = null;
                    workspace.tell(Notice.failure(Session.explain(failure)));
                });
    }

    private void showBundle(Path file, Bundle bundle, List<Path> runs) {
        recorded = bundle.readings();
        workspace.open(
                new Input.Recorded(file, bundle.analysis(), bundle.manifest().origin()), Options.NONE);
        // With no sources, the other views would count no launches beside a run that made some.
        boolean runFirst = !runs.isEmpty()
                || (bundle.recording() != null && bundle.analysis().files().isEmpty());
        if (runFirst || workspace.inputProperty().get() != null) {
            workspace.viewProperty().set(runFirst ? ViewName.RUN : ViewName.OVERVIEW);
        }
        if (runs.isEmpty()) {
            Optional.ofNullable(bundle.recording()).ifPresent(workspace.recordings()::show);
        } else {
            workspace.recordings().open(runs);
        }
    }

    private void openLesson(Path file) {
        try {
            shell.lessons().start(LessonFile.read(file));
        } catch (UnreadableInputException broken) {
            workspace.tell(Notice.failure(String.valueOf(broken.getMessage())));
        }
    }
}
