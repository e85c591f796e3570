package cufscope.model.threads;

import cufscope.model.facts.Geometry;
import cufscope.model.facts.MemoryAccess;
import cufscope.model.facts.Space;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Elements that a kernel would write if its grid had one more block.
 *
 * @param site a write to the array
 * @param first and {@code last}: the subscripts that the real grid leaves out
 */
record Shortfall(int site, int dimension, long first, long last, boolean atStart) {
    /** Empty for a kernel that may reach any element from any block, as one that strides over the grid does. */
    static Optional<Shortfall> of(GridSurvey survey) {
        KernelCode code = survey.code;
        if (code.isLoop()
                || !survey.trial.gridKnown()
                || survey.isCutShort()
                || survey.overruns()
                || IntStream.range(0, Geometry.AXES.size()).anyMatch(axis -> code.uses(KernelCode.GRID_DIM, axis))) {
            return Optional.empty();
        }
        for (int site = 0; site < code.sites().size(); site++) {
            KernelCode.Site write = code.sites().get(site);
            boolean wanted = write.access().kind() == MemoryAccess.Kind.WRITE
                    && write.access().space() == Space.GLOBAL;
            for (int d = 0; wanted && d < survey.tallies.get(site).spreads.size(); d++) {
                Shortfall found = along(survey, site, d);
                if (found != null) {
                    return Optional.of(found);
                }
            }
        }
        return Optional.empty();
    }

    private static @Nullable Shortfall along(GridSurvey survey, int site, int d) {
        WarpTally.Spread real = written(survey, site, d);
        if (real == null || !Lanes.isKnown(real.lower) || !Lanes.isKnown(real.extent)) {
            return null;
        }
        long upper = real.lower + real.extent - 1;
        // Equal margins are a halo.
        boolean atStart = real.least - real.lower > upper - real.greatest;
        if (real.least - real.lower == upper - real.greatest) {
            return null;
        }
        for (int axis = 0; axis < survey.grid.size(); axis++) {
            if (survey.code.uses(KernelCode.BLOCK_IDX, axis)) {
                GridSurvey wider = new GridSurvey(survey.code, survey.trial);
                wider.evaluate(GridSurvey.moved(survey.grid, axis, atStart ? 0 : survey.grid.get(axis) + 1));
                WarpTally.Spread more = written(wider, site, d);
                if (more != null
                        && atStart
                        && more.least == real.lower
                        && more.greatest == real.least - 1
                        && more.least < more.greatest) {
                    return new Shortfall(site, d, real.lower, real.least - 1, true);
                } else if (more != null && !atStart && more.least == real.greatest + 1) {
                    return new Shortfall(site, d, real.greatest + 1, upper, false);
                }
            }
        }
        return null;
    }

    /** Over all the writes to a site's array; null if some are not known, or there are none. */
    private static WarpTally.@Nullable Spread written(GridSurvey survey, int site, int d) {
        List<KernelCode.Site> sites = survey.code.sites();
        WarpTally.Spread all = new WarpTally.Spread();
        for (int each = 0; each < sites.size(); each++) {
            WarpTally tally = survey.tallies.get(each);
            if (sites.get(each).writes()
                    && sites.get(each).memory() == sites.get(site).memory()) {
                if (tally.isIncomplete()
                        || sites.get(each).origins().size()
                                != sites.get(site).origins().size()) {
                    return null;
                } else if (d < tally.spreads.size()) {
                    WarpTally.Spread one = tally.spreads.get(d);
                    all.least = Math.min(all.least, one.least);
                    all.greatest = Math.max(all.greatest, one.greatest);
                    all.lower = one.lower;
                    all.extent = one.extent;
                }
            }
        }
        return all.least <= all.greatest ? all : null;
    }
}
