package cufscope.app.bundle;

import cufscope.model.facts.FileUses;
import cufscope.model.facts.Id;
import cufscope.model.facts.Location;
import cufscope.model.facts.PackedUses;
import cufscope.model.facts.Use;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One file's uses as rows of numbers, since a large program has millions. A row is: place, line, column, length, owner,
 * manner, part, then the path. Places, manners and ids are positions in the lists here.
 *
 * @param places a file and a via each, with no position
 */
record UseTable(
        List<Id> ids,
        List<Location> places,
        List<Manner> manners,
        List<int[]> device,
        boolean withHost,
        List<int[]> host,
        List<FileUses.Call> deviceCalls,
        List<FileUses.WrittenCall> calls,
        List<FileUses.Constant> constants,
        List<FileUses.Extension> extensions,
        List<FileUses.Rename> renames) {
    private static final int PATH_START = 7;

    record Manner(Use.Access access, Use.@Nullable Callee callee, int position) {}

    static UseTable of(FileUses uses) {
        Map<Id, Integer> ids = new LinkedHashMap<>();
        Map<Location, Integer> places = new LinkedHashMap<>();
        Map<Manner, Integer> manners = new LinkedHashMap<>();
        Function<Use, int[]> row = use -> {
            Location at = use.location();
            return IntStream.concat(
                            IntStream.of(
                                    position(new Location(at.file(), 0, 0, 0, at.via()), places),
                                    at.line(),
                                    at.column(),
                                    at.length(),
                                    position(use.owner(), ids),
                                    position(new Manner(use.access(), use.callee(), use.position()), manners),
                                    use.part()),
                            use.path().stream().mapToInt(id -> position(id, ids)))
                    .toArray();
        };
        List<int[]> device = uses.device().stream().map(row).toList();
        List<int[]> host =
                uses.host() == null ? List.of() : uses.host().stream().map(row).toList();
        return new UseTable(
                List.copyOf(ids.keySet()),
                List.copyOf(places.keySet()),
                List.copyOf(manners.keySet()),
                device,
                uses.host() != null,
                host,
                uses.deviceCalls(),
                uses.calls(),
                uses.constants(),
                uses.extensions(),
                uses.renames());
    }

    /** @throws IndexOutOfBoundsException if a row points at nothing */
    FileUses uses() {
        return new FileUses(
                uses(device), withHost ? uses(host) : null, deviceCalls, calls, constants, extensions, renames);
    }

    /** Respelling paths can change the order of symbols. */
    private List<Use> uses(List<int[]> rows) {
        return PackedUses.copyOf(rows.stream()
                .map(this::use)
                .sorted(Comparator.comparing(Use::symbol, FileUses.ORDER))
                .toList());
    }

    private Use use(int[] row) {
        Location place = places.get(row[0]);
        Manner manner = manners.get(row[5]);
        List<Id> path =
                Arrays.stream(row, PATH_START, row.length).mapToObj(ids::get).toList();
        return new Use(
                new Location(place.file(), row[1], row[2], row[3], place.via()),
                ids.get(row[4]),
                path,
                Objects.checkIndex(row[6], path.size()),
                manner.access(),
                manner.callee(),
                manner.position());
    }

    private static <T> int position(T value, Map<T, Integer> seen) {
        return seen.computeIfAbsent(value, _ -> seen.size());
    }
}
