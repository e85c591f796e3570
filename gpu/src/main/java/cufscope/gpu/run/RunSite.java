package cufscope.gpu.run;

import cufscope.gpu.trace.CallKind;
import cufscope.gpu.trace.MemoryKind;
import cufscope.model.facts.Id;
import cufscope.model.facts.Location;
import cufscope.model.facts.NameCase;
import cufscope.model.facts.Transfer;
import cufscope.model.options.Spelled;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that one statement did of one kind.
 *
 * @param location null without line information
 * @param inSource whether the location is in a file of the analysis; otherwise its path is the compiler's
 * @param label the kernel, the objects, the statement or the driver's function
 * @param entry a launch's kernel as the driver names it
 * @param direction a transfer's
 * @param memory an allocation's, or that of a fill with no direction
 * @param unasked why it ran, if no statement asked for it
 * @param facts the calls, loop kernels, transfers, allocations or variables that it stands for
 * @param firstEvent -1 if it never ran
 * @param firstLaunch null unless it is a launch
 * @param prediction null where there are no facts
 */
public record RunSite(
        Kind kind,
        @Nullable Location location,
        boolean inSource,
        String label,
        @Nullable String entry,
        Transfer.@Nullable Kind direction,
        @Nullable MemoryKind memory,
        @Nullable Unasked unasked,
        List<Id> facts,
        RunTally tally,
        int firstEvent,
        @Nullable SeenLaunch firstLaunch,
        @Nullable SitePrediction prediction) {

    /** Its label with the source's names in lower case. A statement, and what the driver calls a thing, keep their case. */
    public String codedLabel() {
        if (firstLaunch != null) {
            return firstLaunch.codedName();
        }
        return facts.isEmpty() || kind == Kind.TRANSFER ? label : NameCase.folded(label);
    }

    public enum Kind implements Spelled {
        ALLOCATE,
        TRANSFER,
        LAUNCH,
        GRAPH,
        WAIT,
        FREE;

        public static Kind of(CallKind call) {
            return switch (call) {
                case ALLOCATE -> ALLOCATE;
                case FREE -> FREE;
                case COPY, FILL -> TRANSFER;
                case LAUNCH -> LAUNCH;
                case GRAPH -> GRAPH;
                case WAIT -> WAIT;
            };
        }

        public boolean isGpuWork() {
            return this == TRANSFER || this == LAUNCH;
        }
    }

    public enum Unasked implements Spelled {
        /** Managed memory for a descriptor that a kernel may read. */
        DESCRIPTOR_ALLOCATION,
        /** A module variable's descriptor, copied to its twin on the device. */
        DESCRIPTOR_COPY,
        /** What an OpenACC or OpenMP runtime needs beside a directive's data. */
        DIRECTIVE_UPKEEP,
        /** No line of the program was on the stack. */
        START_OR_EXIT
    }

    /** The GPU's time for a launch or a transfer, the host's for the rest. Null unless every event was timed. */
    public @Nullable Long nanoseconds() {
        return !kind.isGpuWork()
                ? Long.valueOf(tally.hostNanoseconds())
                : tally.timed() == tally.times() ? tally.gpuNanoseconds() : null;
    }

    /** As much of {@link #nanoseconds} as is known, for ranking. */
    public long knownNanoseconds() {
        return kind.isGpuWork() ? tally.gpuNanoseconds() : tally.hostNanoseconds();
    }
}
