package cufscope.model.threads;

import cufscope.model.facts.MemoryAccess;
import cufscope.model.facts.Message;
import cufscope.model.facts.Space;
import cufscope.model.facts.Variation;
import cufscope.model.facts.WarpPattern;
import cufscope.model.messages.PatternFault;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Tells which of a survey's accesses are poor, and what would cure them. */
record PatternAdvice(GridSurvey survey) {
    /** Fewer threads than this waste too little to mention. */
    private static final int FEW_LANES = 16;

    private static final int WASTEFUL = 3;
    private static final int MANY_WAYS = 4;

    private MemoryAccess access(int site) {
        return survey.code.sites().get(site).access();
    }

    private WarpPattern.@Nullable Warp warp(int site) {
        WarpPattern.Warp warp = survey.tallies.get(site).pattern().warp();
        return warp != null && warp.lanes().size() >= FEW_LANES ? warp : null;
    }

    /** Null for a good one, and for one that nothing would cure, as on a face of an array. */
    @Nullable
    Message on(int site) {
        return access(site).space() == Space.SHARED ? conflict(site) : scattered(site);
    }

    private @Nullable Message scattered(int site) {
        WarpPattern.Warp warp = warp(site);
        if (access(site).space() != Space.GLOBAL || warp == null || !isScattered(warp)) {
            return null;
        }
        PatternFault.Cure cure = cure(site, warp);
        return cure == null
                ? null
                : new PatternFault.Scattered(
                        access(site).kind(), access(site).name(), warp.cost(), warp.fewest(), cure);
    }

    private static boolean isScattered(WarpPattern.Warp warp) {
        return warp.cost() >= WASTEFUL * warp.fewest()
                || (warp.cost() >= warp.lanes().size() && warp.cost() >= 2 * warp.fewest());
    }

    private PatternFault.@Nullable Cure cure(int site, WarpPattern.Warp warp) {
        WarpPattern.Hit one = warp.lanes().get(0);
        WarpPattern.Hit next = warp.lanes().get(1);
        if (one.subscripts().isEmpty() || next.subscripts().isEmpty()) {
            return null;
        }
        long step = Math.abs(next.subscripts().getFirst() - one.subscripts().getFirst());
        boolean alongFirst = warp.lanes().stream().allMatch(hit -> column(hit).equals(column(one)));
        if (alongFirst) {
            return step > 1
                    ? PatternFault.Cure.UNIT_STRIDE
                    : access(site).name().contains("%")
                            ? PatternFault.Cure.SEPARATE_ARRAYS
                            : PatternFault.Cure.DENSE_ARRAY;
        }
        WarpTally.Spread first = survey.tallies.get(site).spreads.getFirst();
        if (first.greatest - first.least + 1 < FEW_LANES) {
            return null;
        } else if (step == 1
                && warp.lanes().stream()
                                .map(hit -> hit.subscripts().getFirst())
                                .distinct()
                                .count()
                        < FEW_LANES) {
            return PatternFault.Cure.WIDER_BLOCK;
        } else if (step > 0 && !column(one).equals(column(next))) {
            // A diagonal is scattered whichever way it is gone through.
            return null;
        } else if (transposes(site)) {
            return PatternFault.Cure.TILE;
        }
        return survey.code.isLoop() ? PatternFault.Cure.SWAP_LOOPS : PatternFault.Cure.SWAP_INDICES;
    }

    private static List<Long> column(WarpPattern.Hit hit) {
        return hit.subscripts().stream().skip(1).toList();
    }

    /** Whether another matrix is gone through the right way, which a swap would spoil. */
    private boolean transposes(int site) {
        return IntStream.range(0, survey.tallies.size())
                .filter(other -> other != site
                        && access(other).space() == Space.GLOBAL
                        && survey.tallies.get(other).spreads.size() > 1)
                .mapToObj(this::warp)
                .anyMatch(good -> good != null && good.fewest() > 1 && !isScattered(good));
    }

    /** A small conflict is told only if padding cures it. */
    private @Nullable Message conflict(int site) {
        WarpPattern.Warp warp = warp(site);
        MemoryAccess access = access(site);
        if (warp == null || warp.cost() < 2) {
            return null;
        }
        Integer padding = access.tile() == null ? null : padding(site, access.tile());
        return padding == null && warp.cost() < MANY_WAYS
                ? null
                : new PatternFault.BankConflict(access.kind(), access.name(), warp.cost(), padding);
    }

    /** The least that ends the conflict and makes no other worse. */
    private @Nullable Integer padding(int site, String tile) {
        for (int padding : List.of(1, 2, 4)) {
            GridSurvey padded = new GridSurvey(
                    survey.code,
                    survey.trial.varied(new Variation(survey.trial.block(), Map.of(tile, padding)), survey.code));
            padded.evaluate(Objects.requireNonNull(warp(site)).block());
            if (Objects.equals(padded.tallies.get(site).pattern().cost(), 1)
                    && IntStream.range(0, survey.tallies.size())
                            .filter(other -> tile.equals(access(other).tile()))
                            .allMatch(other -> ways(padded, other) <= ways(survey, other))) {
                return padding;
            }
        }
        return null;
    }

    private static int ways(GridSurvey survey, int site) {
        return Objects.requireNonNullElse(survey.tallies.get(site).pattern().cost(), 0);
    }
}
