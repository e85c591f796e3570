package cufscope.model.threads;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which threads of a block are at the current statement. After a test that cannot be decided a thread goes both ways,
 * and is <em>unsure</em> until they meet again. Only sure threads are witnesses.
 */
final class Crowd {
    /** A block that has been entered. */
    static final class Gate {
        final int label;
        /** The threads that wait at its end. */
        final BitSet waiting = new BitSet();
        /** Those that may have left it and may not. */
        final BitSet torn = new BitSet();
        /** The slots before the first of them was torn. */
        long @Nullable [][] before;

        Gate(int label) {
            this.label = label;
        }
    }

    /** Neither set is ever changed in place. */
    BitSet present = new BitSet();

    BitSet sure;

    /** The unsure ones that only a single {@linkplain Lanes toss} keeps from being sure. */
    BitSet hopeful = new BitSet();

    private final int threads;
    private final List<Gate> gates = new ArrayList<>();

    Crowd(int threads) {
        this.threads = threads;
        present.set(0, threads);
        sure = present;
    }

    static BitSet both(BitSet one, BitSet other) {
        BitSet both = (BitSet) one.clone();
        both.and(other);
        return both;
    }

    static BitSet either(BitSet one, BitSet other) {
        BitSet either = (BitSet) one.clone();
        either.or(other);
        return either;
    }

    static BitSet without(BitSet one, BitSet other) {
        BitSet rest = (BitSet) one.clone();
        rest.andNot(other);
        return rest;
    }

    Gate open(int label) {
        gates.add(new Gate(label));
        return gates.getLast();
    }

    void close(BitSet sureOnEntry) {
        meet(either(present, gates.removeLast().waiting), sureOnEntry);
    }

    /** The ways that a construct opened have joined. */
    void meet(BitSet arrived, BitSet sureOnEntry) {
        present = arrived;
        sure = both(arrived, sureOnEntry);
        gates.forEach(gate -> sure.andNot(gate.torn));
    }

    void leave(int label) {
        gate(label).waiting.or(present);
        present = new BitSet();
        sure = present;
    }

    Gate gate(int label) {
        for (Gate gate : gates.reversed()) {
            if (gate.label == label) {
                return gate;
            }
        }
        throw new IllegalStateException("no open block " + label);
    }

    boolean isOpen(int label) {
        return gates.stream().anyMatch(gate -> gate.label == label);
    }

    /** Notes those of some undecided threads that left a block on one of their two ways. */
    void tearLeavers(BitSet undecided, long[][] slots) {
        for (Gate gate : gates) {
            if (gate.waiting.intersects(undecided)) {
                tear(gate, both(gate.waiting, undecided), slots);
            }
        }
    }

    static void tear(Gate gate, BitSet lanes, long[][] slots) {
        gate.torn.or(lanes);
        gate.before = gate.before == null ? slots : gate.before;
    }

    /** The first thread that is surely elsewhere and has not ended; -1 if there is none. */
    int firstAbsent() {
        int absent = (gates.isEmpty() ? present : either(present, gates.getFirst().waiting)).nextClearBit(0);
        return absent < threads ? absent : -1;
    }

    /** Whether no thread that still runs is elsewhere. */
    boolean isComplete() {
        return present.nextClearBit(0) >= threads
                || (!gates.isEmpty() && gates.getFirst().torn.isEmpty() && firstAbsent() < 0);
    }
}
