package cufscope.model.index;

import cufscope.model.facts.Activity;
import cufscope.model.facts.Allocation;
import cufscope.model.facts.Analysis;
import cufscope.model.facts.CallSite;
import cufscope.model.facts.Figure;
import cufscope.model.facts.FileFact;
import cufscope.model.facts.Forecast;
import cufscope.model.facts.Id;
import cufscope.model.facts.Interior;
import cufscope.model.facts.Kernel;
import cufscope.model.facts.Location;
import cufscope.model.facts.ModuleFact;
import cufscope.model.facts.Pass;
import cufscope.model.facts.ScopeFact;
import cufscope.model.facts.Signature;
import cufscope.model.facts.SymbolFact;
import cufscope.model.facts.TypeLayout;
import cufscope.model.options.Options;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An analysis, arranged for the questions that are asked of it. It never changes, so any thread may ask. */
public final class Index {
    public static final Index EMPTY = new Index(new Analysis(
            Options.NONE,
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            Forecast.NONE));

    private static final int LARGE = 20_000;

    private final Object identity = new Object();
    private final Analysis analysis;
    private final Verdicts verdicts;
    private final Map<String, FileFact> files;
    private final Map<Id, ScopeFact> scopes;
    private final Map<String, UnitSymbols> symbolsByUnit;
    private final Map<Id, Kernel> kernels;
    private final Map<Id, Interior> interiors;
    private final Map<Id, ModuleFact> modules;
    private final Map<Id, TypeLayout> types;
    private final Map<Id, Signature> signatures;
    private final Map<Id, List<ScopeFact>> scopesByParent;
    private final Map<Id, List<Kernel>> loopsByScope;
    private final Map<Id, List<Allocation>> allocationsBySymbol;
    private final Map<Id, Figure> sizes;
    private final Linkage linkage;
    private final Uses uses;
    private final Navigation navigation;
    private final ModuleArrays moduleArrays;
    private final Sites sites;
    private final DirectiveIndex directives;
    private final Map<String, List<Target>> targetsByFile = new HashMap<>();
    private final Totals totals;

    public Index(Analysis analysis) {
        this(analysis, Map.of(), Verdicts.NONE);
    }

    private Index(Analysis analysis, Map<String, UnitSymbols> earlier, Verdicts verdicts) {
        this.analysis = analysis;
        this.verdicts = verdicts;
        files = by(analysis.files(), FileFact::path);
        scopes = by(analysis.scopes(), ScopeFact::id);
        symbolsByUnit = UnitSymbols.index(analysis.symbols(), earlier);
        kernels = by(analysis.kernels(), Kernel::id);
        interiors = by(analysis.forecast().interiors(), Interior::kernel);
        modules = by(analysis.modules(), ModuleFact::id);
        types = by(analysis.types(), TypeLayout::id);
        signatures = by(analysis.signatures(), Signature::id);
        scopesByParent = grouped(analysis.scopes(), ScopeFact::parent);
        loopsByScope = grouped(analysis.kernels(), kernel -> kernel.kind().isOutlined() ? kernel.scope() : null);
        allocationsBySymbol = grouped(analysis.allocations(), each -> each.clause() == null ? each.symbol() : null);
        sizes = sizes(analysis);
        linkage = new Linkage(analysis, scopes);
        uses = new Uses(this, analysis.files(), linkage);
        navigation = new Navigation(this, uses, linkage);
        moduleArrays = new ModuleArrays(this, uses);
        sites = new Sites(analysis);
        directives = new DirectiveIndex(this, sites);
        analysis.diagnostics().forEach(problem -> place(new Target.OfProblem(problem)));
        analysis.kernels().forEach(kernel -> place(new Target.OfKernel(kernel)));
        sites.statements().forEach(this::place);
        analysis.scopes().stream()
                .filter(scope -> !kernels.containsKey(scope.id()))
                .forEach(scope -> place(new Target.OfScope(scope)));
        totals = Totals.of(analysis, symbolsByUnit.values(), sizedAtRunTime());
    }

    /** The same as a new index of that analysis, but quicker where little has changed. */
    public Index followedBy(Analysis next) {
        return followedBy(next, Verdicts.NONE);
    }

    /** For an analysis of the same code under another scenario, of which a compiler's verdicts still hold. */
    public Index followedBy(Analysis next, Verdicts known) {
        return new Index(next, symbolsByUnit, known);
    }

    public Optional<Interior> interior(Id kernel) {
        return Optional.ofNullable(interiors.get(kernel));
    }

    public Verdicts verdicts() {
        return verdicts;
    }

    public Verdicts.Standing standingOf(Target target) {
        return verdicts.isEmpty() ? Verdicts.Standing.PREDICTED : verdicts.standingOf(idOf(target));
    }

    public Analysis analysis() {
        return analysis;
    }

    /** Tells this index from others without keeping it in memory. */
    public Object identity() {
        return identity;
    }

    /** Whether an outdated copy is too much to keep, and drawing everything at once too slow. */
    public boolean isLarge() {
        return analysis.symbols().size() > LARGE;
    }

    public Totals totals() {
        return totals;
    }

