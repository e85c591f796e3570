package cufscope.model.threads;

import cufscope.model.facts.Geometry;
import cufscope.model.facts.Space;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** Evaluates all the threads of one block in step, and tells a {@link GridSurvey} what they touch. */
final class BlockRun {
    /** An outermost loop makes all its passes while they take fewer steps than this; each one inside gets half as many. */
    private static final int LOOP_STEPS = 1_600;

    /** A kernel loop has no barriers and no tiles, so the middle of a loop inside it tells little. */
    private static final int INNER_LOOP_STEPS = 100;

    /** Of a loop that takes more, so many passes are made at either end. */
    private static final int END_PASSES = 2;

    private static final long[] VAGUE = Lanes.uniform(Lanes.VAGUE);

    final List<Long> blockIdx;
    final int threads;
    final Crowd crowd;
    /** The barriers passed. */
    int epoch;

    private final KernelCode code;
    private final GridSurvey survey;
    private final Set<long[]> guessed = Collections.newSetFromMap(new IdentityHashMap<>());
    private long[][] slots;
    private int steps;
    private int loopDepth;

    BlockRun(KernelCode code, Trial trial, List<Long> blockIdx, GridSurvey survey) {
        this.code = code;
        this.blockIdx = blockIdx;
        this.survey = survey;
        threads = Trial.threads(trial.block());
        crowd = new Crowd(threads);
        slots = new long[code.slotNames().size()][];
        Arrays.fill(slots, VAGUE);
        int stride = 1;
        for (int axis = 0; axis < Geometry.AXES.size(); axis++) {
            int extent = trial.block().get(axis).intValue();
            long[] index = new long[extent == 1 ? 1 : threads];
            for (int lane = 0; lane < index.length; lane++) {
                index[lane] = lane / stride % extent + 1L;
            }
            stride *= extent;
            slots[KernelCode.THREAD_IDX + axis] = index;
            slots[KernelCode.BLOCK_IDX + axis] = Lanes.uniform(blockIdx.get(axis));
            slots[KernelCode.BLOCK_DIM + axis] = Lanes.uniform(extent);
            slots[KernelCode.GRID_DIM + axis] =
                    trial.grid().isEmpty() ? VAGUE : Lanes.uniform(trial.grid().get(axis));
        }
        for (int i = 0; i < code.inputs().size(); i++) {
            slots[code.inputs().get(i)] = Lanes.uniform(trial.inputs().get(i));
        }
        trial.guessed().forEach(input -> guessed.add(slots[code.inputs().get(input)]));
        code.paddings()
                .forEach((tile, slot) ->
                        slots[slot] = Lanes.uniform(trial.padding().getOrDefault(tile, 0)));
        run(code.prologue());
    }

    void run() {
        run(code.body());
    }

    private void run(List<Instruction> instructions) {
        for (int i = 0; i < instructions.size() && !crowd.present.isEmpty() && !survey.isExhausted(); i++) {
            switch (instructions.get(i)) {
                case Instruction.Assign assign -> assign(assign.slot(), value(assign.value()));
                case Instruction.Store store -> {
                    long[] stored = value(store.value());
                    // A value that was only tried may equal any other.
                    survey.access(locate(store.target()), guessed.contains(stored) ? VAGUE : stored, this);
                }
                case Instruction.Evaluate evaluate -> value(evaluate.term());
                case Instruction.If fork -> fork(fork);
                case Instruction.Block block -> block(block);
                case Instruction.Leave leave -> crowd.leave(leave.label());
                case Instruction.Loop loop -> loop(loop);
                case Instruction.Barrier barrier -> {
                    survey.barrier(barrier, this);
                    epoch++;
                }
            }
        }
    }

    private void assign(int slot, long[] value) {
        slots[slot] = crowd.isComplete() ? value : counted(Lanes.select(crowd.present, value, slots[slot], threads));
    }

