package cufscope.model.link;

import cufscope.model.facts.Execution;
import cufscope.model.facts.Id;
import cufscope.model.facts.Location;
import cufscope.model.facts.ShapeKind;
import cufscope.model.flow.Effect;
import cufscope.model.flow.Place;
import cufscope.model.flow.Vertex;
import cufscope.model.semantics.Layout;
import cufscope.model.semantics.Variable;
import cufscope.model.values.Algebra;
import cufscope.model.values.Formula;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The formulas that only reports and views ask for. They are worked out after all others, so that they change none. */
public final class Details {
    record Met(Linked root, Formula present) {}

    private final Link link;
    private final Map<Id, List<Met>> meetings = new HashMap<>();
    private final Map<Id, Set<Location>> ends = new HashMap<>();
    private final Map<Linked, Frame> anyCall = new HashMap<>();
    private final Map<Id, Visit.Measure> general = new HashMap<>();
    private final Map<Id, List<Formula>> totals = new HashMap<>();
    private final Map<Id, List<Formula>> declared = new HashMap<>();

    public Details(Link link) {
        this.link = link;
        link.complete();
        link.staging.mappings.forEach(this::note);

        for (Linked procedure : link.graph().procedures()) {
            declarations(procedure, link.staging);
        }
    }

    /** For each item of a directive, how it finds its data on each way there. */
    Map<Id, List<Met>> meetings() {
        return meetings;
    }

    /** Where the device copy that an item makes may be freed. */
    List<Location> endsOf(Id item) {
        return List.copyOf(ends.getOrDefault(item, Set.of()));
    }

    private void note(Mapping mapping) {
        mapping.meetings.forEach(
                meeting -> meetings.computeIfAbsent(meeting.item().id(), _ -> new ArrayList<>(1))
                        .add(new Met(mapping.stage.root, meeting.present())));
        mapping.changes.stream()
                .filter(change -> !change.makes())
                .forEach(change -> ends.computeIfAbsent(change.item().id(), _ -> new LinkedHashSet<>(2))
                        .add(mapping.effect.step().location()));
    }

    private Frame anyCall(Linked procedure) {
        return anyCall.computeIfAbsent(procedure, _ -> Frame.root(link.solver.of(procedure)));
    }

    private void declarations(Linked procedure, SiteStaging staging) {
        boolean wanted = staging.followsHost
                || staging.usingGpu.get(procedure.number)
                || procedure.scope().execution() != Execution.HOST;
        for (Variable variable : wanted ? procedure.scope().variables() : List.<Variable>of()) {
            boolean shaped = variable.isObject()
                    && !variable.isIndirect()
                    && (variable.shape() == ShapeKind.EXPLICIT || variable.shape() == ShapeKind.ASSUMED_SHAPE);
            if (shaped
                    && Layout.dataBytes(variable) == null
                    && (staging.followsHost
                            || variable.cudaAttribute() != null
                            || procedure.scope().execution() != Execution.HOST)) {
                Map<Frame, Linked> reached = staging.frames.getOrDefault(procedure, Map.of());
                List<Frame> frames = reached.isEmpty()
                        ? List.of(link.solver.setOnce.frameOf(procedure))
                        : link.foremost(reached.keySet(), frame -> Objects.requireNonNull(reached.get(frame)));
                List<Formula> sizes = frames.stream()
                        .map(frame -> size(variable, frame))
                        .distinct()
                        .toList();
                declared.put(variable.id(), sizes);
            }
        }
    }

    private static Formula size(Variable variable, Frame frame) {
        return new Measures(frame)
                .size(Place.whole(variable), frame.values.graph.start())
                .value();
    }

    /** Of the arrays whose declarations give their sizes by expressions or take them from actuals. */
    Map<Id, List<Formula>> declared() {
        return declared;
    }

    /** A site's measure for any call of its procedure. */
    Visit.Measure general(Visit visit) {
        return general.computeIfAbsent(visit.site(), _ -> {
            Vertex.Act act = (Vertex.Act) visit.vertex();
            if (visit.measure() instanceof Visit.Mapped(var effect, var item, var direction, var _, var _)) {
                Measures measures = new Measures(anyCall(visit.stage().procedure()));
                return new Visit.Mapped(
                        effect,
                        item,
                        direction,
                        measures.size(item, act.dominator()),
                        measures.pieces(Objects.requireNonNull(item.place()), act.dominator()));
            }
            return new Measures(anyCall(visit.stage().procedure())).of(act, (Effect.Site) act.effect());
        });
    }

    /** How often a site runs under each main program. What is called unseen adds to every one. */
    List<Formula> totals(Id site, List<Visit> visits) {
        return totals.computeIfAbsent(site, _ -> {
            Map<Linked, List<Formula>> byMain = new LinkedHashMap<>();
            List<Formula> unseen = new ArrayList<>();
            visits.forEach(visit -> (visit.stage().root.calledUnseen
                            ? unseen
                            : byMain.computeIfAbsent(visit.stage().root, _ -> new ArrayList<>()))
                    .add(visit.times()));
            return byMain.isEmpty()
                    ? List.of(Algebra.sum(unseen))
                    : byMain.values().stream()
                            .map(times -> Algebra.plus(Algebra.sum(unseen), Algebra.sum(times)))
                            .toList();
        });
    }
}
