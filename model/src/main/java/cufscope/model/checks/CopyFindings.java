package cufscope.model.checks;

import cufscope.model.facts.DataClause;
import cufscope.model.facts.Diagnostic;
import cufscope.model.facts.Directive;
import cufscope.model.facts.Reason;
import cufscope.model.facts.Remedy;
import cufscope.model.facts.Severity;
import cufscope.model.facts.ShapeKind;
import cufscope.model.facts.Transfer;
import cufscope.model.facts.TypeCategory;
import cufscope.model.flow.Loop;
import cufscope.model.messages.DirectiveFault;
import cufscope.model.messages.OrderStep;
import cufscope.model.order.Chase.Lapse;
import cufscope.model.order.CopyUse;
import cufscope.model.order.Deed.Agent;
import cufscope.model.order.Deed.Touch;
import cufscope.model.order.Premise;
import cufscope.model.semantics.Compilation;
import cufscope.model.semantics.Scope;
import cufscope.model.semantics.Step;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Words the faults of a {@link CopyState}, under the name of the check that each belongs to. */
final class CopyFindings {
    private final Lapses absent;
    private final Lapses incomplete;
    private final Lapses stale;
    private final Lapses freed;
    private final Report leaks;
    private final Set<Compilation> alternatives;

    CopyFindings(List<Diagnostic> found, Set<Compilation> alternatives) {
        this.alternatives = alternatives;
        absent = new Lapses(new Report("data-not-present", found), OrderStep.Lack.MAPPING);
        incomplete = new Lapses(new Report("incomplete-deep-copy", found), OrderStep.Lack.MAPPING);
        stale = new Lapses(new Report("stale-mapped-data", found), OrderStep.Lack.UPDATE);
        leaks = new Report("freed-while-mapped", found);
        freed = new Lapses(leaks, OrderStep.Lack.UNMAPPING);
    }

    void add(Lapse<CopyState> lapse) {
        CopyState state = lapse.sighting().watch();
        Touch touch = lapse.sighting().touch();
        String name = Lapses.name(touch);
        if (isDoubtful(lapse)) {
            return;
        }
        switch (Objects.requireNonNull(state.fault(touch))) {
            case ABSENT -> {
                CopyUse.Maps use = (CopyUse.Maps) Objects.requireNonNull(touch.copy());
                boolean stops = use.effect().directive().model() == Directive.Model.ACC
                        || !use.item().clause().updates();
                boolean sure = isDirect(lapse) && lapse.sure() && lapse.doubts().isEmpty();
                absent.add(
                        lapse,
                        sure && stops ? Severity.ERROR : Severity.WARNING,
                        new DirectiveFault.NotPresent(name, stops, sure),
                        beginning(lapse),
                        null);
            }
            case COMPONENT_ABSENT ->
                incomplete.add(
                        lapse, Severity.WARNING, new DirectiveFault.ComponentUnmapped(name), beginning(lapse), null);
            case COMPONENT_DETACHED ->
                incomplete.add(
                        lapse,
                        Severity.WARNING,
                        new DirectiveFault.ComponentDetached(name, state.datum().name()),
                        steps(state.change()),
                        null);
            case STALE_HOST ->
                stale.add(
                        lapse,
                        Severity.WARNING,
                        new DirectiveFault.StaleOnHost(name, state.count().isPresent()),
                        history(lapse),
                        update(lapse, Transfer.Kind.DEVICE_HOST));
            case STALE_DEVICE -> {
                boolean unset = state.standing() == CopyState.Standing.DEVICE_UNSET;
                if (!unset || (lapse.doubts().isEmpty() && !mayWaitForPass(lapse))) {
                    stale.add(
                            lapse,
                            Severity.WARNING,
                            new DirectiveFault.StaleOnDevice(name, unset),
                            history(lapse),
                            unset ? null : update(lapse, Transfer.Kind.HOST_DEVICE));
                }
            }
            case FREED ->
                freed.add(
                        lapse,
                        Severity.WARNING,
                        new DirectiveFault.FreedWhileMapped(state.datum().name()),
                        steps(state.mapping()),
                        null);
        }
    }

    private static boolean isDirect(Lapse<CopyState> lapse) {
        return lapse.returns().isEmpty() && lapse.sighting().calls().isEmpty();
    }

    private boolean isDoubtful(Lapse<CopyState> lapse) {
        boolean unchanged = lapse.sighting().watch().change() == null;
        boolean sent = lapse.sighting().touch().agent() == Agent.MESSENGER;
        return (!isDirect(lapse) && lapse.doubts().stream().anyMatch(doubt -> unchanged || mayKeepOffGpu(doubt, lapse)))
                || crossesAlternative(lapse)
                || (restsOnCalleesWord(lapse) && !lapse.sure() && !sent);
    }

