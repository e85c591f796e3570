package cufscope.model.link;

import cufscope.model.facts.CudaAttribute;
import cufscope.model.facts.Location;
import cufscope.model.flow.Effect;
import cufscope.model.flow.FileFlow;
import cufscope.model.flow.Place;
import cufscope.model.semantics.Layout;
import cufscope.model.semantics.Variable;
import cufscope.model.syntax.Action;
import cufscope.model.syntax.Attribute;
import cufscope.model.values.Algebra;
import cufscope.model.values.Formula;
import cufscope.model.values.Operator;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Goes through one program's stages in order, and notes what is held each time that memory is about to be given back. */
final class Lifetimes {
    private static final int MAX_MOMENTS = 500;
    private static final int MAX_ITEMS = 200_000;
    private static final int MAX_LIVE = 2_000;
    private static final int MAX_CONDITIONS = 4;

    private record Live(Identity key, Held held, int born) {
        Live holding(Held other) {
            return new Live(key, other, born);
        }

        Live when(Formula condition) {
            return holding(held.when(condition));
        }
    }

    private final CudaAttribute space;
    private final List<Live> live = new ArrayList<>();
    /** Of all that was ever live, so that a first allocation searches nothing. */
    private final Set<List<Object>> pathsMet = new HashSet<>();

    private final Set<Stage> walked = new HashSet<>();
    private final Map<Stage, Boolean> mattering = new HashMap<>();
    private int clock;
    private boolean grown;

    /** The sets of objects that may be the peak. */
    final List<List<Held>> moments = new ArrayList<>();

    /** False if it had to stop short of the program's end. */
    boolean complete = true;

    /** Unified memory counts as managed. */
    Lifetimes(CudaAttribute space, Stage main, List<Variable> residents) {
        this.space = space;
        for (Variable resident : residents) {
            if (counts(FileFlow.heldBy(resident))) {
                Long bytes = Layout.dataBytes(resident);
                Formula size = bytes != null ? Formula.of(bytes) : Formula.UNKNOWN;
                take(
                        new Identity(null, List.of(resident), false),
                        new Held(resident.spelling(), resident, resident.location(), size, List.of(), Formula.ONE));
            }
        }
        walk(main, Formula.ONE);
        note();
    }

    private boolean counts(CudaAttribute attribute) {
        return attribute == space || (attribute == CudaAttribute.UNIFIED && space == CudaAttribute.MANAGED);
    }

    private void walk(Stage stage, Formula reached) {
        for (Stage.Item item : stage.items) {
            if (!complete || ++clock > MAX_ITEMS || moments.size() > MAX_MOMENTS || live.size() > MAX_LIVE) {
                complete = false;
                return;
            }
            Formula here =
                    matters(item) ? Algebra.times(reached, Algebra.greater(item.count(), Formula.ZERO)) : Formula.ZERO;
            if (here.equals(Formula.ZERO)) {
                continue;
            }
            switch (item) {
                case Stage.Inner inner -> inner(inner.stage(), here);
                case Mapping mapping -> mapping.changes.forEach(change -> change(change, mapping, here));
                case Stage.Release release -> release(release, stage.frame, here);
                case Visit visit -> {
                    if (visit.measure() instanceof Visit.Taken taken && counts(taken.attribute())) {
                        allocate(
                                taken.object(),
                                stage.frame,
                                visit.location(),
                                taken.size().value(),
                                here);
                    }
                }
            }
        }
    }

    /** Whether it may take or give back this kind of memory. */
    private boolean matters(Stage.Item item) {
        return switch (item) {
            case Stage.Inner inner -> matters(inner.stage());
            case Mapping mapping -> space == CudaAttribute.DEVICE && !mapping.changes.isEmpty();
            case Stage.Release release ->
                release.effect() instanceof Effect.Leave
                        || counts(release.attribute())
                        || (release.effect() instanceof Effect.Free free
                                && free.step().action() instanceof Action.Assignment);
            case Visit visit -> visit.measure() instanceof Visit.Taken taken && counts(taken.attribute());
        };
    }

    private boolean matters(Stage stage) {
        Boolean known = mattering.get(stage);
        if (known == null) {
            known = stage.items.stream().anyMatch(this::matters);
            mattering.put(stage, known);
        }
        return known;
    }

