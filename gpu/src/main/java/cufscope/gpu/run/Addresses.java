package cufscope.gpu.run;

import cufscope.gpu.trace.GlobalState;
import cufscope.gpu.trace.MemoryBlocks;
import cufscope.gpu.trace.MemoryKind;
import cufscope.gpu.trace.Trace;
import cufscope.model.facts.NameCase;
import java.util.Optional;

/** Finds the array behind an address. */
final class Addresses {
    /** Nothing of CUDA's lies this near to 0, but the section of an unallocated array does. */
    private static final long NEAR_NULL = 1 << 20;

    private final Trace trace;
    private final EventOrigins origins;
    private final Twins twins;

    Addresses(Trace trace, EventOrigins origins, Twins twins) {
        this.trace = trace;
        this.origins = origins;
        this.twins = twins;
    }

    /** @param told what the driver took it for, which outranks a block that has been freed */
    Aim of(long address, MemoryKind told, int event) {
        if (address > -NEAR_NULL && address < NEAR_NULL) {
            return Aim.at(address, Aim.State.NULL, MemoryKind.UNKNOWN);
        }
        Optional<GlobalState> variable = twins.holding(address);
        if (variable.isPresent()) {
            GlobalState global = variable.get();
            return new Aim(
                    address,
                    Aim.State.LIVE,
                    MemoryKind.DEVICE,
                    twins.nameOf(global),
                    twins.nameOf(global),
                    address - global.address(),
                    global.size(),
                    null,
                    null);
        }
        boolean live = told != MemoryKind.UNKNOWN && told != MemoryKind.HOST;
        return trace.blocks()
                .holding(address, event)
                .filter(block -> !(live && block.isFreedBefore(event)))
                .map(block -> inBlock(address, block, event))
                .orElse(Aim.at(
                        address,
                        live ? Aim.State.LIVE : told == MemoryKind.HOST ? Aim.State.HOST : Aim.State.UNKNOWN,
                        told));
    }

    private Aim inBlock(long address, MemoryBlocks.Block block, int event) {
        Integer freed = block.isFreedBefore(event) ? block.freed() : null;
        Optional<String> allocated =
                origins.objectOf(trace.groupOf(block.allocated())).map(Expectation::subject);
        String object =
                allocated.or(() -> twins.ownerOf(block.address(), event)).orElse(null);
        return new Aim(
                address,
                freed == null ? Aim.State.LIVE : Aim.State.FREED,
                block.memory(),
                object,
                allocated.map(NameCase::folded).orElse(object),
                address - block.address(),
                block.bytes(),
                origins.ofEvent(block.allocated()).location(),
                freed == null ? null : origins.ofEvent(freed).location());
    }
}