    private void fork(Instruction.If fork) {
        long[] test = value(fork.condition());
        if (test.length == 1 && Lanes.isKnown(test[0])) {
            run(test[0] != 0 ? fork.then() : fork.otherwise());
            return;
        }
        BitSet entered = crowd.present;
        BitSet sure = crowd.sure;
        BitSet yes = new BitSet(threads);
        BitSet undecided = new BitSet();
        for (int lane = entered.nextSetBit(0); lane >= 0; lane = entered.nextSetBit(lane + 1)) {
            long outcome = Lanes.at(test, lane);
            if (outcome != 0) {
                (Lanes.isKnown(outcome) ? yes : undecided).set(lane);
            }
        }
        BitSet hopeful = tossing(test, Crowd.both(undecided, sure));
        long[][] before = undecided.isEmpty() ? slots : slots.clone();
        crowd.hopeful = undecided.isEmpty() ? crowd.hopeful : hopeful;
        BitSet afterThen = branch(fork.then(), Crowd.either(yes, undecided), Crowd.both(yes, sure));
        long[][] then = undecided.isEmpty() ? slots : slots.clone();
        for (int slot = 0; slot < slots.length && !undecided.isEmpty(); slot++) {
            if (slots[slot] != before[slot]) {
                slots[slot] = counted(Lanes.select(undecided, before[slot], slots[slot], threads));
            }
        }
        BitSet no = Crowd.without(entered, yes);
        crowd.hopeful = undecided.isEmpty() ? crowd.hopeful : hopeful;
        BitSet afterElse = branch(fork.otherwise(), no, Crowd.both(Crowd.without(no, undecided), sure));
        if (!undecided.isEmpty()) {
            rejoin(Crowd.both(undecided, afterThen), afterElse, then);
            crowd.tearLeavers(undecided, before);
            crowd.hopeful = new BitSet();
        }
        crowd.meet(Crowd.either(afterThen, afterElse), sure);
    }

    /** Those of some threads whose test is a toss; none if the first two have the same, as their data is then not their own. */
    private static BitSet tossing(long[] test, BitSet lanes) {
        BitSet tossing = new BitSet();
        for (int lane = lanes.nextSetBit(0); lane >= 0; lane = lanes.nextSetBit(lane + 1)) {
            tossing.set(lane, Lanes.isToss(Lanes.at(test, lane)));
        }
        int one = tossing.nextSetBit(0);
        int next = tossing.nextSetBit(one + 1);
        return next < 0 || Lanes.at(test, one) == Lanes.at(test, next) ? new BitSet() : tossing;
    }

    private BitSet branch(List<Instruction> body, BitSet present, BitSet sure) {
        crowd.present = present;
        crowd.sure = sure;
        run(body);
        return crowd.present;
    }

    /** A thread that came through both ways keeps what they agree on; one that came through the first alone, its values there. */
    private void rejoin(BitSet throughThen, BitSet throughElse, long[][] then) {
        BitSet both = Crowd.both(throughThen, throughElse);
        BitSet first = Crowd.without(throughThen, throughElse);
        for (int slot = 0; slot < slots.length; slot++) {
            if (slots[slot] != then[slot]) {
                long[] kept = first.isEmpty() ? slots[slot] : Lanes.select(first, then[slot], slots[slot], threads);
                slots[slot] = counted(Lanes.agreed(both, then[slot], kept, threads));
            }
        }
    }

    private void block(Instruction.Block block) {
        BitSet sure = crowd.sure;
        Crowd.Gate gate = crowd.open(block.label());
        run(block.body());
        long[][] before = gate.before;
        for (int slot = 0; before != null && block.label() != KernelCode.END && slot < slots.length; slot++) {
            if (slots[slot] != before[slot]) {
                slots[slot] = counted(Lanes.select(gate.torn, VAGUE, slots[slot], threads));
            }
        }
        crowd.close(sure);
    }

    private void loop(Instruction.Loop loop) {
        long trips = most(value(loop.trips()));
        int allowed = steps + ((code.isLoop() ? INNER_LOOP_STEPS : LOOP_STEPS) >> Math.min(loopDepth, Byte.SIZE));
        loopDepth++;
        for (long pass = 0; !crowd.present.isEmpty() && !survey.isExhausted(); pass++) {
            boolean spent = pass >= END_PASSES && steps > allowed;
            if (Crowd.without(crowd.present, crowd.gate(loop.exit()).torn).isEmpty() || (spent && trips < 0)) {
                passOver(loop);
                survey.leavesOut(trips < 0 && spent);
                break;
            } else if (spent && pass < trips - END_PASSES) {
                passOver(loop);
                survey.leavesOut(false);
                pass = trips - END_PASSES;
            }
            steps++;
            slots[loop.pass()] = Lanes.uniform(pass);
            run(loop.body());
        }
        loopDepth--;
    }

    /** The greatest among the threads that are here; -1 if one is not known. */
    private long most(long[] counts) {
        long most = 0;
        for (int lane = crowd.present.nextSetBit(0); lane >= 0; lane = crowd.present.nextSetBit(lane + 1)) {
            if (!Lanes.isKnown(Lanes.at(counts, lane))) {
                return -1;
            }
            most = Math.max(most, Lanes.at(counts, lane));
        }
        return most;
    }