    private void inner(Stage stage, Formula here) {
        Formula reached = Algebra.conjuncts(here).size() > MAX_CONDITIONS ? Algebra.whole(here) : here;
        if (stage.passes != null) {
            loop(stage, stage.passes, Algebra.times(reached, Algebra.greater(stage.passes.trips(), Formula.ZERO)));
        } else if (!stage.shared || walked.add(stage)) {
            complete &= stage.procedure().cycle < 0;
            walk(stage, reached);
            leave(each -> stage.frame.equals(each.key().owner()));
        } else {
            complete = false;
        }
    }

    /** A second pass starts with what the first left, and any later one with no more. */
    private void loop(Stage stage, Stage.Passes passes, Formula reached) {
        int start = clock;
        walk(stage, reached);
        Predicate<Live> leftByPass = each -> each.born() > start;
        if (live.stream().noneMatch(leftByPass)) {
            return;
        }
        List<Formula> outside = Algebra.conjuncts(reached);
        live.replaceAll(each -> leftByPass.test(each) ? afterAllPasses(each, passes, outside) : each);
        Predicate<Live> piledUp = leftByPass.and(each -> each.key().loose());
        if (live.stream().anyMatch(piledUp)) {
            lastPass(stage, reached, piledUp);
        } else {
            walk(stage, Algebra.times(reached, Algebra.greater(passes.trips(), Formula.ONE)));
        }
    }

    /** A condition that differs between passes becomes a chance, and what may be another object each time adds up. */
    private Live afterAllPasses(Live left, Stage.Passes passes, List<Formula> outside) {
        Held held = left.held();
        boolean steady =
                held.conditions().stream().allMatch(condition -> outside.contains(condition) || !condition.isOpen());
        Held once = steady ? held : held.under(outside).when(Algebra.chance(Formula.mix(clock, left.born())));
        return left.holding(left.key().loose() ? once.over(passes) : once);
    }

    /** Notes the peaks of a pass during which all that piles up may be there already. It leaves nothing more behind. */
    private void lastPass(Stage stage, Formula reached, Predicate<Live> piledUp) {
        List<Live> afterLoop = List.copyOf(live);
        live.replaceAll(
                each -> piledUp.test(each) ? each.when(Algebra.chance(Formula.mix(clock, -each.born()))) : each);
        if (mayFree(stage)) {
            walk(stage, reached);
        }
        live.clear();
        live.addAll(afterLoop);
        grown = true;
    }

    /** If it frees nothing, no moment within it is higher than its end. */
    private static boolean mayFree(Stage stage) {
        return stage.items.stream().anyMatch(item -> switch (item) {
            case Stage.Release _ -> true;
            case Mapping mapping -> mapping.changes.stream().anyMatch(change -> !change.makes());
            case Stage.Inner inner -> inner.stage().shared || mayFree(inner.stage());
            case Visit visit ->
                visit.measure() instanceof Visit.Taken taken
                        && endsWithItsScope(taken.object().root());
        });
    }

    private static boolean endsWithItsScope(Variable variable) {
        return !FileFlow.isStatic(variable) && !variable.isDummy();
    }

    private void allocate(Place object, Frame frame, Location location, Formula size, Formula reached) {
        Identity key = Identity.of(object, frame);
        // After "if it is not allocated, allocate it", it is there either way, and has this size unless it had another.
        boolean sameSize = heldAs(key).stream().allMatch(held -> held.size().equals(size));
        Formula here = key.loose() || !sameSize || size.isVarying()
                ? reached
                : Algebra.product(Algebra.conjuncts(reached).stream()
                        .filter(condition -> !asksForAbsence(condition, object, frame))
                        .toList());
        if (!key.loose()) {
            free(key, here);
        }
        take(key, new Held(key.name(), object.last(), location, size, Algebra.conjuncts(here), Formula.ONE));
    }

    private void change(Mapping.Change change, Mapping mapping, Formula reached) {
        Identity key = change.spot().key();
        Formula here = Algebra.times(reached, change.when());
        if (!change.makes() || !key.loose()) {
            free(key, here);
        }
        if (change.makes()) {
            take(
                    key,
                    new Held(
                            change.spot().object().name(),
                            change.spot().variables().getLast(),
                            mapping.effect.step().location(),
                            change.size(),
                            Algebra.conjuncts(here),
                            Formula.ONE));
        }
    }

