package cufscope.model.flow;

import cufscope.model.facts.DataClause;
import cufscope.model.facts.Directive;
import cufscope.model.facts.ScopeFact;
import cufscope.model.facts.TypeCategory;
import cufscope.model.facts.Use;
import cufscope.model.messages.WhyMapped;
import cufscope.model.options.Profile;
import cufscope.model.options.Rule;
import cufscope.model.semantics.Enclosure;
import cufscope.model.semantics.Operand;
import cufscope.model.semantics.Scope;
import cufscope.model.semantics.Step;
import cufscope.model.semantics.Type;
import cufscope.model.semantics.Variable;
import cufscope.model.syntax.Action;
import cufscope.model.syntax.Attribute;
import cufscope.model.syntax.Clause;
import cufscope.model.syntax.Expr;
import cufscope.model.syntax.Offload;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds what a compute construct uses that its clauses do not name, and the rule for each. */
final class ComputeRegion {
    /** @param setFirst whether its first access is a write */
    private record Met(Step step, Expr expr, Place place, boolean opaque, boolean setFirst) {}

    private final Enclosure region;
    private final Offload directive;
    private final Set<String> written = new HashSet<>();
    private final Profile profile;
    private final Map<String, Met> met = new LinkedHashMap<>();
    private final Map<String, DataItem> privates = new LinkedHashMap<>();
    private final Set<String> changed = new HashSet<>();
    private final Set<Variable> indices = new HashSet<>();
    private final Map<String, DataItem> visible = new HashMap<>();

    ComputeRegion(Enclosure region, List<DataItem> written, Profile profile) {
        this.region = region;
        this.directive = region.directive();
        written.forEach(item -> this.written.add(item.name()));
        this.profile = profile;
        for (Enclosure outer = region.outer(); outer != null; outer = outer.outer()) {
            if (outer.isOn() && outer.directive().form() == Offload.Form.DATA) {
                Offloading.written(outer.head(), outer.directive())
                        .forEach(item -> visible.putIfAbsent(item.name(), item));
            }
        }
    }

    List<DataItem> implied(List<Step> steps) {
        for (Step step : steps) {
            if (step.action() instanceof Action.Construct) {
                step.expressions().forEach(control -> index(control, step));
            }
            List<Accesses.Access> all = Accesses.of(step).all();
            all.stream().filter(access -> access.kind() == Use.Access.READ).forEach(access -> meet(access, step));
            all.stream().filter(access -> access.kind() != Use.Access.READ).forEach(access -> meet(access, step));
        }
        // What is also used outside its loop is one variable there, unless the loop's result goes to it.
        met.keySet()
                .removeIf(
                        name -> privates.containsKey(name) && privates.get(name).clause() == DataClause.REDUCTION);
        privates.keySet().removeAll(met.keySet());
        return Stream.concat(met.values().stream().map(this::item), privates.values().stream())
                .toList();
    }

    private void index(Expr control, Step step) {
        if (control instanceof Expr.Keyword index
                && ((Action.Construct) step.action()).kind().isLoop()
                && step.scope().find(index.name().name()) instanceof Variable variable) {
            indices.add(variable);
        }
    }

    /** An access takes its variable, and each allocatable or pointer component on the way. */
    private void meet(Accesses.Access access, Step step) {
        List<Operand.Part> parts = access.operand().parts();
        Variable root = parts.getFirst().variable();
        if (root.scope().isBuiltIn() || isDeclaredInside(root) || isPrivateWithin(root, access.place(), step)) {
            return;
        }
        String whole = new Place(parts, root.type(), 0, false).name();
        for (int i = 0; i < parts.size(); i++) {
            Variable part = parts.get(i).variable();
            Place place = new Place(parts.subList(0, i + 1), part.type(), part.rank(), false).unsubscripted();
            if ((i == 0 || part.isIndirect())
                    && !isNamed(place.name(), whole, written)
                    && (isNamed(place.name(), place.name(), visible.keySet())
                            || !isNamed(place.name(), whole, visible.keySet()))) {
                met.putIfAbsent(
                        place.name(),
                        new Met(
                                step,
                                access.place(),
                                place,
                                access.operand().opaque(),
                                access.kind() == Use.Access.WRITE));
                if (access.kind() != Use.Access.READ) {
                    changed.add(place.name());
                }
            }
        }
    }

    /** A clause that names a part of an object leaves the rest of it unmapped. */
    private static boolean isNamed(String part, String whole, Set<String> names) {
        for (int end = whole.length(); end >= part.length(); end = whole.lastIndexOf('%', end - 1)) {
            if (names.contains(whole.substring(0, end))) {
                return true;
            }
        }
        return false;
    }

    private boolean isDeclaredInside(Variable variable) {
        Scope scope = variable.scope();
        return scope.kind() == ScopeFact.Kind.BLOCK
                && scope.compilation().equals(region.head().scope().compilation())
                && scope.place().start() >= directive.start()
                && !indices.contains(variable);
    }

    /** The reduction of an outermost loop is the region's own. */
    private boolean isPrivateWithin(Variable variable, Expr expr, Step step) {
        for (Enclosure inner = step.region().enclosure();
                inner != null && !inner.equals(region);
                inner = inner.outer()) {
            Clause clause = inner.isOn() ? inner.clauseFor(variable) : null;
            boolean reduces = clause instanceof Clause.Reduction
                    && inner.head().region().deviceLoops() == 0
                    && directive.model() == Directive.Model.ACC;
            if (clause != null && (clause.what() == DataClause.PRIVATE || reduces)) {
                if (!isNamed(variable.spelling(), variable.spelling(), written)) {
                    privates.putIfAbsent(
                            variable.spelling(),
                            DataItem.of(
                                    step,
                                    expr,
                                    Place.whole(variable),
                                    clause.what(),
                                    clause,
                                    WhyMapped.Cause.INNER_CLAUSE,
                                    inner));
                }
                return true;
            }
        }
        return false;
    }

