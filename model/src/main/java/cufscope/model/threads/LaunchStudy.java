package cufscope.model.threads;

import cufscope.model.facts.Examination;
import cufscope.model.facts.Hazard;
import cufscope.model.facts.WarpPattern;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * All that is kept of examining one launch.
 *
 * @param examination null if it was not asked for
 * @param exhausted whether the budget ran out
 */
record LaunchStudy(@Nullable Examination examination, List<Observation> observations, boolean exhausted) {

    /** Null if no GPU would run the launch. */
    static @Nullable LaunchStudy of(Situation situation, boolean pictured) {
        Jury jury = new Jury(situation, pictured);
        if (jury.surveys.isEmpty()) {
            return null;
        }
        List<Jury.Verdict> verdicts = jury.verdicts();
        List<Hazard> hazards = verdicts.stream()
                .map(verdict -> verdict.testimony().hazard(verdict.incident(), true))
                .toList();
        List<Observation> observations = new LaunchReport(situation, jury).observations(verdicts, hazards);
        return new LaunchStudy(
                pictured ? examination(situation, jury, verdicts, hazards) : null,
                observations,
                jury.surveys.stream().anyMatch(GridSurvey::isExhausted));
    }

    private static Examination examination(
            Situation situation, Jury jury, List<Jury.Verdict> verdicts, List<Hazard> hazards) {
        GridSurvey shown = jury.surveys.getFirst();
        List<WarpPattern> patterns =
                IntStream.range(0, shown.tallies.size()).mapToObj(jury::pattern).toList();
        return new Rerun(
                        shown.code,
                        shown.trial,
                        situation.place(),
                        situation.isBlockSupposed(),
                        jury.isExact() && !situation.hasTurns() && !situation.isSerial()
                                ? null
                                : verdicts.stream()
                                        .map(verdict -> verdict.incident().key())
                                        .collect(Collectors.toSet()),
                        IntStream.range(0, patterns.size())
                                .filter(site -> patterns.get(site).doubt() == WarpPattern.Doubt.SUPPOSED)
                                .boxed()
                                .collect(Collectors.toSet()))
                .examination(shown, patterns::get, hazards);
    }
}
