package cufscope.model.threads;

import cufscope.model.facts.Examination;
import cufscope.model.facts.Geometry;
import cufscope.model.facts.Location;
import cufscope.model.facts.WarpPattern;
import cufscope.model.link.Arrival;
import cufscope.model.link.Prospect;
import cufscope.model.link.Visit;
import cufscope.model.syntax.Expr;
import cufscope.model.values.Formula;
import cufscope.model.values.Name;
import cufscope.model.values.Operator;
import cufscope.model.values.Range;
import cufscope.model.values.Valuation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One launch as formulas, from which trials are made. */
final class Situation {
    private static final List<Long> BLOCK_EXTENTS = List.of(256L, 32L, 16L, 8L);
    private static final long LOOP_THREADS = 128;

    /** Whether a run comes to the launch with a trial's values. */
    enum Prospects {
        NEVER,
        /** Something that is not followed may stop it, such as a test of the sizes. */
        DOUBTFUL,
        POSSIBLE,
        CERTAIN
    }

    final KernelCode code;

    /** Whatever else it comes to tell must be noted there too. */
    final Transcript transcript;

    private final Arrival arrival;

    private final Prospect prospect;
    private final Valuation anyValues;
    private final List<Formula> inputs;
    private final List<Formula> grid;
    private final List<Formula> block;
    private final Map<Name, LaunchValue.Role> roles = new LinkedHashMap<>();
    private final Set<Formula> seen = new HashSet<>();
    private final Set<Formula> turns = new HashSet<>();
    private final long blockExtent;
    private boolean allLearnt = true;

    /** @param inputs of the translation, at the arrival */
    Situation(Prospect prospect, Arrival arrival, Translation translation, List<Formula> inputs) {
        this.prospect = prospect;
        this.arrival = arrival;
        this.code = translation.code();
        this.inputs = inputs;
        anyValues = prospect.supposing(
                (symbol, _) -> isNumberWithName(symbol) || symbol.source() instanceof Formula.Symbol.Source.Turn
                        ? Long.valueOf(Guesses.SMALL.size())
                        : null);
        Visit.Launched launch = arrival.launch();
        List<Formula> unknown = Collections.nCopies(Geometry.AXES.size(), Formula.UNKNOWN);
        grid = launch == null ? unknown : launch.grid().values();
        block = launch == null ? unknown : launch.block().values();
        for (LaunchValue.Role role : Arrays.asList(LaunchValue.Role.values()).reversed()) {
            if (!code.isLoop()) {
                (role == LaunchValue.Role.BLOCK ? block : role == LaunchValue.Role.GRID ? grid : List.<Formula>of())
                        .forEach(extent -> gather(extent, role));
            }
            for (int i = 0; i < inputs.size(); i++) {
                if (translation.roles().get(i) == role) {
                    gather(inputs.get(i), role);
                }
            }
        }
        blockExtent = BLOCK_EXTENTS.stream()
                .filter(extent -> !roles.containsValue(LaunchValue.Role.BLOCK) || givesBlock(extent))
                .findFirst()
                .orElse(BLOCK_EXTENTS.getLast());
        transcript = new Transcript(new Transcript.Facts(
                place(),
                List.copyOf(roles.keySet()),
                roles.keySet().stream().map(Name::spelling).toList(),
                List.copyOf(roles.values()),
                hasTurns(),
                allLearnt,
                isBlockSupposed(),
                lacksBlock(),
                isSerial()));
    }

    /** Of the launch; null for a kernel that nothing launches. */
    @Nullable
    Location place() {
        Visit visit = arrival.visit();
        return visit == null ? null : visit.location();
    }

    private boolean givesBlock(long extent) {
        List<Long> shape = numbers(block, valuation(Guesses.ROUND, extent, new TreeMap<>()));
        return shape != null && Trial.isBlock(shape);
    }

