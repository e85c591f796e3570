package cufscope.model.link;

import cufscope.model.facts.CudaAttribute;
import cufscope.model.facts.Forecast;
import cufscope.model.facts.Id;
import cufscope.model.flow.DataItem;
import cufscope.model.flow.Effect;
import cufscope.model.lowering.Modules;
import cufscope.model.semantics.Scope;
import cufscope.model.semantics.Variable;
import cufscope.model.values.Formula;
import cufscope.model.values.Valuation;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A program followed from its main programs down, as formulas. It holds for any assumptions; use it on one thread at a time. */
public final class Link {
    final Solver solver;
    final SiteStaging staging;
    final @Nullable Linked entry;
    final List<Forecast.Refusal> refusals = new ArrayList<>();
    final Map<CudaAttribute, Peaks> peaks = new EnumMap<>(CudaAttribute.class);
    final Valuation unassumed = new Valuation();
    final Texts texts = new Texts();
    final Sums sums;
    final Unknowns unknowns;
    final Ways ways;

    /** For each site, the visits that its figures come from. */
    final Map<Id, List<Visit>> visits = new LinkedHashMap<>();

    /** The same for library calls, and the roots that lead to nothing else. They are empty until it is complete. */
    final Map<Id, List<Visit>> libraryVisits = new LinkedHashMap<>();

    final List<Stage> libraryRoots = new ArrayList<>();

    private final @Nullable String wantedEntry;
    private final boolean chosen;
    private boolean complete;

    /** @param wantedEntry a main program's name or file; null for the one that reaches the most work with the GPU */
    public Link(CallGraph graph, @Nullable String wantedEntry) {
        this.wantedEntry = wantedEntry;
        solver = new Solver(graph);
        unknowns = new Unknowns(solver);
        ways = new Ways(solver);
        sums = new Sums(unassumed, solver.isLarge());
        staging = new SiteStaging(solver);
        entry = entry(solver.graph);
        chosen = wantedEntry != null && refusals.isEmpty();
        staging.stage(entry);
        staging.visits.forEach(this::admit);
        if (!graph.isLarge()) {
            countReferences();
        }
    }

    private void admit(Id site, List<Visit> all) {
        visits.put(site, foremost(all, visit -> visit.stage().root));
    }

    /** In a large program most presence is unknown, so no check asks for it. */
    private void countReferences() {
        if (!staging.mappings.isEmpty()) {
            ReferenceCounts.follow(staging.roots, solver.graph, unassumed);
            // A way that is never taken says nothing of a clause that other ways find idle.
            Set<DataItem> met = staging.mappings.stream()
                    .flatMap(mapping -> mapping.meetings.stream())
                    .map(Mapping.Meeting::item)
                    .collect(Collectors.toSet());
            staging.mappings.stream()
                    .flatMap(mapping -> mapping.visits.stream())
                    .filter(visit -> !(visit.count().equals(Formula.ZERO)
                            && met.contains(((Visit.Mapped) visit.measure()).item())))
                    .collect(Collectors.groupingBy(Visit::site, LinkedHashMap::new, Collectors.toList()))
                    .forEach(this::admit);
        }
    }

    /** Works out the footprint, the unknowns and the library calls, which a check with no scenario has no use for. */
    void complete() {
        if (complete) {
            return;
        }
        if (solver.graph.isLarge()) {
            countReferences();
        }
        if (entry != null) {
            List<Variable> residents = residents(entry);
            for (CudaAttribute space : List.of(CudaAttribute.DEVICE, CudaAttribute.MANAGED, CudaAttribute.PINNED)) {
                peaks.put(
                        space, new Peaks(new Lifetimes(space, staging.roots.getFirst(), residents), unassumed, texts));
            }
        }
        gatherUnknowns();
        stageLibraries();
        complete = true;
    }

    private void stageLibraries() {
        unknowns.settle();
        LibraryStaging second = staging.libraries;
        second.stage(entry);
        libraryRoots.addAll(second.roots);
        second.visits.forEach((site, all) -> libraryVisits.put(site, foremost(all, visit -> visit.stage().root)));
        libraryVisits.values().stream()
                .flatMap(List::stream)
                .forEach(visit ->
                        unknowns.gather(visit.times(), false, entry == null || entry.equals(visit.stage().root)));
    }

    public boolean follows(@Nullable String entryName) {
        return Objects.equals(wantedEntry, entryName);
    }

    public CallGraph graph() {
        return solver.graph;
    }

