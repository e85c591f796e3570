package cufscope.model.project;

import cufscope.model.messages.ReadFailure;
import cufscope.model.options.MacroSetting;
import cufscope.model.options.Options;
import cufscope.model.options.Scenario;
import cufscope.model.options.SourceForm;
import cufscope.model.source.Includes;
import cufscope.model.source.Prescanned;
import cufscope.model.source.Prescanner;
import cufscope.model.source.RefusedFile;
import cufscope.model.source.SourceFiles;
import cufscope.model.source.SourceText;
import cufscope.model.syntax.SyntaxTree;
import cufscope.model.toolchain.Predefined;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads and parses the files of one analysis, taking over from the last analysis those that have not changed. */
final class Loader {
    private final SourceFiles files;
    private final Path workingFolder;
    private Map<Path, ParsedFile> earlier;
    private final Map<String, List<Path>> listedByName;
    private final Map<Path, Stamped> includedTexts = new ConcurrentHashMap<>();
    private final Map<Options, Options> preprocessingOf = Collections.synchronizedMap(new IdentityHashMap<>());

    private record Stamped(SourceText text, Object version) {}

    Loader(SourceFiles files, Path workingFolder, List<Path> listed) {
        this(
                files,
                workingFolder,
                listed.stream().collect(Collectors.groupingBy(file -> String.valueOf(file.getFileName()))),
                Map.of());
    }

    private Loader(
            SourceFiles files,
            Path workingFolder,
            Map<String, List<Path>> listedByName,
            Map<Path, ParsedFile> earlier) {
        this.files = files;
        this.workingFolder = workingFolder;
        this.earlier = earlier;
        this.listedByName = listedByName;
    }

    /** For the next analysis of the same folders, with no file added or removed. */
    Loader reusing(Map<Path, ParsedFile> parsed) {
        return new Loader(files, workingFolder, listedByName, parsed);
    }

    /** How locations spell a path. */
    String nameOf(Path path) {
        return nameOf(path, workingFolder);
    }

    static String nameOf(Path path, Path workingFolder) {
        return (path.startsWith(workingFolder) ? workingFolder.relativize(path) : path).toString();
    }

    /** Lets go of the last analysis's files. */
    void forgetEarlier() {
        earlier = Map.of();
    }

    List<Path> listed(String fileName) {
        return listedByName.getOrDefault(fileName, List.of());
    }

    /** @throws RefusedFile for another compiler's module file */
    ParsedFile parse(Path path, Options options) throws IOException {
        Options readWith = preprocessingOf.computeIfAbsent(options, Loader::preprocessing);
        ParsedFile known = earlier.get(path);
        if (known != null && known.readWith.equals(readWith) && known.isCurrent(files)) {
            return known;
        }
        Map<Path, Object> versions = new HashMap<>(Map.of(path, files.version(path)));
        byte[] bytes = files.read(path);
        if (!SourceText.suffixOf(path).endsWith("mod")) {
            Prescanned source = Prescanner.scan(
                    SourceText.decode(path, nameOf(path), bytes),
                    readWith,
                    (name, includer) -> include(name, includer, readWith, versions));
            return new ParsedFile(SyntaxTree.parse(source), null, readWith, versions);
        }
        return switch (ModuleFile.read(bytes)) {
            case ModuleFile.Flang module ->
                new ParsedFile(
                        SyntaxTree.parse(Prescanner.scan(
                                SourceText.decode(path, nameOf(path), bytes),
                                Options.NONE.withForm(SourceForm.FREE),
                                Includes.NONE)),
                        module,
                        readWith,
                        versions);
            case ModuleFile.Foreign foreign -> throw new RefusedFile(new ReadFailure.ForeignModule(foreign.producer()));
            case ModuleFile.Unrecognised _ -> throw new RefusedFile(new ReadFailure.NoModule());
        };
    }

    /** The options that the prescanner sees, with the macros that the compiler predefines. */
    private static Options preprocessing(Options options) {

        List<MacroSetting> macros = Predefined.andGiven(options);
        return new Options(
                null,
                null,
                options.form(),
                options.features(),
                macros,
                options.includeFolders(),
                Set.of(),
                Set.of(),
                Scenario.NONE);
    }

    /** Looks beside the includer, in the include folders, and last anywhere in the opened folders, since their build's -I is not known. */
    private @Nullable SourceText include(String name, SourceText includer, Options options, Map<Path, Object> versions)
            throws IOException {
        List<Path> candidates = new ArrayList<>();
        try {
            candidates.add(includer.path().resolveSibling(name).normalize());
            options.includeFolders()
                    .forEach(folder -> candidates.add(folder.resolve(name).normalize()));
            Path written = Path.of(name);
            listed(String.valueOf(written.getFileName())).stream()
                    .filter(file -> file.endsWith(written))
                    .min(nearestTo(includer.path()))
                    .ifPresent(candidates::add);
        } catch (InvalidPathException noSuchName) {
            return null;
        }
        for (Path candidate : candidates) {
            Stamped known = includedTexts.get(candidate);
            Object version = known != null ? known.version() : files.version(candidate);
            versions.put(candidate, version);
            if (known == null && files.isFile(candidate)) {
                known = new Stamped(SourceText.decode(candidate, nameOf(candidate), files.read(candidate)), version);
                includedTexts.put(candidate, known);
            }
            if (known != null) {
                return known.text();
            }
        }
        return null;
    }

    /** Prefers the file that shares the most folders, then the shallowest, then the first by name. */
    static Comparator<Path> nearestTo(Path origin) {
        return Comparator.<Path>comparingInt(file -> -sharedFolders(origin, file))
                .thenComparingInt(Path::getNameCount)
                .thenComparing(Comparator.naturalOrder());
    }

    private static int sharedFolders(Path one, Path other) {
        int shared = 0;
        while (shared < Math.min(one.getNameCount(), other.getNameCount())
                && one.getName(shared).equals(other.getName(shared))) {
            shared++;
        }
        return shared;
    }
}