    private static boolean asksForAbsence(Formula condition, Place object, Frame frame) {
        Cell asked = condition.is(Operator.NOT) && condition.operands().getFirst() instanceof Formula.Symbol symbol
                ? frame.values.solver.cell(symbol.name())
                : null;
        return asked != null
                && asked.tail().aspect() == Tail.Aspect.ALLOCATED
                && asked.tail().path().isEmpty()
                && asked.root().equals(object.root())
                && object.parts().size() == 1;
    }

    private void take(Identity key, Held held) {
        enter(key, held);
        grown = true;
    }

    private void enter(Identity key, Held held) {
        live.add(new Live(key, held, clock));
        key.enclosingPaths().forEach(pathsMet::add);
    }

    private List<Held> heldAs(Identity key) {
        return pathsMet.contains(key.path())
                ? live.stream()
                        .filter(each -> each.key().equals(key))
                        .map(Live::held)
                        .toList()
                : List.of();
    }

    private void release(Stage.Release release, Frame frame, Formula here) {
        switch (release.effect()) {
            case Effect.Leave(var block) ->
                leave(each -> frame.equals(each.key().owner())
                        && each.key().path().getFirst() instanceof Variable root
                        && root.scope().equals(block));
            case Effect.Free free
            when free.releases() -> {
                Identity key = Identity.of(free.target(), frame);
                if (!free(key, here)
                        && counts(free.attribute())
                        && (key.loose() || free.target().root().isDummy())) {
                    doubt(each -> each.key().loose());
                }
            }
            case Effect.MoveAllocation move
            when counts(move.attribute()) -> {
                Identity from = Identity.of(move.source(), frame);
                Identity to = Identity.of(move.target(), frame);
                List<Held> moved =
                        heldAs(from).stream().map(held -> held.when(here)).toList();
                free(to, here);
                free(from, here);
                moved.forEach(held -> enter(
                        to,
                        new Held(
                                to.name(),
                                move.target().last(),
                                held.location(),
                                held.size(),
                                held.conditions(),
                                held.passes())));
            }
            case Effect.Resize resize
            when counts(resize.attribute()) -> {
                Identity key = Identity.of(resize.target(), frame);
                List<Held> old = heldAs(key);
                boolean same = old.size() == 1
                        && Algebra.conjuncts(here).containsAll(old.getFirst().conditions())
                        && old.getFirst().size().equals(release.size());
                if (!same && (old.isEmpty() ? !key.loose() : !release.size().isOpen() && !key.loose())) {
                    allocate(resize.target(), frame, resize.step().location(), release.size(), here);
                }
            }
            default -> {}
        }
    }

    /** It says whether anything went by that name. Freeing an object frees its components. */
    private boolean free(Identity key, Formula here) {
        Predicate<Live> named = each -> each.key().isPartOf(key);
        if (!pathsMet.contains(key.path()) || live.stream().noneMatch(named)) {
            return false;
        } else if (live.stream()
                .filter(named)
                .allMatch(each -> Algebra.times(each.held().presence(), here).equals(Formula.ZERO))) {
            return true;
        }
        note();
        boolean several = key.loose()
                && (live.stream().filter(named).count() > 1
                        || live.stream()
                                .anyMatch(
                                        named.and(each -> !each.held().passes().equals(Formula.ONE))));
        if (several) {
            doubt(named);
            return true;
        }
        live.replaceAll(each -> {
            List<Formula> further = named.test(each)
                    ? Algebra.conjuncts(here).stream()
                            .filter(condition -> !each.held().conditions().contains(condition))
                            .toList()
                    : null;
            return further == null ? each : each.when(Algebra.not(Algebra.product(further)));
        });
        live.removeIf(each -> named.test(each) && each.held().presence().equals(Formula.ZERO));
        return true;
    }

    /** These may have been freed. */
    private void doubt(Predicate<Live> which) {
        note();
        live.replaceAll(each -> which.test(each) ? each.when(Algebra.chance(Formula.mix(-1, each.born()))) : each);
    }

    /** What a local pointer was given stays allocated. */
    private void leave(Predicate<Live> local) {
        Predicate<Live> ending = local.and(each -> each.key().path().stream()
                .noneMatch(part -> part instanceof Variable variable && variable.has(Attribute.Kind.POINTER)));
        if (live.stream().anyMatch(ending)) {
            note();
            live.removeIf(ending);
        }
    }

    private void note() {
        if (grown) {
            moments.add(live.stream().map(Live::held).toList());
            grown = false;
        }
    }
}
