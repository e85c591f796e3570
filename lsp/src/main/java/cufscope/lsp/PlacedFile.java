package cufscope.lsp;

import cufscope.model.facts.Location;
import java.util.List;
import java.util.Optional;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.jspecify.annotations.Nullable;

/** One file of an analysis beside its present text. Both count columns in UTF-16 units; an analysis counts from 1. */
final class PlacedFile {
    private static final int WHOLE_LINE = Integer.MAX_VALUE;

    private final String uri;
    private final Alignment alignment;
    private final @Nullable OpenText open;

    PlacedFile(String uri, Alignment alignment, @Nullable OpenText open) {
        this.uri = uri;
        this.alignment = alignment;
        this.open = open;
    }

    String uri() {
        return uri;
    }

    /** Null unless it is open. */
    @Nullable
    Integer version() {
        return open == null ? null : open.version();
    }

    boolean isUnchanged() {
        return alignment.isSame();
    }

    boolean isUnchanged(int line) {
        return alignment.lineNow(line - 1, WHOLE_LINE) != Alignment.GONE;
    }

    /** A place of no length stands for its line. */
    Optional<Range> range(Location place) {
        return place.length() == 0 ? line(place.line()) : range(place.line(), place.column(), place.length());
    }

    Optional<Range> range(int line, int column, int length) {
        int now = alignment.lineNow(line - 1, column - 1 + length);
        return now < 0
                ? Optional.empty()
                : Optional.of(new Range(position(now, column - 1), position(now, column - 1 + length)));
    }

    /** Without the blanks at either end; in a file that is not open, only its start. */
    Optional<Range> line(int line) {
        int now = alignment.lineNow(line - 1, WHOLE_LINE);
        if (now < 0) {
            return Optional.empty();
        }
        String text = text(now).stripTrailing();
        return Optional.of(
                new Range(position(now, text.length() - text.stripLeading().length()), position(now, text.length())));
    }

    /** The analysed place of a position, with no length. */
    Optional<Location> analysed(String name, Position position) {
        int line = position.getLine();
        int column = Math.max(0, position.getCharacter() - hiddenOn(line));
        int within = open == null
                ? Math.min(column, WHOLE_LINE - 1)
                : Math.min(column, text(line).length());
        int then = alignment.lineThen(line, within);
        return then < 0 ? Optional.empty() : Optional.of(new Location(name, then + 1, within + 1, 0, null));
    }

    private String text(int line) {
        List<String> lines = open == null ? List.of() : open.lines();
        return line >= 0 && line < lines.size() ? lines.get(line) : "";
    }

    private Position position(int line, int column) {
        return new Position(line, Math.max(0, column) + hiddenOn(line));
    }

    private int hiddenOn(int line) {
        return open == null ? 0 : open.hiddenOn(line);
    }
}
