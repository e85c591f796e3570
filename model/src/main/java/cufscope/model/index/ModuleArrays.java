package cufscope.model.index;

import static java.util.function.Predicate.not;

import cufscope.model.facts.FileFact;
import cufscope.model.facts.FileUses;
import cufscope.model.facts.Id;
import cufscope.model.facts.ScopeFact;
import cufscope.model.facts.ShapeKind;
import cufscope.model.facts.SymbolFact;
import cufscope.model.facts.Use;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Finds the module arrays that a kernel touches, itself or through the device procedures that it calls. */
final class ModuleArrays {
    private final Index index;
    private final Uses uses;
    /** By unit, then by owner; filled as kernels are asked about. */
    private final Map<String, Map<Id, Own>> owners = new ConcurrentHashMap<>();

    /** What one procedure or loop does itself. */
    private record Own(Map<List<Id>, Set<Use.Access>> arrays, List<Id> callees) {
        Own() {
            this(new HashMap<>(), new ArrayList<>());
        }
    }

    ModuleArrays(Index index, Uses uses) {
        this.index = index;
        this.uses = uses;
    }

    List<ModuleArray> of(Id kernel) {
        Map<List<Id>, Set<Use.Access>> all = new HashMap<>();
        Set<Id> seen = new HashSet<>(Set.of(kernel));
        Deque<Id> pending = new ArrayDeque<>(seen);
        while (!pending.isEmpty()) {
            Id owner = pending.remove();
            Own own = owners.computeIfAbsent(owner.unit(), this::survey).get(owner);
            if (own != null) {
                own.arrays().forEach((path, accesses) -> accessesOf(path, all).addAll(accesses));
                own.callees().stream().filter(seen::add).forEach(pending::add);
            }
        }
        return all.entrySet().stream()
                .map(entry -> array(entry.getKey(), entry.getValue()))
                .sorted(Comparator.comparing(ModuleArray::name, String.CASE_INSENSITIVE_ORDER)
                        .thenComparing(ModuleArray::module, String.CASE_INSENSITIVE_ORDER))
                .toList();
    }

    private Map<Id, Own> survey(String unit) {
        FileUses file = index.file(unit).map(FileFact::uses).orElse(FileUses.NONE);
        Map<Id, Own> survey = new HashMap<>();
        Map<List<Uses.Trail>, List<Usage>> followed = new HashMap<>();
        for (FileUses.Call call : file.deviceCalls()) {
            survey.computeIfAbsent(call.caller(), _ -> new Own())
                    .callees()
                    .addAll(uses.definitions(call.callee(), call.caller()));
        }
        for (Use use : file.device()) {
            if (use.part() == 0 && moduleOf(use.symbol()).isPresent() && holdsArray(use.path())) {
                Set<Use.Access> accesses = accessesOf(
                        use.path(),
                        survey.computeIfAbsent(use.owner(), _ -> new Own()).arrays());
                List<Uses.Trail> onward = uses.onward(use, List.of(), Use.Side.DEVICE);
                if (onward.isEmpty()) {
                    accesses.add(use.access());
                }
                followed.computeIfAbsent(onward, uses::follow).stream()
                        .filter(usage -> usage.followed().isEmpty())
                        .forEach(usage -> accesses.add(usage.access()));
            }
        }
        return survey;
    }

    private static Set<Use.Access> accessesOf(List<Id> path, Map<List<Id>, Set<Use.Access>> arrays) {
        return arrays.computeIfAbsent(path, _ -> EnumSet.noneOf(Use.Access.class));
    }

    private Optional<ScopeFact> moduleOf(Id variable) {
        return index.symbol(variable)
                .flatMap(symbol -> index.scope(symbol.scope()))
                .filter(scope -> scope.kind() == ScopeFact.Kind.MODULE || scope.kind() == ScopeFact.Kind.SUBMODULE);
    }

    private boolean holdsArray(List<Id> path) {
        return path.stream()
                .flatMap(id -> index.symbol(id).stream())
                .map(SymbolFact::shape)
                .anyMatch(not(ShapeKind.SCALAR::equals));
    }

    private ModuleArray array(List<Id> path, Set<Use.Access> accesses) {
        return new ModuleArray(
                uses.name(path),
                path.getFirst(),
                moduleOf(path.getFirst()).orElseThrow().name(),
                accesses.contains(Use.Access.READ) || accesses.contains(Use.Access.READWRITE),
                accesses.stream().anyMatch(access -> access != Use.Access.READ && access != Use.Access.PASS),
                accesses.contains(Use.Access.PASS));
    }
}
