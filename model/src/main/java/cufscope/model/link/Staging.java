package cufscope.model.link;

import cufscope.model.facts.Figure;
import cufscope.model.facts.Id;
import cufscope.model.facts.Location;
import cufscope.model.flow.Effect;
import cufscope.model.flow.Loop;
import cufscope.model.flow.Vertex;
import cufscope.model.values.Algebra;
import cufscope.model.values.Formula;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Goes down from each main program, and from each procedure that nothing calls, through the calls that lead to something sought. */
abstract sealed class Staging permits SiteStaging, LibraryStaging {
    /** So many calls under the entry, and as many under all other roots, are followed each on its own. */
    private static final int MAX_FRAMES = 1_000;

    final Map<Id, List<Visit>> visits = new LinkedHashMap<>();
    final List<Stage> roots = new ArrayList<>();

    /** The frames of each procedure and kernel, with the root that each comes from. */
    final Map<Linked, Map<Frame, Linked>> frames = new HashMap<>();

    final Solver solver;
    final BitSet usingGpu;

    /** The procedures that lead to something sought. */
    final BitSet relevant = new BitSet();

    private final Map<Linked, Stage> shared = new HashMap<>();
    private final Set<Linked> open = new HashSet<>();
    private final int[] framesLeft = {MAX_FRAMES, MAX_FRAMES};

    Staging(Solver solver, BitSet usingGpu) {
        this.solver = solver;
        this.usingGpu = usingGpu;
    }

    /** Fills the stage of one call from its procedure's statements. */
    abstract void fill(Stage call);

    abstract void put(Stage stage, Stage.Item item);

    final void stageAllBut(@Nullable Linked entry) {
        List<Linked> all = solver.graph.procedures().stream()
                .filter(each -> relevant.get(each.number) && !each.equals(entry))
                .toList();
        // Whatever may be called unseen counts towards every program.
        all.stream().filter(each -> each.calledUnseen).forEach(this::root);
        Arrays.fill(framesLeft, MAX_FRAMES);
        all.stream().filter(each -> each.flow().isMain()).forEach(this::root);
        all.stream()
                .filter(each -> each.callers.isEmpty() && !frames.containsKey(each))
                .forEach(this::root);
        for (Linked each : all) {
            if (each.cycle >= 0 && !frames.containsKey(each)) {
                root(each);
            }
        }
    }

    final void root(Linked procedure) {
        Formula times =
                procedure.flow().isMain() ? Formula.ONE : Algebra.someCount(Figure.Doubt.NOT_CALLED, procedure.number);
        roots.add(call(new Stage(
                Frame.root(solver.of(procedure)),
                procedure,
                null,
                null,
                times,
                procedure.scope().location())));
    }

    private Stage call(Stage stage) {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
        Linked procedure = stage.procedure();
        frames.computeIfAbsent(procedure, _ -> new LinkedHashMap<>()).put(stage.frame, stage.root);
        open.add(procedure);
        fill(stage);
        open.remove(procedure);
        return stage;
    }

    static void markMaps(Stage stage) {
        for (Stage each = stage; each != null && !each.maps; each = each.outer()) {
            each.maps = true;
        }
    }

    static boolean callsAny(Effect.Call call, Linked procedure, BitSet callees) {
        return procedure.edgesOf(call).stream()
                .anyMatch(edge -> edge.callee() != null && callees.get(edge.callee().number));
    }

    final Stage stageOf(@Nullable Loop loop, Stage call, Map<Loop, Stage> loops) {
        Stage known = loop == null ? call : loops.get(loop);
        if (known != null || loop == null) {
            return Objects.requireNonNull(known);
        }
        Stage outer = stageOf(loop.outer(), call, loops);
        Frame frame = call.frame;
        Values values = frame.values;
        Stage.Passes passes = new Stage.Passes(
                loop,
                resolve(frame, () -> values.loops.turn(loop)),
                resolve(frame, () -> values.loops.trips(loop)),
                resolve(frame, () -> values.counts.completion(loop)));
        Formula count = resolve(frame, () -> values.counts.reach(loop.head().dominator()));
        Stage stage =
                new Stage(frame, call.root, outer, passes, count, loop.scope().locate(loop.place()));
        put(outer, new Stage.Inner(stage, stage.entrance(), count));
        loops.put(loop, stage);
        return stage;
    }

