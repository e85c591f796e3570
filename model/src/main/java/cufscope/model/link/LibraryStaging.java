package cufscope.model.link;

import cufscope.model.facts.LibraryWork;
import cufscope.model.flow.Effect;
import cufscope.model.flow.LibrarySites;
import cufscope.model.flow.Loop;
import cufscope.model.flow.Vertex;
import cufscope.model.semantics.Step;
import cufscope.model.values.Formula;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Fits library calls into the stages of a finished {@link SiteStaging}. Its own roots lead to nothing else. */
final class LibraryStaging extends Staging {
    /** A statement that leads to library calls, with the innermost stage that was there around it and that one's length. */
    private record Postponed(Vertex.Act act, Stage call, Map<Loop, Stage> loops, Stage around, int position) {}

    private final List<Postponed> postponed = new ArrayList<>();

    /** How far it has come in the sites' stages. */
    private final Map<Stage, Integer> positions = new HashMap<>();

    /** @param withSites the procedures that are staged for their sites */
    LibraryStaging(Solver solver, BitSet usingGpu, BitSet withSites) {
        super(solver, usingGpu);
        relevant.or(solver.graph.withCallers(
                each -> each.flow().calls().stream().anyMatch(call -> LibrarySites.workOf(call) != null)));
        relevant.andNot(withSites);
    }

    /** Notes where a statement stands among the sites, if it leads to a library. */
    void postpone(Vertex.Act act, Stage call, Map<Loop, Stage> loops) {
        if (leadsToLibrary(act, call)) {
            Loop loop = act.loop();
            while (loop != null && !loops.containsKey(loop)) {
                loop = loop.outer();
            }
            Stage around = loops.getOrDefault(loop, call);
            postponed.add(new Postponed(act, call, loops, around, around.items.size()));
        }
    }

    void stage(@Nullable Linked entry) {
        for (Postponed each : postponed) {
            positions.put(each.around(), each.position());
            act(each.act(), stageOf(each.act().loop(), each.call(), each.loops()));
        }
        postponed.clear();
        stageAllBut(entry);
    }

    @Override
    void fill(Stage call) {
        Map<Loop, Stage> loops = new HashMap<>();
        for (Vertex.Act act : call.frame.values.graph.acts()) {
            if (leadsToLibrary(act, call)) {
                act(act, stageOf(act.loop(), call, loops));
            }
        }
    }

    @Override
    void put(Stage stage, Stage.Item item) {
        stage.addAside(positions.getOrDefault(stage, 0), item);
    }

    private boolean leadsToLibrary(Vertex.Act act, Stage stage) {
        return act.effect() instanceof Effect.Call call
                && (LibrarySites.workOf(call) != null || callsAny(call, stage.procedure(), relevant));
    }

    private void act(Vertex.Act act, Stage stage) {
        Effect.Call call = (Effect.Call) act.effect();
        Formula count = callCount(act, call, stage);
        LibraryWork work = LibrarySites.workOf(call);
        if (work != null) {
            Step step = call.step();
            add(step.site(call.designator()), step.location(), act, stage, count, new Visit.Called(work), false);
        }
        calls(act, call, stage, count);
    }
}
