package cufscope.gpu.run;

import cufscope.model.facts.Id;
import cufscope.model.facts.Location;
import cufscope.model.facts.NameCase;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One launch, as the driver got it.
 *
 * @param name the kernel's in the source, or what can be read out of its entry name
 * @param kernel null if the analysis does not have it
 * @param location as its {@link RunSite}'s
 * @param arguments null if they were not recorded
 * @param untried whether its names follow nvfortran's documents, which no run has confirmed
 */
public record SeenLaunch(
        int event,
        String name,
        String entry,
        @Nullable Id kernel,
        @Nullable Location location,
        List<Long> grid,
        List<Long> block,
        long sharedBytes,
        @Nullable List<SeenArgument> arguments,
        boolean untried) {

    /** Its name in lower case if that is the source's. */
    public String codedName() {
        return kernel == null ? name : NameCase.folded(name);
    }

    Optional<SeenArgument> argument(int parameter) {
        return Stream.ofNullable(arguments)
                .flatMap(List::stream)
                .filter(argument -> argument.parameter() == parameter)
                .findFirst();
    }
}
