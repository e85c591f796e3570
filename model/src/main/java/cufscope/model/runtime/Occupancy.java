package cufscope.model.runtime;

import cufscope.model.facts.Examination;
import cufscope.model.facts.FileFact;
import cufscope.model.facts.Kernel;
import cufscope.model.facts.WarpPattern;
import cufscope.model.index.Index;
import cufscope.model.options.GpuLimits;
import cufscope.model.options.Spelled;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How many of a kernel's blocks one multiprocessor holds at a time. A kernel with over 48 KiB of shared memory is taken
 * to have asked for it.
 *
 * @param threads of one block
 * @param sharedBytes static and dynamic, of one block; null if unknown
 * @param registers of one thread; null if unknown
 */
public record Occupancy(
        Target target,
        long threads,
        @Nullable Long sharedBytes,
        @Nullable Integer registers) {
    private static final int MOST_REGISTERS = 256;
    private static final int REGISTER_UNIT = 256;

    /** A warp's registers all lie in one of these parts of the register file. */
    private static final int PARTITIONS = 4;

    public enum Resource implements Spelled {
        WARPS,
        BLOCKS,
        SHARED_MEMORY,
        REGISTERS
    }

    /** What named the architecture. */
    public enum Origin implements Spelled {
        BUILD,
        BINARY,
        GPU,
        /** The user, in a view. */
        CHOICE,
        DEFAULT
    }

    public record Target(Multiprocessor multiprocessor, Origin origin) {
        public static final Target DEFAULT = new Target(Multiprocessor.of("9.0").orElseThrow(), Origin.DEFAULT);

        /** The newest of some names such as {@code sm_90a} or {@code 9.0}; empty if none of them is known. */
        public static Optional<Target> of(Origin origin, Collection<String> architectures) {
            return architectures.stream()
                    .flatMap(name -> Multiprocessor.of(name).stream())
                    .max(Comparator.comparingInt(Multiprocessor::number))
                    .map(newest -> new Target(newest, origin));
        }

        /** What a kernel's file is built for; empty if its options do not say. */
        public static Optional<Target> ofBuild(Index index, Kernel kernel) {
            return of(
                    Origin.BUILD,
                    index.file(kernel.location().file())
                            .map(FileFact::options)
                            .orElse(index.analysis().options())
                            .architectures());
        }
    }

    public static Occupancy of(Target target, Examination launch, @Nullable Integer registers) {
        return new Occupancy(target, launch.threadsPerBlock(), launch.sharedBytes(), registers);
    }

    /** 0 if not even one fits, so that the launch fails. */
    public int blocks() {
        return Collections.min(allowances().values());
    }

    public int warps() {
        return (int) (blocks() * warpsPerBlock());
    }

    public int maxWarps() {
        return target.multiprocessor().warps();
    }

    /** From 0 to 1. */
    public double share() {
        return (double) warps() / maxWarps();
    }

    /** Those that allow no further block. */
    public List<Resource> limits() {
        int blocks = blocks();
        return allowances().entrySet().stream()
                .filter(allowance -> allowance.getValue() == blocks)
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Whether what is unknown may allow fewer blocks. */
    public boolean isUpperBound() {
        return blocks() > 0 && (sharedBytes == null || registers == null);
    }

    /** The blocks that each resource alone would allow. One that is unknown or unused is left out. */
    public Map<Resource, Integer> allowances() {
        Multiprocessor room = target.multiprocessor();
        Map<Resource, Integer> allowed = new EnumMap<>(Resource.class);
        boolean launchable = threads > 0 && threads <= GpuLimits.DOCUMENTED.threadsPerBlock();
        allowed.put(Resource.WARPS, launchable ? (int) (room.warps() / warpsPerBlock()) : 0);
        allowed.put(Resource.BLOCKS, room.blocks());
        if (sharedBytes != null) {
            long asked = Math.clamp(sharedBytes, 0, Integer.MAX_VALUE);
            long taken = roundUp(asked + room.reservedSharedBytes(), room.sharedUnit());
            if (taken > 0) {
                allowed.put(Resource.SHARED_MEMORY, (int) (room.sharedBytes() / taken));
            }
        }
        if (registers != null && registers > 0 && launchable) {
            long perWarp = roundUp((long) registers * WarpPattern.LANES, REGISTER_UNIT);
            long warps = Multiprocessor.REGISTERS / PARTITIONS / perWarp * PARTITIONS;
            allowed.put(Resource.REGISTERS, registers > MOST_REGISTERS ? 0 : (int) (warps / warpsPerBlock()));
        }
        return allowed;
    }

    private long warpsPerBlock() {
        return Math.ceilDiv(threads, WarpPattern.LANES);
    }

    private static long roundUp(long value, int unit) {
        return Math.ceilDiv(value, unit) * unit;
    }
}