    public boolean isEmpty() {
        return files.isEmpty();
    }

    public Optional<FileFact> file(String path) {
        return Optional.ofNullable(files.get(path));
    }

    public Optional<ScopeFact> scope(@Nullable Id id) {
        return Optional.ofNullable(scopes.get(id));
    }

    public Optional<SymbolFact> symbol(@Nullable Id id) {
        return Optional.ofNullable(id == null ? null : unitOf(id).byName().get(id.name()));
    }

    public Optional<Kernel> kernel(@Nullable Id id) {
        return Optional.ofNullable(kernels.get(id));
    }

    public Optional<ModuleFact> module(@Nullable Id id) {
        return Optional.ofNullable(modules.get(id));
    }

    /** With all that it inherits. */
    public Optional<TypeLayout> type(@Nullable Id id) {
        return Optional.ofNullable(types.get(id)).map(type -> type.inFull(types));
    }

    public Optional<Signature> signature(@Nullable Id id) {
        return Optional.ofNullable(signatures.get(id));
    }

    public List<SymbolFact> symbolsIn(Id scope) {
        return unitOf(scope).byScope().getOrDefault(scope, List.of());
    }

    public List<ScopeFact> scopesIn(Id scope) {
        return scopesByParent.getOrDefault(scope, List.of());
    }

    /** Its kernel loops and compute constructs. */
    public List<Kernel> loopsIn(Id scope) {
        return loopsByScope.getOrDefault(scope, List.of());
    }

    /** Of its own data. Its device copies are among the {@link #directives}. */
    public List<Allocation> allocationsOf(Id symbol) {
        return allocationsBySymbol.getOrDefault(symbol, List.of());
    }

    /** Gives a file's lines, which it splits once; none where the text is not held. */
    public Function<String, List<String>> sourceLines() {
        Map<String, List<String>> split = new HashMap<>();
        return path -> split.computeIfAbsent(
                path, _ -> file(path).map(FileFact::text).orElse("").lines().toList());
    }

    /** Everything that a file holds: problems first, then statements, scopes and symbols. */
    public List<Target> targetsIn(String file) {
        Stream<Target> symbols = symbolsByUnit.values().stream()
                .flatMap(unit -> unit.byFile().getOrDefault(file, List.of()).stream())
                .map(Target.OfSymbol::new);
        return Stream.concat(targetsByFile.getOrDefault(file, List.of()).stream(), symbols)
                .toList();
    }

    /** Each kernel once: an interface body is here only where it is all that is known of its kernel. */
    public List<Kernel> kernels() {
        return linkage.kernels();
    }

    /** The procedure that an interface body describes; empty for other scopes, and if none was read or several fit. */
    public Optional<ScopeFact> definitionOf(Id interfaceBody) {
        return scope(linkage.definitionOf(interfaceBody));
    }

    /** What a call runs: the definition where there is one, or else an interface body. Null if unknown or built in. */
    public @Nullable Id calleeOf(CallSite call) {
        return linkage.calleeOf(call);
    }

    /** The launches of a kernel, or a procedure's calls with device data, through whichever interface. */
    public List<CallSite> callsOf(Id procedure) {
        return linkage.callsOf(procedure);
    }

    /** Whether directives do more of the work than launches, of which a region has none. */
    public boolean isMostlyDirectives() {
        return analysis.directives().size() > analysis.launches().size();
    }

    public DirectiveIndex directives() {
        return directives;
    }

    public Uses uses() {
        return uses;
    }

    public Navigation navigation() {
        return navigation;
    }

    /** Those that a kernel or a {@code !$cuf} loop touches, through the device procedures that it calls; by name. */
    public List<ModuleArray> moduleArraysOf(Kernel kernel) {
        return moduleArrays.of(kernel.id());
    }

    public List<ScopeFact> programs() {
        return analysis.scopes().stream()
                .filter(scope -> scope.kind() == ScopeFact.Kind.PROGRAM)
                .toList();
    }

    public Forecast forecast() {
        return analysis.forecast();
    }

    /** Whether the pass at that position belongs to another program than the entry, or to none. */
    public boolean isOutsideTheRun(int position) {
        List<Pass> passes = forecast().passes();
        return forecast().entry() != null
                && !(passes.getFirst().id().equals(forecast().entry())
                        && (position == 0 || enteredFrom(passes.getFirst()).get(position)));
    }

    BitSet enteredFrom(Pass pass) {
        BitSet entered = new BitSet();
        Deque<Activity> pending = new ArrayDeque<>(pass.activities());
        while (!pending.isEmpty()) {
            if (pending.remove() instanceof Activity.Enter enter && !entered.get(enter.pass())) {
                entered.set(enter.pass());
                pending.addAll(forecast().passes().get(enter.pass()).activities());
            }
        }
        return entered;
    }

