package cufscope.app.report;

import static cufscope.app.report.JsonReport.place;

import cufscope.app.cli.Json;
import cufscope.model.facts.Activity;
import cufscope.model.facts.Figure;
import cufscope.model.facts.Footprint;
import cufscope.model.facts.Forecast;
import cufscope.model.facts.Pass;
import cufscope.model.facts.ScopeFact;
import cufscope.model.facts.Traffic;
import cufscope.model.facts.Transfer;
import cufscope.model.facts.Unknown;
import cufscope.model.index.Index;
import cufscope.model.index.Target;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The part of the JSON report that is about a whole run. */
record JsonForecast(Json json, Index index) {

    void print(@Nullable ChosenLoop step) {
        Forecast forecast = index.forecast();
        Footprint footprint = forecast.footprint();
        json.putName("entry", index.scope(forecast.entry()).map(ScopeFact::name).orElse(null))
                .objects("unknowns", forecast.unknowns(), this::unknown)
                .object(
                        "footprint",
                        _ -> json.object("device", _ -> peak(footprint.device()))
                                .object("managed", _ -> peak(footprint.managed()))
                                .object("pinned", _ -> peak(footprint.pinned()))
                                .put("gpuMemory", footprint.gpuMemory()));
        if (step == null) {
            json.put("step", null);
        } else {
            json.object("step", _ -> step(step));
        }
    }

    /** {@code bytes}, {@code formula} and, where there is no value, what is known instead. */
    Json size(Figure size) {
        json.put("bytes", size.value()).putName("formula", size.formula());
        return size.value() != null
                ? json
                : json.putPresent("bytesAtMost", size.atMost()).put("bytesDoubt", size.doubt());
    }

    Json times(Figure times) {
        return json.put("times", times.value())
                .put("timesAtMost", times.atMost())
                .putName("timesFormula", times.formula());
    }

    void extents(String key, List<Figure> figures) {
        json.put(key, each(figures, Figure::value)).putName(key + "Formula", each(figures, Figure::formula));
    }

    private static List<@Nullable Object> each(List<Figure> figures, Function<Figure, @Nullable Object> part) {
        return figures.stream().<@Nullable Object>map(part).toList();
    }

    private void unknown(Unknown unknown) {
        json.putName("name", unknown.name()).putName("scope", unknown.scope());
        place(json, unknown.location())
                .put("assumed", unknown.assumed())
                .put("key", unknown.key())
                .put("source", unknown.source())
                .put("logical", unknown.logical())
                .put("sizing", unknown.sizing())
                .put("largestThatFits", unknown.largestThatFits());
    }

    private void peak(Footprint.Peak peak) {
        // With no main program there is no run, and so no peak.
        size(index.forecast().entry() == null ? Figure.unknown(Figure.Doubt.NOT_CALLED) : peak.size())
                .put("unsized", peak.unsized())
                .put("waiting", peak.waiting())
                .put("bytesAtLeast", peak.atLeast())
                .objects("objects", peak.objects(), object -> {
                    json.putName("name", object.name());
                    place(json, object.location());
                    size(object.size()).put("certain", object.certain());
                });
    }

    /** Each pass that the step reaches is written once, as the tree may be exponentially larger. */
    private void step(ChosenLoop step) {
        List<Pass> reached = new ArrayList<>(List.of(step.pass()));
        Map<Integer, Integer> positions = new HashMap<>(Map.of(step.position(), 0));
        for (int i = 0; i < reached.size(); i++) {
            for (Activity activity : reached.get(i).activities()) {
                if (activity instanceof Activity.Enter enter
                        && positions.putIfAbsent(enter.pass(), reached.size()) == null) {
                    reached.add(index.forecast().passes().get(enter.pass()));
                }
            }
        }
        pass(step.pass())
                .objects(
                        "passes",
                        reached,
                        pass -> pass(pass)
                                .objects("activities", pass.activities(), activity -> activity(activity, positions)));
    }

    private Json pass(Pass pass) {
        json.put("kind", pass.kind())
                .putName("name", pass.name())
                .putName(
                        "scope",
                        index.scope(pass.scope()).map(ScopeFact::qualifiedName).orElse(null));
        place(json, pass.location());
        Traffic traffic = pass.traffic();
        return times(pass.times())
                .object(
                        "totals",
                        _ -> json.object("launches", _ -> times(traffic.launches()))
                                .object("toDevice", _ -> total(traffic.toDevice()))
                                .object("toHost", _ -> total(traffic.toHost()))
                                .object("withinDevice", _ -> total(traffic.withinDevice()))
                                .object("filled", _ -> total(traffic.filled()))
                                .object("allocated", _ -> total(traffic.allocated()))
                                .objects("libraries", traffic.libraries(), tally -> {
                                    json.put("kind", tally.work());
                                    times(tally.count());
                                }));
    }

    private void total(Traffic.Total total) {
        times(total.count());
        size(total.bytes()).put("unsized", total.unsized());
    }

    private void activity(Activity activity, Map<Integer, Integer> positions) {
        switch (activity) {
            case Activity.Enter enter -> json.put("event", "enter").put("pass", positions.get(enter.pass()));
            case Activity.Launch launch -> {
                json.put("event", "launch").putName("name", StepOutline.name(index, launch.site()));
                extents("grid", launch.grid());
                extents("block", launch.block());
            }
            case Activity.Move move -> {
                json.put("event", "transfer");
                if (index.target(move.site()).orElse(null) instanceof Target.OfTransfer(Transfer transfer)) {
                    json.put("kind", Spellings.kind(transfer))
                            .putName("from", transfer.from())
                            .putName("to", transfer.to())
                            .put("fill", transfer.fill())
                            .put("clause", transfer.clause());
                }
                size(move.size());
            }
            case Activity.Library call ->
                json.put("event", "library")
                        .putName("name", StepOutline.name(index, call.site()))
                        .put("kind", call.work());
            case Activity.Allocate allocate -> {
                json.put("event", "allocate").putName("name", StepOutline.name(index, allocate.site()));
                size(allocate.size());
            }
        }
        place(json, activity.location());
        times(activity.count());
    }
}
