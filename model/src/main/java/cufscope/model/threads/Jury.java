package cufscope.model.threads;

import cufscope.model.facts.Space;
import cufscope.model.facts.WarpPattern;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Decides which of a launch's incidents are faults. Where the program leaves something open, an incident must come
 * about whatever is tried for it, since the real values may be related in ways that are not seen.
 */
final class Jury {

    private static final int MAX_SHAPES = 3;

    /** Blocks to try where none is known, by the axes that the kernel uses. Each has several warps. */
    private static final List<List<List<Long>>> SHAPES = List.of(
            List.of(shape(256, 1, 1), shape(128, 1, 1), shape(64, 1, 1)),
            List.of(shape(32, 8, 1), shape(16, 16, 1), shape(32, 4, 1), shape(8, 8, 1)),
            List.of(shape(32, 4, 2), shape(8, 8, 4), shape(4, 4, 4)));

    /**
     * An incident, and the survey that showed it.
     *
     * @param immaterial the supposed names that do not bear on it
     */
    record Verdict(Incident incident, GridSurvey survey, Set<String> immaterial) {
        Testimony testimony() {
            return new Testimony(survey, immaterial);
        }
    }

    /** The first is the one to show. It is empty if no launch could be made. */
    final List<GridSurvey> surveys = new ArrayList<>();

    private final Situation situation;
    private final List<Guesses> guesses = new ArrayList<>();
    private final CrossExamination crossExamination;
    private final boolean blockMadeUp;
    private boolean someBlockFits = true;

    /** @param pictured whether the costs are wanted where nothing is wrong with them */
    Jury(Situation situation, boolean pictured) {
        this.situation = situation;
        blockMadeUp = situation.lacksBlock();
        boolean open = !situation.openNames().isEmpty() || situation.hasTurns();
        if (blockMadeUp) {
            tryShapes();
        } else {
            add(Guesses.ROUND, null);
        }
        if (open && surveys.isEmpty()) {
            add(Guesses.FEW, null);
        }
        crossExamination = new CrossExamination(situation, madeUpShape());
        if (!pictured && isAcquittedAtOnce()) {
            return;
        }
        if (open) {
            add(Guesses.ODD, madeUpShape());
        }
        if (situation.hasTurns() || (open && !blockMadeUp && !situation.code.isLoop() && situation.isBlockSupposed())) {
            add(Guesses.LATE, madeUpShape());
        }
    }

    /** A finding needs every survey's vote, unless odd sizes may decide alone. */
    private boolean isAcquittedAtOnce() {
        if (situation.openNames().isEmpty()
                || mayHaveAnySizes()
                || surveys.size() != 1
                || !guesses.getFirst().equals(Guesses.ROUND)) {
            return false;
        }
        GridSurvey first = surveys.getFirst();
        return first.incidents.isEmpty()
                && IntStream.range(0, first.tallies.size()).allMatch(site -> new PatternAdvice(first).on(site) == null)
                && situation.prospects(Guesses.ROUND) != Situation.Prospects.NEVER;
    }

    /** A kernel loop fits its grid to its sizes, so round ones hide nothing there. */
    private boolean mayHaveAnySizes() {
        return situation.isAllLearnt()
                && !situation.code.isLoop()
                && !situation.hasTurns()
                && !situation.isBlockSupposed();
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
                        && mayHaveAnySizes();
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
                if (!verdicts.containsKey(incident.subject())
                        && isAdmitted(incident)
                        && (eachCounts
                                || (voters.stream().allMatch(other -> other.incidents.containsKey(key))
                                        && persists(incident)))) {
                    verdicts.put(
                            incident.subject(),
                            new Verdict(
                                    incident,
                                    survey,
                                    isExact() ? Set.of() : crossExamination.immaterialTo(base(incident), key)));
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

    /** A fault in shared memory takes a full block to show. */
    private Guesses base(Incident incident) {
        return switch (incident) {
            case Incident.Overrun overrun when isShared(overrun.party()) -> Guesses.BUSY;
            case Incident.Clash clash when isShared(clash.later()) -> Guesses.ROUND;
            default -> Guesses.SMALL;
        };
    }

    private boolean isShared(Incident.Party party) {
        return situation.code.siteOf(party).access().space() == Space.SHARED;
    }

    private boolean persists(Incident incident) {
        return persists(base(incident), other -> other.incidents.containsKey(incident.key()))
                && (isExact()
                        || !(incident instanceof Incident.Overrun overrun)
                        || crossExamination.straysAtLeastSizes(base(incident), overrun));
    }

    /** Whether something holds whatever the open names are. */
    boolean persists(Guesses base, Predicate<GridSurvey> holds) {
        return isExact() || crossExamination.upholds(base, holds);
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