    private @Nullable Linked entry(CallGraph graph) {
        List<Linked> mains =
                graph.procedures().stream().filter(each -> each.flow().isMain()).toList();
        List<Linked> named = wantedEntry == null
                ? mains
                : mains.stream().filter(main -> answersTo(main, wantedEntry)).toList();
        if (wantedEntry != null && named.size() != 1) {
            refusals.add(new Forecast.Refusal(
                    named.isEmpty() ? Forecast.Refusal.Kind.NO_SUCH_ENTRY : Forecast.Refusal.Kind.AMBIGUOUS_ENTRY,
                    wantedEntry,
                    (named.isEmpty()
                                    ? mains.stream().map(main -> Modules.qualifiedName(main.scope()))
                                    : named.stream()
                                            .map(main ->
                                                    main.scope().compilation().name()))
                            .distinct()
                            .toList()));
        }
        List<Linked> candidates = named.isEmpty() ? mains : named;
        if (candidates.size() < 2) {
            return candidates.isEmpty() ? null : candidates.getFirst();
        }
        BitSet usingGpu = staging.usingGpu;
        Map<Linked, Long> work = new HashMap<>();
        candidates.forEach(main -> work.put(
                main,
                graph.withCallees(main, each -> usingGpu.get(each.number)).stream()
                        .flatMap(each -> each.flow().sites().stream())
                        .filter(Effect.Site::usesGpu)
                        .count()));
        return candidates.stream().max(Comparator.comparing(work::get)).orElseThrow();
    }

    private static boolean answersTo(Linked main, String name) {
        String file = main.scope().compilation().name().replace('\\', '/');
        return Modules.qualifiedName(main.scope()).equalsIgnoreCase(name)
                || ("/" + file).endsWith("/" + name.replace('\\', '/'));
    }

    /** 0 for a root whose runs count, more for one that tells only where none of those reaches. */
    int rank(Linked root) {
        return root.calledUnseen || root.equals(entry) || (root.flow().isMain() && !chosen)
                ? 0
                : root.flow().isMain() ? 1 : 2;
    }

    <T> List<T> foremost(Collection<T> all, Function<T, Linked> root) {
        int best = all.stream().map(root).mapToInt(this::rank).min().orElse(0);
        return all.stream().filter(each -> rank(root.apply(each)) == best).toList();
    }

    /** The static variables of the procedures that a program reaches, and of the modules that they use. */
    private List<Variable> residents(Linked main) {
        Set<Scope> linked = new HashSet<>();
        Deque<Scope> queue = new ArrayDeque<>();
        solver.graph.withCallees(main, _ -> true).forEach(each -> queue.add(each.scope()));
        while (!queue.isEmpty()) {
            Scope scope = queue.removeFirst();
            if (linked.add(scope)) {
                Stream.concat(
                                Stream.ofNullable(scope.host()),
                                scope.moduleUses().stream().flatMap(use -> Stream.ofNullable(use.module())))
                        .forEach(queue::add);
            }
        }
        return solver.graph.files.stream()
                .flatMap(file -> file.residents().stream())
                .filter(variable -> linked.contains(variable.scope().subprogram()))
                .toList();
    }

    private void gatherUnknowns() {
        Map<Boolean, List<Visit>> byEntry = visits.values().stream()
                .flatMap(List::stream)
                .collect(Collectors.partitioningBy(
                        visit -> entry == null || entry.equals(visit.stage().root) || !hasGpuWork()));
        for (boolean listed : List.of(true, false)) {
            List<Visit> these = Objects.requireNonNull(byEntry.get(listed));
            Predicate<Visit> onHost =
                    visit -> visit.measure() instanceof Visit.Taken taken && taken.attribute() == CudaAttribute.NONE;
            these.stream()
                    .filter(onHost.negate())
                    .flatMap(Link::sizes)
                    .forEach(size -> unknowns.gather(size, true, listed));
            peaks.values().stream().flatMap(Peaks::formulas).forEach(sum -> unknowns.gather(sum, true, true));
            these.stream().filter(onHost.negate()).forEach(visit -> unknowns.gather(visit.times(), false, listed));
            these.stream()
                    .filter(onHost)
                    .flatMap(visit -> Stream.concat(sizes(visit), Stream.of(visit.times())))
                    .forEach(formula -> unknowns.gather(formula, false, listed && !hasGpuWork()));
        }
    }

    private boolean hasGpuWork() {
        return staging.roots.stream().limit(1).anyMatch(root -> root.usesGpu);
    }

    private static Stream<Formula> sizes(Visit visit) {
        return switch (visit.measure()) {
            case Visit.Taken taken -> Stream.of(taken.size().value());
            case Visit.Moved moved -> Stream.of(moved.size().value());
            case Visit.Mapped mapped -> Stream.of(mapped.size().value());
            case Visit.Called _ -> Stream.empty();
            case Visit.Launched launched ->
                Stream.of(launched.grid(), launched.block(), launched.sharedBytes())
                        .filter(Objects::nonNull)
                        .flatMap(quantity -> quantity.values().stream());
        };
    }
}
