package cufscope.lsp;

import cufscope.model.facts.Diagnostic;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The diagnostics of one analysis, with the files as it saw them. They need no index, so they can go out before it is made. */
final class Findings {
    private final Path folder;
    private final Overlay files;
    private final Map<String, List<Diagnostic>> byFile;
    private final long revision;
    private final boolean settled;

    /** @param settled false for a first look */
    Findings(Path folder, Overlay files, List<Diagnostic> diagnostics, long revision, boolean settled) {
        this.revision = revision;
        this.settled = settled;
        this.folder = folder;
        this.files = files;
        byFile = diagnostics.stream()
                .collect(
                        Collectors.groupingBy(each -> each.location().file(), LinkedHashMap::new, Collectors.toList()));
    }

    boolean isSettled() {
        return settled;
    }

    /** Whichever came first, the later revision counts; of one revision, the whole analysis. */
    Findings orNewer(Findings other) {
        return other.revision > revision || (other.revision == revision && other.settled) ? other : this;
    }

    Map<String, List<Diagnostic>> byFile() {
        return byFile;
    }

    /** It has no place in a file that has changed on disk since. */
    Locator locator(OpenTexts now) {
        return new Locator(
                folder,
                files,
                now,
                name -> Optional.of(folder.resolve(name))
                        .filter(files::isStillOnDisk)
                        .flatMap(Locator::savedText));
    }
}
