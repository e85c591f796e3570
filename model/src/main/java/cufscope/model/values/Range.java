package cufscope.model.values;

import cufscope.model.facts.Figure;
import java.util.List;
import java.util.function.LongBinaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The values that a formula may have. The least and the greatest long stand for no bound.
 *
 * @param doubt why it is more than one value
 * @param names the variables that the doubt is about
 */
public record Range(long low, long high, Figure.@Nullable Doubt doubt, List<String> names) {
    private static final int MAX_NAMES = 8;

    /** Of two doubts the later is told, since assuming values would not remove it. */
    private static final List<Figure.Doubt> GRAVITY = List.of(
            Figure.Doubt.CONDITIONAL,
            Figure.Doubt.UNASSUMED,
            Figure.Doubt.NOT_FOLLOWED,
            Figure.Doubt.VARIES,
            Figure.Doubt.NOT_CALLED,
            Figure.Doubt.TOO_COMPLEX,
            Figure.Doubt.RECURSION,
            Figure.Doubt.OVERFLOW);

    public static Range of(long value) {
        return new Range(value, value, null, List.of());
    }

    public static Range any(Figure.Doubt doubt, List<String> names) {
        return new Range(Long.MIN_VALUE, Long.MAX_VALUE, doubt, names);
    }

    public @Nullable Long value() {
        return doubt == null ? low : null;
    }

    public boolean is(long value) {
        return doubt == null && low == value;
    }

    /** Whether assumptions, or the way a condition goes, are all that it lacks. */
    public boolean isSizable() {
        return doubt == null || doubt == Figure.Doubt.UNASSUMED || high != Long.MAX_VALUE;
    }

    public Figure figure(@Nullable String formula) {
        return new Figure(
                value(),
                high == Long.MAX_VALUE ? null : high,
                formula == null && doubt == null ? Long.toString(low) : formula,
                doubt,
                names);
    }

    /** Other bounds, for the same reasons. */
    Range to(long least, long greatest) {
        return least == greatest && least != Long.MIN_VALUE && least != Long.MAX_VALUE && doubt != Figure.Doubt.OVERFLOW
                ? of(least)
                : new Range(least, greatest, doubt == null ? Figure.Doubt.OVERFLOW : doubt, names);
    }

    /** The same bounds, with the graver of the two doubts. */
    Range doubting(Range other) {
        if (other.doubt == null || (doubt == other.doubt && (other.names.isEmpty() || names.size() == MAX_NAMES))) {
            return this;
        }
        int order = doubt == null ? -1 : GRAVITY.indexOf(doubt) - GRAVITY.indexOf(other.doubt);
        List<String> about = order < 0
                ? other.names
                : order > 0 || names.containsAll(other.names)
                        ? names
                        : Stream.concat(names.stream(), other.names.stream())
                                .distinct()
                                .sorted(String.CASE_INSENSITIVE_ORDER)
                                .limit(MAX_NAMES)
                                .toList();
        return new Range(low, high, order < 0 ? other.doubt : doubt, about);
    }

    /** One of the two; if they are different numbers, for the given reason. */
    public Range or(Range other, Figure.Doubt reason) {
        Range both = doubting(other);
        long least = Math.min(low, other.low);
        long greatest = Math.max(high, other.high);
        return (both.doubt == null ? any(reason, List.of()) : both).to(least, greatest);
    }

    public Range plus(Range other) {
        return doubting(other)
                .to(
                        low == Long.MIN_VALUE || other.low == Long.MIN_VALUE ? Long.MIN_VALUE : add(low, other.low),
                        high == Long.MAX_VALUE || other.high == Long.MAX_VALUE
                                ? Long.MAX_VALUE
                                : add(high, other.high));
    }

    public Range times(Range other) {
        return is(0) || other.is(0) ? of(0) : corners(other, Range::multiply);
    }

    public Range max(Range other) {
        return doubting(other).to(Math.max(low, other.low), Math.max(high, other.high));
    }

    Range min(Range other) {
        return doubting(other).to(Math.min(low, other.low), Math.min(high, other.high));
    }

    /** For an operation that is monotonic in each operand. */
    Range corners(Range other, LongBinaryOperator operation) {
        long a = operation.applyAsLong(low, other.low);
        long b = operation.applyAsLong(low, other.high);
        long c = operation.applyAsLong(high, other.low);
        long d = operation.applyAsLong(high, other.high);
        return doubting(other).to(Math.min(Math.min(a, b), Math.min(c, d)), Math.max(Math.max(a, b), Math.max(c, d)));
    }

    static boolean isInfinite(long bound) {
        return bound == Long.MIN_VALUE || bound == Long.MAX_VALUE;
    }

    private static long add(long a, long b) {
        long sum = a + b;
        return ((a ^ sum) & (b ^ sum)) < 0 ? (a < 0 ? Long.MIN_VALUE : Long.MAX_VALUE) : sum;
    }

    private static long multiply(long a, long b) {
        if (a == 0 || b == 0) {
            return 0;
        }
        boolean beyond = isInfinite(a) || isInfinite(b) || Math.multiplyHigh(a, b) != (a * b) >> 63;
        return beyond ? ((a < 0) == (b < 0) ? Long.MAX_VALUE : Long.MIN_VALUE) : a * b;
    }
}
