package cufscope.views.threads;

import cufscope.model.facts.Id;
import cufscope.model.facts.Interior;
import cufscope.model.facts.Location;
import cufscope.model.facts.MemoryAccess;
import cufscope.model.facts.WarpPattern;
import cufscope.model.index.Index;
import cufscope.views.workspace.ViewName;
import cufscope.views.workspace.Workspace;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The kernels' accesses that stand in one file, by line. */
public final class AccessPlaces {
    /** @param position in the interior's accesses */
    public record Spot(Interior interior, int position) {
        public MemoryAccess access() {
            return interior.accesses().get(position);
        }

        /** Its worst over the launches; one with no warp if none was examined. */
        public Waste worst() {
            return interior.patterns(position).stream()
                    .map(pattern -> new Waste(access().space(), pattern))
                    .max(Comparator.naturalOrder())
                    .orElse(new Waste(access().space(), new WarpPattern(null, null)));
        }

        /** Selects its kernel, and shows the source at the access, which is how the Threads view knows it. */
        public void select(Workspace workspace) {
            workspace
                    .index()
                    .target(interior.kernel())
                    .ifPresent(kernel -> workspace.selection().selectAt(kernel, access().location()));
        }

        public void reveal(Workspace workspace) {
            select(workspace);
            workspace.viewProperty().set(ViewName.THREADS);
        }
    }

    private final Map<Integer, List<Spot>> byLine = new HashMap<>();

    public AccessPlaces(Index index, String file) {
        for (Interior interior : index.forecast().interiors()) {
            for (int position = 0; position < interior.accesses().size(); position++) {
                Location place = interior.accesses().get(position).location();
                if (place.file().equals(file)) {
                    byLine.computeIfAbsent(place.line(), _ -> new ArrayList<>()).add(new Spot(interior, position));
                }
            }
        }
    }

    /**
     * The innermost access around a place, or else its line's worst.
     *
     * @param preferred the kernel to stay in where several reach the line, as they may in a device procedure
     */
    public static Optional<Spot> at(Index index, @Nullable Location place, @Nullable Id preferred) {
        if (place == null) {
            return Optional.empty();
        }
        List<Spot> all = new AccessPlaces(index, place.file()).on(place.line());
        List<Spot> own = all.stream()
                .filter(spot -> spot.interior().kernel().equals(preferred))
                .toList();
        List<Spot> spots = own.isEmpty() ? all : own;
        return spots.stream()
                .filter(spot -> covers(spot.access().location(), place.column()))
                .max(Comparator.comparingInt(spot -> spot.access().location().column()))
                .or(() -> worstOf(spots));
    }

    public boolean isEmpty() {
        return byLine.isEmpty();
    }

    /** Those that have an access here. */
    public Stream<Id> kernels() {
        return byLine.values().stream()
                .flatMap(List::stream)
                .map(spot -> spot.interior().kernel())
                .distinct();
    }

    public List<Spot> on(int line) {
        return byLine.getOrDefault(line, List.of());
    }

    public Optional<Spot> worstOn(int line) {
        return worstOf(on(line));
    }

    private static Optional<Spot> worstOf(List<Spot> spots) {
        return spots.stream().max(Comparator.comparing(Spot::worst));
    }

    private static boolean covers(Location access, int column) {
        return access.column() <= column && column <= access.column() + access.length();
    }
}