    final Formula resolve(Frame frame, Supplier<Formula> local) {
        return solver.trail.apart(() -> frame.resolve(local.get())).value();
    }

    final Formula reach(Vertex vertex, Stage stage) {
        return resolve(stage.frame, () -> stage.frame.values.counts.reach(vertex));
    }

    final Formula survival(Vertex vertex, Stage stage) {
        return resolve(stage.frame, () -> stage.frame.values.counts.survival(vertex));
    }

    final void add(
            Id id, Location location, Vertex vertex, Stage stage, Formula count, Visit.Measure measure, boolean onGpu) {
        Visit visit = new Visit(
                id,
                location,
                vertex,
                stage,
                count,
                stage.inRun(Algebra.times(count, survival(vertex, stage))),
                measure);
        put(stage, visit);
        visits.computeIfAbsent(id, _ -> new ArrayList<>(1)).add(visit);
        markGpu(stage, onGpu);
    }

    static void markGpu(Stage stage, boolean onGpu) {
        for (Stage each = stage; onGpu && each != null && !each.usesGpu; each = each.outer()) {
            each.usesGpu = true;
        }
    }

    /** How often a call is made, of which its statement may make many. */
    final Formula callCount(Vertex.Act act, Effect.Call call, Stage stage) {
        Formula count = reach(act, stage);
        return call.repeated()
                ? Algebra.times(
                        count,
                        Algebra.someCount(
                                Figure.Doubt.NOT_FOLLOWED, stage.procedure().origin(act)))
                : count;
    }

    final void calls(Vertex.Act act, Effect.Call call, Stage stage, Formula count) {
        Frame frame = stage.frame;
        List<Linked.Edge> edges = stage.procedure().edgesOf(call);
        Formula left = count;
        for (int i = 0; i < edges.size(); i++) {
            int edge = i;
            Formula chosen =
                    i == edges.size() - 1 ? Formula.ONE : resolve(frame, () -> frame.values.counts.chosen(act, edge));
            Linked callee = edges.get(i).callee();
            if (callee != null && relevant.get(callee.number)) {
                inner(
                        stage,
                        new Binding(frame.values, act, call.step(), edges.get(i).choice(), callee),
                        Algebra.times(left, chosen),
                        survival(act, stage),
                        call.step().location());
            }
            left = Algebra.times(Algebra.folded(left), Algebra.not(chosen));
        }
    }

    private void inner(Stage stage, Binding call, Formula count, Formula survival, Location location) {
        Linked callee = call.callee;
        if (open.contains(callee)) {
            return;
        }
        int budget = usingGpu.get(callee.number) ? 0 : 1;
        // Past the limit, a procedure with several callers has one stage for all of them.
        boolean alone = callee.cycle < 0
                && ((framesLeft[budget] > 0 && !solver.isLarge())
                        || (callee.callers.size() == 1 && !frames.containsKey(callee)));
        Stage inner;
        if (alone) {
            framesLeft[budget]--;
            inner = call(new Stage(
                    stage.frame.callee(call), stage.root, stage, null, Algebra.times(count, survival), location));
        } else {
            inner = shared(callee, stage.root, location);
        }
        Formula passes =
                callee.cycle < 0 ? count : Algebra.times(count, Algebra.someCount(Figure.Doubt.RECURSION, call.salt));
        put(stage, new Stage.Inner(inner, location, passes));
        markGpu(stage, inner.usesGpu);
        if (inner.maps) {
            markMaps(stage);
        }
    }

    private Stage shared(Linked callee, Linked root, Location location) {
        Stage stage = shared.get(callee);
        if (stage == null) {
            Formula times = Algebra.someCount(
                    callee.cycle >= 0 ? Figure.Doubt.RECURSION : Figure.Doubt.TOO_COMPLEX, callee.number);
            stage = new Stage(Frame.root(solver.of(callee)), root, null, null, times, location);
            stage.shared = true;
            shared.put(callee, call(stage));
        }
        return stage;
    }
}
