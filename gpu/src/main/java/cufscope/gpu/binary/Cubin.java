package cufscope.gpu.binary;

import cufscope.gpu.query.Listing;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Reads the kernels and variables of machine code for one GPU architecture. */
final class Cubin {
    private static final int OBJECT = 1;
    private static final int FUNCTION = 2;
    private static final int RELOCATABLE_OBJECT = 13;
    private static final int KERNEL_FLAG = 0x10;
    private static final int MANAGED_FLAG = 0x04;

    private static final int RECORD_HEADER = 4;
    private static final int SIZED_RECORD = 4;
    private static final int SPECIFIC_TARGET = 0x09;
    private static final int STACK = 0x12;
    private static final int REGISTERS = 0x2f;
    private static final int PARAMETER = 0x17;

    /** Takes the place of {@link #PARAMETER} in a kernel with more than 4 KiB of parameters. */
    private static final int LARGE_PARAMETER = 0x45;

    /** From sm_90 on, a linked kernel's shared section starts with these bytes of the system's. */
    private static final int RESERVED_SHARED = 1024;

    private Cubin() {}

    static Listing.Unit read(Elf elf) {
        Map<String, Listing.Entry> kernels = new LinkedHashMap<>();
        List<Listing.Global> globals = new ArrayList<>();
        List<Elf.Symbol> symbols = elf.symbols();
        Map<String, Listing.Resources> resources = resources(elf, symbols);
        for (Elf.Symbol symbol : symbols) {
            if (symbol.type() == FUNCTION
                    && (symbol.other() & KERNEL_FLAG) != 0
                    && !symbol.section().isEmpty()) {
                kernels.computeIfAbsent(symbol.name(), name -> entry(elf, name, resources.get(name)));
            } else if ((symbol.type() == OBJECT || symbol.type() == RELOCATABLE_OBJECT)
                    && !symbol.name().startsWith("$")) {
                if (symbol.section().startsWith(".nv.global")) {
                    String space = (symbol.other() & MANAGED_FLAG) == 0 ? "global" : "managed";
                    globals.add(new Listing.Global(symbol.name(), space, symbol.size()));
                } else if (symbol.section().equals(".nv.constant3")) {
                    globals.add(new Listing.Global(symbol.name(), "constant", symbol.size()));
                }
            }
        }
        return new Listing.Unit(
                List.of("cubin " + architecture(elf)), List.copyOf(kernels.values()), globals, elf.isRelocatable());
    }

    /** Version 8 of the format moved the number to the second byte, and CUDA 13 moved the suffix into a record. */
    private static String architecture(Elf elf) {
        boolean moved = elf.abiVersion() >= 8;
        boolean specific = (elf.flags() & (moved ? 0x8 : 0x800)) != 0
                || records(elf, ".nv.compat").stream()
                        .anyMatch(record -> record.get(1) == SPECIFIC_TARGET && record.get(2) != 0);
        return "sm_" + number(elf) + (specific ? "a" : "");
    }

    private static int number(Elf elf) {
        return (elf.abiVersion() >= 8 ? elf.flags() >> 8 : elf.flags()) & 0xff;
    }

    private static Map<String, Listing.Resources> resources(Elf elf, List<Elf.Symbol> symbols) {
        String architecture = architecture(elf);
        boolean provisional = elf.isRelocatable()
                && symbols.stream()
                        .anyMatch(symbol -> symbol.type() == FUNCTION && (symbol.other() & KERNEL_FLAG) == 0);
        int reserved = number(elf) >= 90 && !elf.isRelocatable() ? RESERVED_SHARED : 0;
        Map<String, Integer> stacks = byFunction(elf, symbols, STACK);
        Map<String, Listing.Resources> resources = new HashMap<>();
        byFunction(elf, symbols, REGISTERS).forEach((name, registers) -> {
            long shared = Math.max(0, elf.size(".nv.shared." + name) - reserved);
            int stack = stacks.getOrDefault(name, -1);
            resources.put(
                    name,
                    new Listing.Resources(
                            architecture, registers, shared, stack < 0 ? null : Long.valueOf(stack), provisional));
        });
        return resources;
    }

    /** The records of an attribute that hold a symbol's number and a value. */
    private static Map<String, Integer> byFunction(Elf elf, List<Elf.Symbol> symbols, int attribute) {
        Map<String, Integer> values = new HashMap<>();
        for (ByteBuffer record : records(elf, ".nv.info")) {
            if (record.get(1) == attribute) {
                values.put(symbols.get(record.getInt(RECORD_HEADER)).name(), record.getInt(RECORD_HEADER + 4));
            }
        }
        return values;
    }

    private static Listing.Entry entry(Elf elf, String name, Listing.@Nullable Resources resources) {
        SortedMap<Integer, Listing.Parameter> byOrdinal = new TreeMap<>();
        for (ByteBuffer record : records(elf, ".nv.info." + name)) {
            int attribute = record.get(1);
            if (attribute == PARAMETER || attribute == LARGE_PARAMETER) {
                ByteBuffer value = Bytes.from(record, RECORD_HEADER);
                int size = attribute == PARAMETER ? value.getInt(8) >>> 18 : value.getChar(8);
                byOrdinal.put((int) value.getChar(4), new Listing.Parameter(value.getChar(6), size));
            }
        }
        return new Listing.Entry(
                name, List.copyOf(byOrdinal.values()), List.of(), resources == null ? List.of() : List.of(resources));
    }

    /** A record is a format, an attribute and 16 bits, which for a sized record count the bytes that follow. */
    private static List<ByteBuffer> records(Elf elf, String section) {
        List<ByteBuffer> records = new ArrayList<>();
        for (ByteBuffer run : elf.sections(section)) {
            for (int at = 0;
                    at <= run.limit() - RECORD_HEADER;
                    at += records.getLast().limit()) {
                records.add(
                        Bytes.slice(run, at, RECORD_HEADER + (run.get(at) == SIZED_RECORD ? run.getChar(at + 2) : 0)));
            }
        }
        return records;
    }
}
