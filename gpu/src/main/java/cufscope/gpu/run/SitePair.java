package cufscope.gpu.run;

import cufscope.model.options.Spelled;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One statement in two runs. A side is null where that run does not have it.
 *
 * @param changed empty unless both have it
 */
public record SitePair(@Nullable RunSite before, @Nullable RunSite after, List<Aspect> changed) {
    public enum Aspect implements Spelled {
        TIMES,
        BYTES,
        /** Of the first launch, as is the block. */
        GRID,
        BLOCK,
        /** The GPU's, and only beyond noise. The host's is never called changed. */
        TIME
    }

    /** @param timed whether the runs' times can be compared */
    static SitePair of(RunSite before, RunSite after, boolean timed) {
        SeenLaunch first = before.firstLaunch();
        SeenLaunch second = after.firstLaunch();
        return new SitePair(
                before,
                after,
                Stream.of(Aspect.values())
                        .filter(aspect -> switch (aspect) {
                            case TIMES ->
                                before.tally().times() != after.tally().times();
                            case BYTES ->
                                before.tally().bytes() != after.tally().bytes();
                            case GRID ->
                                first != null && second != null && !first.grid().equals(second.grid());
                            case BLOCK ->
                                first != null
                                        && second != null
                                        && !first.block().equals(second.block());
                            case TIME ->
                                timed
                                        && after.kind().isGpuWork()
                                        && RunComparison.beyondNoise(before.nanoseconds(), after.nanoseconds());
                        })
                        .toList());
    }

    /** The second run's, or else the first's. */
    public RunSite site() {
        return after != null ? after : Objects.requireNonNull(before);
    }

    /** A side that was joined to its source names the arrays; the other knows only the driver's function. */
    public RunSite named() {
        return before != null && site().facts().isEmpty() && !before.facts().isEmpty() ? before : site();
    }

    public String label() {
        return named().label();
    }

    public boolean isChanged() {
        return before == null || after == null || !changed.isEmpty();
    }
}
