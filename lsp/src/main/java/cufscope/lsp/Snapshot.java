package cufscope.lsp;

import cufscope.model.facts.FileFact;
import cufscope.model.index.Index;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A finished analysis, with the files as it saw them. */
final class Snapshot {
    private final Path folder;
    private final Overlay files;
    private final Index index;
    private final Map<Path, FileFact> byReal = new HashMap<>();

    /** @param folder what the analysis's relative paths start from */
    Snapshot(Path folder, Overlay files, Index index) {
        this.folder = folder;
        this.files = files;
        this.index = index;
        index.analysis().files().forEach(file -> byReal.putIfAbsent(files.real(folder.resolve(file.path())), file));
    }

    Index index() {
        return index;
    }

    Optional<FileFact> file(Path real) {
        return Optional.ofNullable(byReal.get(real));
    }

    /** As the analysis spells them, the files that are open now or were then. */
    List<Path> mayDiffer(OpenTexts now) {
        return Stream.concat(now.all().stream(), files.texts().all().stream())
                .flatMap(text -> file(text.real()).stream())
                .map(file -> folder.resolve(file.path()))
                .distinct()
                .toList();
    }

    boolean wasOpen(Path real) {
        return files.texts().of(real).isPresent();
    }

    Locator locator(OpenTexts now) {
        return new Locator(folder, files, now, name -> index.file(name).map(FileFact::text));
    }
}
