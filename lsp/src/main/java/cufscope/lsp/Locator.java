package cufscope.lsp;

import cufscope.model.facts.Location;
import cufscope.model.source.SourceText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Carries places between an analysis and the editor, whose texts may be newer. A place that an edit may have touched has no
 * counterpart. One serves one query.
 */
final class Locator {
    private final Path folder;
    private final Overlay analysed;
    private final OpenTexts now;
    private final Function<String, Optional<String>> analysedText;
    private final Map<String, Optional<PlacedFile>> files = new HashMap<>();

    /** @param analysedText by a location's file name; it is asked only for a file that was read from disk */
    Locator(Path folder, Overlay analysed, OpenTexts now, Function<String, Optional<String>> analysedText) {
        this.folder = folder;
        this.analysed = analysed;
        this.now = now;
        this.analysedText = analysedText;
    }

    /** Empty for a file that is gone, or that is built in. */
    Optional<PlacedFile> file(String name) {
        return files.computeIfAbsent(name, _ -> place(name, now.of(realOf(name)).orElse(null)));
    }

    /** Under the very name by which the editor asks. */
    Optional<PlacedFile> file(String name, String uri) {
        now.named(uri).ifPresent(open -> files.put(name, place(name, open)));
        return file(name);
    }

    Optional<org.eclipse.lsp4j.Location> locate(Location place) {
        return file(place.file())
                .flatMap(file -> file.range(place).map(range -> new org.eclipse.lsp4j.Location(file.uri(), range)));
    }

    Path realOf(String name) {
        return analysed.real(folder.resolve(name));
    }

    /** Whether every file that is open, or was then, reads as it did to the analysis. */
    boolean isCurrent() {
        Overlay present = analysed.under(now);
        return Stream.concat(now.all().stream(), analysed.texts().all().stream())
                .map(OpenText::real)
                .allMatch(file -> analysed.version(file).equals(present.version(file)));
    }

    private Optional<PlacedFile> place(String name, @Nullable OpenText open) {
        Path path = folder.resolve(name);
        String uri = open == null ? Uris.of(path) : open.uri();
        if (open == null && analysed.isStillOnDisk(path)) {
            return Optional.of(new PlacedFile(uri, Alignment.SAME, null));
        }
        Optional<String> later = open == null ? savedText(path) : Optional.of(open.plain());
        return analysed.texts()
                .of(realOf(name))
                .map(OpenText::plain)
                .or(() -> analysedText.apply(name))
                .flatMap(earlier -> later.map(text -> new PlacedFile(uri, Alignment.of(earlier, text), open)));
    }

    static Optional<String> savedText(Path file) {
        try {
            return Optional.of(SourceText.textOf(DiskQuestion.DISK.read(file)));
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }
}
