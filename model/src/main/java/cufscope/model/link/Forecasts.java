package cufscope.model.link;

import cufscope.model.facts.Activity;
import cufscope.model.facts.CudaAttribute;
import cufscope.model.facts.Figure;
import cufscope.model.facts.Footprint;
import cufscope.model.facts.Forecast;
import cufscope.model.facts.Id;
import cufscope.model.facts.Interior;
import cufscope.model.facts.Pass;
import cufscope.model.flow.Loop;
import cufscope.model.semantics.Scope;
import cufscope.model.values.Formula;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes the {@link Forecast} of a {@link Prospect}. */
public final class Forecasts {
    /** Nobody reads the formula of a longer total. */
    private static final int MAX_SPELT = 500;

    private final Prospect prospect;
    private final Link link;
    private final Map<Stage, Integer> positions = new LinkedHashMap<>();

    private Forecasts(Prospect prospect) {
        this.prospect = prospect;
        this.link = prospect.link;
    }

    /** With only the entry and the refusals. */
    public static Forecast brief(Prospect prospect) {
        return new Forecast(
                entry(prospect),
                List.of(),
                Footprint.NONE,
                List.of(),
                null,
                Map.of(),
                List.of(),
                List.copyOf(prospect.refusals));
    }

    public static Forecast of(Prospect prospect, Map<Id, Figure> sizes, List<Interior> interiors) {
        Forecasts forecasts = new Forecasts(prospect);
        Stream.concat(prospect.link.staging.roots.stream(), prospect.link.libraryRoots.stream())
                .filter(Stage::isListed)
                .forEach(forecasts::number);
        return new Forecast(
                entry(prospect),
                prospect.link.unknowns.facts(prospect.assumed, prospect::largestThatFits),
                prospect.footprint(),
                forecasts.positions.keySet().stream().map(forecasts::pass).toList(),
                forecasts.step(),
                sizes,
                interiors,
                List.copyOf(prospect.refusals));
    }

    private static @Nullable Id entry(Prospect prospect) {
        return prospect.link.entry == null ? null : prospect.link.entry.scope().id();
    }

    private void number(Stage stage) {
        if (positions.putIfAbsent(stage, positions.size()) == null) {
            for (Stage.Item item : stage.everything()) {
                if (item instanceof Stage.Inner inner && inner.stage().isListed()) {
                    number(inner.stage());
                }
            }
        }
    }

    /** Of equals the first wins, which is the outermost. */
    private @Nullable Integer step() {
        Stage best = positions.keySet().stream()
                .filter(stage -> stage.isLoop() && (link.entry == null || stage.root.equals(link.entry)))
                .max(Comparator.<Stage, Boolean>comparing(
                                stage -> !prospect.range(stage.times()).is(0))
                        .thenComparingInt(link.sums::launchSites)
                        .thenComparing(stage -> stage.usesGpu))
                .orElse(null);
        return positions.get(best);
    }

    private Pass pass(Stage stage) {
        Scope scope = stage.procedure().scope();
        Loop loop = stage.passes == null ? null : stage.passes.loop();
        return new Pass(
                loop == null ? scope.id() : loop.id(),
                loop == null ? Pass.Kind.PROCEDURE : Pass.Kind.LOOP,
                loop == null ? scope.spelling() : loop.index(),
                scope.id(),
                loop == null ? scope.location() : stage.entrance(),
                total(stage.times()),
                stage.everything().stream()
                        .flatMap(item -> Stream.ofNullable(activity(item)))
                        .toList(),
                link.sums.traffic(stage, this::total));
    }

    private Figure total(Formula sum) {
        return sum.weight() > MAX_SPELT ? prospect.range(sum).figure(null) : prospect.figure(sum);
    }

    private @Nullable Activity activity(Stage.Item item) {
        if (item instanceof Stage.Inner inner) {
            Integer position = positions.get(inner.stage());
            return position == null
                    ? null
                    : new Activity.Enter(inner.location(), prospect.figure(inner.passes()), position);
        } else if (!(item instanceof Visit visit)) {
            return null;
        } else {
            Figure count = prospect.figure(visit.count());
            return switch (visit.measure()) {
                case Visit.Launched launched ->
                    new Activity.Launch(
                            visit.location(), count, visit.site(), figures(launched.grid()), figures(launched.block()));
                case Visit.Called(var work) -> new Activity.Library(visit.location(), count, visit.site(), work);
                case Visit.Mapped mapped -> {
                    Figure size = prospect.figure(mapped.size().value());
                    yield mapped.direction() == null
                            ? new Activity.Allocate(visit.location(), count, visit.site(), size)
                            : new Activity.Move(visit.location(), count, visit.site(), size);
                }
                case Visit.Moved moved ->
                    new Activity.Move(
                            visit.location(),
                            count,
                            visit.site(),
                            prospect.figure(moved.size().value()));
                case Visit.Taken taken ->
                    taken.attribute() == CudaAttribute.NONE
                            ? null
                            : new Activity.Allocate(
                                    visit.location(),
                                    count,
                                    visit.site(),
                                    prospect.figure(taken.size().value()));
            };
        }
    }

    private List<Figure> figures(Visit.Quantity quantity) {
        return quantity.values().stream().map(prospect::figure).toList();
    }
}
