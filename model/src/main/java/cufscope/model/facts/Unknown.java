package cufscope.model.facts;

import cufscope.model.options.Spelled;
import org.jspecify.annotations.Nullable;

/**
 * A variable that figures depend on, and whose value the user can assume.
 *
 * @param name as in formulas: {@code nx}, {@code grid%n(1)}
 * @param scope the qualified name of the scope that declares it
 * @param key the shortest of {@code NAME} and {@code SCOPE::NAME} that names it alone, in lower case; an assumption goes under this
 * @param location where the program learns its value, or else its declaration
 * @param sizing whether a size or a launch's geometry depends on it, and not only counts
 * @param largestThatFits its largest value with which the footprint fits the GPU, given the other assumptions
 */
public record Unknown(
        String name,
        String scope,
        String key,
        Location location,
        Source source,
        boolean logical,
        boolean sizing,
        @Nullable Long assumed,
        @Nullable Long largestThatFits) {
    /** Its key as the names are declared, for people. */
    public String label() {
        return key.contains("::") ? scope + "::" + name : name;
    }

    public enum Source implements Spelled {
        READ,
        NAMELIST,
        MPI,
        /** A dummy of a procedure that nothing calls. */
        ARGUMENT,
        NOT_FOLLOWED
    }
}
