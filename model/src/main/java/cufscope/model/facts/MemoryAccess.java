package cufscope.model.facts;

import cufscope.model.options.Spelled;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A place where device code reads or writes global, shared or constant memory.
 *
 * @param name the array, as the statement names it
 * @param text the designator as it is written
 * @param space {@link Space#GLOBAL}, which stands for managed memory too, {@link Space#SHARED} or {@link Space#CONSTANT}
 * @param bytes what one thread moves; 0 if unknown
 * @param subscripts formulas in threadIdx, blockIdx, loop indices and arguments
 * @param guards the conditions under which it runs, outermost first
 * @param interval the barriers that stand before it
 * @param tile the shared array whose first dimension a {@link Variation} can pad; null if there is none
 */
public record MemoryAccess(
        String name,
        String text,
        Location location,
        Space space,
        Kind kind,
        int bytes,
        List<String> subscripts,
        List<String> guards,
        int interval,
        @Nullable String tile) {
    private static final Pattern USERS_NAME =
            Pattern.compile("\\b(?!(?:threadIdx|blockIdx|blockDim|gridDim)%[xyz]\\b)\\w*[A-Z]\\w*");

    public enum Kind implements Spelled {
        READ,
        WRITE,
        ATOMIC
    }

    /** A subscript's formula with the user's names in lower case. CUDA's own, such as {@code threadIdx%x}, keep theirs. */
    public static String folded(String formula) {
        return USERS_NAME.matcher(formula).replaceAll(name -> Matcher.quoteReplacement(NameCase.folded(name.group())));
    }

    public MemoryAccess with(List<String> formulas) {
        return new MemoryAccess(name, text, location, space, kind, bytes, formulas, guards, interval, tile);
    }
}
