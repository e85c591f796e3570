package cufscope.app.report;

import cufscope.app.cli.Json;
import cufscope.gpu.run.Aim;
import cufscope.gpu.run.ArgumentWords;
import cufscope.gpu.run.RunSite;
import cufscope.gpu.run.RunWords;
import cufscope.gpu.run.SeenArgument;
import cufscope.gpu.run.SeenLaunch;
import cufscope.gpu.run.SitePrediction;
import cufscope.gpu.trace.ValueRange;
import cufscope.model.facts.Bounds;
import cufscope.model.facts.Figure;
import cufscope.model.facts.Location;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A recorded site in JSON, with its prediction and its first launch. */
record JsonSite(Json json) {
    void site(RunSite site) {
        figures(site)
                .putPresent("reason", site.unasked())
                .objectOrNull("prediction", site.prediction(), prediction -> prediction(prediction, site));
        if (site.firstLaunch() != null) {
            launch(site.firstLaunch());
        }
    }

    Json figures(RunSite site) {
        json.put("event", site.kind());
        place(site.location()).put("name", site.codedLabel());
        if (site.kind() == RunSite.Kind.LAUNCH) {
            json.put("kernel", site.entry());
        } else if (site.kind() == RunSite.Kind.TRANSFER) {
            json.put("kind", site.direction() == null ? null : Spellings.underscored(site.direction()));
        }
        return json.putPresent("memory", site.memory())
                .put("times", site.tally().times())
                .put("bytes", site.tally().bytes())
                .put("nanoseconds", site.nanoseconds())
                .put("hostNanoseconds", site.tally().hostNanoseconds())
                .put("refused", site.tally().failed());
    }

    Json place(@Nullable Location location) {
        return location == null
                ? json.put("file", null).put("line", null)
                : JsonReport.place(json, RunPlaces.spelled(location));
    }

    void launch(SeenLaunch launch) {
        json.put("grid", launch.grid()).put("block", launch.block()).put("sharedBytes", launch.sharedBytes());
        if (launch.arguments() == null) {
            json.put("arguments", null);
        } else {
            json.objects("arguments", launch.arguments(), this::argument);
        }
    }

    private void prediction(SitePrediction prediction, RunSite site) {
        json.put("outcome", prediction.outcome())
                .put("times", prediction.times().value())
                .put("timesAtMost", prediction.times().atMost())
                .put("bytes", prediction.bytes().value())
                .put("bytesAtMost", prediction.bytes().atMost())
                .put("bytesEach", prediction.size().value());
        if (!prediction.grid().isEmpty()) {
            json.put("grid", each(prediction.grid(), Figure::value))
                    .put("block", each(prediction.block(), Figure::value));
        }
        json.put("differing", prediction.differing().stream().sorted().toList())
                .put("cause", prediction.cause())
                .put("text", RunWords.comparison(site));
    }

    private void argument(SeenArgument argument) {
        SeenArgument.Reference array = argument.content() instanceof SeenArgument.Reference it ? it : null;
        json.putName("name", argument.name())
                .put("value", value(argument.content()))
                .put("object", array == null ? null : array.data().codedObject())
                .put("extents", array == null ? null : array.extents())
                .put(
                        "actual",
                        argument.actual() == null ? null : argument.actual().text())
                .put("text", ArgumentWords.value(argument));
        if (array != null) {
            reference(array);
        } else if (argument.content() instanceof SeenArgument.Opaque(var bytes)) {
            json.put("hex", bytes.toString());
        }
    }

    private void reference(SeenArgument.Reference array) {
        Aim data = array.data();
        json.put("state", data.state())
                .put("memory", data.memory())
                .put("address", "0x" + Long.toHexString(data.address()))
                .put("offset", data.bytes() == null ? null : data.offset())
                .put("objectBytes", data.bytes())
                .put("lowerBounds", array.bounds().isEmpty() ? null : each(array.bounds(), Bounds::lower))
                .put(
                        "descriptor",
                        array.descriptor() == null
                                ? null
                                : array.descriptor().bytes().toString())
                .objectOrNull(
                        "values",
                        array.values(),
                        values -> json.object("before", _ -> range(values.before()))
                                .object("after", _ -> range(values.after())));
    }

    private void range(ValueRange range) {
        boolean empty = Double.isNaN(range.minimum());
        json.put("minimum", empty ? null : range.minimum())
                .put("maximum", empty ? null : range.maximum())
                .put("nans", range.nans());
    }

    /** The generator writes NaN and the infinities as strings. */
    private static @Nullable Object value(SeenArgument.Content content) {
        return switch (content) {
            case SeenArgument.Whole(long value) -> value;
            case SeenArgument.Logical(boolean value) -> value;
            case SeenArgument.Real real -> real(real);
            case SeenArgument.Complex(var real, var imaginary) -> List.of(real(real), real(imaginary));
            case SeenArgument.Opaque _, SeenArgument.Reference _ -> null;
        };
    }

    /** A single one with the digits that it was written with: 0.1, and not 0.10000000149. */
    private static Number real(SeenArgument.Real real) {
        return real.single() ? (Number) (float) real.value() : (Number) real.value();
    }

    private static <T> List<@Nullable Long> each(List<T> all, Function<T, @Nullable Long> part) {
        return all.stream().<@Nullable Long>map(part).toList();
    }
}
