package cufscope.model.index;

import cufscope.model.facts.Analysis;
import cufscope.model.facts.CallSite;
import cufscope.model.facts.Id;
import cufscope.model.facts.Kernel;
import cufscope.model.facts.Namesakes;
import cufscope.model.facts.ScopeFact;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Where interface bodies and calls meet definitions: by the name that the linker sees. */
final class Linkage {
    private final Map<String, List<Id>> defined = new HashMap<>();
    private final Map<String, Namesakes<Id>> namesakes = new ConcurrentHashMap<>();
    private final Map<Id, Id> definitions = new HashMap<>();
    /** For an interface body: its definition, or else the first body of that name. */
    private final Map<Id, Id> representatives = new HashMap<>();

    private final Map<Id, List<CallSite>> calls = new HashMap<>();
    private final List<Kernel> kernels;

    Linkage(Analysis analysis, Map<Id, ScopeFact> scopes) {
        Map<Id, String> bodies = new LinkedHashMap<>();
        BiConsumer<Id, @Nullable String> enter = (id, name) -> {
            ScopeFact scope = scopes.get(id);
            if (name != null && scope != null && scope.kind() == ScopeFact.Kind.INTERFACE_BODY) {
                bodies.put(id, name);
            } else if (name != null) {
                defined.computeIfAbsent(name, _ -> new ArrayList<>()).add(id);
            }
        };
        analysis.kernels().forEach(kernel -> enter.accept(kernel.id(), kernel.uniqueName()));
        analysis.signatures().forEach(signature -> enter.accept(signature.id(), signature.uniqueName()));
        Map<String, Id> firstBodies = new HashMap<>();
        bodies.forEach((body, name) -> {
            Id definition = nearest(name, body.unit());
            if (definition != null) {
                definitions.put(body, definition);
            }
            representatives.put(body, definition != null ? definition : firstBodies.computeIfAbsent(name, _ -> body));
        });
        kernels = analysis.kernels().stream()
                .filter(kernel -> representative(kernel.id()).equals(kernel.id()))
                .toList();
        for (CallSite call : analysis.calls()) {
            Id callee = calleeOf(call);
            if (callee != null) {
                calls.computeIfAbsent(callee, _ -> new ArrayList<>()).add(call);
            }
        }
    }

    List<Kernel> kernels() {
        return kernels;
    }

    @Nullable
    Id definitionOf(Id body) {
        return definitions.get(body);
    }

    @Nullable
    Id calleeOf(CallSite call) {
        if (call.callee() != null) {
            return representative(call.callee());
        }
        return call.calleeUniqueName() == null
                ? null
                : nearest(call.calleeUniqueName(), call.scope().unit());
    }

    List<CallSite> callsOf(Id procedure) {
        return calls.getOrDefault(representative(procedure), List.of());
    }

    List<Id> interfacesOf(Id definition) {
        return representatives.keySet().stream()
                .filter(body -> definition.equals(representatives.get(body)))
                .toList();
    }

    Id representative(Id procedure) {
        return representatives.getOrDefault(procedure, procedure);
    }

    /** A tree may hold several programs, each with its own procedure of that name. Null if none is the nearest. */
    @Nullable
    Id nearest(String name, String unit) {
        List<Id> named = defined.getOrDefault(name, List.of());
        List<Id> nearest = named.size() < 2
                ? named
                : namesakes
                        .computeIfAbsent(name, _ -> new Namesakes<>(named, Id::unit))
                        .nearestTo(unit);
        return nearest.size() == 1 ? nearest.getFirst() : null;
    }
}
