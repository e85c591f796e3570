package cufscope.model.runtime;

import cufscope.model.options.Architectures;
import java.util.List;
import java.util.Optional;

/**
 * What one multiprocessor of an architecture can hold at a time.
 *
 * @param number as after {@code sm_}
 * @param sharedBytes with as much of its cache as possible given to shared memory
 */
public record Multiprocessor(int number, int warps, int blocks, int sharedBytes) {
    public static final int REGISTERS = 64 * 1024;

    private static final int KIB = 1024;

    /** Oldest first. 10.1 is what 11.0 was called before CUDA 13. */
    public static final List<Multiprocessor> ALL = List.of(
            new Multiprocessor(70, 64, 32, 96 * KIB),
            new Multiprocessor(72, 64, 32, 96 * KIB),
            new Multiprocessor(75, 32, 16, 64 * KIB),
            new Multiprocessor(80, 64, 32, 164 * KIB),
            new Multiprocessor(86, 48, 16, 100 * KIB),
            new Multiprocessor(87, 48, 16, 164 * KIB),
            new Multiprocessor(88, 48, 16, 100 * KIB),
            new Multiprocessor(89, 48, 24, 100 * KIB),
            new Multiprocessor(90, 64, 32, 228 * KIB),
            new Multiprocessor(100, 64, 32, 228 * KIB),
            new Multiprocessor(101, 48, 24, 228 * KIB),
            new Multiprocessor(103, 64, 32, 228 * KIB),
            new Multiprocessor(110, 48, 24, 228 * KIB),
            new Multiprocessor(120, 48, 24, 100 * KIB),
            new Multiprocessor(121, 48, 24, 100 * KIB));

    /** For a name such as {@code sm_90a}, or a compute capability such as {@code 9.0}; empty if it is not known. */
    public static Optional<Multiprocessor> of(String architecture) {
        String digits = Architectures.parse(architecture).orElse(architecture).replaceAll("\\D", "");
        return ALL.stream()
                .filter(known -> digits.equals(String.valueOf(known.number)))
                .findFirst();
    }

    /** Such as {@code 9.0}. */
    public String capability() {
        return number / 10 + "." + number % 10;
    }

    /** The shared bytes that the system takes for itself in each block. */
    public int reservedSharedBytes() {
        return number >= 80 ? KIB : 0;
    }

    /** Shared memory is handed out in multiples of this. */
    int sharedUnit() {
        return number >= 80 ? 128 : 256;
    }
}
