package cufscope.model.messages;

import static cufscope.model.messages.Phrases.quoted;
import static cufscope.model.messages.Phrases.verb;

import cufscope.model.facts.Bounds;
import cufscope.model.facts.MemoryAccess;
import cufscope.model.facts.Message;
import java.util.Objects;

/** What the threads of a kernel do wrong. A dimension counts from 0. */
public sealed interface ThreadFault extends Message {
    enum Cause {
        NO_GUARD,
        BLOCK_FROM_ZERO,
        INDEX_FROM_ZERO,
        NEIGHBOUR,
        SMALL_TILE,
        SWAPPED,
        OTHER
    }

    enum Cure {
        BARRIER,
        ATOMIC,
        ONE_WRITER,
        SECOND_ARRAY
    }

    /** @param dimension -1 where the bounds and the position count the elements of the memory behind the array */
    record OutOfBounds(ThreadRemark.Act act, int dimension, Bounds bounds, long position, Cause cause)
            implements ThreadFault {}

    record DivergentBarrier(Message arriving, Message absent) implements ThreadFault {}

    record Race(ThreadRemark.Act act, Message other, MemoryAccess.Kind otherKind, Cure cure) implements ThreadFault {}

    /** @param dimension -1 for an array that has only one */
    record Uncovered(String array, int dimension, long first, long last, boolean atStart) implements ThreadFault {}

    @Override
    default String text() {
        return switch (this) {
            case OutOfBounds fault -> fault.act().text() + ", " + limit(fault) + advice(fault.cause());
            case DivergentBarrier(var arriving, var absent) ->
                arriving.text() + " reaches this barrier and " + absent.text()
                        + " does not, so the block may hang or run ahead; move it to where all its threads pass";
            case Race(var act, var other, var kind, var cure) ->
                act.text() + ", which " + other.text() + " " + verb(kind) + (kind == act.kind() ? " too" : "")
                        + advice(cure);
            case Uncovered(var array, int dimension, long first, long last, boolean atStart) ->
                "no thread writes " + quoted(array)
                        + (first == last ? " at " + first : " from " + first + " to " + last)
                        + (dimension < 0 ? "" : " in dimension " + (dimension + 1))
                        + (atStart
                                ? "; blockIdx counts from 1, so take 1 from it"
                                : ", since the grid ends before it; round the number of blocks up");
        };
    }

    private static String limit(OutOfBounds fault) {
        Long lower = fault.bounds().lower();
        Long upper = fault.bounds().upper();
        if (fault.dimension() < 0) {
            return "which would be element " + fault.position() + " of an allocation of " + upper;
        }
        boolean vector = fault.act().subscripts().size() == 1;
        if (vector && Objects.equals(lower, 1L) && upper != null && fault.position() > upper) {
            return "of " + upper;
        }
        return (vector ? "which " : "whose dimension " + (fault.dimension() + 1) + " ")
                + (upper == null ? "starts at " + lower : "runs from " + lower + " to " + upper);
    }

    private static String advice(Cause cause) {
        return switch (cause) {
            case NO_GUARD -> "; there are more threads than elements, so test the index first";
            case BLOCK_FROM_ZERO -> "; blockIdx counts from 1, so take 1 from it";
            case INDEX_FROM_ZERO -> "; the index counts from 0, as in C";
            case NEIGHBOUR -> "; the element at the edge has no such neighbour";
            case SMALL_TILE -> "; the shared array is smaller than the block";
            case SWAPPED -> "; it would not if the grid and the block changed places";
            case OTHER -> "";
        };
    }

    private static String advice(Cure cure) {
        return switch (cure) {
            case BARRIER -> ", with no barrier between them; call syncthreads() there";
            case ATOMIC ->
                ", each from the value that it read, so updates are lost; use an atomic operation or a reduction";
            case ONE_WRITER -> ", with another value, so either may be left; let one thread write it";
            case SECOND_ARRAY -> ", and either may come first; write to a second array, or split the kernel";
        };
    }
}
