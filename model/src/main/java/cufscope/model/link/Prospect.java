package cufscope.model.link;

import cufscope.model.facts.CudaAttribute;
import cufscope.model.facts.Figure;
import cufscope.model.facts.Footprint;
import cufscope.model.facts.Forecast;
import cufscope.model.options.Scenario;
import cufscope.model.syntax.Expr;
import cufscope.model.values.Formula;
import cufscope.model.values.Name;
import cufscope.model.values.Range;
import cufscope.model.values.Valuation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A {@link Link} under one scenario: its formulas with the assumptions put in. */
public final class Prospect {
    final Link link;
    final List<Forecast.Refusal> refusals;
    final Map<Name, Long> assumed;
    private final Scenario scenario;
    private final Valuation valuation;
    private final Footprint footprint;
    private final List<List<Visit>> sites;

    public Prospect(Link link, Scenario scenario) {
        this.link = link;
        this.scenario = scenario;
        if (!scenario.assumptions().isEmpty() || scenario.memory() != null) {
            link.complete();
        }
        this.refusals = new ArrayList<>(link.refusals);
        this.assumed = link.unknowns.match(scenario.assumptions(), refusals);
        this.valuation = link.unassumed.assuming(assumed);
        this.sites = link.visits.values().stream()
                .map(this::possible)
                .filter(visits -> !visits.isEmpty())
                .toList();
        this.footprint = new Footprint(
                peak(CudaAttribute.DEVICE), peak(CudaAttribute.MANAGED), peak(CudaAttribute.PINNED), scenario.memory());
    }

    private Footprint.Peak peak(CudaAttribute space) {
        Peaks peaks = link.peaks.get(space);
        return peaks == null
                ? new Footprint.Peak(Figure.unknown(Figure.Doubt.NOT_CALLED), 0, 0, 0, List.of())
                : peaks.peak(valuation);
    }

    public Scenario scenario() {
        return scenario;
    }

    public CallGraph graph() {
        return link.graph();
    }

    public Footprint footprint() {
        return footprint;
    }

    public Range range(Formula formula) {
        return valuation.of(formula);
    }

    /** The same assumptions, with values tried for whatever else is open. */
    public Valuation supposing(Valuation.Supposer supposer) {
        return valuation.supposing(supposer);
    }

    Figure figure(Formula formula) {
        return link.texts.figure(formula, valuation);
    }

    /** For each site, the ways to it that the assumptions leave open. */
    public Stream<List<Visit>> sites() {
        return sites.stream();
    }

    /** The arrays of compute constructs that are on the GPU only in part; none in a large program. */
    public Stream<Cover> covers() {
        return link.staging.mappings.stream()
                .flatMap(mapping -> mapping.covers.stream())
                .filter(cover -> !graph().isLarge() && !range(cover.times()).is(0));
    }

    public Ways ways() {
        return link.ways;
    }

    /** The first answer that is not null, on the ways to a statement that the assumptions leave open. */
    public <T> @Nullable T first(Ways.Found<?> statement, Function<Way, @Nullable T> question) {
        for (Iterator<Way> ways = link.ways.to(statement).iterator(); ways.hasNext(); ) {
            Way way = ways.next();
            T answer = question.apply(way);
            if (answer != null
                    && way.conditions().stream().noneMatch(each -> range(each).is(0))) {
                return answer;
            }
        }
        return null;
    }

    public boolean mayRun(Ways.Found<?> statement) {
        return first(statement, way -> way) != null;
    }

    /** Whether what holds on a way holds whenever its statement runs, or the run surely takes that way. */
    public boolean isCertain(Way way) {
        return way.isGeneral()
                || way.conditions().stream().allMatch(each -> range(each).low() > 0);
    }

    /** Where the integer that an expression has at a statement may come from; null if some of that cannot be seen. */
    public @Nullable List<Source> sources(Expr expr, Ways.Found<?> statement) {
        return new SourceSearch(this).of(expr, statement);
    }

    List<Visit> possible(List<Visit> visits) {
        return visits.stream().filter(visit -> !range(visit.times()).is(0)).toList();
    }

    /** Whether the run surely gets there, short of a STOP or of a loop that makes no pass. */
    public boolean isCertain(Visit visit) {
        return range(visit.count()).low() > 0 && isCertain(visit.stage());
    }

    private boolean isCertain(Stage stage) {
        Stage outer = stage.outer();
        return outer == null
                ? !stage.shared
                : outer.items.stream()
                                .anyMatch(item -> item instanceof Stage.Inner inner
                                        && inner.stage().equals(stage)
                                        && range(inner.count()).low() > 0)
                        && isCertain(outer);
    }

    /** The largest value of one unknown with which the GPU's memory is surely enough; null if that cannot be told. */
    @Nullable
    Long largestThatFits(Name name) {
        Peaks device = link.peaks.get(CudaAttribute.DEVICE);
        Long memory = scenario.memory();
        if (device == null
                || memory == null
                || !device.isComplete()
                || name.kind() == Name.Kind.LOGICAL
                || !mayDecide(name)) {
            return null;
        }
        Map<Name, Long> values = new HashMap<>(assumed);
        LongFunction<Range> peak = value -> {
            values.put(name, value);
            return device.range(link.unassumed.assuming(values));
        };
        long fits = 1;
        long fails = Integer.MAX_VALUE;
        if (peak.apply(fits).high() > memory || peak.apply(fails).high() <= memory) {
            return null;
        }
        while (fails - fits > 1) {
            long middle = (fits + fails) / 2;
            if (peak.apply(middle).high() <= memory) {
                fits = middle;
            } else {
                fails = middle;
            }
        }
        return fits;
    }

    /** It cannot while another name lacks a value too. */
    private boolean mayDecide(Name name) {
        Figure size = footprint.device().size();
        return size.atMost() != null ? assumed.containsKey(name) : size.names().contains(name.spelling());
    }
}
