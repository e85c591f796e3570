package cufscope.views.outline;

import cufscope.model.facts.Analysis;
import cufscope.model.facts.CallSite;
import cufscope.model.facts.CudaAttribute;
import cufscope.model.facts.Directive;
import cufscope.model.facts.Execution;
import cufscope.model.facts.FileFact;
import cufscope.model.facts.Id;
import cufscope.model.facts.Kernel;
import cufscope.model.facts.Location;
import cufscope.model.facts.ScopeFact;
import cufscope.model.facts.Space;
import cufscope.model.facts.SymbolFact;
import cufscope.model.facts.Transfer;
import cufscope.model.index.Index;
import cufscope.model.index.Target;
import cufscope.model.words.KernelWords;
import cufscope.model.words.Words;
import cufscope.views.scenario.MainPrograms;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Arranges a program's folders, files, scopes and variables. A file with one unit gives way to it, unless other units have that name. */
final class OutlineTree {
    /**
     * A line of the outline. Children are made when it is opened.
     *
     * @param key the same in the next analysis
     * @param target null for a folder
     */
    record Entry(Object key, String name, @Nullable Target target, boolean leaf, Supplier<List<Entry>> children) {
        /** The file or folder that it is, or lies in. */
        String path() {
            return key instanceof Id id ? id.unit() : key.toString();
        }
    }

    private static final int FEW_ROOTS = 4;

    private final Index index;
    private final boolean gpuOnly;
    private final Set<Id> gpuScopes = new HashSet<>();
    private final Map<String, List<ScopeFact>> unitsByFile = new HashMap<>();
    private final Map<Object, Integer> kernels = new HashMap<>();
    private final Set<String> sharedNames = new HashSet<>();
    private final List<Entry> roots;

    OutlineTree(Index index, boolean gpuOnly) {
        this.index = index;
        this.gpuOnly = gpuOnly;
        if (gpuOnly) {
            findGpuScopes();
        }
        index.analysis().scopes().stream()
                .filter(scope -> scope.parent() == null && isShown(scope))
                .forEach(scope -> unitsByFile
                        .computeIfAbsent(scope.id().unit(), _ -> new ArrayList<>())
                        .add(scope));
        Set<String> names = new HashSet<>();
        unitsByFile.values().stream()
                .flatMap(List::stream)
                .map(unit -> new Target.OfScope(unit).name().toLowerCase(Locale.ROOT))
                .filter(name -> !names.add(name))
                .forEach(sharedNames::add);
        index.kernels().forEach(kernel -> keysAbove(kernel).forEach(key -> kernels.merge(key, 1, Integer::sum)));
        List<String> files = index.analysis().files().stream()
                .map(FileFact::path)
                .filter(path -> !gpuOnly || unitsByFile.containsKey(path))
                .toList();
        roots = files.size() == 1 && !unitsByFile.isEmpty() ? units(files.getFirst()) : folder("", files);
    }

    List<Entry> roots() {
        return roots;
    }

    /** How many kernels, kernel loops and regions lie below an entry. */
    int kernelsIn(Entry entry) {
        return kernels.getOrDefault(entry.key(), 0);
    }

    /** What is open in a new outline: the way to the followed one of several programs, a few roots, or the way to the first kernel. */
    Set<Object> openAtFirst() {
        Optional<ScopeFact> followed = MainPrograms.followed(index);
        if (followed.isPresent()) {
            Set<Object> keys = keysTo(new Target.OfScope(followed.get()));
            keys.remove(followed.get().id());
            return keys;
        }
        return roots.size() <= FEW_ROOTS
                ? roots.stream().map(Entry::key).collect(Collectors.toSet())
                : index.kernels().stream().findFirst().map(this::keysAbove).orElse(Set.of());
    }

    private Set<Object> keysAbove(Kernel kernel) {
        Set<Object> keys = keysTo(new Target.OfKernel(kernel));
        keys.remove(kernel.id());
        return keys;
    }

    /** The keys of the entries that may lie on the way to a target, itself included. */
    Set<Object> keysTo(Target target) {
        Set<Object> keys = new HashSet<>();
        Optional.ofNullable(target.id()).ifPresent(keys::add);
        Optional<ScopeFact> scope = index.scopeOf(target);
        scope.ifPresent(inner -> index.enclosing(inner).forEach(link -> keys.add(link.id())));
        scope.map(inner -> inner.id().unit())
                .or(() -> Optional.ofNullable(target.location()).map(Location::file))
                .ifPresent(file -> {
                    keys.add(file);
                    for (int slash = file.indexOf('/'); slash >= 0; slash = file.indexOf('/', slash + 1)) {
                        keys.add(file.substring(0, slash + 1));
                    }
                });
        return keys;
    }

