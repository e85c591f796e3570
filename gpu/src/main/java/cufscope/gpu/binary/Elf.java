package cufscope.gpu.binary;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The sections and symbols of a 64-bit little-endian ELF file, read in place. */
final class Elf {
    static final String MAGIC = "\177ELF";

    private static final int CUDA_MACHINE = 190;
    private static final int RELOCATABLE = 1;
    private static final int NO_BITS = 8;
    private static final int SECTION_BYTES = 64;
    private static final int SYMBOL_BYTES = 24;
    private static final int NAME_LIMIT = 1 << 16;

    /** @param section the name of the section that holds it; empty if it is defined elsewhere */
    record Symbol(String name, int type, int other, String section, long size) {}

    private final ByteBuffer file;
    private final List<ByteBuffer> headers = new ArrayList<>();
    private final List<String> names = new ArrayList<>();
    private final Map<String, List<ByteBuffer>> headersByName = new HashMap<>();

    /** Names may overlap in their table, so a small file could otherwise spell gigabytes of them. */
    private long nameBudget;

    Elf(ByteBuffer file) {
        this.file = file;
        nameBudget = 4L * file.limit();
        if (file.get(4) != 2 || file.get(5) != 1) {
            throw new BadCodeException("only 64-bit little-endian ELF is supported");
        }
        if (file.getLong(40) == 0) {
            return;
        }
        ByteBuffer table = Bytes.from(file, file.getLong(40));
        // Numbers that do not fit the file's header are kept in the first section's.
        long count = file.getChar(60) == 0 ? table.getLong(32) : file.getChar(60);
        int namesAt = file.getChar(62) == 0xffff ? table.getInt(40) : file.getChar(62);
        for (long i = 0; i < count; i++) {
            headers.add(Bytes.slice(table, i * SECTION_BYTES, SECTION_BYTES));
        }
        ByteBuffer strings = data(headers.get(namesAt));
        for (ByteBuffer header : headers) {
            names.add(name(strings, header.getInt(0)));
            headersByName
                    .computeIfAbsent(names.getLast(), _ -> new ArrayList<>())
                    .add(header);
        }
    }

    boolean isCubin() {
        return file.getChar(18) == CUDA_MACHINE;
    }

    int abiVersion() {
        return file.get(8);
    }

    int flags() {
        return file.getInt(48);
    }

    boolean isRelocatable() {
        return file.getChar(16) == RELOCATABLE;
    }

    List<String> sectionNames() {
        return List.copyOf(names);
    }

    /** The contents of each section of this name. A file of debugging information keeps headers that have none. */
    List<ByteBuffer> sections(String name) {
        List<ByteBuffer> contents = headersByName.getOrDefault(name, List.of()).stream()
                .filter(header -> header.getInt(4) != NO_BITS)
                .map(this::data)
                .toList();
        if (contents.stream().mapToLong(ByteBuffer::limit).sum() > file.limit()) {
            throw new BadCodeException("its sections overlap");
        }
        return contents;
    }

    /** The bytes that a section takes when it is loaded; 0 if there is none. */
    long size(String name) {
        List<ByteBuffer> named = headersByName.get(name);
        return named == null ? 0 : named.getFirst().getLong(32);
    }

    List<Symbol> symbols() {
        List<ByteBuffer> tables = headersByName.get(".symtab");
        if (tables == null) {
            return List.of();
        }
        ByteBuffer header = tables.getFirst();
        ByteBuffer table = data(header);
        ByteBuffer strings = data(headers.get(header.getInt(40)));
        List<Symbol> symbols = new ArrayList<>();
        for (int at = 0; at <= table.limit() - SYMBOL_BYTES; at += SYMBOL_BYTES) {
            int section = table.getChar(at + 6);
            symbols.add(new Symbol(
                    name(strings, table.getInt(at)),
                    table.get(at + 4) & 0xf,
                    table.get(at + 5) & 0xff,
                    section < names.size() ? names.get(section) : "",
                    table.getLong(at + 16)));
        }
        return symbols;
    }

    private ByteBuffer data(ByteBuffer header) {
        return Bytes.slice(file, header.getLong(24), header.getLong(32));
    }

    private String name(ByteBuffer strings, int offset) {
        String name = Bytes.cString(Bytes.slice(strings, offset, Math.min(NAME_LIMIT, strings.limit() - offset)));
        nameBudget -= name.length();
        if (nameBudget < 0) {
            throw new BadCodeException("its names are damaged");
        }
        return name;
    }
}
