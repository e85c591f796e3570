package cufscope.model.threads;

/** Fortran's operations on integers and truth values, for the elements of {@link Lanes}. */
enum LaneOperator {
    ADD,
    SUBTRACT,
    /** In 32 bits. A product that overflows is not known. */
    MULTIPLY,
    MULTIPLY_WIDE,
    DIVIDE,
    POWER,
    MOD,
    MODULO,
    MIN,
    MAX,
    BIT_AND,
    BIT_OR,
    BIT_XOR,
    /** To the left, or by a negative count to the right. */
    SHIFT,
    /** The tests come last. */
    EQUAL,
    UNEQUAL,
    LESS,
    AT_MOST,
    AND,
    OR;

    private final int digest = name().hashCode();

    boolean isTest() {
        return compareTo(EQUAL) >= 0;
    }

    boolean isOrder() {
        return this == LESS || this == AT_MOST;
    }

    long apply(long a, long b) {
        if (Lanes.isKnown(a) && Lanes.isKnown(b)) {
            long result = fold(a, b);
            return Lanes.isKnown(result) ? result : Lanes.VAGUE;
        } else if (this == AND && (a == 0 || b == 0)) {
            return 0;
        } else if (this == AND && (a == 1 || b == 1)) {
            return a == 1 ? b : a;
        }
        return this == OR && (a == 1 || b == 1) ? 1 : Lanes.mixed(Lanes.mixed(a, digest), b);
    }

    private long fold(long a, long b) {
        return switch (this) {
            case ADD -> a + b;
            case SUBTRACT -> a - b;
            case MULTIPLY -> narrow(product(a, b));
            case MULTIPLY_WIDE -> product(a, b);
            case DIVIDE -> b == 0 ? Lanes.VAGUE : a / b;
            case POWER ->
                b < 0 || Math.abs(Math.pow((double) a, (double) b)) > Integer.MAX_VALUE
                        ? Lanes.VAGUE
                        : Math.round(Math.pow((double) a, (double) b));
            case MOD -> b == 0 ? Lanes.VAGUE : a % b;
            case MODULO -> b == 0 ? Lanes.VAGUE : Math.floorMod(a, b);
            case MIN -> Math.min(a, b);
            case MAX -> Math.max(a, b);
            case BIT_AND, AND -> a & b;
            case BIT_OR, OR -> a | b;
            case BIT_XOR -> a ^ b;
            // What is shifted into a negative number depends on its kind.
            case SHIFT ->
                a < 0 || Math.abs(b) >= Integer.SIZE ? Lanes.VAGUE : b < 0 ? a >> -b : narrow(product(a, 1L << b));
            case EQUAL -> a == b ? 1 : 0;
            case UNEQUAL -> a != b ? 1 : 0;
            case LESS -> a < b ? 1 : 0;
            case AT_MOST -> a <= b ? 1 : 0;
        };
    }

    private static long product(long a, long b) {
        return Math.multiplyHigh(a, b) == (a * b) >> 63 ? a * b : Lanes.VAGUE;
    }

    private static long narrow(long value) {
        return value == (int) value ? value : Lanes.VAGUE;
    }
}
