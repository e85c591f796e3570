package cufscope.model.link;

import cufscope.model.facts.Id;
import cufscope.model.flow.Effect;
import cufscope.model.flow.FileFlow;
import cufscope.model.flow.Graph;
import cufscope.model.flow.Loop;
import cufscope.model.flow.Place;
import cufscope.model.flow.Vertex;
import cufscope.model.semantics.Scope;
import cufscope.model.semantics.Type;
import cufscope.model.semantics.Variable;
import cufscope.model.values.Algebra;
import cufscope.model.values.Formula;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Stages every launch, copy and allocation. Library calls are put off, so that they change no figure of these. */
final class SiteStaging extends Staging {
    /** In a program with more ALLOCATEs of host memory, calls are not followed for their sake. */
    private static final int MAX_HOST_ALLOCATIONS = 1_000;

    final List<Mapping> mappings = new ArrayList<>();
    final boolean followsHost;
    final LibraryStaging libraries;

    SiteStaging(Solver solver) {
        super(solver, solver.graph.withCallers(each -> each.flow().usesGpu()));
        CallGraph graph = solver.graph;
        followsHost = !solver.isLarge()
                && graph.procedures().stream()
                                .flatMap(each -> each.flow().sites().stream())
                                .filter(Effect.Allocate.class::isInstance)
                                .count()
                        <= MAX_HOST_ALLOCATIONS;
        relevant.or(
                followsHost
                        ? graph.withCallers(each -> usingGpu.get(each.number)
                                || !each.flow().sites().isEmpty())
                        : usingGpu);
        libraries = new LibraryStaging(solver, usingGpu, relevant);
    }

    @Override
    void fill(Stage call) {
        Linked procedure = call.procedure();
        Graph graph = call.frame.values.graph;
        Map<Loop, Stage> loops = new HashMap<>();
        enter(procedure.scope(), graph.start(), call);
        for (Vertex.Act act : graph.acts()) {
            if (matters(act.effect(), procedure)) {
                act(act, stageOf(act.loop(), call, loops));
            }
            libraries.postpone(act, call, loops);
        }
        closeAtReturn(call);
    }

    @Override
    void put(Stage stage, Stage.Item item) {
        stage.items.add(item);
    }

    /** The entry comes first, so that it is followed most closely. */
    void stage(@Nullable Linked entry) {
        if (entry != null) {
            root(entry);
        }
        stageAllBut(entry);
    }

    private void closeAtReturn(Stage call) {
        Mapping opening = call.items.stream()
                .flatMap(item -> item instanceof Mapping mapping ? Stream.of(mapping) : Stream.empty())
                .filter(mapping -> call.procedure().flow().closesAtReturn(mapping.effect))
                .findFirst()
                .orElse(null);
        if (opening != null) {
            Effect.Data declare = opening.effect;
            call.last = mapping(
                    opening.act,
                    new Effect.Data(declare.step(), Effect.Data.Phase.CLOSE, declare.directive(), declare.items()),
                    call,
                    Formula.ONE);
        }
    }

    private Mapping mapping(Vertex.Act act, Effect.Data data, Stage stage, Formula count) {
        Mapping mapping = new Mapping(act, data, stage, count, survival(act, stage));
        stage.items.add(mapping);
        mappings.add(mapping);
        markGpu(stage, true);
        markMaps(stage);
        return mapping;
    }

    private boolean matters(Effect effect, Linked procedure) {
        return switch (effect) {
            case Effect.Call call -> callsAny(call, procedure, relevant);
            case Effect.Allocate allocate -> !allocate.step().isDeviceCode() && (followsHost || allocate.usesGpu());
            case Effect.Site site -> site.usesGpu();
            case Effect.Enter(var block) -> !FileFlow.locals(block).isEmpty();
            case Effect.Leave(var block) ->
                block.variables().stream()
                        .anyMatch(variable ->
                                variable.cudaAttribute() != null || variable.type() instanceof Type.Derived);
            default -> false;
        };
    }

    private void act(Vertex.Act act, Stage stage) {
        Frame frame = stage.frame;
        if (act.effect() instanceof Effect.Call call) {
            calls(act, call, stage, callCount(act, call, stage));
            return;
        }
        Formula count = reach(act, stage);
        switch (act.effect()) {
            case Effect.Allocate allocate -> visit(allocate.site(), act, allocate, stage, count);
            case Effect.Launch launch -> {
                visit(
                        launch.site(),
                        act,
                        launch,
                        stage,
                        Algebra.times(count, new Measures(frame).condition(launch.step(), act.dominator())));
                Frame kernel = new Measures(frame).kernel(act, launch);
                if (kernel != null) {
                    frames.computeIfAbsent(kernel.values.procedure, _ -> new LinkedHashMap<>())
                            .put(kernel, stage.root);
                }
            }
            case Effect.Data data -> {
                var _ = mapping(act, data, stage, count);
            }
            case Effect.Move move ->
                visit(move.fact().id(), act, move, stage, Algebra.times(count, onlyIf(act, move, frame)));
            case Effect.Resize resize ->
                stage.items.add(new Stage.Release(
                        resize,
                        count,
                        new Measures(frame).size(resize.target(), act).value()));
            case Effect.Enter(var block) -> enter(block, act, stage);
            default -> stage.items.add(new Stage.Release(act.effect(), count, Formula.ZERO));
        }
    }

    private Formula onlyIf(Vertex.Act act, Effect.Move move, Frame frame) {
        Place needed = move.amount() instanceof Effect.Amount.Shaped shaped ? shaped.onlyIf() : null;
        return needed != null
                ? resolve(frame, () -> {
                    Reader reader = new Reader(frame.values, act, move.step().scope());
                    return reader.test(
                            reader.read(needed, Tail.of(Tail.Aspect.ALLOCATED, 0)),
                            move.step().place());
                })
                : Formula.ONE;
    }

    private void enter(Scope scope, Vertex vertex, Stage stage) {
        for (Variable local : FileFlow.locals(scope)) {
            Place place = Place.whole(local);
            Visit.Taken taken = new Visit.Taken(
                    null,
                    place,
                    FileFlow.heldBy(local),
                    new Measures(stage.frame).size(place, vertex),
                    List.of(),
                    List.of());
            add(local.id(), local.location(), vertex, stage, reach(vertex, stage), taken, true);
        }
    }

    private void visit(Id id, Vertex.Act act, Effect.Site site, Stage stage, Formula count) {
        add(id, site.step().location(), act, stage, count, new Measures(stage.frame).of(act, site), site.usesGpu());
    }
}
