package cufscope.model.threads;

import cufscope.model.facts.MemoryAccess;
import cufscope.model.facts.Space;
import cufscope.model.facts.WarpPattern;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Remembers who last touched each location, to find two threads that meet there with no barrier between them. The
 * threads of a warp are taken to run in step, and writing what is there already is no race.
 */
final class RaceWatch {
    /** One access by the threads of a block. */
    private record Moment(int site, List<Long> block, int serial, int epoch, boolean atomic) {}

    private record Write(Moment moment, int thread, long value) {}

    private static final class Cell {
        @Nullable
        Moment written;

        int writer;
        long value;
        /** Whether several threads have written it alike, so that its readers may be among them. */
        boolean common;

        /** The last write that was unlike the present one, such as the clearing of a counter that atomics then add to. */
        @Nullable
        Write replaced;

        /** The last that was like it, by a thread that does not run in step with the present writer. */
        @Nullable
        Write repeated;

        @Nullable
        Moment firstRead;

        int firstReader;

        /** By a thread that does not run in step with the first reader. */
        @Nullable
        Moment secondRead;

        int secondReader;
    }

    private final KernelCode code;
    private final Trial trial;
    private final Consumer<Incident.Clash> found;
    private final Map<Long, Map<Long, Cell>> shared = new HashMap<>();
    private final Map<Long, Map<Long, Cell>> global = new HashMap<>();
    private final Set<Long> pairs = new HashSet<>();
    private int serial;

    RaceWatch(KernelCode code, Trial trial, Consumer<Incident.Clash> found) {
        this.code = code;
        this.trial = trial;
        this.found = found;
    }

    void watchWritten(BlockRun start) {
        for (KernelCode.Site site : code.sites()) {
            long identity = start.value(code.memories().get(site.memory()).identity())[0];
            Space space = site.access().space();
            if ((space == Space.SHARED ? site.writes() : site.access().kind() == MemoryAccess.Kind.WRITE)
                    && Lanes.isKnown(identity)
                    && !code.traits().contains(KernelCode.Trait.ORDERS_THREADS)
                    && space != Space.PER_THREAD
                    && !(space == Space.GLOBAL && code.traits().contains(KernelCode.Trait.ORDERS_GLOBAL))) {
                (space == Space.SHARED ? shared : global).put(identity, new HashMap<>());
            }
        }
    }

    void nextBlock() {
        serial++;
        shared.values().forEach(Map::clear);
        if (!trial.gridKnown()) {
            global.values().forEach(Map::clear);
        }
    }

    /** A survey is kept for its results, and these cells would be most of it. */
    void forget() {
        shared.clear();
        global.clear();
    }

    boolean watches(Reach reach) {
        return (reach.site().access().space() == Space.SHARED ? shared : global).containsKey(reach.identity());
    }

    /** By a sure thread of this block; vague if none has. */
    long lastStored(Reach inShared, int lane) {
        Cell cell = shared.getOrDefault(inShared.identity(), Map.of()).get(inShared.address(lane));
        return cell == null || cell.written == null ? Lanes.VAGUE : cell.value;
    }

    void access(Reach reach, BitSet lanes, long[] stored, BlockRun run) {
        MemoryAccess access = reach.site().access();
        boolean inShared = access.space() == Space.SHARED;
        Map<Long, Cell> cells = Objects.requireNonNull((inShared ? shared : global).get(reach.identity()));
        Moment now =
                new Moment(reach.number(), run.blockIdx, serial, run.epoch, access.kind() == MemoryAccess.Kind.ATOMIC);
        for (int lane = lanes.nextSetBit(0); lane >= 0; lane = lanes.nextSetBit(lane + 1)) {
            if (Lanes.isKnown(reach.address(lane))) {
                Cell cell = cells.computeIfAbsent(reach.address(lane), _ -> new Cell());
                if (access.kind() == MemoryAccess.Kind.READ) {
                    read(cell, reach, now, lane, inShared);
                } else {
                    write(cell, reach, now, lane, Lanes.at(stored, lane), inShared);
                }
            }
        }
    }

