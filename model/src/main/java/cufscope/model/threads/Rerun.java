package cufscope.model.threads;

import cufscope.model.facts.Examination;
import cufscope.model.facts.Hazard;
import cufscope.model.facts.Location;
import cufscope.model.facts.Space;
import cufscope.model.facts.Variation;
import cufscope.model.facts.WarpPattern;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Evaluates an examined launch again, with another block or padding.
 *
 * @param upheld the incidents to tell; null for all, where nothing was supposed
 * @param doubted the accesses whose costs rest on suppositions
 */
record Rerun(
        KernelCode code,
        Trial trial,
        @Nullable Location launch,
        boolean blockSupposed,
        @Nullable Set<Incident.Key> upheld,
        Set<Integer> doubted)
        implements Examination.Replay {

    @Override
    public Examination with(Variation variation) {
        if (!Trial.isBlock(variation.block())) {
            throw new IllegalArgumentException("no GPU runs a block of " + variation.block());
        }
        GridSurvey survey = GridSurvey.quick(code, trial.varied(variation, code));
        Testimony testimony = new Testimony(survey, Set.of());
        Set<Incident.Key> told = new HashSet<>();
        return examination(
                survey,
                site -> {
                    WarpPattern pattern = survey.tallies.get(site).pattern();
                    return pattern.doubt() == null && doubted.contains(site)
                            ? new WarpPattern(pattern.warp(), WarpPattern.Doubt.SUPPOSED)
                            : pattern;
                },
                survey.incidents.values().stream()
                        .filter(incident -> upheld == null || upheld.contains(incident.key()))
                        .filter(incident -> told.add(incident.subject()))
                        .map(incident -> testimony.hazard(incident, false))
                        .toList());
    }

    Examination examination(GridSurvey survey, IntFunction<WarpPattern> patterns, List<Hazard> hazards) {
        return new Examination(
                launch,
                survey.grid,
                survey.trial.block(),
                blockSupposed,
                trial.supposed(),
                sharedBytes(survey),
                IntStream.range(0, code.sites().size())
                        .filter(site -> code.sites().get(site).isListed())
                        .mapToObj(patterns)
                        .toList(),
                hazards,
                this);
    }

    private @Nullable Long sharedBytes(GridSurvey survey) {
        long total = 0;
        for (KernelCode.Memory memory : code.memories()) {
            if (memory.space() == Space.SHARED) {
                long bytes = memory.sizedByLaunch() ? 0 : survey.start.value(memory.size())[0];
                if (!Lanes.isKnown(bytes) || (memory.sizedByLaunch() && trial.dynamicShared() == null)) {
                    return null;
                }
                total += bytes;
            }
        }
        return total + Objects.requireNonNullElse(trial.dynamicShared(), 0L);
    }
}
