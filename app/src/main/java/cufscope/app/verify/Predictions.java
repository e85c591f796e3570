package cufscope.app.verify;

import static cufscope.model.facts.NameCase.folded;

import cufscope.app.report.Spellings;
import cufscope.app.verify.Claim.Topic;
import cufscope.model.facts.Analysis;
import cufscope.model.facts.Argument;
import cufscope.model.facts.CallSite;
import cufscope.model.facts.Conduct;
import cufscope.model.facts.CudaAttribute;
import cufscope.model.facts.Directive;
import cufscope.model.facts.Id;
import cufscope.model.facts.Kernel;
import cufscope.model.facts.Location;
import cufscope.model.facts.ScopeFact;
import cufscope.model.facts.Signature;
import cufscope.model.facts.SymbolFact;
import cufscope.model.facts.Use;
import cufscope.model.index.Index;
import cufscope.model.index.Target;
import cufscope.model.messages.Provision;
import cufscope.model.messages.WhyPlaced;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The facts of an analysis that flang's IR can confirm, by the file that is compiled. */
final class Predictions {
    private final Map<String, List<Claim>> byUnit = new HashMap<>();
    private final Map<String, List<Directive>> directives;
    private final Index index;

    Predictions(Analysis analysis) {
        index = new Index(analysis);
        // To flang, a runtime routine is a call like any other, and a DO CONCURRENT is the host's.
        directives = analysis.directives().stream()
                .filter(it -> it.model() != Directive.Model.STDPAR
                        && !it.name().startsWith("acc_")
                        && !it.name().startsWith("omp_"))
                .collect(Collectors.groupingBy(it -> it.id().unit()));
        directives.values().stream().flatMap(List::stream).forEach(this::region);
        analysis.symbols().forEach(this::variable);
        analysis.kernels().forEach(this::kernel);
        analysis.signatures().forEach(this::procedure);
        analysis.launches().forEach(this::launch);
        // To the compiler, a library's copy or allocation is a call like any other.
        analysis.transfers().stream()
                .filter(it -> it.routine() == null && it.clause() == null)
                .forEach(it -> statement(
                        Topic.TRANSFER, it.scope(), new Target.OfTransfer(it), Spellings.kind(it), it.statement()));
        Set<Location> allocatingCalls = analysis.calls().stream()
                .filter(Predictions::allocates)
                .map(CallSite::location)
                .collect(Collectors.toSet());
        analysis.allocations().stream()
                .filter(it -> it.attribute() != CudaAttribute.NONE
                        && it.clause() == null
                        && !allocatingCalls.contains(it.location()))
                .forEach(it -> statement(
                        Topic.ALLOCATION,
                        it.scope(),
                        new Target.OfAllocation(it),
                        Spellings.space(it),
                        folded(it.object())));
        analysis.contiguityChecks()
                .forEach(it -> statement(
                        Topic.CONTIGUITY_CHECK, it.scope(), new Target.OfCheck(it), "checked", it.argument()));
    }

    List<Claim> of(String unit) {
        return byUnit.getOrDefault(unit, List.of());
    }

    List<Directive> directivesOf(String unit) {
        return directives.getOrDefault(unit, List.of());
    }

    private void region(Directive directive) {
        if (directive.kind() == Directive.Kind.COMPUTE) {
            String construct = directive.name().replaceFirst(" .*", "");
            add(directive.id(), Claim.statement(Topic.REGION, directive.location(), construct, directive.name()));
        }
    }

    private static boolean allocates(CallSite call) {
        Conduct conduct = call.conduct();
        return conduct != null && conduct.touches().stream().anyMatch(touch -> touch.access() == Use.Access.ALLOCATE);
    }

    private void variable(SymbolFact symbol) {
        String name = symbol.uniqueName();
        if (name != null && definition(symbol.scope()) != null) {
            String attribute = symbol.placement().attribute().spelling();
            String storage = isUnsized(symbol)
                    ? Claim.UNKNOWN
                    : symbol.placement().storage().spelling();
            add(symbol.id(), new Claim(Topic.ATTRIBUTE, name, symbol.location(), attribute, folded(symbol.name())));
            add(symbol.id(), new Claim(Topic.STORAGE, name, symbol.location(), storage, folded(symbol.name())));
        }
    }

    /** Where the size decides, flang may have it only from a stand-in, as for MPI_STATUS_SIZE. */
    private static boolean isUnsized(SymbolFact symbol) {
        return symbol.reasons().stream()
                .anyMatch(reason -> reason.message() instanceof WhyPlaced.Provided(var provision, var _)
                        && provision == Provision.MAIN_UNSIZED);
    }

    private void kernel(Kernel kernel) {
        if (kernel.kind() == Kernel.Kind.LOOP) {
            add(kernel.id(), new Claim(Topic.LOOP, "", kernel.location(), "kernel", folded(kernel.name())));
        } else if (kernel.defined() && kernel.uniqueName() != null) {
            String types = types(kernel.arguments());
            add(
                    kernel.id(),
                    new Claim(Topic.SIGNATURE, kernel.uniqueName(), kernel.location(), types, folded(kernel.name())));
        }
    }

    private void procedure(Signature signature) {
        ScopeFact scope = definition(signature.id());
        if (scope != null) {
            String result = signature.resultType() == null ? "" : " -> " + Hlfir.plain(signature.resultType());
            String types = types(signature.arguments()) + result;
            add(
                    scope.id(),
                    new Claim(Topic.SIGNATURE, signature.uniqueName(), scope.location(), types, folded(scope.name())));
        }
    }

    private void launch(CallSite call) {
        String types = call.arguments().stream()
                .map(argument -> known(argument.firType()))
                .collect(Collectors.joining(", ", "(", ")"));
        statement(
                Topic.LAUNCH,
                call.scope(),
                new Target.OfCall(call),
                known(call.calleeUniqueName()) + types,
                folded(call.name()));
    }

    private static String types(List<Argument> arguments) {
        return arguments.stream()
                .map(argument -> known(argument.firType()))
                .collect(Collectors.joining(", ", "(", ")"));
    }

    private static String known(@Nullable String text) {
        return Hlfir.plain(Objects.requireNonNullElse(text, Claim.UNKNOWN));
    }

    private @Nullable ScopeFact definition(Id id) {
        ScopeFact scope = index.scope(id).orElse(null);
        return scope == null || scope.kind() == ScopeFact.Kind.INTERFACE_BODY ? null : scope;
    }

    private void statement(Topic topic, Id scope, Target site, String value, String subject) {
        Claim claim = Claim.statement(topic, Objects.requireNonNull(site.location()), value, subject);
        byUnit.computeIfAbsent(scope.unit(), _ -> new ArrayList<>()).add(claim.about(index.idOf(site)));
    }

    private void add(Id owner, Claim claim) {
        byUnit.computeIfAbsent(owner.unit(), _ -> new ArrayList<>()).add(claim.about(owner));
    }
}
