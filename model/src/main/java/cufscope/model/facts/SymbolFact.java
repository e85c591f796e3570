package cufscope.model.facts;

import cufscope.model.options.Spelled;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A variable, dummy argument or component.
 *
 * @param scope a {@link ScopeFact}; for a component, that of its type
 * @param uniqueName flang's name for it; null for a component
 * @param declaration its whole declaration as one line of Fortran, with the attributes that were written
 * @param bytes of its data; null if unknown
 * @param descriptorBytes null if it has no descriptor
 */
public record SymbolFact(
        Id id,
        String name,
        Id scope,
        Role role,
        Location location,
        @Nullable String uniqueName,
        String declaration,
        ElementType type,
        ShapeKind shape,
        List<Bounds> dimensions,
        Indirection indirection,
        Placement placement,
        @Nullable Long bytes,
        @Nullable Integer descriptorBytes,
        List<Reason> reasons,
        List<ProfileNote> otherProfiles) {
    public enum Role implements Spelled {
        VARIABLE,
        DUMMY,
        RESULT,
        COMPONENT
    }

    /** Its extents, "(10,20)", if all are numbers; otherwise its shape as declared, "(n,*)". Empty for a scalar. */
    public String shapeText() {
        int open = declaration.indexOf('(', declaration.lastIndexOf(" :: "));
        if (open < 0 || dimensions.isEmpty() || dimensions.stream().anyMatch(bounds -> bounds.extent() == null)) {
            return open < 0 ? "" : declaration.substring(open);
        }
        return dimensions.stream()
                .map(bounds -> String.valueOf(bounds.extent()))
                .collect(Collectors.joining(",", "(", ")"));
    }
}
