package cufscope.model.threads;

import cufscope.model.facts.Bounds;
import cufscope.model.facts.Geometry;
import cufscope.model.facts.Hazard;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;

/** Evaluates one trial, block by block, and holds what was seen. */
final class GridSurvey {
    /** Work is counted in values of one thread. With this much done, only the first and the last block are still begun. */
    private static final long ENOUGH = 600_000;

    /** For a kernel loop of supposed sizes, once the first block, the last and the first one's neighbours are done. */
    private static final long ENOUGH_IF_SUPPOSED = 20_000;

    private static final long ENOUGH_FOR_A_FRAME = 100_000;

    private static final int NEAREST = 5;

    static final long BUDGET = 12_000_000;

    private static final int PER_STEP = 8;
    /** A grid of no more threads is evaluated whole. */
    private static final int SMALL_GRID = 8_192;

    final KernelCode code;
    final Trial trial;
    final List<Long> grid;
    final Map<Incident.Key, Incident> incidents = new LinkedHashMap<>();
    /** The incidents that hopeful threads showed. */
    final Set<Incident.Key> forSomeData = new HashSet<>();

    final List<WarpTally> tallies = new ArrayList<>();
    /** The first block, before it runs. It tells the arrays' sizes and the loops' ranges. */
    final BlockRun start;

    private final RaceWatch races;
    /** It sees only the updates that hopeful threads make, such as counting what passes a test. */
    private final RaceWatch counts;

    private final BitSet reached = new BitSet();
    private long work;
    private boolean cutShort;

    /** It evaluates nothing yet. */
    GridSurvey(KernelCode code, Trial trial) {
        this.code = code;
        this.trial = trial;
        code.sites().forEach(site -> tallies.add(new WarpTally(site)));
        races = new RaceWatch(code, trial, this::note);
        counts = new RaceWatch(code, trial, clash -> {
            if (clash.update()) {
                noteForSomeData(clash);
            }
        });
        start = new BlockRun(code, trial, List.of(1L, 1L, 1L), this);
        races.watchWritten(start);
        counts.watchWritten(start);
        grid = IntStream.range(0, Geometry.AXES.size()).mapToObj(this::blocks).toList();
    }

    static GridSurvey of(KernelCode code, Trial trial) {
        return code.isLoop() && !trial.supposed().isEmpty()
                ? of(code, trial, ENOUGH, ENOUGH_IF_SUPPOSED)
                : of(code, trial, ENOUGH, ENOUGH);
    }

    /** For a picture that follows the user's hand. */
    static GridSurvey quick(KernelCode code, Trial trial) {
        return of(code, trial, ENOUGH_FOR_A_FRAME, ENOUGH_FOR_A_FRAME);
    }

    private static GridSurvey of(KernelCode code, Trial trial, long forNearest, long forOthers) {
        GridSurvey survey = new GridSurvey(code, trial);
        int begun = 0;
        for (List<Long> block : survey.sample()) {
            if (begun++ < 2 || survey.work < (begun > NEAREST ? forOthers : forNearest)) {
                survey.evaluate(block);
            }
        }
        survey.races.forget();
        survey.counts.forget();
        return survey;
    }

    void evaluate(List<Long> block) {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
        races.nextBlock();
        counts.nextBlock();
        tallies.forEach(WarpTally::nextBlock);
        new BlockRun(code, trial, block, this).run();
    }

    private long blocks(int axis) {
        if (!code.isLoop()) {
            return trial.grid().get(axis);
        }
        long trips = axis < code.ranges().size()
                ? start.value(code.ranges().get(axis).trips())[0]
                : 1;
        return Lanes.isKnown(trips)
                ? Math.max(1, Math.ceilDiv(trips, trial.block().get(axis)))
                : 1;
    }

    /** The first block, the last, and then all others or those next to these two and at the corners. */
    private Set<List<Long>> sample() {
        List<Long> first = List.of(1L, 1L, 1L);
        Set<List<Long>> blocks = new LinkedHashSet<>(List.of(first, grid));
        double threads = grid.stream().mapToDouble(Long::doubleValue).reduce(start.threads, (a, b) -> a * b);
        for (int axis = 0; axis < grid.size(); axis++) {
            blocks.add(moved(first, axis, Math.min(2, grid.get(axis))));
        }
        for (int axis = 0; axis < grid.size(); axis++) {
            blocks.add(moved(first, axis, grid.get(axis)));
            blocks.add(moved(grid, axis, 1));
            blocks.add(moved(grid, axis, Math.max(1, grid.get(axis) - 1)));
        }
        blocks.add(grid.stream().map(extent -> (extent + 1) / 2).toList());
        for (int i = 0; threads <= SMALL_GRID && i < threads / start.threads; i++) {
            blocks.add(Hazard.Witness.threadIdx(i, grid));
        }
        return blocks;
    }

