package cufscope.views.threads;

import cufscope.gpu.findings.BinaryFindings;
import cufscope.model.facts.Examination;
import cufscope.model.facts.Kernel;
import cufscope.model.index.Index;
import cufscope.model.runtime.Occupancy;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What is known of the hardware beyond the sources.
 *
 * @param binary null if none is open
 * @param capability the live GPU's; null if there is none
 */
public record OccupancySource(
        @Nullable BinaryFindings binary, @Nullable String capability) {
    public static final OccupancySource NONE = new OccupancySource(null, null);

    /** For the build's architecture, or else the GPU's. A binary gives the registers, and the architecture that they are for. */
    Occupancy of(Index index, Kernel kernel, Examination launch) {
        Optional<Occupancy.Target> wanted = Occupancy.Target.ofBuild(index, kernel)
                .or(() -> Occupancy.Target.of(
                        Occupancy.Origin.GPU, Stream.ofNullable(capability).toList()));
        return Optional.ofNullable(binary)
                .flatMap(code -> code.compiled(
                        kernel, wanted.map(Occupancy.Target::multiprocessor).orElse(null)))
                .map(compiled -> compiled.occupancy(launch))
                .orElseGet(() -> Occupancy.of(wanted.orElse(Occupancy.Target.DEFAULT), launch, null));
    }
}
