package cufscope.model.messages;

import cufscope.model.facts.CudaAttribute;
import cufscope.model.facts.Execution;
import cufscope.model.facts.Medium;
import cufscope.model.facts.MemoryAccess;
import cufscope.model.options.MemoryMode;
import cufscope.model.options.Profile;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** The turns of phrase that several topics share. */
final class Phrases {
    static final String MACRO_MAY_EXPLAIN = "; a macro from a missing file may explain it";

    private Phrases() {}

    static String quoted(Object text) {
        return "'" + text + "'";
    }

    static String listed(List<?> names) {
        return names.stream().map(Phrases::quoted).collect(Collectors.joining(", "));
    }

    static String bytes(long count) {
        return String.format(Locale.ROOT, "%,d bytes", count);
    }

    static String compilers(List<Profile> profiles) {
        List<String> titles = profiles.stream().map(Profile::title).toList();
        String others = String.join(", ", titles.subList(0, titles.size() - 1));
        return (others.isEmpty() ? "" : others + " and ") + titles.getLast();
    }

    static String ranked(int rank) {
        return rank == 0 ? "is a scalar" : rank < 0 ? "has an assumed rank" : "has rank " + rank;
    }

    static String role(Execution execution) {
        return switch (execution) {
            case HOST -> "a host procedure";
            case DEVICE -> "a device procedure";
            case HOST_DEVICE -> "a host and device procedure";
            case GLOBAL, GRID_GLOBAL -> "a kernel";
        };
    }

    static String data(CudaAttribute attribute) {
        return (attribute == CudaAttribute.NONE ? "host" : attribute.spelling()) + " data";
    }

    static String verb(MemoryAccess.Kind kind) {
        return switch (kind) {
            case READ -> "reads";
            case WRITE -> "writes";
            case ATOMIC -> "atomically updates";
        };
    }

    static String ifManaged(Medium medium) {
        return ". If it is built with -gpu=mem:managed, " + new Advice.UseMemory(MemoryMode.MANAGED).in(medium);
    }

    static String keyword(String word) {
        return word.toUpperCase(Locale.ROOT);
    }
}