    /** The launches, transfers and allocations below a pass, through all calls. */
    public Set<Id> reachedBy(Pass pass) {
        return Stream.concat(
                        Stream.of(pass),
                        enteredFrom(pass).stream().mapToObj(forecast().passes()::get))
                .flatMap(each -> each.activities().stream())
                .flatMap(activity -> switch (activity) {
                    case Activity.Enter _, Activity.Library _ -> Stream.<Id>empty();
                    case Activity.Launch launch -> Stream.of(launch.site());
                    case Activity.Move move -> Stream.of(move.site());
                    case Activity.Allocate allocate -> Stream.of(allocate.site());
                })
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** The bytes of a symbol's data: as declared, or else as the run gives them. */
    public Figure sizeOf(SymbolFact symbol) {
        return symbol.bytes() != null ? Figure.of(symbol.bytes()) : sizes.getOrDefault(symbol.id(), Figure.UNKNOWN);
    }

    public @Nullable Long bytesOf(SymbolFact symbol) {
        return symbol.bytes() != null ? symbol.bytes() : sizeOf(symbol).value();
    }

    public Optional<Target> target(@Nullable Id id) {
        return symbol(id)
                .<Target>map(Target.OfSymbol::new)
                .or(() -> kernel(id).map(Target.OfKernel::new))
                .or(() -> scope(id).map(Target.OfScope::new))
                .or(() -> module(id).map(Target.OfModule::new))
                .or(() -> sites.find(id));
    }

    /** The scope that a target is, or lies in. */
    public Optional<ScopeFact> scopeOf(@Nullable Target target) {
        return switch (target) {
            case null -> Optional.empty();
            case Target.OfSymbol(var symbol) -> scope(symbol.scope());
            case Target.OfScope(var scope) -> scope(scope.id());
            case Target.OfKernel(var kernel) -> scope(kernel.id()).or(() -> scope(kernel.scope()));
            case Target.OfModule _ -> Optional.empty();
            case Target.OfCall(var call) -> scope(call.scope());
            case Target.OfTransfer(var transfer) -> scope(transfer.scope());
            case Target.OfAllocation(var allocation) -> scope(allocation.scope());
            case Target.OfDirective(var directive) -> scope(directive.scope());
            case Target.OfCheck(var check) -> scope(check.scope());
            case Target.OfProblem(var problem) -> scopeAround(problem.location());
            case Target.OfPlace(var place) -> scopeAround(place);
        };
    }

    /** A scope and those around it, innermost first. */
    public List<ScopeFact> enclosing(ScopeFact scope) {
        List<ScopeFact> chain = new ArrayList<>();
        for (ScopeFact link = scope; link != null; link = scopes.get(link.parent())) {
            chain.add(link);
        }
        return chain;
    }

    /** What {@link #target} finds it by, here and in a later analysis. Null for a bare place. */
    public @Nullable Id idOf(Target target) {
        return target.id() != null ? target.id() : sites.idOf(target);
    }

    private UnitSymbols unitOf(Id id) {
        return symbolsByUnit.getOrDefault(id.unit(), UnitSymbols.NONE);
    }

    /** A bundle of format 1 has no forecast, and sizes a variable by its largest ALLOCATE. */
    private static Map<Id, Figure> sizes(Analysis analysis) {
        if (!analysis.forecast().equals(Forecast.NONE)) {
            return analysis.forecast().sizes();
        }
        Map<Id, Figure> largest = new HashMap<>();
        for (Allocation allocation : analysis.allocations()) {
            if (allocation.symbol() != null && allocation.bytes() != null) {
                largest.merge(
                        allocation.symbol(),
                        allocation.size(),
                        BinaryOperator.maxBy(Comparator.comparingLong(Figure::weight)));
            }
        }
        return largest;
    }

    private List<Totals.Sized> sizedAtRunTime() {
        return sizes.keySet().stream()
                .flatMap(id -> symbol(id).stream())
                .filter(symbol ->
                        symbol.role() == SymbolFact.Role.VARIABLE && symbol.bytes() == null && bytesOf(symbol) != null)
                .map(symbol -> new Totals.Sized(symbol.placement().data(), Objects.requireNonNull(bytesOf(symbol))))
                .toList();
    }

    private Optional<ScopeFact> scopeAround(Location place) {
        return targetsByFile.getOrDefault(place.file(), List.of()).stream()
                .flatMap(target -> scope(target.id()).stream())
                .filter(scope -> scope.location().line() <= place.line() && place.line() <= scope.lastLine())
                .max(Comparator.comparingInt(scope -> scope.location().line()));
    }

    private void place(Target target) {
        Location location = target.location();
        if (location != null) {
            targetsByFile
                    .computeIfAbsent(location.file(), _ -> new ArrayList<>())
                    .add(target);
        }
    }

    private static <K, V> Map<K, V> by(List<V> values, Function<V, K> key) {
        Map<K, V> map = HashMap.newHashMap(values.size());
        values.forEach(value -> map.putIfAbsent(key.apply(value), value));
        return map;
    }

    private static <V> Map<Id, List<V>> grouped(List<V> values, Function<V, @Nullable Id> key) {
        Map<Id, List<V>> map = new HashMap<>();
        for (V value : values) {
            Id id = key.apply(value);
            if (id != null) {
                map.computeIfAbsent(id, _ -> new ArrayList<>()).add(value);
            }
        }
        return map;
    }
}
