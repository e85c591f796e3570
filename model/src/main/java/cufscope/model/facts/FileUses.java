package cufscope.model.facts;

import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one compiled file, with all that it includes, does with variables. Uses are in the {@link #ORDER} of their symbols.
 *
 * @param host null unless the analysis was asked for references
 * @param deviceCalls what device code calls
 * @param calls every call of a known procedure; empty unless the analysis was asked for references
 * @param constants its named constants; as calls
 */
public record FileUses(
        List<Use> device,
        @Nullable List<Use> host,
        List<Call> deviceCalls,
        List<WrittenCall> calls,
        List<Constant> constants,
        List<Extension> extensions,
        List<Rename> renames) {
    public static final FileUses NONE =
            new FileUses(List.of(), null, List.of(), List.of(), List.of(), List.of(), List.of());
    public static final Comparator<Id> ORDER = Comparator.comparing(Id::name).thenComparing(Id::unit);

    /** The caller is as {@link Use#owner}. */
    public record Call(Id caller, Use.Callee callee) {}

    /**
     * @param location of the name that is called
     * @param caller the {@link ScopeFact} of the procedure or main program
     */
    public record WrittenCall(Location location, Id caller, Use.Callee callee) {}

    /**
     * A PARAMETER or an enumerator, which has no place in memory and so no {@link SymbolFact}.
     *
     * @param declaration one line of Fortran, with the value as it is written
     * @param value null unless it is an integer that could be folded
     */
    public record Constant(
            Id id,
            Location location,
            String declaration,
            @Nullable Long value) {}

    /**
     * An extended type binds a procedure of its own in place of an ancestor's.
     *
     * @param type the extended one, whose own extensions count too; null in older bundles, which list them all
     */
    public record Extension(
            Use.Binding binding, Id procedure, @Nullable Id type) {}

    /** A USE statement's own name for a variable. */
    public record Rename(Id scope, String name, Id symbol) {}

    /** The uses of one symbol on one side, in the source's order. */
    public List<Use> of(Id symbol, Use.Side side) {
        List<Use> all = side == Use.Side.DEVICE ? device : host == null ? List.of() : host;
        int first = 0;
        for (int end = all.size(); first < end; ) {
            int middle = (first + end) >>> 1;
            if (ORDER.compare(all.get(middle).symbol(), symbol) < 0) {
                first = middle + 1;
            } else {
                end = middle;
            }
        }
        int end = first;
        while (end < all.size() && all.get(end).symbol().equals(symbol)) {
            end++;
        }
        return all.subList(first, end);
    }
}
