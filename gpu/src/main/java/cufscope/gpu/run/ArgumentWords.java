package cufscope.gpu.run;

import cufscope.gpu.trace.RawBytes;
import cufscope.gpu.trace.ValueRange;
import cufscope.model.facts.Bounds;
import cufscope.model.facts.Location;
import cufscope.model.runtime.Field;
import cufscope.model.words.Words;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Words a launch's arguments, and what went wrong with them. */
public final class ArgumentWords {
    private ArgumentWords() {}

    /** "200", "u_d", "u_d + 1,616 B", "null". */
    public static String value(SeenArgument argument) {
        return switch (argument.content()) {
            case SeenArgument.Whole(long value) -> Long.toString(value);
            case SeenArgument.Real real -> real(real);
            case SeenArgument.Complex(var real, var imaginary) -> "(" + real(real) + ", " + real(imaginary) + ")";
            case SeenArgument.Logical(boolean value) -> value ? ".true." : ".false.";
            case SeenArgument.Opaque(var bytes) -> opaque(bytes);
            case SeenArgument.Reference reference -> aim(reference.data());
        };
    }

    /** "(0:201, 0:101)"; empty for a scalar. */
    public static String bounds(List<Bounds> bounds) {
        return bounds.isEmpty()
                ? ""
                : bounds.stream()
                        .map(each -> (Long.valueOf(1).equals(each.lower()) ? "" : bound(each.lower()) + ":")
                                + bound(each.upper()))
                        .collect(Collectors.joining(", ", "(", ")"));
    }

    public static String aim(Aim aim) {
        String address = "0x" + Long.toHexString(aim.address());
        String object = aim.object() != null
                ? aim.object()
                : aim.allocatedAt() != null ? "the block of " + Words.place(aim.allocatedAt()) : null;
        String within =
                object == null ? address : object + (aim.offset() == 0 ? "" : " + " + Words.bytes(aim.offset()));
        return switch (aim.state()) {
            case NULL -> aim.address() == 0 ? "null" : "null + " + Words.bytes(aim.address());
            case LIVE ->
                object == null ? address + " in " + aim.memory().space().phrase() : within;
            case FREED -> within + ", freed";
            case HOST -> address + " in plain host memory";
            case UNKNOWN -> address;
        };
    }

    /** "0 to 1.5, 3 NaNs". */
    public static String range(ValueRange range) {
        String nans = Words.number(range.nans()) + (range.nans() == 1 ? " NaN" : " NaNs");
        if (Double.isNaN(range.minimum())) {
            return nans;
        }
        String span = range.minimum() == range.maximum()
                ? number(range.minimum())
                : number(range.minimum()) + " to " + number(range.maximum());
        return range.nans() == 0 ? span : span + ", " + nans;
    }

    /** With five digits at most, unless it is whole. */
    public static String number(double value) {
        if (!Double.isFinite(value)) {
            return Double.toString(value);
        } else if (value == Math.rint(value) && Math.abs(value) < 1e10) {
            return Long.toString((long) value);
        }
        BigDecimal rounded = BigDecimal.valueOf(value).round(new MathContext(5)).stripTrailingZeros();
        return Math.abs(value) >= 1e-4 && Math.abs(value) < 1e5
                ? rounded.toPlainString()
                : rounded.toString().replace("E", "e");
    }

    /** One sentence: what failed, and where. */
    public static String failure(RunFailure failure) {
        String at = failure.location() == null ? "" : " at " + Words.place(failure.location());
        String what = failure.launch() == null
                ? "a call"
                : "the launch of " + failure.launch().name();
        return switch (failure.basis()) {
            case WAITED, ONLY_LAUNCH -> Words.capitalized(what) + at + " failed with " + failure.error() + ".";
            case REFUSED -> "The driver refused " + what + at + " with " + failure.error() + ".";
            case NOTICED ->
                "A kernel failed with " + failure.error() + ", which was noticed" + (at.isEmpty() ? " later" : at)
                        + ".";
        };
    }

