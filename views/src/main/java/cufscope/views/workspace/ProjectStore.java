package cufscope.views.workspace;

import cufscope.model.options.MemoryMode;
import cufscope.model.options.Options;
import cufscope.model.options.Scenario;
import cufscope.model.project.ProjectFile;
import cufscope.model.project.UnreadableInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Keeps the user's choices in the project file. */
public final class ProjectStore {
    private ProjectStore() {}

    /** Moves the toolbar's choices and the assumptions into the file. */
    public static void saveOptions(Workspace workspace) {
        Options chosen = workspace.optionsProperty().get();
        if (update(workspace, project -> {
            Options merged = chosen.over(project.options());
            merged = merged.withMacros(Macros.effective(merged))
                    .withIncludeFolders(merged.includeFolders().stream()
                            .map(Path::toAbsolutePath)
                            .distinct()
                            .toList());
            return new ProjectFile(merged, project.memoryByFile(), project.excluded(), project.moduleChoices());
        })) {
            workspace.changeOptions(_ -> Options.NONE);
        }
    }

    /** Takes something back from the user's scenario, and from the file if that holds it. */
    public static void forget(Workspace workspace, UnaryOperator<Scenario> removal) {
        workspace.changeScenario(removal);
        if (workspace.inputProperty().get() instanceof Input.OnDisk disk && Files.exists(fileOf(disk))) {
            update(
                    workspace,
                    project -> new ProjectFile(
                            project.options()
                                    .withScenario(
                                            removal.apply(project.options().scenario())),
                            project.memoryByFile(),
                            project.excluded(),
                            project.moduleChoices()));
        }
    }

    public static void chooseModule(Workspace workspace, String module, String file) {
        if (workspace.inputProperty().get() instanceof Input.OnDisk disk) {
            update(
                    workspace,
                    project -> new ProjectFile(
                            project.options(),
                            project.memoryByFile(),
                            project.excluded(),
                            with(
                                    project.moduleChoices(),
                                    module,
                                    disk.folder().resolve(file).normalize())));
        }
    }

    public static void setMemory(Workspace workspace, String file, MemoryMode mode) {
        if (workspace.inputProperty().get() instanceof Input.OnDisk disk) {
            update(
                    workspace,
                    project -> new ProjectFile(
                            project.options(),
                            with(
                                    project.memoryByFile(),
                                    disk.folder().resolve(file).normalize(),
                                    mode),
                            project.excluded(),
                            project.moduleChoices()));
        }
    }

    public static void exclude(Workspace workspace, String path) {
        if (workspace.inputProperty().get() instanceof Input.OnDisk disk) {
            update(
                    workspace,
                    project -> new ProjectFile(
                            project.options(),
                            project.memoryByFile(),
                            Stream.concat(
                                            project.excluded().stream(),
                                            Stream.of(
                                                    disk.folder().resolve(path).normalize()))
                                    .distinct()
                                    .toList(),
                            project.moduleChoices()));
        }
    }

    /** The analysis looks for it in the first opened folder, or beside the first opened file. */
    static Path fileOf(Input.OnDisk disk) {
        Path first = disk.paths().getFirst();
        return Files.isDirectory(first)
                ? first.resolve(ProjectFile.FILE_NAME)
                : first.resolveSibling(ProjectFile.FILE_NAME);
    }

    private static boolean update(Workspace workspace, UnaryOperator<ProjectFile> change) {
        if (!(workspace.inputProperty().get() instanceof Input.OnDisk disk)) {
            return false;
        }
        Path file = fileOf(disk);
        try {
            ProjectFile before =
                    Files.exists(file) ? ProjectFile.read(file, Files.readAllBytes(file)) : ProjectFile.EMPTY;
            ProjectFile after = change.apply(before);
            if (!after.equals(before) || !Files.exists(file)) {
                after.write(file);
                workspace.tell(Notice.info("Saved " + file));
                workspace.reload();
            }
            return true;
        } catch (IOException failure) {
            workspace.tell(Notice.failure("Cannot write " + file, failure));
        } catch (UnreadableInputException broken) {
            workspace.tell(Notice.failure(broken.getMessage() + " It was left as it is."));
        }
        return false;
    }

    private static <K, V> Map<K, V> with(Map<K, V> map, K key, V value) {
        Map<K, V> copy = new HashMap<>(map);
        copy.put(key, value);
        return copy;
    }
}
