package cufscope.gpu.findings;

import cufscope.gpu.query.Listing;
import cufscope.gpu.query.LoadQuery;
import cufscope.gpu.query.Reading;
import cufscope.model.facts.Analysis;
import cufscope.model.facts.Id;
import cufscope.model.facts.Indirection;
import cufscope.model.facts.Kernel;
import cufscope.model.facts.NameCase;
import cufscope.model.facts.SymbolFact;
import cufscope.model.runtime.EnvironmentLayout;
import cufscope.model.runtime.Multiprocessor;
import cufscope.model.words.Words;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Compiled code beside its source's predictions and the driver's figures, as far as either is at hand. */
public final class BinaryFindings {
    /** A device variable; the source is null if no declaration has its name. */
    public record Variable(
            Listing.Global compiled, @Nullable SymbolFact source) {
        /** Null if unknown. An allocatable's or pointer's variable is its descriptor. */
        public @Nullable Long predictedBytes() {
            if (source == null || source.indirection() == Indirection.NONE) {
                return source == null ? null : source.bytes();
            }
            Integer bytes = source.descriptorBytes();
            return bytes == null ? null : Long.valueOf(bytes);
        }

        /** How it compares with its declaration; empty if it has none. */
        public String remark() {
            Long predicted = predictedBytes();
            return predicted == null ? "" : differs() ? "predicted: " + Sizes.exact(predicted) : "as predicted";
        }

        public boolean differs() {
            Long predicted = predictedBytes();
            return predicted != null && compiled.bytes() != Listing.Global.UNSIZED && predicted != compiled.bytes();
        }
    }

    private final Listing listing;
    private final @Nullable Reading<LoadQuery.Answer> reading;
    private final List<KernelMatch> kernels = new ArrayList<>();
    private final List<Variable> variables = new ArrayList<>();

    /** How many kernels are missing from units that did load, by the cause. */
    private final Map<String, Integer> leftOut = new TreeMap<>();

    public BinaryFindings(Listing listing, @Nullable Reading<LoadQuery.Answer> reading, @Nullable Analysis analysis) {
        this.listing = listing;
        this.reading = reading;
        SourceNames source = new SourceNames(analysis);
        for (int i = 0; i < listing.units().size(); i++) {
            add(listing.units().get(i), reading == null ? LoadQuery.Unit.refused("") : units().get(i), source);
        }
        Set<Id> compiled = new HashSet<>();
        for (KernelMatch match : kernels) {
            if (match.source() != null) {
                compiled.add(match.source().id());
            }
        }
        source.kernels().stream()
                .filter(kernel -> !compiled.contains(kernel.id()))
                .forEach(kernel -> kernels.add(new KernelMatch(
                        kernel.entryName() == null ? NameCase.folded(kernel.name()) : kernel.entryName(),
                        kernel,
                        null,
                        null)));
    }

    public Listing listing() {
        return listing;
    }

    public @Nullable Reading<LoadQuery.Answer> reading() {
        return reading;
    }

    /** Those in the file, then those that only the source has. */
    public List<KernelMatch> kernels() {
        return List.copyOf(kernels);
    }

    /**
     * A source kernel's registers, and the architecture that they are for: the wanted one if the file has code for it,
     * or else its newest. Empty if the file has no machine code for the kernel, or none with final figures.
     */
    public Optional<CompiledKernel> compiled(Kernel kernel, @Nullable Multiprocessor wanted) {
        return CompiledKernel.choose(
                kernels.stream()
                        .filter(match ->
                                match.source() != null && match.source().id().equals(kernel.id()))
                        .flatMap(match -> match.resources().stream())
                        .toList(),
                wanted);
    }

    public List<Variable> variables() {
        return List.copyOf(variables);
    }

