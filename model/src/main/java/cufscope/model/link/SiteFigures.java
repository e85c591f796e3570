package cufscope.model.link;

import cufscope.model.facts.Allocation;
import cufscope.model.facts.Bounds;
import cufscope.model.facts.CallSite;
import cufscope.model.facts.CudaAttribute;
import cufscope.model.facts.Directive;
import cufscope.model.facts.Figure;
import cufscope.model.facts.Geometry;
import cufscope.model.facts.Id;
import cufscope.model.facts.Kernel;
import cufscope.model.facts.Transfer;
import cufscope.model.flow.Effect;
import cufscope.model.semantics.Folder;
import cufscope.model.semantics.Scope;
import cufscope.model.syntax.Expr;
import cufscope.model.values.Formula;
import cufscope.model.values.Range;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts a {@link Prospect}'s figures into the facts of sites and symbols. */
public final class SiteFigures {
    private static final Figure NOT_REACHED = Figure.unknown(Figure.Doubt.NOT_CALLED);

    private final Prospect prospect;
    private final Link link;
    private final Details details;

    public SiteFigures(Prospect prospect, Details details) {
        this.prospect = prospect;
        this.link = prospect.link;
        this.details = details;
    }

    public Transfer of(Transfer transfer) {
        List<Visit> visits = visits(transfer.id());
        return transfer.with(
                joined(visits, SiteFigures::size),
                joined(
                        visits,
                        measure -> measure instanceof Visit.Mapped mapped
                                ? mapped.pieces()
                                : ((Visit.Moved) measure).pieces()),
                times(transfer.id()));
    }

    private static Formula size(Visit.Measure measure) {
        return (switch (measure) {
                    case Visit.Mapped mapped -> mapped.size();
                    case Visit.Moved moved -> moved.size();
                    default -> ((Visit.Taken) measure).size();
                })
                .value();
    }

    public Directive of(Directive directive) {
        return directive.with(directive.items().stream()
                .map(item -> item.with(presence(item), details.endsOf(item.id())))
                .toList());
    }

    private Directive.Presence presence(Directive.Item item) {
        Set<Directive.Presence> found = EnumSet.noneOf(Directive.Presence.class);
        for (Details.Met met :
                link.foremost(details.meetings().getOrDefault(item.id(), List.of()), Details.Met::root)) {
            Range present = prospect.range(met.present());
            found.add(
                    met.present().equals(Formula.UNDEFINED)
                            ? Directive.Presence.NOT_MAPPED
                            : present.is(1)
                                    ? Directive.Presence.PRESENT
                                    : present.is(0) ? Directive.Presence.ABSENT : Directive.Presence.EITHER);
        }
        return found.size() == 1 && item.presence() == Directive.Presence.EITHER
                ? found.iterator().next()
                : item.presence();
    }

    /** The copies and allocations of the clauses that are reached, and find nothing to do whatever is assumed. */
    public Set<Id> idleSites() {
        return details.meetings().keySet().stream()
                .flatMap(item -> Stream.of(
                        item,
                        Directive.Item.transfer(item, Transfer.Kind.HOST_DEVICE),
                        Directive.Item.transfer(item, Transfer.Kind.DEVICE_HOST)))
                .filter(site -> !link.visits.containsKey(site))
                .collect(Collectors.toSet());
    }

    public Allocation of(Allocation allocation) {
        List<Visit> visits = link.staging.followsHost || allocation.attribute() != CudaAttribute.NONE
                ? visits(allocation.id())
                : List.of();
        if (visits.isEmpty()) {
            return allocation;
        }
        return allocation.with(
                allocation.clause() != null
                        ? List.of()
                        : bounds(visits.stream()
                                .map(visit -> (Visit.Taken) visit.measure())
                                .toList()),
                joined(visits, SiteFigures::size),
                times(allocation.id()));
    }

    public CallSite of(CallSite call) {
        List<Visit> listed = link.libraryVisits.get(call.id());
        if (listed != null) {
            return call.with(null, times(call.id(), listed));
        }
        return call.isLaunch() ? call.with(geometry(call.id()), times(call.id())) : call;
    }

    public Kernel of(Kernel kernel) {
        return kernel.kind() == Kernel.Kind.LOOP ? kernel.with(geometry(kernel.id())) : kernel;
    }

    /** Of the symbols whose declarations fix no size. An allocatable has that of its ALLOCATEs. */
    public Map<Id, Figure> sizes(List<Allocation> allocations) {
        Map<Id, Figure> sizes =
                HashMap.newHashMap(allocations.size() + details.declared().size());
        details.declared().forEach((symbol, formulas) -> sizes.put(symbol, joined(formulas, null)));
        Map<Id, Figure> unreached = new HashMap<>();
        for (Allocation allocation : allocations) {
            if (allocation.symbol() != null && allocation.clause() == null) {
                (allocation.times().isZero() ? unreached : sizes)
                        .merge(allocation.symbol(), allocation.size(), SiteFigures::either);
            }
        }
        unreached.forEach(sizes::putIfAbsent);
        return sizes;
    }

