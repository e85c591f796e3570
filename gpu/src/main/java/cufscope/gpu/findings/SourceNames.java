package cufscope.gpu.findings;

import static cufscope.model.facts.NameCase.folded;

import cufscope.gpu.binary.EntryNames;
import cufscope.model.facts.Analysis;
import cufscope.model.facts.Id;
import cufscope.model.facts.Kernel;
import cufscope.model.facts.ScopeFact;
import cufscope.model.facts.SymbolFact;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds a program's kernels and variables by the names that they have in compiled code. */
public final class SourceNames {
    private final Map<String, Kernel> byEntry = new LinkedHashMap<>();
    private final Map<String, Kernel> byConvention = new HashMap<>();
    private final Map<String, List<Kernel>> outlinedFrom = new HashMap<>();
    private final Map<String, SymbolFact> variables = new HashMap<>();

    public SourceNames(@Nullable Analysis analysis) {
        if (analysis == null) {
            return;
        }
        Map<Id, String> scopes = new HashMap<>();
        analysis.scopes().forEach(scope -> scopes.put(scope.id(), folded(scope.name())));
        Set<String> programs = analysis.scopes().stream()
                .filter(scope -> scope.kind() == ScopeFact.Kind.PROGRAM)
                .map(scope -> scope.name().isEmpty() ? "main" : folded(scope.name()))
                .collect(Collectors.toSet());
        // A definition speaks for a kernel before any interface to it does.
        List<Kernel> kernels = analysis.kernels().stream()
                .filter(kernel -> !kernel.kind().isOutlined())
                .sorted(Comparator.comparing(kernel -> !kernel.defined()))
                .toList();
        for (Kernel kernel : kernels) {
            // nvfortran's custom is module_kernel_; nobody documents it, so it serves to match and not to predict.
            String module = kernel.scope() == null || !kernel.defined() ? "" : scopes.get(kernel.scope()) + "_";
            String customary = module + folded(kernel.name()) + "_";
            byEntry.putIfAbsent(kernel.entryName() == null ? customary : kernel.entryName(), kernel);
            byConvention.putIfAbsent(customary, kernel);
            if (kernel.uniqueName() != null) {
                byConvention.putIfAbsent(kernel.uniqueName(), kernel);
            }
        }
        analysis.kernels().stream().filter(kernel -> kernel.kind().isOutlined()).forEach(kernel -> {
            List<String> hosts = new ArrayList<>(List.of(folded(kernel.name()).replaceFirst(" .*", "")));
            if (programs.contains(hosts.getFirst())) {
                hosts.add("MAIN");
            }
            hosts.forEach(host ->
                    outlinedFrom.computeIfAbsent(host, _ -> new ArrayList<>()).add(kernel));
        });
        for (SymbolFact symbol : analysis.symbols()) {
            if (symbol.uniqueName() != null) {
                variables.putIfAbsent(symbol.uniqueName(), symbol);
            }
        }
    }

    List<Kernel> kernels() {
        return List.copyOf(byEntry.values());
    }

    public @Nullable Kernel kernel(String entryName) {
        return byEntry.getOrDefault(entryName, byConvention.get(entryName));
    }

    /** The compute construct or kernel loop, where the name leaves no doubt. GCC's numbers follow no order of the source. */
    public @Nullable Kernel region(String entryName) {
        EntryNames.Outlined named = EntryNames.outlined(entryName).orElse(null);
        if (named == null) {
            return null;
        }
        Integer line = named.line();
        List<Kernel> candidates = outlinedFrom.entrySet().stream()
                .filter(host -> host.getKey().equals(named.procedure())
                        || (line != null && named.procedure().endsWith("_" + host.getKey())))
                .flatMap(host -> host.getValue().stream())
                .toList();
        if (line == null) {
            return candidates.size() == 1 ? candidates.getFirst() : null;
        }
        return candidates.stream().map(kernel -> kernel.id().unit()).distinct().count() > 1
                ? null
                : candidates.stream()
                        .filter(kernel -> kernel.location().line() <= line)
                        .max(Comparator.comparingInt(kernel -> kernel.location().line()))
                        .orElse(null);
    }

    public @Nullable SymbolFact variable(String name) {
        return variables.get(name);
    }
}
