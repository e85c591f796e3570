package cufscope.model.facts;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What the threads of a kernel do to memory.
 *
 * @param accesses in the order of the run, with a device procedure's once for each call of it
 * @param examinations one for each launch that differs, up to a few; one with a supposed block if nothing launches it
 * @param unexamined why it was not examined, or not to its end; null if it was
 */
public record Interior(
        Id kernel,
        List<MemoryAccess> accesses,
        List<Examination> examinations,
        @Nullable Message unexamined) {

    /** The sectors or bank ways of an access on which every launch that reaches it agrees; null if there are none. */
    public @Nullable Integer cost(int access) {
        List<WarpPattern> reached = patterns(access).stream()
                .filter(pattern -> pattern.doubt() != WarpPattern.Doubt.NOT_REACHED)
                .toList();
        boolean agreed = !reached.isEmpty()
                && reached.stream()
                        .allMatch(pattern -> pattern.doubt() == null
                                && Objects.equals(
                                        pattern.cost(), reached.getFirst().cost()));
        return agreed ? reached.getFirst().cost() : null;
    }

    /** One for each examination. */
    public List<WarpPattern> patterns(int access) {
        return examinations.stream().map(each -> each.patterns().get(access)).toList();
    }
}