    /** The sentences that follow {@link #failure}: the arrays at fault, and how sure that is. */
    public static List<String> explanation(RunFailure failure) {
        List<String> sentences = new ArrayList<>(
                failure.suspects().stream().map(ArgumentWords::suspect).toList());
        if (failure.basis() != RunFailure.Basis.REFUSED
                && failure.launch() != null
                && failure.launch().arguments() == null) {
            sentences.add("This recording does not hold the launch's arguments, so none of them could be checked.");
        }
        if (failure.basis() == RunFailure.Basis.NOTICED) {
            sentences.add((failure.candidates().isEmpty()
                            ? ""
                            : "Launched since the GPU was last well: " + Words.listed(failure.candidates(), 4) + ". ")
                    + "Record again, waiting after each launch (--sync), to find the launch.");
        } else if (failure.basis() == RunFailure.Basis.ONLY_LAUNCH) {
            sentences.add(
                    "No other line had launched a kernel since the GPU was last well. Record again, waiting after each launch (--sync), to be sure which launch it was.");
        } else if (failure.basis() == RunFailure.Basis.WAITED && sentences.isEmpty()) {
            sentences.add(
                    "No argument was found to be null, freed, a host address or too short. Look at the kernel's own subscripts, or run compute-sanitizer.");
        }
        return sentences;
    }

    public static String suspect(RunFailure.Suspect suspect) {
        SeenArgument argument = suspect.argument();
        String name = "`" + suspect.name() + "`";
        String as = argument == null
                ? "the kernel uses it from its module"
                : "the kernel got it as `" + argument.name() + "`";
        SeenArgument.Reference array =
                argument != null && argument.content() instanceof SeenArgument.Reference reference ? reference : null;
        Location freed = array == null ? null : array.data().freedAt();
        String flaw =
                switch (suspect.flaw()) {
                    case NEVER_ALLOCATED -> " was never allocated";
                    case NULL -> " is not allocated: its address is null";
                    case FREED -> " had been freed" + (freed == null ? "" : " at " + Words.place(freed));
                    case HOST_ADDRESS -> " is in plain host memory, which this GPU cannot reach";
                    case HOST_DESCRIPTOR ->
                        " was passed with a descriptor in plain host memory, which this GPU cannot reach";
                    case TOO_SHORT ->
                        " is too short"
                                + (array == null || array.data().bytes() == null
                                        ? ""
                                        : ": it has "
                                                + Words.bytes(array.data().bytes()
                                                        - array.data().offset()) + ", and the bounds "
                                                + bounds(array.bounds()) + " need " + Words.bytes(array.needed()));
                    case STALE_TWIN -> " has a stale descriptor on the device";
                };
        return name + flaw + (argument != null && argument.name().equalsIgnoreCase(suspect.name()) ? "" : "; " + as)
                + ".";
    }

    public static String firstNaN(FirstNaN first) {
        SeenLaunch launch = first.launch();
        String object = first.argument().content() instanceof SeenArgument.Reference array
                ? array.data().object()
                : null;
        return "Launch %s of %s%s was the first %s: %s in `%s`%s.%s"
                .formatted(
                        Words.number(first.number()),
                        launch.name(),
                        launch.location() == null ? "" : " at " + Words.place(launch.location()),
                        first.foundNaNs() ? "seen to add NaNs" : "to make a NaN",
                        Words.number(first.nans()),
                        first.argument().name(),
                        object == null
                                        || object.equalsIgnoreCase(
                                                first.argument().name())
                                ? ""
                                : ", which is `" + object + "`",
                        first.tainted().isEmpty()
                                ? (first.foundNaNs() ? " That array held some before." : "")
                                : " It was given NaNs in " + Words.listed(first.tainted(), 3) + ".");
    }

    private static String real(SeenArgument.Real real) {
        return (real.single() ? Float.toString((float) real.value()) : Double.toString(real.value())).replace("E", "e");
    }

    /** A word's type is not known, so it is shown as its bits. */
    private static String opaque(RawBytes bytes) {
        return Set.of(1, 2, 4, 8).contains(bytes.size())
                ? "0x" + HexFormat.of().toHexDigits(new Field("", 0, bytes.size()).read(bytes.copy()), 2 * bytes.size())
                : Words.cut(bytes.toString(), 48) + " (" + Words.bytes((long) bytes.size()) + ")";
    }

    private static String bound(@Nullable Long bound) {
        return bound == null ? "?" : bound.toString();
    }
}