    /** Allows for whatever some passes that are not made might do. */
    private void passOver(Instruction.Loop loop) {
        long[][] before = slots.clone();
        loop.changed().forEach(slot -> assign(slot, Lanes.aged(slots[slot])));
        for (int label : loop.escapes()) {
            if (crowd.isOpen(label)) {
                Crowd.tear(crowd.gate(label), crowd.present, before);
            }
        }
        crowd.meet(crowd.present, crowd.sure);
        crowd.hopeful = new BitSet();
        epoch += loop.synchronizes() ? 1 : 0;
    }

    long[] value(Term term) {
        return switch (term) {
            case Term.Slot slot -> slots[slot.number()];
            case Term.Constant constant -> Lanes.uniform(constant.value());
            case Term.Operation operation -> operation(operation);
            case Term.Blend blend -> counted(blend(blend));
            case Term.Load load -> load(load.source());
            case Term.Lookup lookup -> {
                long[] found = value(lookup.position()).clone();
                for (int lane = 0; lane < found.length; lane++) {
                    boolean inside =
                            found[lane] >= 0 && found[lane] < lookup.table().size();
                    found[lane] = inside ? lookup.table().get((int) found[lane]) : Lanes.VAGUE;
                }
                yield counted(found);
            }
            case Term.After after -> {
                run(after.body());
                yield value(after.result());
            }
        };
    }

    private long[] operation(Term.Operation operation) {
        long[] left = value(operation.left());
        long[] right = value(operation.right());
        LaneOperator operator = operation.operator();
        // A value that was only tried does not tell which case a flag selects.
        boolean flag = (operator == LaneOperator.EQUAL || operator == LaneOperator.UNEQUAL)
                && operation.right() instanceof Term.Constant
                && guessed.contains(left);
        return flag
                ? VAGUE
                : counted(
                        operator.isOrder() ? Lanes.compare(operator, left, right) : Lanes.apply(operator, left, right));
    }

    private long[] blend(Term.Blend blend) {
        if (blend.seed() == 0) {
            long[] real = value(blend.operands().getFirst()).clone();
            for (int lane = 0; lane < real.length; lane++) {
                real[lane] = Lanes.isKnown(real[lane]) ? Lanes.tokenOf((double) real[lane]) : real[lane];
            }
            return real;
        }
        long[] digest = Lanes.uniform(Lanes.token(blend.seed()));
        for (Term operand : blend.operands()) {
            long[] more = value(operand);
            digest = more.length > digest.length ? Lanes.spread(digest, threads) : digest;
            for (int lane = 0; lane < digest.length; lane++) {
                digest[lane] = Lanes.mixed(digest[lane], Lanes.at(more, lane));
            }
        }
        return digest;
    }

    /** Threads that read one address get one token, and so do blocks that read what they have put alike into shared memory. */
    private long[] load(Reference source) {
        Reach reach = locate(source);
        survey.access(reach, VAGUE, this);
        Space space = reach.site().access().space();
        if (space == Space.PER_THREAD) {
            return VAGUE;
        }
        long origin = Lanes.mixed(reach.identity(), space == Space.SHARED ? blockIdx.hashCode() : 0);
        long[] tokens = new long[reach.addresses().length];
        for (int lane = 0; lane < tokens.length; lane++) {
            long stored = space == Space.SHARED ? survey.lastStored(reach, lane) : Lanes.VAGUE;
            tokens[lane] =
                    stored == Lanes.VAGUE ? Lanes.mixed(origin, reach.addresses()[lane]) : Lanes.mixed(1, stored);
        }
        return tokens;
    }

    private Reach locate(Reference reference) {
        List<Reach.Index> indices = new ArrayList<>(reference.subscripts().size());
        for (Reference.Subscript each : reference.subscripts()) {
            Reference.Dimension dimension = each.dimension();
            indices.add(new Reach.Index(
                    value(each.index()),
                    value(dimension.lower()),
                    value(dimension.extent()),
                    value(dimension.stride())));
        }
        KernelCode.Site site = code.sites().get(reference.site());
        KernelCode.Memory memory = code.memories().get(site.memory());
        Reach reach = Reach.of(
                reference.site(),
                site,
                value(memory.identity())[0],
                value(memory.size()),
                value(reference.base()),
                indices);
        counted(reach.addresses());
        return reach;
    }

    private long[] counted(long[] made) {
        steps++;
        survey.spend(made.length);
        return made;
    }
}
