package cufscope.model.threads;

import cufscope.model.facts.Space;
import cufscope.model.facts.WarpPattern;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Decides which of a launch's incidents are faults. Where the program leaves something open, an incident must come
 * about whatever is tried for it, since the real values may be related in ways that are not seen.
 */
final class Jury {
    /** With more open names than this, no incident is pursued. */
    private static final int MAX_NAMES = 12;

    private static final int MAX_SHAPES = 3;

    /** Blocks to try where none is known, by the axes that the kernel uses. Each has several warps. */
    private static final List<List<List<Long>>> SHAPES = List.of(
            List.of(shape(256, 1, 1), shape(128, 1, 1), shape(64, 1, 1)),
            List.of(shape(32, 8, 1), shape(16, 16, 1), shape(32, 4, 1), shape(8, 8, 1)),
            List.of(shape(32, 4, 2), shape(8, 8, 4), shape(4, 4, 4)));

    /** An incident, and the survey that showed it. */
    record Verdict(Incident incident, GridSurvey survey) {}

    /** The first is the one to show. It is empty if no launch could be made. */
    final List<GridSurvey> surveys = new ArrayList<>();

    private final Situation situation;
    private final List<Guesses> guesses = new ArrayList<>();
    private final Map<Guesses, Optional<GridSurvey>> further = new HashMap<>();
    private final boolean blockMadeUp;
    private boolean someBlockFits = true;

    Jury(Situation situation) {
        this.situation = situation;
        blockMadeUp = situation.lacksBlock();
        boolean open = !situation.openNames().isEmpty() || situation.hasTurns();
        if (blockMadeUp) {
            tryShapes();
        } else {
            add(Guesses.ROUND, null);
        }
        if (open) {
            add(Guesses.ODD, madeUpShape());
        }
        if (situation.hasTurns() || (open && !blockMadeUp && !situation.code.isLoop() && situation.isBlockSupposed())) {
            add(Guesses.LATE, madeUpShape());
        }
    }

    private static List<Long> shape(long x, long y, long z) {
        return List.of(x, y, z);
    }

    private @Nullable List<Long> madeUpShape() {
        return blockMadeUp && !surveys.isEmpty() ? surveys.getFirst().trial.block() : null;
    }

    private void add(Guesses tried, @Nullable List<Long> shape) {
        Trial trial = situation.trial(tried, shape);
        if (trial != null) {
            surveys.add(GridSurvey.of(situation.code, trial));
            guesses.add(tried);
        }
    }

    /** Only a block with which the kernel stays in its arrays can be the one that was meant. */
    private void tryShapes() {
        KernelCode code = situation.code;
        int axes = code.uses(KernelCode.THREAD_IDX, 2) ? 3 : code.uses(KernelCode.THREAD_IDX, 1) ? 2 : 1;
        boolean parallel = axes > 1 || code.uses(KernelCode.THREAD_IDX, 0);
        for (List<Long> shape : parallel ? SHAPES.get(axes - 1) : List.<List<Long>>of()) {
            GridSurvey survey = GridSurvey.of(code, Objects.requireNonNull(situation.trial(Guesses.ROUND, shape)));
            if (!survey.overruns()) {
                surveys.add(survey);
                guesses.add(Guesses.ROUND);
            }
            if (surveys.size() == MAX_SHAPES || (axes == 1 && !survey.overruns() && survey.incidents.isEmpty())) {
                break;
            }
        }
        if (surveys.isEmpty()) {
            someBlockFits = false;
            add(Guesses.ROUND, shape(parallel ? WarpPattern.LANES : 1, 1, 1));
        }
    }

    /** Whether the launch's numbers are the program's own. */
    boolean isExact() {
        return !blockMadeUp
                && situation.openNames().isEmpty()
                && !surveys.isEmpty()
                && surveys.getFirst().trial.gridKnown();
    }

    /** The surveys whose values a run may have, less that of round sizes where the sizes may be anything. */
    List<GridSurvey> voters() {
        if (situation.openNames().isEmpty() && !situation.hasTurns()) {
            return surveys;
        }
        List<GridSurvey> voters = new ArrayList<>();
        for (int i = 0; i < surveys.size(); i++) {
            Situation.Prospects prospects = situation.prospects(guesses.get(i));
            if (prospects != Situation.Prospects.NEVER) {
                boolean free = guesses.get(i).equals(Guesses.ODD)
                        && prospects != Situation.Prospects.DOUBTFUL
                        && situation.isAllLearnt()
                        && !situation.hasTurns()
                        && !situation.isBlockSupposed();
                if (free) {
                    voters.clear();
                }
                voters.add(surveys.get(i));
            }
        }
        return voters;
    }