    private void findGpuScopes() {
        Analysis analysis = index.analysis();
        Stream.of(
                        analysis.kernels().stream()
                                .map(kernel -> kernel.kind().isOutlined() ? kernel.scope() : kernel.id()),
                        analysis.calls().stream().map(CallSite::scope),
                        analysis.transfers().stream().map(Transfer::scope),
                        analysis.directives().stream().map(Directive::scope),
                        analysis.scopes().stream()
                                .filter(scope -> scope.execution() != Execution.HOST)
                                .map(ScopeFact::id),
                        analysis.symbols().stream().filter(this::concernsGpu).map(SymbolFact::scope))
                .flatMap(ids -> ids.flatMap(id -> index.scope(id).stream()))
                .forEach(scope -> index.enclosing(scope).forEach(link -> gpuScopes.add(link.id())));
    }

    private boolean concernsGpu(SymbolFact symbol) {
        return index.directives().clausesOf(symbol.id()).stream()
                        .anyMatch(work -> work.item().presence() != Directive.Presence.NOT_MAPPED)
                || symbol.placement().attribute() != CudaAttribute.NONE
                || symbol.placement().data().side() == Space.Side.GPU;
    }

    private boolean isShown(ScopeFact scope) {
        return !gpuOnly || gpuScopes.contains(scope.id());
    }

    private List<Entry> folder(String prefix, List<String> files) {
        Map<String, List<String>> subfolders = new TreeMap<>();
        List<Entry> own = new ArrayList<>();
        for (String file : files) {
            int slash = file.indexOf('/', prefix.length());
            if (slash < 0) {
                own.add(file(file));
            } else {
                subfolders
                        .computeIfAbsent(file.substring(0, slash + 1), _ -> new ArrayList<>())
                        .add(file);
            }
        }
        List<Entry> entries = new ArrayList<>();
        subfolders.forEach((path, inside) -> entries.add(subfolder(prefix, path, folder(path, inside))));
        entries.addAll(own);
        return entries;
    }

    /** A folder that holds only another is shown as one line. */
    private static Entry subfolder(String prefix, String path, List<Entry> children) {
        String name = path.substring(prefix.length(), path.length() - 1);
        Entry only = children.getFirst();
        return children.size() == 1 && only.target() == null
                ? new Entry(only.key(), name + "/" + only.name(), null, false, only.children())
                : new Entry(path, name, null, false, () -> children);
    }

    private Entry file(String path) {
        List<Entry> units = units(path);
        return units.size() == 1
                        && !sharedNames.contains(units.getFirst().name().toLowerCase(Locale.ROOT))
                ? units.getFirst()
                : new Entry(
                        path,
                        Words.fileName(path),
                        new Target.OfPlace(Location.ofLine(path, 1)),
                        units.isEmpty(),
                        () -> units);
    }

    private List<Entry> units(String file) {
        return unitsByFile.getOrDefault(file, List.of()).stream()
                .map(this::scope)
                .toList();
    }

    private Entry scope(ScopeFact scope) {
        Target target = index.target(scope.id()).orElseThrow();
        Id id = scope.id();
        boolean leaf = index.symbolsIn(id).isEmpty()
                && index.scopesIn(id).isEmpty()
                && index.loopsIn(id).isEmpty();
        return new Entry(id, target.name(), target, leaf, () -> members(id));
    }

    private List<Entry> members(Id scope) {
        List<Entry> entries = new ArrayList<>();
        index.scopesIn(scope).stream().filter(this::isShown).map(this::scope).forEach(entries::add);
        for (Kernel loop : index.loopsIn(scope)) {
            entries.add(new Entry(loop.id(), KernelWords.outlined(loop), new Target.OfKernel(loop), true, List::of));
        }
        for (SymbolFact symbol : index.symbolsIn(scope)) {
            if (!gpuOnly || concernsGpu(symbol)) {
                entries.add(new Entry(symbol.id(), symbol.name(), new Target.OfSymbol(symbol), true, List::of));
            }
        }
        return entries;
    }
}