    /** Finds the open symbols that a formula rests on. */
    private void gather(Formula formula, LaunchValue.Role role) {
        if (!formula.hasSymbols() || prospect.range(formula).value() != null || !seen.add(formula)) {
            return;
        }
        formula.operands().forEach(operand -> gather(operand, role));
        if (formula instanceof Formula.Symbol symbol) {
            gather(
                    symbol.inner(),
                    symbol.source() instanceof Formula.Symbol.Source.Turn ? LaunchValue.Role.SIZE : role);
            if (symbol.source() instanceof Formula.Symbol.Source.Turn) {
                turns.add(symbol);
            } else if (isOpen(symbol)) {
                roles.putIfAbsent(symbol.name(), role);
                allLearnt &= symbol.source() instanceof Formula.Symbol.Source.Learnt;
            }
        }
    }

    /** A symbol whose definition follows from others needs no value of its own. */
    private boolean isOpen(Formula.Symbol symbol) {
        return isNumberWithName(symbol)
                && (!(symbol.source() instanceof Formula.Symbol.Source.Defined(var definition))
                        || anyValues.of(definition).value() == null);
    }

    private static boolean isNumberWithName(Formula.Symbol symbol) {
        return !symbol.name().text().isEmpty() && symbol.name().kind() != Name.Kind.LOGICAL;
    }

    Set<Name> openNames() {
        return roles.keySet();
    }

    LaunchValue.Role role(Name open) {
        return Objects.requireNonNull(roles.get(open));
    }

    boolean hasTurns() {
        return !turns.isEmpty();
    }

    /** Whether every open name is read from outside, and so may be anything. */
    boolean isAllLearnt() {
        return allLearnt;
    }

    boolean isBlockSupposed() {
        return block.stream().anyMatch(extent -> prospect.range(extent).value() == null);
    }

    /** Two launches with the same one are examined alike. */
    List<?> fingerprint() {
        boolean open = !roles.isEmpty() || hasTurns();
        return Arrays.asList(
                trial(Guesses.ROUND, lacksBlock() ? List.of(1L, 1L, 1L) : null),
                open ? trial(Guesses.ODD, null) : null,
                hasTurns() ? trial(Guesses.LATE, null) : null);
    }

    /** Whether even suppositions give no block. */
    boolean lacksBlock() {
        return !code.isLoop() && numbers(block, valuation(Guesses.ROUND, blockExtent, new TreeMap<>())) == null;
    }

    private Valuation valuation(Guesses guesses, long extent, Map<String, Long> tried) {
        return prospect.supposing((symbol, possible) -> {
            if (turns.contains(symbol)) {
                return Math.min(guesses.turn(), possible.high() == Long.MAX_VALUE ? 1 : possible.high());
            }
            LaunchValue.Role role = roles.get(symbol.name());
            if (role == null) {
                return null;
            }
            long value = Math.clamp(
                    guesses.valueOf(symbol.name(), role, extent),
                    possible.low(),
                    Math.max(possible.low(), possible.high()));
            tried.putIfAbsent(symbol.name().spelling(), value);
            return value;
        });
    }

    private static @Nullable List<Long> numbers(List<Formula> formulas, Valuation valuation) {
        List<Long> numbers = formulas.stream()
                .map(formula -> valuation.of(formula).value())
                .takeWhile(Objects::nonNull)
                .toList();
        return numbers.size() == formulas.size() ? numbers : null;
    }

    /**
     * Null if no GPU would run such a launch.
     *
     * @param shape in place of the launch's block
     */
    @Nullable
    Trial trial(Guesses guesses, @Nullable List<Long> shape) {
        Trial trial = made(guesses, shape);
        transcript.note(guesses, shape, trial);
        return trial;
    }

