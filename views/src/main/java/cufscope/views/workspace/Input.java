package cufscope.views.workspace;

import cufscope.model.facts.Analysis;
import cufscope.model.source.SourceFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/** What the window has open. */
public sealed interface Input {
    String title();

    /** The folder that the facts' paths are relative to. */
    Path folder();

    /** The user's own files, which are watched, and written only when the user saves them. The paths are absolute. */
    record OnDisk(List<Path> paths, Path folder) implements Input {
        public static OnDisk of(List<Path> given) {
            List<Path> paths = given.stream()
                    .map(path -> path.toAbsolutePath().normalize())
                    .toList();
            Path folder = paths.getFirst();
            while (folder.getParent() != null && !(Files.isDirectory(folder) && holds(folder, paths))) {
                folder = folder.getParent();
            }
            return new OnDisk(paths, folder);
        }

        private static boolean holds(Path folder, List<Path> paths) {
            return paths.stream().allMatch(path -> path.startsWith(folder));
        }

        @Override
        public String title() {
            return String.valueOf(
                    Objects.requireNonNullElse((paths.size() == 1 ? paths.getFirst() : folder).getFileName(), folder));
        }
    }

    /** An example, a lesson's program or a scratch file: text with no disk behind it, which the user may edit. */
    final class Scratch implements Input {
        private final String title;
        private final Map<Path, String> texts = new ConcurrentHashMap<>();

        public Scratch(String title, Map<String, String> textsByName) {
            this.title = title;
            textsByName.forEach(this::put);
        }

        @Override
        public String title() {
            return title;
        }

        @Override
        public Path folder() {
            return Path.of("/scratch").toAbsolutePath();
        }

        void put(String name, String text) {
            texts.put(folder().resolve(name), text);
        }

        SourceFiles files() {
            return SourceFiles.inMemory(texts);
        }
    }

    /** A bundle's facts, shown as they were recorded. */
    record Recorded(Path file, Analysis analysis, String origin) implements Input {
        @Override
        public String title() {
            return String.valueOf(file.getFileName());
        }

        @Override
        public Path folder() {
            return Objects.requireNonNullElse(file.getParent(), file);
        }
    }
}