    List<Verdict> verdicts() {
        if (!someBlockFits || surveys.stream().allMatch(survey -> survey.incidents.isEmpty())) {
            return List.of();
        }
        List<GridSurvey> voters = voters();
        // Each pass of a host loop that surely runs is a launch of its own.
        boolean eachCounts = isExact()
                && guesses.stream().noneMatch(each -> {
                    Situation.Prospects prospects = situation.prospects(each);
                    return prospects != Situation.Prospects.CERTAIN && prospects != Situation.Prospects.NEVER;
                });
        Map<Incident.Key, Verdict> verdicts = new LinkedHashMap<>();
        for (GridSurvey survey : voters) {
            survey.incidents.forEach((key, incident) -> {
                if (isAdmitted(incident)
                        && (eachCounts
                                || (voters.stream().allMatch(other -> other.incidents.containsKey(key))
                                        && persists(
                                                isInShared(incident), other -> other.incidents.containsKey(key))))) {
                    verdicts.putIfAbsent(key, new Verdict(incident, survey));
                }
            });
        }
        return List.copyOf(verdicts.values());
    }

    private boolean isAdmitted(Incident incident) {
        return incident instanceof Incident.Overrun
                ? !blockMadeUp
                : !(incident instanceof Incident.Clash && situation.isSerial());
    }

    private boolean isInShared(Incident incident) {
        return incident instanceof Incident.Clash clash
                && situation.code.sites().get(clash.later().site()).access().space() == Space.SHARED;
    }

    /**
     * Whether something also holds with small sizes, and with each open name far from all the others.
     *
     * @param needsRoom whether it takes a full block to show
     */
    boolean persists(boolean needsRoom, Predicate<GridSurvey> holds) {
        if (isExact() || situation.openNames().size() > MAX_NAMES) {
            return isExact();
        }
        Guesses base = needsRoom ? Guesses.ROUND : Guesses.SMALL;
        return Stream.concat(
                        needsRoom ? Stream.empty() : Stream.of(base),
                        situation.openNames().stream().map(base::withOutlier))
                .filter(tried -> situation.prospects(tried) != Situation.Prospects.NEVER)
                .allMatch(tried -> further.computeIfAbsent(tried, this::survey)
                        .filter(holds)
                        .isPresent());
    }

    /** Small sizes may leave a single warp at work, so its threads are not taken to be in step. */
    private Optional<GridSurvey> survey(Guesses first) {
        for (Guesses tried = first; tried.size() <= 2 * Guesses.ROUND.size(); tried = tried.larger()) {
            Trial trial = situation.trial(tried, madeUpShape());
            if (trial != null) {
                return Optional.of(GridSurvey.of(situation.code, trial.outOfStep()));
            }
        }
        return Optional.empty();
    }

    /** The first survey's, with a doubt where another tells otherwise. */
    WarpPattern pattern(int site) {
        GridSurvey first = surveys.getFirst();
        WarpPattern shown = first.tallies.get(site).pattern();
        WarpPattern.Warp own = shown.warp();
        for (GridSurvey other : surveys.subList(1, surveys.size())) {
            WarpPattern.Warp warp = other.tallies.get(site).pattern().warp();
            if (warp != null && shown.doubt() == WarpPattern.Doubt.NOT_REACHED) {
                return new WarpPattern(warp, WarpPattern.Doubt.SUPPOSED);
            } else if (warp != null
                    && own != null
                    && warp.lanes().size() >= own.lanes().size()
                    && (own.cost() < warp.least()
                            || own.cost() > warp.most()
                            || (other.trial.block().equals(first.trial.block()) && isStretched(own, warp)))) {
                return new WarpPattern(own, WarpPattern.Doubt.SUPPOSED);
            }
        }
        return shown;
    }

    /** Where the distance between a warp's threads follows a supposed size, a small real one would cost less. */
    private boolean isStretched(WarpPattern.Warp one, WarpPattern.Warp other) {
        return !situation.openNames().isEmpty() && span(one) != span(other);
    }

    private static long span(WarpPattern.Warp warp) {
        return warp.lanes().getLast().address() - warp.lanes().getFirst().address();
    }
}