    private DataItem item(Met use) {
        Place place = use.place();
        Variable variable = place.last();
        boolean scalar = variable.rank() == 0
                && !variable.isIndirect()
                && variable.type() instanceof Type.Intrinsic
                && variable.type().category() != TypeCategory.CHARACTER;
        DataItem outer = visible.get(place.name());
        if (indices.contains(variable)) {
            return item(use, DataClause.PRIVATE, WhyMapped.Cause.LOOP_INDEX, null);
        } else if (use.opaque()
                || (variable.rank() == 0 && variable.type() instanceof Type.Unknown)
                || (outer != null && outer.clause() == DataClause.UNKNOWN)) {
            return item(use, DataClause.UNKNOWN, WhyMapped.Cause.UNSEEN, null);
        } else if (outer != null && !(scalar && directive.model() == Directive.Model.OMP)) {
            Enclosure around = around(outer);
            boolean sure = around.directive().condition() == null;
            return item(
                    use,
                    !outer.clause().holds() ? outer.clause() : sure ? DataClause.PRESENT : DataClause.COPY,
                    WhyMapped.Cause.ENCLOSING,
                    around);
        } else if (variable.declare() instanceof Variable.Declare(var _, var clause) && clause != DataClause.LINK) {
            return item(use, clause.holds() ? DataClause.PRESENT : clause, WhyMapped.Cause.DECLARED, null);
        } else if (variable.declare() != null && directive.model() == Directive.Model.OMP) {
            // OpenMP maps what is linked both ways, even a scalar.
            return item(use, DataClause.COPY, WhyMapped.Cause.AGGREGATE, null);
        }
        return variable.isComponent() ? component(use) : unnamed(use, scalar);
    }

    private Enclosure around(DataItem outer) {
        Enclosure around = region;
        while (around.head().index() != outer.step().index()) {
            around = Objects.requireNonNull(around.outer());
        }
        return around;
    }

    private DataItem component(Met use) {
        if (directive.model() == Directive.Model.OMP) {
            return use.place().last().has(Attribute.Kind.ALLOCATABLE)
                    ? item(use, DataClause.COPY, WhyMapped.Cause.WITH_PARENT, null)
                    : item(use, DataClause.IN_PLACE, WhyMapped.Cause.THROUGH_PARENT, null);
        }
        boolean single =
                use.place().parts().stream().allMatch(part -> part.subscripts().isEmpty());
        return single && profile.follows(Rule.IMPLIED_COPIES_BY_USE) && byDefault(use, false) == null
                ? item(
                        use,
                        changed.contains(use.place().name()) ? DataClause.COPY : DataClause.COPYIN,
                        WhyMapped.Cause.USED_COMPONENT,
                        null)
                : item(use, DataClause.IN_PLACE, WhyMapped.Cause.THROUGH_PARENT, null);
    }

    private DataItem unnamed(Met use, boolean scalar) {
        DataItem byDefault = byDefault(use, scalar);
        boolean changes = changed.contains(use.place().name());
        if (byDefault != null) {
            return byDefault;
        } else if (!scalar) {
            return !changes && profile.follows(Rule.IMPLIED_COPIES_BY_USE)
                    ? item(use, DataClause.COPYIN, WhyMapped.Cause.ONLY_READ, null)
                    : item(use, DataClause.COPY, WhyMapped.Cause.AGGREGATE, null);
        } else if (use.place().last().cudaAttribute() != null) {
            return item(use, DataClause.COPY, WhyMapped.Cause.AGGREGATE, null);
        } else if (directive.form() == Offload.Form.KERNELS) {
            return item(
                    use,
                    DataClause.COPY,
                    changes ? WhyMapped.Cause.KERNELS_SCALAR : WhyMapped.Cause.KERNELS_SCALAR_READ,
                    null);
        }
        return directive.model() == Directive.Model.STDPAR && use.setFirst()
                ? item(use, DataClause.PRIVATE, WhyMapped.Cause.SET_IN_EACH_PASS, null)
                : item(use, DataClause.FIRSTPRIVATE, WhyMapped.Cause.SCALAR, null);
    }

    /** Null if no default clause applies. */
    private @Nullable DataItem byDefault(Met use, boolean scalar) {
        for (Enclosure each = region; each != null; each = each.outer()) {
            for (Clause clause : each.isOn() && each.directive().form().kind() != null
                    ? each.directive().clauses()
                    : List.<Clause>of()) {
                if (clause instanceof Clause.Default(var what, var categories)
                        && categories.contains(category(use.place().last(), scalar))) {
                    return item(use, what, WhyMapped.Cause.DEFAULT_CLAUSE, each);
                }
            }
        }
        return null;
    }

    private static Clause.Category category(Variable variable, boolean scalar) {
        if (variable.isIndirect()) {
            return variable.has(Attribute.Kind.POINTER) ? Clause.Category.POINTER : Clause.Category.ALLOCATABLE;
        }
        return scalar ? Clause.Category.SCALAR : Clause.Category.AGGREGATE;
    }

    private static DataItem item(Met use, DataClause clause, WhyMapped.Cause cause, @Nullable Enclosure by) {
        return DataItem.of(use.step(), use.expr(), use.place(), clause, null, cause, by);
    }
}
