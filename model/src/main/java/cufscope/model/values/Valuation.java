package cufscope.model.values;

import cufscope.model.facts.Figure;
import cufscope.model.values.Formula.Symbol;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The ranges of formulas under one set of assumptions. */
public final class Valuation {
    /** The passes of loops that one figure may count through, to tell how often a test on an index holds. */
    private static final int MAX_TURNS = 20_000;

    private static final int MAX_COUNTED = 2_000;

    private static final Range TOSS = new Range(0, 1, Figure.Doubt.CONDITIONAL, List.of());

    /** Tries values for the symbols that have none. */
    public interface Supposer {
        /** Null leaves it open. */
        @Nullable
        Long valueOf(Symbol symbol, Range possible);
    }

    private final Map<Name, Long> assumed;
    private final @Nullable Valuation unassumed;
    private final @Nullable Supposer supposer;
    private final long assumedNames;
    private final Map<Formula, Range> known = new HashMap<>();
    private final Map<Formula, Long> turns = new HashMap<>();
    private Map<Formula, Range> inThisTurn = known;
    private long bound;
    private int turnsLeft;

    /** With no assumptions. */
    public Valuation() {
        this(Map.of(), null, null);
    }

    private Valuation(Map<Name, Long> assumed, @Nullable Valuation unassumed, @Nullable Supposer supposer) {
        this.supposer = supposer;
        this.assumed = assumed;
        this.unassumed = unassumed;
        this.assumedNames = assumed.keySet().stream().mapToLong(Name::bit).reduce(0, (a, b) -> a | b);
    }

    /** It works out again only what has one of these names in it. */
    public Valuation assuming(Map<Name, Long> values) {
        return new Valuation(Map.copyOf(values), this, null);
    }

    public Valuation supposing(Supposer values) {
        return new Valuation(assumed, null, values);
    }

    /** Whether the assumptions may bear on a formula. */
    public boolean affects(Formula formula) {
        return (formula.names & assumedNames) != 0;
    }

    public Range of(Formula formula) {
        turnsLeft = MAX_TURNS;
        return range(formula);
    }

    private Range range(Formula formula) {
        if (formula instanceof Formula.Constant constant) {
            return Range.of(constant.value);
        }
        if (unassumed != null && !affects(formula) && (formula.turns & bound) == 0) {
            return unassumed.of(formula);
        }
        Map<Formula, Range> memory = (formula.turns & bound) != 0 ? inThisTurn : known;
        Range range = memory.get(formula);
        if (range == null) {
            range = compute(formula);
            range = formula.isTruth() && range.doubt() != null
                    ? range.to(Math.clamp(range.low(), 0, 1), Math.clamp(range.high(), 0, 1))
                    : range;
            memory.put(formula, range);
        }
        return range;
    }

    private Range compute(Formula formula) {
        List<Formula> operands = formula.operands();
        return switch (formula) {
            case Formula.Sum sum -> {
                Range total = Range.of(sum.offset);
                for (int i = 0; i < operands.size(); i++) {
                    total = total.plus(range(operands.get(i)).times(Range.of(sum.coefficients[i])));
                }
                yield total;
            }
            case Formula.Product _ -> {
                Range product = Range.of(1);
                for (int i = 0; i < operands.size() && !product.is(0); i++) {
                    product = product.times(range(operands.get(i)));
                }
                yield product;
            }
            case Formula.Operation operation -> operation(operation.operator, operands);
            case Symbol symbol -> symbol(symbol);
            case Formula.Opaque opaque -> Range.any(opaque.doubt, List.of());
            default -> Range.any(Figure.Doubt.NOT_FOLLOWED, List.of());
        };
    }

    private Range symbol(Symbol symbol) {
        List<String> name = symbol.name().text().isEmpty()
                ? List.of()
                : List.of(symbol.name().spelling());
        Range range =
                switch (symbol.source()) {
                    case Symbol.Source.Learnt _ -> Range.any(Figure.Doubt.UNASSUMED, name);
                    case Symbol.Source.Defined(var definition) -> {
                        Range defined = range(definition);
                        boolean asked = symbol.isAssumable()
                                && definition.isOpen()
                                && defined.doubt() != null
                                && defined.doubt() != Figure.Doubt.OVERFLOW;
                        yield asked
                                ? new Range(defined.low(), defined.high(), Figure.Doubt.UNASSUMED, name)
                                : defined.doubt() != null && defined.names().isEmpty()
                                        ? new Range(defined.low(), defined.high(), defined.doubt(), name)
                                        : defined;
                    }
                    case Symbol.Source.Changing(var doubt) -> Range.any(doubt, name);
                    case Symbol.Source.Turn(var trips) ->
                        turns.containsKey(symbol)
                                ? Range.of(turns.get(symbol))
                                : Range.any(Figure.Doubt.VARIES, name)
                                        .to(
                                                0,
                                                Math.max(
                                                        0,
                                                        range(trips)
                                                                .plus(Range.of(-1))
                                                                .high()));
                    case Symbol.Source.Chance _ -> TOSS;
                    case Symbol.Source.Written _ -> Range.any(Figure.Doubt.NOT_FOLLOWED, name);
                };
        Long value = range.doubt() != null && range.doubt() != Figure.Doubt.OVERFLOW && symbol.isAssumable()
                ? assumed.get(symbol.name())
                : null;
        if (value == null && supposer != null && range.doubt() != null && range.doubt() != Figure.Doubt.OVERFLOW) {
            value = supposer.valueOf(symbol, range);
        }
        return value == null ? range : Range.of(value);
    }