    /** Global memory is often peeked at before an atomic operation. */
    private void read(Cell cell, Reach reach, Moment now, int lane, boolean inShared) {
        Moment written = cell.written;
        if (written != null
                && !cell.common
                && (inShared || !written.atomic())
                && meet(written, cell.writer, now, lane)) {
            clash(written, cell.writer, reach, now, lane);
        }
        if (inShared && cell.repeated != null && cell.repeated.moment().atomic()) {
            clashIfUnlike(cell.repeated, reach, now, lane, Lanes.VAGUE);
        }
        Moment first = cell.firstRead;
        if (first == null || !isConcurrent(first, now)) {
            cell.firstRead = now;
            cell.firstReader = lane;
            cell.secondRead = null;
        } else if (meet(first, cell.firstReader, now, lane)) {
            cell.secondRead = now;
            cell.secondReader = lane;
        }
    }

    private void write(Cell cell, Reach reach, Moment now, int lane, long value, boolean inShared) {
        Moment written = cell.written;
        boolean updates = reach.site().updates();
        boolean same = written != null && value == cell.value && value != Lanes.VAGUE && !updates;
        // Lanes of one warp that write one location in one statement do race.
        if (written != null && (meet(written, cell.writer, now, lane) || isSameStatement(written, now))) {
            boolean differ = value != cell.value && value != Lanes.VAGUE && cell.value != Lanes.VAGUE;
            cell.common = !(updates || differ || written.atomic() || now.atomic());
            if (!cell.common && !(written.atomic() && now.atomic())) {
                clash(written, cell.writer, reach, now, lane);
            }
        } else {
            cell.common &= same;
        }
        if (!same && !cell.common && (inShared || !now.atomic())) {
            if (cell.firstRead != null && meet(cell.firstRead, cell.firstReader, now, lane)) {
                clash(cell.firstRead, cell.firstReader, reach, now, lane);
            } else if (cell.secondRead != null && meet(cell.secondRead, cell.secondReader, now, lane)) {
                clash(cell.secondRead, cell.secondReader, reach, now, lane);
            }
        }
        clashIfUnlike(cell.replaced, reach, now, lane, value);
        clashIfUnlike(cell.repeated, reach, now, lane, value);
        if (written != null && isUnlike(written, cell.value, now, value)) {
            cell.replaced = new Write(written, cell.writer, cell.value);
        } else if (written != null && meet(written, cell.writer, now, lane)) {
            cell.repeated = new Write(written, cell.writer, cell.value);
        }
        cell.written = now;
        cell.writer = lane;
        cell.value = value;
    }

    private void clashIfUnlike(@Nullable Write old, Reach reach, Moment now, int lane, long value) {
        if (old != null
                && isUnlike(old.moment(), old.value(), now, value)
                && meet(old.moment(), old.thread(), now, lane)) {
            clash(old.moment(), old.thread(), reach, now, lane);
        }
    }

    private static boolean isUnlike(Moment one, long value, Moment other, long otherValue) {
        return one.atomic() != other.atomic()
                || (!one.atomic() && value != otherValue && value != Lanes.VAGUE && otherValue != Lanes.VAGUE);
    }

    @SuppressWarnings("ReferenceEquality") // two passes of a loop make equal moments
    private static boolean isSameStatement(Moment one, Moment other) {
        return one == other;
    }

    private static boolean isConcurrent(Moment one, Moment other) {
        return one.serial() != other.serial() || one.epoch() == other.epoch();
    }

    private boolean meet(Moment one, int thread, Moment other, int otherThread) {
        int together = trial.inStep() ? WarpPattern.LANES : 1;
        return isConcurrent(one, other)
                && (one.serial() != other.serial() || thread / together != otherThread / together);
    }

    private void clash(Moment earlier, int thread, Reach reach, Moment now, int lane) {
        if (pairs.add((long) earlier.site() << Integer.SIZE | now.site())) {
            KernelCode.Site other = code.sites().get(earlier.site());
            List<Long> subscripts = reach.subscripts(lane);
            boolean alike = other.memory() == reach.site().memory()
                    && other.access()
                            .name()
                            .equalsIgnoreCase(reach.site().access().name());
            found.accept(new Incident.Clash(
                    new Incident.Party(earlier.site(), earlier.block(), thread, alike ? subscripts : List.of()),
                    new Incident.Party(now.site(), now.block(), lane, subscripts),
                    earlier.site() == now.site() && other.updates()));
        }
    }
}
