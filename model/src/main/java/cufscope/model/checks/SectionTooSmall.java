package cufscope.model.checks;

import cufscope.model.facts.Reason;
import cufscope.model.facts.Use;
import cufscope.model.flow.Accesses;
import cufscope.model.flow.DataItem;
import cufscope.model.flow.Place;
import cufscope.model.flow.ProcedureFlow;
import cufscope.model.link.Cover;
import cufscope.model.link.Prospect;
import cufscope.model.messages.DirectiveFault;
import cufscope.model.messages.Remark;
import cufscope.model.semantics.Layout;
import cufscope.model.semantics.Operand;
import cufscope.model.semantics.Step;
import cufscope.model.semantics.Variable;
import cufscope.model.syntax.Action;
import cufscope.model.syntax.Expr;
import cufscope.model.values.Formula;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An element that a compute region surely uses, and that lies outside the section which is on the GPU. */
final class SectionTooSmall {
    private final Cover cover;
    private final List<Step> steps;
    private final Set<Variable> changing = new HashSet<>();

    private SectionTooSmall(Cover cover) {
        this.cover = cover;
        ProcedureFlow flow = cover.procedure().flow();
        this.steps = Objects.requireNonNull(flow.directiveAt(cover.step()))
                .enclosure()
                .stepsIn(flow.steps());
        steps.stream()
                .flatMap(step -> Accesses.of(step).all().stream())
                .filter(access -> access.kind() != Use.Access.READ)
                .forEach(access -> changing.add(access.operand().base()));
    }

    static void check(Prospect prospect, Report report) {
        Set<DataItem> told = new HashSet<>();
        prospect.covers().forEach(cover -> {
            if (!told.contains(cover.item()) && new SectionTooSmall(cover).reports(prospect, report)) {
                told.add(cover.item());
            }
        });
    }

    /** What comes after a jump may not run for every index. */
    private boolean reports(Prospect prospect, Report report) {
        if (steps.stream().anyMatch(step -> step.action() instanceof Action.Exit)) {
            return false;
        }
        for (Step step : steps) {
            if (step.action() instanceof Action.Cycle || step.action() instanceof Action.GoTo) {
                return false;
            }
            Map<String, Expr.Range> loops = step.action() instanceof Action.Assignment ? loopsAround(step) : null;
            if (loops == null) {
                continue;
            }
            for (Accesses.Access access : Accesses.of(step).all()) {
                Place place = Place.of(access.place(), step.scope());
                if (place != null
                        && place.name().equals(cover.item().name())
                        && !place.blurred()
                        && !isUnderMerge(access)
                        && (reports(place, access, step, loops, true, prospect, report)
                                || reports(place, access, step, loops, false, prospect, report))) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean isUnderMerge(Accesses.Access access) {
        return access.call() != null
                && access.call().designator() instanceof Expr.Name name
                && name.name().equals("merge");
    }

    private boolean reports(
            Place place,
            Accesses.Access access,
            Step step,
            Map<String, Expr.Range> loops,
            boolean first,
            Prospect prospect,
            Report report) {
        Place element = extreme(place, loops, first, step);
        Formula overhang = element == null ? null : cover.overhang(element, first);
        Long bytes = overhang == null ? null : prospect.range(overhang).value();
        Long each = Layout.of(place.type()).bytes();
        if (bytes == null || bytes <= 0 || each == null || each == 0) {
            return false;
        }
        DataItem section = cover.section();
        report.warning(
                section.location(),
                new DirectiveFault.SectionTooSmall(
                        Report.excerpt(section.step(), section.expr()),
                        Report.excerpt(step, access.place()),
                        bytes / each,
                        first),
                new Reason(new Remark.UsedHere(place.name()), step.location()));
        return true;
    }

    /** By their indices; null unless all that lies between a statement and its region is counted loops. */
    private @Nullable Map<String, Expr.Range> loopsAround(Step step) {
        Map<String, Expr.Range> loops = new HashMap<>();
        for (Step arm = step.region().arm();
                arm != null && arm.index() > cover.step().index();
                arm = arm.region().arm()) {
            if (!((Action.Construct) arm.action()).kind().isLoop()
                    || arm.expressions().isEmpty()) {
                return null;
            }
            for (Expr control : arm.expressions()) {
                if (!(control instanceof Expr.Keyword(var _, var _, var index, Expr.Range range))
                        || range.step() != null) {
                    return null;
                }
                loops.put(index.name(), range);
            }
        }
        return loops;
    }

    /** The first or last element that a place stands for; null if that cannot be told. */
    private @Nullable Place extreme(Place place, Map<String, Expr.Range> loops, boolean first, Step step) {
        Operand.Part last = place.parts().getLast();
        List<Expr> subscripts = new ArrayList<>();
        for (Expr subscript : last.subscripts()) {
            Expr end = subscript instanceof Expr.Range range
                    ? (range.step() != null ? null : first ? range.first() : range.last())
                    : subscript;
            Expr extreme = end == null ? null : extreme(end, loops, first, step);
            if (extreme == null) {
                return null;
            }
            subscripts.add(extreme);
        }
        List<Operand.Part> parts = new ArrayList<>(place.parts());
        parts.set(parts.size() - 1, new Operand.Part(last.variable(), subscripts, last.scope()));
        return new Place(parts, place.type(), subscripts.isEmpty() ? place.rank() : 0, false);
    }

    /** Of an index plus or minus what the region does not change. */
    private @Nullable Expr extreme(Expr subscript, Map<String, Expr.Range> loops, boolean first, Step step) {
        Expr.Range range = subscript instanceof Expr.Name index ? loops.get(index.name()) : null;
        if (range != null) {
            Expr bound = first ? range.first() : range.last();
            return bound != null && isFixed(bound, step) ? bound : null;
        } else if (subscript instanceof Expr.Binary(var start, var end, var operator, var left, var right)
                && (operator.equals("+") || operator.equals("-"))
                && isFixed(right, step)) {
            Expr varying = extreme(left, loops, first, step);
            return varying == null ? null : new Expr.Binary(start, end, operator, varying, right);
        }
        return isFixed(subscript, step) ? subscript : null;
    }

    private boolean isFixed(Expr expr, Step step) {
        return step.describe(expr).rank() == 0
                && Accesses.in(List.of(expr), step.scope()).all().stream()
                        .noneMatch(access -> changing.contains(access.operand().base()));
    }
}
