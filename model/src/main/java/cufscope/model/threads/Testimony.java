package cufscope.model.threads;

import cufscope.model.facts.Hazard;
import cufscope.model.facts.Location;
import cufscope.model.facts.MemoryAccess;
import cufscope.model.facts.Message;
import cufscope.model.facts.Reason;
import cufscope.model.facts.Space;
import cufscope.model.facts.WarpPattern;
import cufscope.model.messages.Excerpt;
import cufscope.model.messages.Remark;
import cufscope.model.messages.ThreadFault;
import cufscope.model.messages.ThreadRemark;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Puts the incidents of a survey into facts: who did it, and what most likely caused it.
 *
 * @param immaterial the supposed names to leave unsaid
 */
record Testimony(GridSurvey survey, Set<String> immaterial) {
    /** A subscript that is further out is not that of a neighbour. */
    private static final int HALO = 8;

    private KernelCode code() {
        return survey.code;
    }

    private KernelCode.Site site(Incident.Party party) {
        return code().siteOf(party);
    }

    /** @param asWritten whether the launch is the program's own, and so may be to blame */
    Hazard hazard(Incident incident, boolean asWritten) {
        return switch (incident) {
            case Incident.Overrun overrun -> {
                MemoryAccess access = site(overrun.party()).access();
                yield new Hazard(
                        Hazard.Kind.OUT_OF_BOUNDS,
                        access.location(),
                        supposing(new ThreadFault.OutOfBounds(
                                act(overrun.party()),
                                overrun.dimension(),
                                overrun.bounds(),
                                overrun.position(),
                                cause(overrun, asWritten))),
                        witness(overrun.party()),
                        null);
            }
            case Incident.Divergence(var barrier, var arriving, var absent) ->
                new Hazard(
                        Hazard.Kind.DIVERGENT_BARRIER,
                        barrier.location(),
                        supposing(qualified(incident, new ThreadFault.DivergentBarrier(name(arriving), name(absent)))),
                        witness(arriving),
                        witness(absent));
            case Incident.Clash(var earlier, var later, boolean update) ->
                new Hazard(
                        Hazard.Kind.RACE,
                        site(later).access().location(),
                        supposing(qualified(
                                incident,
                                new ThreadFault.Race(
                                        act(later),
                                        name(earlier),
                                        site(earlier).access().kind(),
                                        cure(earlier, later, update)))),
                        witness(later),
                        witness(earlier));
        };
    }

    /** The places that explain it. */
    List<Reason> notes(Incident incident) {
        List<Reason> notes = new ArrayList<>();
        switch (incident) {
            case Incident.Overrun overrun -> {
                KernelCode.Site site = site(overrun.party());
                (overrun.dimension() < 0
                                ? site.origins()
                                : List.of(site.origins().get(overrun.dimension())))
                        .forEach(notes::addAll);
                addTest(site.test(), notes);
                KernelCode.Memory memory = code().memories().get(site.memory());
                notes.add(new Reason(new Remark.DeclaredHere(memory.name()), memory.declared()));
            }
            case Incident.Divergence divergence -> addTest(divergence.barrier().test(), notes);
            case Incident.Clash clash -> {
                if (clash.earlier().site() != clash.later().site()) {
                    notes.add(new Reason(
                            act(clash.earlier()), site(clash.earlier()).access().location()));
                }
            }
        }
        return notes;
    }

    private static void addTest(@Nullable Location test, List<Reason> notes) {
        if (test != null && notes.stream().noneMatch(note -> note.location().line() == test.line())) {
            notes.add(new Reason(new ThreadRemark.UnderTest(), test));
        }
    }

    private Message qualified(Incident incident, Message fault) {
        return survey.forSomeData.contains(incident.key()) ? new ThreadRemark.WithSomeData(fault) : fault;
    }

    Message supposing(Message message) {
        List<ThreadRemark.Setting> values = survey.trial.supposed().stream()
                .filter(each -> !immaterial.contains(each.name()))
                .map(each -> new ThreadRemark.Setting(new Excerpt(each.name()), each.value()))
                .toList();
        return values.isEmpty() ? message : new ThreadRemark.Supposing(values, message);
    }

    private Hazard.Witness witness(Incident.Party party) {
        boolean listed = party.site() >= 0 && site(party).isListed();
        return new Hazard.Witness(
                listed
                        ? (int) code().sites().stream()
                                .limit(party.site())
                                .filter(KernelCode.Site::isListed)
                                .count()
                        : -1,
                party.block(),
                party.thread(),
                party.subscripts());
    }

    private ThreadRemark.Act act(Incident.Party party) {
        MemoryAccess access = site(party).access();
        return new ThreadRemark.Act(
                name(party), access.kind(), access.name(), site(party).ranks(), party.subscripts());
    }