    /** A library may keep a module for the host beside one of the same name for the GPU, and the wrong one be taken. */
    private boolean crossesAlternative(Lapse<CopyState> lapse) {
        Touch change = lapse.sighting().watch().change();
        List<Compilation> files = Stream.of(
                        lapse.origin().subprogram(),
                        lapse.sighting().touch().step().scope(),
                        (change == null ? lapse.sighting().touch() : change)
                                .step()
                                .scope())
                .map(Scope::compilation)
                .distinct()
                .toList();
        return files.size() > 1 && files.stream().anyMatch(alternatives::contains);
    }

    /** A PRESENT clause in a callee says nothing about the callers that a flag keeps away from it. */
    private static boolean restsOnCalleesWord(Lapse<CopyState> lapse) {
        return !lapse.returns().isEmpty()
                && lapse.origin().deed() instanceof Touch origin
                && origin.copy() instanceof CopyUse.Maps use
                && use.item().clause() == DataClause.PRESENT;
    }

    /** Programs keep their code for the host alone behind flags, and behind the tests of their callees. */
    private static boolean mayKeepOffGpu(Premise doubt, Lapse<CopyState> lapse) {
        return !lapse.sighting().moment().premises().contains(doubt)
                || doubt.about().stream().anyMatch(variable -> variable.type().category() == TypeCategory.LOGICAL);
    }

    /** An inner loop may make no pass until an outer one has given the data values. */
    private static boolean mayWaitForPass(Lapse<CopyState> lapse) {
        Loop loop = lapse.sighting().moment().vertex().loop();
        Loop outer = loop == null ? null : loop.outer();
        return outer != null && !outer.contains(lapse.resumption().vertex());
    }

    void leftBehind(Step entering, List<String> locals) {
        leaks.addAt(
                entering,
                Severity.WARNING,
                new DirectiveFault.LeftMapped(
                        locals, entering.scope().subprogram().spelling()),
                List.of(),
                List.of(),
                null);
    }

    /** Where it last lost its device copy, or came to be without one. */
    private static List<Reason> beginning(Lapse<CopyState> lapse) {
        CopyState state = lapse.sighting().watch();
        if (state.mapping() != null) {
            return steps(state.mapping());
        }
        return lapse.origin().deed() instanceof Touch allocation
                ? steps(allocation)
                : List.of(new Reason(
                        new OrderStep.BeginsUnmapped(state.datum().name()),
                        state.datum().root().location()));
    }

    private static List<Reason> history(Lapse<CopyState> lapse) {
        CopyState state = lapse.sighting().watch();
        List<List<Reason>> both = List.of(steps(state.mapping()), steps(state.change()));
        return (state.count().isPresent() ? both : both.reversed())
                .stream().flatMap(List::stream).distinct().toList();
    }

    private static List<Reason> steps(@Nullable Touch touch) {
        return touch == null ? List.of() : Lapses.steps(touch, false);
    }

    /** Only where the change and its use stand in one procedure, with no loop to put the update before the change. */
    private static @Nullable Remedy update(Lapse<CopyState> lapse, Transfer.Kind direction) {
        CopyState state = lapse.sighting().watch();
        Touch fault = lapse.sighting().touch();
        Touch change = Objects.requireNonNull(state.change());
        Touch onGpu = direction == Transfer.Kind.DEVICE_HOST ? change : fault;
        if (!(onGpu.copy() instanceof CopyUse.Works(var _, var queue, var region, var _))
                || region == null
                || queue.async()
                || !state.count().isPresent()
                || state.datum().last().shape() == ShapeKind.ASSUMED_SIZE
                || !change.step()
                        .scope()
                        .subprogram()
                        .equals(fault.step().scope().subprogram())
                || region.directive().model() == Directive.Model.STDPAR) {
            return null;
        }
        Step before = direction == Transfer.Kind.DEVICE_HOST ? fault.step() : region.head();
        if (before.region().hostLoops()
                > (direction == Transfer.Kind.DEVICE_HOST ? region.head() : change.step())
                        .region()
                        .hostLoops()) {
            return null;
        }
        String name = Lapses.name(fault);
        boolean down = direction == Transfer.Kind.DEVICE_HOST;
        String line = region.directive().model() == Directive.Model.ACC
                ? "!$acc update " + (down ? "self(" : "device(")
                : "!$omp target update " + (down ? "from(" : "to(");
        return Remedies.of(
                new DirectiveFault.UpdateFirst(name, down), Remedies.directiveBefore(before, line + name + ")"));
    }
}