    static List<Long> moved(List<Long> block, int axis, long to) {
        List<Long> moved = new ArrayList<>(block);
        moved.set(axis, to);
        return List.copyOf(moved);
    }

    void spend(int values) {
        work += values + PER_STEP;
    }

    boolean isExhausted() {
        return work > BUDGET;
    }

    /** @param lastPasses whether a loop's last passes are among those left out */
    void leavesOut(boolean lastPasses) {
        cutShort |= lastPasses;
    }

    /** Whether the threads that were evaluated may have gone further than was seen. */
    boolean isCutShort() {
        return cutShort || isExhausted();
    }

    /** @param stored what a write stores */
    void access(Reach reach, long[] stored, BlockRun run) {
        if (!run.crowd.sure.isEmpty()) {
            reached.set(reach.number());
        }
        BitSet inside = inBounds(reach, run);
        tallies.get(reach.number()).add(reach, run);
        if (races.watches(reach)) {
            spend(PER_STEP * inside.cardinality());
            races.access(reach, inside, stored, run);
            if (reach.site().updates() && !run.crowd.hopeful.isEmpty()) {
                counts.access(reach, Crowd.both(run.crowd.hopeful, run.crowd.present), stored, run);
            }
        }
    }

    long lastStored(Reach inShared, int lane) {
        return races.lastStored(inShared, lane);
    }

    /** The sure threads, less those that stray. */
    private BitSet inBounds(Reach reach, BlockRun run) {
        BitSet sure = run.crowd.sure;
        BitSet inside = sure;
        for (int dimension = 0; dimension <= reach.indices().size(); dimension++) {
            int checked = dimension < reach.indices().size() ? dimension : Reach.MEMORY;
            BitSet strays = reach.strays(checked, sure);
            if (!strays.isEmpty()) {
                note(overrun(reach, checked, strays.nextSetBit(0), run));
                note(overrun(reach, checked, strays.length() - 1, run));
                inside = Crowd.without(inside, strays);
            }
        }
        return inside;
    }

    private Incident overrun(Reach reach, int dimension, int lane, BlockRun run) {
        Incident.Party party = new Incident.Party(reach.number(), run.blockIdx, lane, reach.subscripts(lane));
        if (dimension == Reach.MEMORY) {
            long element = run.value(code.memories().get(reach.site().memory()).element())[0];
            long bytes = Math.max(
                    1, Lanes.isKnown(element) ? element : reach.site().access().bytes());
            return new Incident.Overrun(
                    party,
                    dimension,
                    Bounds.of(1L, Lanes.at(reach.size(), lane) / bytes),
                    Math.floorDiv(reach.address(lane), bytes) + 1,
                    true);
        }
        Reach.Index index = reach.indices().get(dimension);
        long extent = Lanes.at(index.extent(), lane);
        return new Incident.Overrun(
                party,
                dimension,
                Bounds.of(Lanes.at(index.lower(), lane), Lanes.isKnown(extent) ? extent : null),
                Lanes.at(index.value(), lane),
                reach.leavesMemory(lane));
    }

    void barrier(Instruction.Barrier barrier, BlockRun run) {
        int absent = run.crowd.firstAbsent();
        BitSet hopeful = Crowd.both(run.crowd.hopeful, run.crowd.present);
        if (barrier.ofBlock() && absent >= 0 && !run.crowd.sure.isEmpty()) {
            note(divergence(barrier, run, run.crowd.sure.nextSetBit(0), absent));
        } else if (barrier.ofBlock() && hopeful.cardinality() > 1) {
            int first = hopeful.nextSetBit(0);
            noteForSomeData(divergence(barrier, run, first, hopeful.nextSetBit(first + 1)));
        }
    }

    private static Incident divergence(Instruction.Barrier barrier, BlockRun run, int arriving, int absent) {
        return new Incident.Divergence(
                barrier,
                new Incident.Party(-1, run.blockIdx, arriving, List.of()),
                new Incident.Party(-1, run.blockIdx, absent, List.of()));
    }

    private void noteForSomeData(Incident incident) {
        if (incidents.putIfAbsent(incident.key(), incident) == null) {
            forSomeData.add(incident.key());
        }
    }

    private void note(Incident incident) {
        incidents.putIfAbsent(incident.key(), incident);
    }

    /** Whether some thread surely made an access. */
    boolean reaches(int site) {
        return reached.get(site);
    }

    boolean overruns() {
        return incidents.values().stream().anyMatch(Incident.Overrun.class::isInstance);
    }
}
