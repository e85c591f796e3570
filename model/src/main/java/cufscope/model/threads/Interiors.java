package cufscope.model.threads;

import cufscope.model.facts.Id;
import cufscope.model.facts.Interior;
import cufscope.model.link.Arrival;
import cufscope.model.link.Linked;
import cufscope.model.link.Prospect;
import cufscope.model.link.Visit;
import cufscope.model.semantics.Step;
import cufscope.model.syntax.Action;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Looks inside the kernels of one linked program, under any scenario. Use it on one thread at a time. */
public final class Interiors {
    /** @param interiors empty unless they were asked for */
    public record Findings(List<Interior> interiors, List<Observation> observations) {}

    private final Precedents precedents;
    private final Map<Id, KernelStudy> studies = new HashMap<>();
    private final IdentityHashMap<Visit, Optional<Arrival>> launches = new IdentityHashMap<>();
    private final Map<Linked, Arrival> unlaunched = new HashMap<>();

    public Interiors(Precedents precedents) {
        this.precedents = precedents;
    }

    public Findings under(Prospect prospect) {
        Map<Id, List<Arrival>> byKernel = new LinkedHashMap<>();
        prospect.sites()
                .flatMap(List::stream)
                .filter(visit -> visit.measure() instanceof Visit.Launched)
                .flatMap(visit -> launches.computeIfAbsent(visit, _ -> Optional.ofNullable(Arrival.of(visit))).stream())
                .filter(arrival -> directive(arrival) != null || isKernel(arrival.procedure()))
                .forEach(arrival -> byKernel.computeIfAbsent(id(arrival), _ -> new ArrayList<>())
                        .add(arrival));
        for (Linked procedure : prospect.graph().procedures()) {
            if (isKernel(procedure)) {
                byKernel.computeIfAbsent(
                        procedure.scope().id(),
                        _ -> List.of(
                                unlaunched.computeIfAbsent(procedure, _ -> Arrival.unlaunched(prospect, procedure))));
            }
        }
        precedents.keepOnly(byKernel.keySet());
        List<Interior> interiors = new ArrayList<>();
        Map<List<?>, Observation> observations = new LinkedHashMap<>();
        byKernel.forEach((id, arrivals) -> {
            KernelStudy.Result result = studies.computeIfAbsent(
                            id, _ -> new KernelStudy(id, () -> translation(arrivals.getFirst()), precedents))
                    .result(prospect, arrivals);
            if (precedents.pictured && result.interior() != null) {
                interiors.add(result.interior());
            }
            result.observations()
                    .forEach(each -> observations.putIfAbsent(List.of(each.topic(), each.location()), each));
        });
        return new Findings(interiors, List.copyOf(observations.values()));
    }

    private static boolean isKernel(Linked procedure) {
        return procedure.scope().execution().isKernel() && procedure.scope().unit() != null;
    }

    /** Null unless it is a kernel loop's. */
    private static @Nullable Step directive(Arrival arrival) {
        Visit.Launched launch = arrival.launch();
        return launch != null && launch.effect().step().action() instanceof Action.KernelLoop
                ? launch.effect().step()
                : null;
    }

    private static Id id(Arrival arrival) {
        Visit visit = arrival.visit();
        return visit != null && directive(arrival) != null
                ? visit.site()
                : arrival.procedure().scope().id();
    }

    private static Translation translation(Arrival arrival) {
        Step directive = directive(arrival);
        return directive != null
                ? Translation.ofLoop(arrival.procedure(), directive)
                : Translation.ofKernel(arrival.procedure());
    }
}