    private Range operation(Operator operator, List<Formula> operands) {
        if (operator == Operator.OVER) {
            return over(operands.getFirst(), operands.getLast());
        }
        Range last = range(operands.getLast());
        if (operator == Operator.MERGE && last.doubt() == null) {
            return range(operands.get(last.is(0) ? 1 : 0));
        }
        Range first = range(operands.getFirst());
        return switch (operator) {
            case MERGE -> {
                Range either = first.or(range(operands.get(1)), Figure.Doubt.CONDITIONAL);
                yield either.doubt() == null ? either : either.doubting(test(last, false, false));
            }
            case POSITIVE -> test(first, first.low() > 0, first.high() <= 0);
            case NIL, NOT -> test(first, first.is(0), first.low() > 0 || first.high() < 0);
            case UNLESS -> first.is(0) ? Range.of(1) : test(first.doubt() == null ? TOSS : first, false, false);
            case EXTENT -> first.max(Range.of(0));
            case WITHIN -> within(first, last.low());
            case MIN -> first.min(last);
            case MAX -> first.max(last);
            case AGREE, KEPT, CONFORM, OVER -> Range.any(Figure.Doubt.NOT_FOLLOWED, List.of());
            default -> arithmetic(operator, first, last);
        };
    }

    /** A count under a test is in doubt for the test's sake, unless an assumption would settle it. */
    private static Range test(Range subject, boolean holds, boolean fails) {
        if (subject.doubt() != Figure.Doubt.OVERFLOW && (holds || fails)) {
            return Range.of(holds ? 1 : 0);
        }
        return subject.doubt() == Figure.Doubt.UNASSUMED ? subject.to(0, 1) : TOSS;
    }

    private static Range within(Range value, long bits) {
        if (Operator.fits(value.low(), bits) && Operator.fits(value.high(), bits)) {
            return value;
        }
        boolean beyond = (value.low() > 0 && !Operator.fits(value.low(), bits))
                || (value.high() < 0 && !Operator.fits(value.high(), bits));
        if (beyond) {
            // Reals lose digits past their 24 bits; that is no overflow.
            return Range.any(bits % Byte.SIZE == 0 ? Figure.Doubt.OVERFLOW : Figure.Doubt.NOT_FOLLOWED, List.of());
        }
        return value.to(Long.MIN_VALUE, Long.MAX_VALUE);
    }

    private static Range arithmetic(Operator operator, Range a, Range b) {
        Range both = a.doubting(b);
        if (both.doubt() == null) {
            try {
                return Range.of(operator.fold(a.low(), b.low()));
            } catch (ArithmeticException failure) {
                return Range.any(b.is(0) || a.is(0) ? Figure.Doubt.NOT_FOLLOWED : Figure.Doubt.OVERFLOW, List.of());
            }
        } else if (b.low() <= 0) {
            return both.to(Long.MIN_VALUE, Long.MAX_VALUE);
        }
        long below = b.plus(Range.of(-1)).high();
        return switch (operator) {
            case DIVIDE, CEILING_DIVIDE, FLOOR_DIVIDE ->
                a.corners(b, (x, y) -> Range.isInfinite(x) ? x : operator.fold(x, y));
            case MOD -> both.to(a.low() >= 0 ? 0 : below == Long.MAX_VALUE ? Long.MIN_VALUE : -below, below);
            case MODULO -> both.to(0, below);
            default -> both.to(Long.MIN_VALUE, Long.MAX_VALUE);
        };
    }

    private Range over(Formula each, Formula turn) {
        Range trips = range(turn instanceof Symbol symbol ? symbol.inner() : turn);
        Range rough = range(each).times(trips);
        Long count = trips.value();
        if (rough.doubt() == null || each.weight() > MAX_COUNTED || count == null || count > turnsLeft) {
            return rough;
        }
        Map<Formula, Range> outer = inThisTurn;
        long boundOutside = bound;
        bound |= 1L << turn.digest;
        Range total = Range.of(0);
        for (long pass = 0; pass < count && total.doubt() == null; pass++) {
            turnsLeft--;
            turns.put(turn, pass);
            inThisTurn = new HashMap<>();
            total = total.plus(range(each));
        }
        turns.remove(turn);
        inThisTurn = outer;
        bound = boundOutside;
        return total.doubt() == null ? total : rough;
    }
}
