package cufscope.gpu.binary;

import cufscope.gpu.query.Listing;
import io.airlift.compress.v3.Decompressor;
import io.airlift.compress.v3.lz4.Lz4Decompressor;
import io.airlift.compress.v3.zstd.ZstdDecompressor;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads NVIDIA's containers, each of which holds one unit of code as cubins and PTX for several targets. */
final class FatBinary {
    static final String MAGIC = "\120\355\125\272";

    private static final int PTX = 1;
    private static final int CUBIN = 2;
    private static final int LTO = 8;
    private static final long LZ4 = 0x2000;
    private static final long ZSTD = 0x8000;
    private static final String LTO_IMAGE = "LTO code, not read";
    private static final int IMAGE_LIMIT = 256 << 20;

    private FatBinary() {}

    /** Splits a run of containers; the linker pads between them with zeros. */
    static List<ByteBuffer> containers(ByteBuffer run) {
        List<ByteBuffer> containers = new ArrayList<>();
        int at = 0;
        while (at < run.limit()) {
            if (run.get(at) == 0) {
                at++;
                continue;
            }
            ByteBuffer rest = Bytes.from(run, at);
            if (!Bytes.startsWith(rest, MAGIC) || rest.getChar(6) < 16 || rest.getLong(8) < 0) {
                throw new BadCodeException("its fat binary is damaged");
            }
            containers.add(Bytes.slice(rest, 0, rest.getChar(6) + rest.getLong(8)));
            at += containers.getLast().limit();
        }
        return containers;
    }

    /** The images of one container as one unit; the first that has a name speaks for it. */
    static Listing.Unit read(ByteBuffer container) {
        List<String> images = new ArrayList<>();
        Map<String, List<Listing.Variant>> kernels = new LinkedHashMap<>();
        Map<String, List<Listing.Resources>> resources = new HashMap<>();
        Map<String, Listing.Global> globals = new LinkedHashMap<>();
        boolean relocatable = false;
        ByteBuffer rest = Bytes.from(container, container.getChar(6));
        while (rest.limit() > 0) {
            ByteBuffer header = Bytes.slice(rest, 0, rest.getInt(4));
            ByteBuffer payload = Bytes.slice(rest, header.limit(), header.getLong(8));
            Listing.Unit image = image(header, payload);
            long flags = header.getLong(40);
            images.add(
                    image.images().getFirst() + ((flags & LZ4) != 0 ? " (LZ4)" : (flags & ZSTD) != 0 ? " (zstd)" : ""));
            for (Listing.Entry kernel : image.kernels()) {
                kernels.computeIfAbsent(kernel.name(), _ -> new ArrayList<>())
                        .addAll(
                                kernel.variants().isEmpty()
                                        ? List.of(new Listing.Variant(
                                                image.images().getFirst(), kernel.parameters()))
                                        : kernel.variants());
                resources.computeIfAbsent(kernel.name(), _ -> new ArrayList<>()).addAll(kernel.resources());
            }
            relocatable |= image.relocatable();
            image.globals().forEach(global -> globals.putIfAbsent(global.name(), global));
            rest = Bytes.from(rest, header.limit() + payload.limit());
        }
        List<Listing.Entry> entries = new ArrayList<>();
        kernels.forEach((name, variants) ->
                entries.add(Variants.entry(name, variants, List.copyOf(resources.getOrDefault(name, List.of())))));
        return new Listing.Unit(images, entries, List.copyOf(globals.values()), relocatable);
    }

    static boolean holdsOnlyLto(Listing.Unit unit) {
        return !unit.images().isEmpty() && unit.images().stream().allMatch(image -> image.startsWith(LTO_IMAGE));
    }

    private static Listing.Unit image(ByteBuffer header, ByteBuffer payload) {
        return switch (header.getChar(0)) {
            case PTX -> Ptx.read(Bytes.cString(expand(header, payload)));
            case CUBIN -> Cubin.read(new Elf(expand(header, payload)));
            case LTO -> new Listing.Unit(List.of(LTO_IMAGE), List.of(), List.of(), true);
            default -> new Listing.Unit(List.of("intermediate code, not read"), List.of(), List.of(), false);
        };
    }

    private static ByteBuffer expand(ByteBuffer header, ByteBuffer payload) {
        long flags = header.getLong(40);
        if ((flags & (LZ4 | ZSTD)) == 0) {
            return payload;
        }
        long size = header.getLong(56);
        if (size < 0 || size > IMAGE_LIMIT) {
            throw new BadCodeException("an image in it expands to more than " + (IMAGE_LIMIT >> 20) + " MiB");
        }
        byte[] packed = Bytes.array(Bytes.slice(payload, 0, header.getInt(16)));
        byte[] expanded = new byte[(int) size];
        Decompressor decompressor = (flags & LZ4) != 0 ? Lz4Decompressor.create() : ZstdDecompressor.create();
        int length = decompressor.decompress(packed, 0, packed.length, expanded, 0, expanded.length);
        return Bytes.slice(ByteBuffer.wrap(expanded), 0, length);
    }
}
