package cufscope.views.workspace;

import cufscope.model.facts.FileFact;
import cufscope.model.facts.Location;
import cufscope.model.index.Index;
import cufscope.model.source.SourceFiles;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A place as other programs name it: an absolute path, and a line and a column that count from 1. */
public record FilePlace(Path file, int line, int column) {
    private static final Pattern SPELLING = Pattern.compile("(.+?):([1-9]\\d{0,8})(?::([1-9]\\d{0,8}))?");

    /** Reads {@code FILE:LINE} or {@code FILE:LINE:COLUMN}. */
    public static Optional<FilePlace> parse(String text) {
        Matcher parts = SPELLING.matcher(text);
        return parts.matches()
                ? Optional.of(new FilePlace(
                        Path.of(parts.group(1)).toAbsolutePath().normalize(),
                        Integer.parseInt(parts.group(2)),
                        parts.group(3) == null ? 1 : Integer.parseInt(parts.group(3))))
                : Optional.empty();
    }

    public static FilePlace of(Input input, Location place) {
        return new FilePlace(input.folder().resolve(place.file()).normalize(), place.line(), place.column());
    }

    /** Empty if the program has no such file, under that name or through a symbolic link. */
    public Optional<Location> in(Input input, Index index) {
        SourceFiles disk = SourceFiles.disk();
        Path real = disk.real(file);
        return index.analysis().files().stream()
                .map(FileFact::path)
                .filter(name -> disk.real(input.folder().resolve(name)).equals(real))
                .findFirst()
                .map(name -> new Location(name, line, column, 0, null));
    }
}
