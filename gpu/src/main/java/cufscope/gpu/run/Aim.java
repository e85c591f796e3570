package cufscope.gpu.run;

import cufscope.gpu.trace.MemoryKind;
import cufscope.model.facts.Location;
import cufscope.model.facts.NameCase;
import cufscope.model.options.Spelled;
import org.jspecify.annotations.Nullable;

/**
 * What an address pointed at when a kernel got it.
 *
 * @param object the array that holds it; null if unknown
 * @param codedObject the same in lower case, unless it is a symbol of the binary
 * @param offset the bytes from that array's start
 * @param bytes that array's; null if it is in no allocation and no variable that was seen
 */
public record Aim(
        long address,
        State state,
        MemoryKind memory,
        @Nullable String object,
        @Nullable String codedObject,
        long offset,
        @Nullable Long bytes,
        @Nullable Location allocatedAt,
        @Nullable Location freedAt) {

    public enum State implements Spelled {
        /** Null, or an element of an array whose base is null. */
        NULL,
        LIVE,
        FREED,
        /** Host memory that CUDA has no hand in. */
        HOST,
        UNKNOWN
    }

    /** In no allocation and no variable that was seen. */
    static Aim at(long address, State state, MemoryKind memory) {
        return new Aim(address, state, memory, null, null, 0, null, null, null);
    }

    Aim named(String name) {
        return new Aim(address, state, memory, name, NameCase.folded(name), offset, bytes, allocatedAt, freedAt);
    }
}