    private static Figure either(Figure one, Figure other) {
        if (one.equals(other)) {
            return one;
        }
        boolean same = one.value() != null && one.value().equals(other.value());
        Long atMost = one.atMost() == null || other.atMost() == null
                ? null
                : Long.valueOf(Math.max(one.atMost(), other.atMost()));
        boolean alike = one.formula() != null
                && one.formula().equalsIgnoreCase(other.formula())
                && one.doubt() == other.doubt();
        return same
                ? Figure.of(one.value())
                : new Figure(
                        null,
                        atMost,
                        alike ? one.formula() : null,
                        alike && one.doubt() != null ? one.doubt() : Figure.Doubt.VARIES,
                        alike ? one.names() : List.of());
    }

    /** Those that may happen, or all of them if none does. */
    private List<Visit> visits(Id site) {
        List<Visit> all = link.visits.getOrDefault(site, List.of());
        List<Visit> possible = all.size() < 2 ? all : prospect.possible(all);
        return possible.isEmpty() ? all : possible;
    }

    private List<Bounds> bounds(List<Visit.Taken> all) {
        return IntStream.range(0, all.getFirst().extents().size())
                .mapToObj(d -> Bounds.of(
                        range(all.stream().map(taken -> taken.lowers().get(d)).toList())
                                .value(),
                        range(all.stream().map(taken -> taken.extents().get(d)).toList())
                                .value()))
                .toList();
    }

    private Figure joined(List<Visit> visits, Function<Visit.Measure, Formula> part) {
        return visits.isEmpty()
                ? NOT_REACHED
                : joined(
                        visits.stream().map(Visit::measure).map(part).toList(),
                        () -> part.apply(details.general(visits.getFirst())));
    }

    /** Where the ways to a site differ in their formulas, it has the one in its own procedure's names. */
    private Figure joined(List<Formula> formulas, @Nullable Supplier<Formula> general) {
        Formula first = formulas.getFirst();
        String text = link.texts.of(first);
        Range range = range(formulas);
        if (text != null && formulas.stream().allMatch(formula -> text.equalsIgnoreCase(link.texts.of(formula)))) {
            return Texts.figure(range, first, text);
        }
        boolean waits = range.doubt() == Figure.Doubt.UNASSUMED
                && formulas.stream().distinct().count() > 1;
        Range told = waits ? new Range(range.low(), range.high(), Figure.Doubt.VARIES, range.names()) : range;
        return told.figure(general == null || range.value() != null ? null : link.texts.of(general.get()));
    }

    private Range range(List<Formula> formulas) {
        return formulas.stream()
                .map(prospect::range)
                .reduce((one, other) -> one.or(other, Figure.Doubt.VARIES))
                .orElseThrow();
    }

    private Figure times(Id site) {
        return times(site, link.visits.getOrDefault(site, List.of()));
    }

    /** Programs that share a site must agree on its count, unless one was chosen. */
    private Figure times(Id site, List<Visit> visits) {
        if (visits.isEmpty() || link.rank(visits.getFirst().stage().root) > 0) {
            return NOT_REACHED;
        }
        List<Formula> totals = details.totals(site, visits);
        return totals.size() == 1 ? prospect.figure(totals.getFirst()) : joined(totals, null);
    }

    private Geometry geometry(Id site) {
        List<Visit> visits = visits(site);
        if (visits.isEmpty()) {
            return Geometry.UNKNOWN;
        }
        Effect.Launch launch = ((Visit.Launched) visits.getFirst().measure()).effect();
        Scope scope = launch.step().scope();
        Expr shared = Expr.argument(launch.chevrons(), 2, "");
        Expr stream = Expr.argument(launch.chevrons(), 3, "stream");
        return new Geometry(
                operand(visits, Expr.argument(launch.chevrons(), 0, ""), scope, Visit.Launched::grid),
                operand(visits, Expr.argument(launch.chevrons(), 1, ""), scope, Visit.Launched::block),
                shared == null
                        ? null
                        : operand(visits, shared, scope, launched -> Objects.requireNonNull(launched.sharedBytes())),
                stream == null
                        ? null
                        : new Geometry.Operand(
                                scope.text(stream),
                                List.of(new Geometry.Value(
                                        scope.text(stream),
                                        Figure.of(Folder.in(scope).integer(stream)))),
                                List.of()));
    }

    private Geometry.Operand operand(
            List<Visit> visits, @Nullable Expr written, Scope scope, Function<Visit.Launched, Visit.Quantity> part) {
        String text = written == null ? "*" : scope.text(written);
        Visit.Quantity first = part.apply((Visit.Launched) visits.getFirst().measure());
        List<Geometry.Value> values = IntStream.range(0, first.values().size())
                .mapToObj(axis -> new Geometry.Value(
                        written instanceof Expr.Parentheses list
                                        && axis < list.items().size()
                                ? scope.text(list.items().get(axis))
                                : written instanceof Expr.Name && first.values().size() > 1
                                        ? text + "%" + Geometry.AXES.get(axis)
                                        : text,
                        joined(
                                visits,
                                measure -> part.apply((Visit.Launched) measure)
                                        .values()
                                        .get(axis))))
                .toList();
        return new Geometry.Operand(text, values, first.trace());
    }
}