    private @Nullable Trial made(Guesses guesses, @Nullable List<Long> shape) {
        Map<String, Long> tried = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        Valuation valuation = valuation(guesses, blockExtent, tried);
        List<Long> values = new ArrayList<>();
        Set<Integer> guessed = new HashSet<>();
        for (Formula input : inputs) {
            Long value = valuation.of(input).value();
            if (value != null && !input.hasTurns() && prospect.range(input).value() == null) {
                guessed.add(values.size());
            }
            values.add(value != null && Lanes.isKnown(value) ? value : Lanes.token(Formula.mix(2, values.size())));
        }
        List<Long> threads = shape != null ? shape : code.isLoop() ? loopBlock() : numbers(block, valuation);
        List<Long> blocks = code.isLoop() ? List.of() : shape != null ? null : numbers(grid, valuation);
        if (threads == null
                || !Trial.isBlock(threads)
                || (blocks != null && blocks.stream().anyMatch(extent -> extent < 1 || extent > Integer.MAX_VALUE))) {
            return null;
        }
        Visit.Launched launch = arrival.launch();
        Visit.Quantity dynamic = launch == null ? null : launch.sharedBytes();
        return new Trial(
                blocks != null ? blocks : someGrid(guesses),
                threads,
                values,
                guessed,
                Map.of(),
                blocks != null,
                !code.isLoop(),
                dynamic != null
                        ? prospect.range(dynamic.value()).value()
                        : arrival.visit() == null ? null : Long.valueOf(0),
                tried.entrySet().stream()
                        .map(each -> new Examination.Supposition(each.getKey(), each.getValue()))
                        .toList());
    }

    /** Every launch has a first block, so a fault there needs no grid. */
    private List<Long> someGrid(Guesses guesses) {
        return IntStream.range(0, Geometry.AXES.size())
                .mapToObj(
                        axis -> code.uses(KernelCode.BLOCK_IDX, axis) && guesses.size() >= Guesses.ODD.size() ? 2L : 1L)
                .toList();
    }

    /** Where the compiler chooses, it gives a warp to adjacent passes of the innermost loop. */
    private List<Long> loopBlock() {
        List<Long> chosen = new ArrayList<>();
        for (int axis = 0; axis < block.size(); axis++) {
            Long given = prospect.range(block.get(axis)).value();
            long usual = axis > 0 ? 1 : code.ranges().size() == 1 ? LOOP_THREADS : WarpPattern.LANES;
            chosen.add(axis >= code.ranges().size() ? 1 : given == null ? usual : given);
        }
        return chosen;
    }

    /** Whether a kernel loop's directive gives all passes of one of its loops to one thread. */
    boolean isSerial() {
        return code.isLoop()
                && IntStream.range(0, code.ranges().size()).anyMatch(axis -> isWritten(0, axis) && isWritten(1, axis));
    }

    private boolean isWritten(int chevron, int axis) {
        Visit.Launched launch = Objects.requireNonNull(arrival.launch());
        Expr operand = Expr.argument(launch.effect().chevrons(), chevron, "");
        return operand != null
                && !(operand instanceof Expr.Star)
                && prospect.range((chevron == 0 ? grid : block).get(axis)).is(1);
    }

    Prospects prospects(Guesses guesses) {
        Valuation valuation = valuation(guesses, blockExtent, new TreeMap<>());
        Prospects worst = arrival.conditions().stream()
                .map(condition -> {
                    Range range = valuation.of(condition);
                    return range.is(0)
                            ? Prospects.NEVER
                            : range.low() > 0 ? Prospects.CERTAIN : endings(condition, valuation, new HashSet<>());
                })
                .min(Comparator.naturalOrder())
                .orElse(Prospects.CERTAIN);
        transcript.note(guesses, worst);
        return worst;
    }

    /** Looks for a STOP that the values bring about. */
    private Prospects endings(Formula formula, Valuation valuation, Set<Formula> visited) {
        if (!visited.add(formula)) {
            return Prospects.POSSIBLE;
        } else if (formula.is(Operator.UNLESS)) {
            Formula ending = formula.operands().getFirst();
            return valuation.of(ending).low() > 0
                    ? Prospects.NEVER
                    : ending instanceof Formula.Opaque ? Prospects.DOUBTFUL : Prospects.POSSIBLE;
        }
        return (formula instanceof Formula.Symbol symbol ? List.of(symbol.inner()) : formula.operands())
                .stream()
                        .map(operand -> endings(operand, valuation, visited))
                        .min(Comparator.naturalOrder())
                        .orElse(Prospects.POSSIBLE);
    }
}