    /** How the source and the file compare. Either may have kernels that the other lacks, but not only such. */
    public Note comparison() {
        Map<KernelMatch.Verdict, Integer> counts = new EnumMap<>(KernelMatch.Verdict.class);
        kernels.forEach(kernel -> counts.merge(kernel.verdict(), 1, Integer::sum));
        if (kernels.stream().noneMatch(kernel -> kernel.source() != null && kernel.compiled() != null)
                && variables.stream().allMatch(variable -> variable.source() == null)) {
            return new Note(Note.Tone.DISAGREES, "Nothing in the file has the name of anything in the source.");
        }
        long resized = variables.stream().filter(Variable::differs).count();
        String summary = counts.entrySet().stream()
                        .map(count -> count.getValue() + " " + count.getKey().phrase())
                        .collect(Collectors.joining(", ", counts.isEmpty() ? "No kernels" : "Kernels: ", "."))
                + (resized == 0 ? "" : " Variables: " + resized + " of another size than predicted.");
        if (resized > 0 || counts.containsKey(KernelMatch.Verdict.DIFFERENT)) {
            return new Note(Note.Tone.DISAGREES, summary);
        }
        return new Note(counts.containsKey(KernelMatch.Verdict.VERIFIED) ? Note.Tone.AGREES : Note.Tone.PLAIN, summary);
    }

    /** Such as "fat binary: cubin sm_90, PTX sm_90". */
    public String contents() {
        return listing.format() + ": "
                + String.join(
                        ", ",
                        listing.units().stream()
                                .flatMap(unit -> unit.images().stream())
                                .distinct()
                                .toList());
    }

    public boolean holdsEnvironment() {
        return variables.stream()
                .anyMatch(variable -> variable.compiled().name().equals(EnvironmentLayout.SYMBOL));
    }

    /** The runtime's struct in the first loaded unit that has one; null if there is none. */
    public @Nullable LoadedEnvironment environment() {
        return reading != null && reading.query() instanceof LoadQuery query
                ? units().stream()
                        .filter(unit -> !unit.environment().isEmpty())
                        .findFirst()
                        .map(unit -> new LoadedEnvironment(unit, query.mirror()))
                        .orElse(null)
                : null;
    }

    public List<Note> notes() {
        Map<String, Integer> refusals = new TreeMap<>();
        units().stream()
                .filter(unit -> !unit.refusal().isEmpty())
                .forEach(unit -> refusals.merge(unit.refusal(), 1, Integer::sum));
        List<Note> notes = new ArrayList<>();
        refusals.forEach((refusal, count) -> notes.add(Note.caution(
                units().size() == 1
                        ? refusal
                        : "%d of %d units were not loaded. %s".formatted(count, units().size(), refusal))));
        leftOut.forEach((cause, count) ->
                notes.add(Note.caution("The driver left out " + Words.count(count, "kernel") + ". " + cause)));
        if (listing.ltoUnits() > 0) {
            notes.add(Note.caution("Not listed: " + Words.count(listing.ltoUnits(), "unit")
                    + " with only LTO code, for link-time optimization. The linked program shows those kernels."));
        }
        if (kernels.stream()
                .anyMatch(kernel -> kernel.compiled() != null
                        && !kernel.compiled().variants().isEmpty())) {
            notes.add(Note.plain("Some kernels have other parameter offsets on other architectures,"
                    + " as happens where an alignment exceeds 16 bytes."));
        }
        if (kernels.stream().anyMatch(kernel -> kernel.measured() != null)) {
            notes.add(Note.verdict(
                    kernels.stream().noneMatch(KernelMatch::driverDisagrees),
                    "The driver lists the same parameters as the file.",
                    "The driver lists other parameters than the file."));
        } else if (kernels.stream().anyMatch(kernel -> kernel.loaded() != null)) {
            notes.add(Note.plain("This driver is too old to list parameters; those shown come from the file."));
        }
        return notes;
    }

    private List<LoadQuery.Unit> units() {
        return reading == null ? List.of() : reading.answer().units();
    }

    private void add(Listing.Unit unit, LoadQuery.Unit loaded, SourceNames source) {
        Map<String, LoadQuery.Kernel> figures = new HashMap<>();
        loaded.kernels().forEach(kernel -> figures.put(kernel.name(), kernel));
        for (Listing.Entry entry : unit.kernels()) {
            kernels.add(new KernelMatch(entry.name(), source.kernel(entry.name()), entry, figures.get(entry.name())));
            if (reading != null && loaded.refusal().isEmpty() && !figures.containsKey(entry.name())) {
                leftOut.merge(
                        unit.relocatable() ? LoadQuery.NEEDS_LINK : "It loads only the code for this device.",
                        1,
                        Integer::sum);
            }
        }
        Map<String, Listing.Global> sized = new HashMap<>();
        loaded.globals().forEach(global -> sized.put(global.name(), global));
        for (Listing.Global global : unit.globals()) {
            variables.add(new Variable(sized.getOrDefault(global.name(), global), source.variable(global.name())));
        }
    }
}
