package cufscope.gpu.findings;

import cufscope.gpu.binary.EntryNames;
import cufscope.gpu.query.Listing;
import cufscope.gpu.query.LoadQuery;
import cufscope.model.facts.Kernel;
import cufscope.model.facts.NameCase;
import cufscope.model.facts.ParameterBlock;
import cufscope.model.options.Spelled;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One kernel as the source, the file and the driver know it. At least one of the first two does.
 *
 * @param name its entry name where that is known, otherwise its Fortran name
 */
public record KernelMatch(
        String name, @Nullable Kernel source, Listing.@Nullable Entry compiled, LoadQuery.@Nullable Kernel loaded) {
    public enum Verdict implements Spelled {
        VERIFIED("as predicted"),
        DIFFERENT("not as predicted"),
        UNPREDICTED("with no prediction"),
        NOT_IN_SOURCE("not in the source"),
        NOT_COMPILED("not in the file");

        private final String phrase;

        Verdict(String phrase) {
            this.phrase = phrase;
        }

        public String phrase() {
            return phrase;
        }
    }

    public Verdict verdict() {
        if (source == null || compiled == null) {
            return source == null ? Verdict.NOT_IN_SOURCE : Verdict.NOT_COMPILED;
        }
        List<Listing.Parameter> predicted = predicted();
        return predicted == null
                ? Verdict.UNPREDICTED
                : List.of(predicted).equals(compiled.lists()) ? Verdict.VERIFIED : Verdict.DIFFERENT;
    }

    /** The name as a person would write it. The source tells where the module's name ends in one of nvfortran's. */
    public String demangled() {
        String tail = source == null ? "" : "_" + NameCase.folded(source.name()) + "_";
        return source != null && name.endsWith(tail) && name.length() > tail.length() && !name.startsWith("_")
                ? name.substring(0, name.length() - tail.length()) + "::" + NameCase.folded(source.name())
                : EntryNames.demangled(name);
    }

    /** One for each cubin that has it. */
    public List<Listing.Resources> resources() {
        return compiled == null ? List.of() : compiled.resources();
    }

    /** Null if there is no source, or its parameter block is unknown. */
    public @Nullable List<Listing.Parameter> predicted() {
        return source != null && source.parameters() instanceof ParameterBlock.Known known
                ? known.slots().stream()
                        .map(slot -> new Listing.Parameter(slot.offset(), slot.size()))
                        .toList()
                : null;
    }

    /** The driver's list; null if it gave none. */
    public @Nullable List<Listing.Parameter> measured() {
        return loaded == null ? null : loaded.parameters();
    }

    public boolean driverDisagrees() {
        List<Listing.Parameter> measured = measured();
        return measured != null && compiled != null && !compiled.lists().contains(measured);
    }

    public static String spell(Listing.Variant variant) {
        return spell(variant.parameters()) + " (" + variant.where() + ")";
    }

    /** As {@code 0:4 8:8}: each parameter's offset and size. */
    public static String spell(List<Listing.Parameter> parameters) {
        return parameters.isEmpty()
                ? "none"
                : parameters.stream().map(Listing.Parameter::spelling).collect(Collectors.joining(" "));
    }
}
