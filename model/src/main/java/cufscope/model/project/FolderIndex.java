package cufscope.model.project;

import cufscope.model.source.SourceFiles;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Which files in a folder seem to define which modules, told from their text so that only those need parsing. */
final class FolderIndex {
    private static final Pattern HEADING = Pattern.compile(
            "module[ \\t&]*+(?:!.*+)?(?:\\R[ \\t&]*+)?(?:\\([ \\t]*+(\\w++)[^)\\n]*+\\)[ \\t]*+)?(\\w++)");

    private final SourceFiles files;
    private final Map<Path, Map<String, Set<Path>>> byFolder = new HashMap<>();

    FolderIndex(SourceFiles files) {
        this.files = files;
    }

    /** {@code name} is a module's, {@code ancestor:name} for a submodule, or {@code ancestor:} for all of a module's submodules. */
    Set<Path> definers(Path folder, String name) {
        return byFolder.computeIfAbsent(folder, this::scan).getOrDefault(name, Set.of());
    }

    private Map<String, Set<Path>> scan(Path folder) {
        Map<String, Set<Path>> definers = new HashMap<>();
        for (Path file : sources(folder)) {
            for (Matcher heading = HEADING.matcher(text(file)); heading.find(); ) {
                String ancestor = heading.group(1) == null ? "" : heading.group(1) + ":";
                definers.computeIfAbsent(ancestor + heading.group(2), _ -> new TreeSet<>())
                        .add(file);
                definers.computeIfAbsent(ancestor, _ -> new TreeSet<>()).add(file);
            }
        }
        return definers;
    }

    /** What cannot be read here defines nothing, and the module is then reported missing. */
    private List<Path> sources(Path folder) {
        try {
            return files.list(folder, 1).files().stream()
                    .filter(Inputs::isFortran)
                    .toList();
        } catch (IOException unreadable) {
            return List.of();
        }
    }

    private String text(Path file) {
        try {
            return new String(files.read(file), StandardCharsets.ISO_8859_1).toLowerCase(Locale.ROOT);
        } catch (IOException unreadable) {
            return "";
        }
    }
}
