package cufscope.gpu.query;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a file of compiled device code holds, as read with no GPU. Older captures lack the annotated components.
 *
 * @param file its name, without folders
 * @param format such as "fat binary"
 * @param ltoUnits how many more units it has that are only code for link-time optimization, which is not read
 */
public record Listing(
        String file,
        String format,
        List<Unit> units,
        @JsonSetter(nulls = Nulls.AS_EMPTY) int ltoUnits) {
    /**
     * What the driver loads in one piece: usually one source file, compiled for several targets.
     *
     * @param images such as "cubin sm_90, zstd"
     * @param relocatable whether it still waits for its device link
     */
    public record Unit(
            List<String> images,
            List<Entry> kernels,
            List<Global> globals,
            @JsonSetter(nulls = Nulls.AS_EMPTY) boolean relocatable) {}

    /**
     * A kernel.
     *
     * @param parameters those of the first image that has it
     * @param variants every list that it has, if they differ between architectures; otherwise empty
     * @param resources one for each cubin that has it; PTX does not tell
     */
    public record Entry(
            String name,
            List<Parameter> parameters,
            @JsonSetter(nulls = Nulls.AS_EMPTY) List<Variant> variants,
            @JsonSetter(nulls = Nulls.AS_EMPTY) List<Resources> resources) {
        /** Each list that the kernel may have on some GPU. */
        public List<List<Parameter>> lists() {
            return variants.isEmpty()
                    ? List.of(parameters)
                    : variants.stream().map(Variant::parameters).toList();
        }
    }

    /**
     * What a kernel's machine code takes.
     *
     * @param architecture such as "sm_90a"
     * @param registers of one thread
     * @param sharedBytes static, of one block, without what the system reserves
     * @param localBytes the stack of one thread; null before the device link, and with recursion
     * @param provisional whether a device link may add what the kernel's callees take
     */
    public record Resources(
            String architecture,
            int registers,
            long sharedBytes,
            @JsonSetter(nulls = Nulls.SET) @Nullable Long localBytes,
            boolean provisional) {}

    /** @param where such as "cubin sm_90" or "PTX on sm_100 and later" */
    public record Variant(String where, List<Parameter> parameters) {}

    public record Parameter(int offset, int size) {
        /** As {@code offset:size}. */
        public String spelling() {
            return offset + ":" + size;
        }
    }

    /** @param space global, constant or managed */
    public record Global(String name, String space, long bytes) {
        /** The bytes of a PTX array whose declaration leaves its size to the initializer. */
        public static final long UNSIZED = -1;
    }
}
