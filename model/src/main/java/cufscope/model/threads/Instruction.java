package cufscope.model.threads;

import cufscope.model.facts.Location;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A statement of device code. Every jump leaves a {@link Block}, so the threads that part always meet again at its end. */
sealed interface Instruction {
    record Assign(int slot, Term value) implements Instruction {}

    record Store(Reference target, Term value) implements Instruction {}

    /** For the accesses in it. */
    record Evaluate(Term term) implements Instruction {}

    record If(Term condition, List<Instruction> then, List<Instruction> otherwise) implements Instruction {}

    record Block(int label, List<Instruction> body) implements Instruction {}

    record Leave(int label) implements Instruction {}

    /**
     * Repeats its body until every thread has left.
     *
     * @param exit the block around it
     * @param pass the slot in which it counts its passes, from 0
     * @param trips unknown unless it is counted
     * @param changed the slots that its body assigns
     * @param escapes the blocks that its body may leave before the count runs out
     */
    record Loop(
            int exit,
            int pass,
            Term trips,
            List<Instruction> body,
            List<Integer> changed,
            List<Integer> escapes,
            boolean synchronizes)
            implements Instruction {}

    /** @param ofBlock whether it surely is one that all the block's threads must reach */
    record Barrier(
            Location location, boolean ofBlock, @Nullable Location test) implements Instruction {}
}
