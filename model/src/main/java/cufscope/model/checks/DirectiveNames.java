package cufscope.model.checks;

import cufscope.model.facts.Location;
import cufscope.model.flow.Accesses;
import cufscope.model.flow.Place;
import cufscope.model.link.CallGraph;
import cufscope.model.link.Mappers;
import cufscope.model.options.Feature;
import cufscope.model.semantics.Step;
import cufscope.model.semantics.Variable;
import cufscope.model.syntax.Attribute;
import cufscope.model.syntax.Offload;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The variables that some directive in the program may map, under whatever name. Nothing is read until it is asked. */
final class DirectiveNames {
    private final CallGraph graph;
    private final Set<Variable> named = new HashSet<>();
    private final Map<Location, List<Step>> kernelLoopSteps = new HashMap<>();
    private boolean read;

    DirectiveNames(CallGraph graph) {
        this.graph = graph;
    }

    /** Of a use in a kernel loop. With no main program in sight, a module's data may be mapped elsewhere. */
    boolean mayBeMapped(String name, Location use) {
        if (!read) {
            read = true;
            graph.procedures().forEach(procedure -> procedure.flow().steps().forEach(this::note));
        }
        return kernelLoopSteps.getOrDefault(use, List.of()).stream()
                .flatMap(step -> Accesses.of(step).all().stream()
                        .map(Accesses.Access::operand)
                        .filter(operand -> operand.last().name().equalsIgnoreCase(name))
                        .map(operand -> mayBeMapped(operand.last(), new HashSet<>())
                                || mayBeMapped(operand.base(), new HashSet<>())
                                || (operand.base().scope().isModule()
                                        && step.scope().compilation().options().has(Feature.OPENACC)
                                        && graph.procedures().stream()
                                                .noneMatch(each -> each.flow().isMain()))))
                .anyMatch(Boolean::booleanValue);
    }

    private void note(Step step) {
        if (step.region().kernelLoop() != null) {
            Accesses.of(step)
                    .all()
                    .forEach(use -> kernelLoopSteps
                            .computeIfAbsent(Report.placeOf(step, use.place()), _ -> new ArrayList<>(1))
                            .add(step));
        } else if (step.action() instanceof Offload directive) {
            directive.items().stream()
                    .flatMap(item -> Stream.ofNullable(Place.of(item, step.scope())))
                    .forEach(place -> name(place.last()));
        }
    }

    private void name(Variable variable) {
        if (named.add(variable)) {
            Mappers.actuals(graph, variable).forEach(actual -> name(actual.last()));
        }
    }

    /** A pointer may point at anything that is mapped. */
    private boolean mayBeMapped(Variable variable, Set<Variable> seen) {
        return named.contains(variable)
                || variable.isMappedByDirective()
                || (!named.isEmpty() && variable.has(Attribute.Kind.POINTER))
                || (seen.add(variable)
                        && Mappers.actuals(graph, variable).stream()
                                .anyMatch(actual -> mayBeMapped(actual.last(), seen)));
    }
}