    private Message name(Incident.Party party) {
        List<Long> shape = survey.trial.block();
        List<Long> thread = Hazard.Witness.threadIdx(party.thread(), shape);
        if (!code().isLoop()) {
            return new ThreadRemark.OneThread(trimmed(thread, shape), trimmed(party.block(), survey.grid));
        }
        return new ThreadRemark.OnePass(IntStream.range(0, code().ranges().size())
                .mapToObj(axis -> {
                    KernelCode.LoopRange range = code().ranges().get(axis);
                    long position = (party.block().get(axis) - 1) * shape.get(axis) + thread.get(axis) - 1;
                    Term index = range.first().plus(range.step().times(new Term.Constant(position)));
                    return new ThreadRemark.Setting(
                            new Excerpt(range.index()), survey.start.value(index)[0]);
                })
                .toList());
    }

    /** Without the last axes on which a shape has no extent. */
    static List<Long> trimmed(List<Long> position, List<Long> shape) {
        return position.subList(0, shape.get(2) > 1 ? 3 : shape.get(1) > 1 ? 2 : 1);
    }

    private ThreadFault.Cure cure(Incident.Party earlier, Incident.Party later, boolean update) {
        if (update
                || (isOneStatement(earlier, later)
                        && earlier.site() != later.site()
                        && site(earlier)
                                .access()
                                .text()
                                .equals(site(later).access().text()))) {
            return ThreadFault.Cure.ATOMIC;
        } else if (earlier.site() == later.site()
                || (site(earlier).writes() && site(later).writes() && code().isLoop())) {
            return ThreadFault.Cure.ONE_WRITER;
        }
        return code().isLoop()
                        || !earlier.block().equals(later.block())
                        || (site(later).access().space() == Space.GLOBAL && isOneStatement(earlier, later))
                ? ThreadFault.Cure.SECOND_ARRAY
                : ThreadFault.Cure.BARRIER;
    }

    private boolean isOneStatement(Incident.Party one, Incident.Party other) {
        return site(one).access().location().line()
                == site(other).access().location().line();
    }

    /** A cause that names the launch is tried out: the fault must be gone with that change. */
    private ThreadFault.Cause cause(Incident.Overrun overrun, boolean asWritten) {
        KernelCode.Site site = site(overrun.party());
        Trial trial = survey.trial;
        Long lower = overrun.bounds().lower();
        Long extent = overrun.bounds().extent();
        boolean below = overrun.isBelow();
        if (asWritten && !code().isLoop() && trial.gridKnown()) {
            if (!below && isCuredByCountingFromZero(overrun.party().site())) {
                return ThreadFault.Cause.BLOCK_FROM_ZERO;
            } else if (Trial.isBlock(survey.grid) && isCuredBySwapping(site)) {
                return ThreadFault.Cause.SWAPPED;
            }
        }
        if (below && Objects.equals(lower, 1L) && overrun.position() == 0 && !site.shifted()) {
            return ThreadFault.Cause.INDEX_FROM_ZERO;
        } else if (site.access().space() == Space.SHARED
                && !below
                && extent != null
                && extent < Collections.max(trial.block())) {
            return ThreadFault.Cause.SMALL_TILE;
        } else if (site.shifted() && overrun.distance() <= HALO) {
            return ThreadFault.Cause.NEIGHBOUR;
        }
        boolean unguarded = !code().isLoop()
                && !below
                && site.access().space() == Space.GLOBAL
                && site.test() == null
                && (overrun.party().thread() > 0 || !overrun.party().block().equals(List.of(1L, 1L, 1L)));
        return unguarded ? ThreadFault.Cause.NO_GUARD : ThreadFault.Cause.OTHER;
    }

    private boolean isCuredByCountingFromZero(int site) {
        List<Long> first = List.of(1L, 1L, 1L);
        List<Long> last = survey.grid;
        for (int axis = 0; axis < last.size(); axis++) {
            if (code().uses(KernelCode.BLOCK_IDX, axis)) {
                first = GridSurvey.moved(first, axis, 0);
                last = GridSurvey.moved(last, axis, last.get(axis) - 1);
            }
        }
        GridSurvey shifted = new GridSurvey(code(), survey.trial);
        shifted.evaluate(first);
        boolean atWork = shifted.reaches(site);
        shifted.evaluate(last);
        return atWork && !shifted.overruns();
    }

    /** It tells only where the block was the trouble, and not the number of threads. */
    private boolean isCuredBySwapping(KernelCode.Site site) {
        Trial trial = survey.trial;
        return code().uses(KernelCode.BLOCK_IDX, 0)
                && !(site.access().space() == Space.SHARED && Trial.threads(survey.grid) < WarpPattern.LANES)
                && !GridSurvey.of(code(), trial.launchedAs(trial.block(), survey.grid))
                        .overruns();
    }
}
