package cufscope.views.run;

import cufscope.gpu.run.RunFacts;
import cufscope.gpu.run.RunSite;
import cufscope.gpu.run.RunTally;
import cufscope.gpu.run.RunWords;
import cufscope.gpu.run.SeenLaunch;
import cufscope.gpu.run.SitePrediction;
import cufscope.model.facts.Figure;
import cufscope.model.facts.Location;
import cufscope.model.words.FigureWords;
import cufscope.model.words.LaunchWords;
import cufscope.model.words.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A run's sites beside their predictions, in words. */
final class SiteReadout {
    /** @param predicted empty where nothing is */
    record Row(String name, String predicted, String recorded, boolean differs) {}

    private SiteReadout() {}

    /** What the program asked for and what it left out, by line. */
    static List<RunSite> listed(RunFacts run) {
        return Stream.concat(run.sites().stream(), run.missed().stream())
                .sorted(Comparator.comparing(RunSite::location, Comparator.nullsLast(Location.ORDER)))
                .toList();
    }

    /** The driver's function says little of the runtime's own work. */
    static String name(RunSite site) {
        return switch (site.unasked()) {
            case DESCRIPTOR_ALLOCATION -> "descriptor's memory";
            case DESCRIPTOR_COPY -> "descriptor copy";
            case DIRECTIVE_UPKEEP -> "directive's upkeep";
            case null, default -> site.label();
        };
    }

    static List<RunSite> byGpuTime(RunFacts run) {
        return Stream.concat(run.sites().stream(), run.unasked().stream())
                .filter(site -> site.kind().isGpuWork() && site.knownNanoseconds() > 0)
                .sorted(Comparator.comparingLong(RunSite::knownNanoseconds).reversed())
                .toList();
    }

    static Map<SitePrediction.Outcome, Long> outcomes(List<RunSite> sites) {
        return sites.stream()
                .flatMap(site -> Stream.ofNullable(site.prediction()))
                .collect(Collectors.groupingBy(SitePrediction::outcome, TreeMap::new, Collectors.counting()));
    }

    static String outcome(SitePrediction.Outcome outcome) {
        return switch (outcome) {
            case AGREES -> "as predicted";
            case OPEN -> "with no number predicted";
            case EXPLAINED -> "different for a known reason";
            case DIFFERS -> "different";
        };
    }

    static boolean differs(RunSite site, SitePrediction.Aspect aspect) {
        return site.prediction() != null && site.prediction().differing().contains(aspect);
    }

    static boolean hasBytes(RunSite site) {
        return site.kind() == RunSite.Kind.ALLOCATE
                || site.kind() == RunSite.Kind.TRANSFER
                || site.tally().bytes() > 0;
    }

    static String time(RunSite site) {
        return site.tally().times() == 0 && site.tally().failed() > 0 ? "failed" : RunWords.time(site);
    }

    /** "100 calls, 2 MiB, 1.2 ms on the GPU". */
    static String total(RunSite site) {
        RunTally tally = site.tally();
        return Words.count(tally.times(), "call")
                + (tally.failed() == 0 ? "" : " and " + Words.number(tally.failed()) + " that failed")
                + (tally.bytes() == 0 ? "" : ", " + Words.size(tally.bytes()))
                + (site.knownNanoseconds() == 0 || tally.times() == 0 ? "" : ", " + time(site) + where(site));
    }

    static List<Row> rows(RunSite site) {
        SitePrediction prediction = site.prediction();
        RunTally tally = site.tally();
        boolean bytesDiffer = differs(site, SitePrediction.Aspect.BYTES);
        List<Row> rows = new ArrayList<>();
        rows.add(new Row(
                "Times",
                prediction == null ? "" : FigureWords.explained(prediction.times(), FigureWords::number),
                Words.number(tally.times())
                        + (tally.failed() == 0 ? "" : ", and " + Words.number(tally.failed()) + " failed"),
                differs(site, SitePrediction.Aspect.TIMES)));
        if (hasBytes(site)) {
            rows.add(new Row(
                    "Each time",
                    prediction == null || site.facts().size() > 1
                            ? ""
                            : FigureWords.explained(prediction.size(), FigureWords::bytes),
                    tally.times() == 0 ? "" : tally.size() == null ? "varies" : Words.bytes(tally.size()),
                    bytesDiffer
                            && tally.size() != null
                            && prediction != null
                            && prediction.size().value() != null
                            && !tally.size().equals(prediction.size().value())));
            rows.add(new Row(
                    "In all",
                    prediction == null ? "" : FigureWords.bytes(prediction.bytes()),
                    Words.bytes(tally.bytes()),
                    bytesDiffer));
        }
        SeenLaunch first = site.firstLaunch();
        if (first != null) {
            rows.add(new Row(
                    "Grid",
                    prediction == null ? "" : axes(prediction.grid()),
                    RunWords.axes(first.grid()) + (tally.times() > 1 ? " at first" : ""),
                    differs(site, SitePrediction.Aspect.GRID)));
            rows.add(new Row(
                    "Block",
                    prediction == null ? "" : axes(prediction.block()),
                    RunWords.axes(first.block()) + (tally.times() > 1 ? " at first" : ""),
                    differs(site, SitePrediction.Aspect.BLOCK)));
        }
        if (tally.times() > 0) {
            Long time = site.nanoseconds();
            String each =
                    time == null || tally.times() < 2 ? "" : ", " + RunWords.time(time / tally.times()) + " on average";
            rows.add(new Row("Time", "", time(site) + where(site) + each, false));
        }
        return rows;
    }

    private static String where(RunSite site) {
        return site.kind().isGpuWork() ? " on the GPU" : " on the host";
    }

    private static String axes(List<Figure> axes) {
        return LaunchWords.product(
                axes.stream()
                        .map(axis -> FigureWords.glance(axis, FigureWords::number))
                        .toList(),
                " × ");
    }
}
