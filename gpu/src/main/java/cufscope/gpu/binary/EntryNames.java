package cufscope.gpu.binary;

import cufscope.model.facts.Kernel;
import cufscope.model.facts.NameCase;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the name that a person wrote out of a compiled one, where no source tells it. */
public final class EntryNames {
    private static final Pattern FLANG = Pattern.compile("_Q((?:[MSF][a-z0-9_]++)*+)[PE]([a-z0-9_]+)");
    private static final Pattern CPP_LENGTH = Pattern.compile("L?([1-9]\\d{0,2})");
    private static final Pattern GCC_REGION = Pattern.compile("(?:__\\w+_MOD_)?(\\w+?)_*[.$]_omp_fn[.$](\\d+)");
    private static final Pattern NVFORTRAN_LOOP = Pattern.compile("(.+)_(\\d{1,9})_gpu(__red)?");
    private static final Pattern FORTRAN_EXTERNAL = Pattern.compile("[a-z][a-z0-9_]*_");

    /**
     * What the name of a compute construct's kernel tells.
     *
     * @param procedure {@code MAIN} for GCC's main program; nvfortran puts its module's name in front
     * @param line null if the name has none
     */
    public record Outlined(String procedure, @Nullable Integer line) {}

    private EntryNames() {}

    public static Optional<Outlined> outlined(String entry) {
        Matcher region = GCC_REGION.matcher(entry);
        Matcher loop = NVFORTRAN_LOOP.matcher(entry);
        if (region.matches()) {
            return Optional.of(new Outlined(region.group(1), null));
        }
        return loop.matches()
                ? Optional.of(new Outlined(loop.group(1), Integer.valueOf(loop.group(2))))
                : Optional.empty();
    }

    /** The last part alone: {@code step}. */
    public static String plain(String symbol) {
        Matcher flang = FLANG.matcher(symbol);
        if (flang.matches()) {
            return flang.group(2);
        }
        Matcher region = GCC_REGION.matcher(symbol);
        if (region.matches()) {
            return plain(region.group(1)) + " region " + region.group(2);
        }
        return symbol.startsWith("_Z") ? innermostCppName(symbol) : symbol;
    }

    /**
     * With all that the symbol tells: {@code solver::step}, {@code ns::fill<float>(float*, int)}. In nvfortran's
     * {@code solver_step_} nothing marks where the module's name ends.
     */
    public static String demangled(String symbol) {
        Matcher flang = FLANG.matcher(symbol);
        if (flang.matches()) {
            return flang.group(1).replaceAll("[MSF]([a-z0-9_]+)", "$1::") + flang.group(2);
        }
        Matcher loop = NVFORTRAN_LOOP.matcher(symbol);
        if (loop.matches()) {
            return loop.group(1) + (loop.group(3) == null ? ", loop" : ", reduction of the loop") + " at line "
                    + loop.group(2);
        }
        if (FORTRAN_EXTERNAL.matcher(symbol).matches()) {
            return symbol.substring(0, symbol.length() - 1);
        }
        return CppName.read(symbol).orElseGet(() -> plain(symbol));
    }

    /** Each name follows its length. Those of namespaces come first, after an N. */
    private static String innermostCppName(String symbol) {
        String name = symbol;
        Matcher length = CPP_LENGTH.matcher(symbol);
        int at = symbol.startsWith("_ZN") ? 3 : 2;
        while (length.region(at, symbol.length()).lookingAt()
                && length.end() + Integer.parseInt(length.group(1)) <= symbol.length()) {
            at = length.end() + Integer.parseInt(length.group(1));
            name = symbol.substring(length.end(), at);
            if (!symbol.startsWith("_ZN")) {
                break;
            }
        }
        return name;
    }

    /** Whether it is named as nvfortran names kernels: {@code module_kernel_}, or {@code procedure_12_gpu} for a loop. */
    public static boolean isNvfortrans(String entry, @Nullable Kernel kernel) {
        return (kernel == null || kernel.kind().isOutlined())
                ? NVFORTRAN_LOOP.matcher(entry).matches()
                : entry.endsWith("_" + NameCase.folded(kernel.name()) + "_");
    }
}
