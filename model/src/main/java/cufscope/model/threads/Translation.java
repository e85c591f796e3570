package cufscope.model.threads;

import static cufscope.model.threads.Term.Constant.ONE;
import static cufscope.model.threads.Term.Constant.ZERO;

import cufscope.model.facts.Geometry;
import cufscope.model.link.Linked;
import cufscope.model.messages.Unexamined;
import cufscope.model.semantics.Folder;
import cufscope.model.semantics.Scope;
import cufscope.model.semantics.Step;
import cufscope.model.syntax.Action;
import cufscope.model.syntax.Expr;
import cufscope.model.syntax.Offload;
import cufscope.model.syntax.Statement;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A kernel's code, and what it asks of a launch.
 *
 * @param inputs and {@code roles} stand in the order of the code's inputs
 */
record Translation(KernelCode code, List<LaunchValue> inputs, List<LaunchValue.Role> roles) {
    /** One index of a kernel loop. */
    private record Shared(
            Expr.Name index,
            Expr first,
            Expr last,
            @Nullable Expr step,
            Step head) {}

    /** @throws Draft.Refusal if it cannot be translated */
    static Translation ofKernel(Linked kernel) {
        return of(kernel, null, BodyTranslator::procedure);
    }

    /** @throws Draft.Refusal if it cannot be translated */
    static Translation ofLoop(Linked host, Step directive) {
        return of(host, (Action.KernelLoop) directive.action(), activation -> loop(activation, directive));
    }

    /** What the kernel writes is known only at its end, so one that writes is translated again. */
    private static Translation of(Linked procedure, Action.@Nullable KernelLoop directive, Consumer<Activation> body) {
        Set<String> written = new HashSet<>();
        while (true) {
            Draft draft = new Draft();
            Stock stock = new Stock(draft, written);
            KernelCode code =
                    draft.finish(draft.apart(() -> body.accept(new Activation(draft, stock, procedure, directive))));
            if (!stock.tookWrittenForSettled()) {
                return new Translation(
                        code,
                        List.copyOf(draft.inputs.keySet()),
                        code.inputs().stream()
                                .map(slot -> draft.roles.getOrDefault(slot, LaunchValue.Role.OTHER))
                                .toList());
            }
        }
    }

    private static void loop(Activation activation, Step directive) {
        List<Step> steps = activation.procedure.flow().steps();
        Step next = directive.index() + 1 < steps.size() ? steps.get(directive.index() + 1) : directive;
        Expr written = ((Action.KernelLoop) directive.action()).depth();
        Long depth =
                written == null ? Long.valueOf(1) : Folder.in(directive.scope()).integer(written);
        if (depth == null
                || activation.stepAt(next.place()) == null
                || !(next.action() instanceof Action.Construct outermost)) {
            throw BodyTranslator.refusal(directive.place(), directive.scope());
        }
        List<Shared> indices = new ArrayList<>();
        List<Statement> between = new ArrayList<>();
        Set<String> varying = new HashSet<>();
        Action.Construct loop = outermost;
        while (gather(loop, activation, indices) < depth) {
            List<Statement> inside = loop.branches().getFirst().body().stream()
                    .filter(each -> !(each instanceof Action.Label || each instanceof Offload))
                    .toList();
            if (inside.isEmpty() || !(inside.getLast() instanceof Action.Construct inner)) {
                throw new Draft.Refusal(new Unexamined.LooseNest());
            }
            // Each thread works out for itself the scalars that stand before an inner loop.
            for (Statement each : inside.subList(0, inside.size() - 1)) {
                if (!(each instanceof Action.Assignment assignment
                        && assignment.target() instanceof Expr.Name scalar)) {
                    throw new Draft.Refusal(new Unexamined.LooseNest());
                }
                varying.add(scalar.name());
                between.add(each);
            }
            loop = inner;
        }
        indices.forEach(each -> varying.add(each.index().name()));
        if (indices.subList(0, indices.size() - 1).stream()
                .flatMap(each -> Stream.of(each.first(), each.last(), each.step()))
                .anyMatch(bound -> bound != null && mentions(bound, varying))) {
            throw new Draft.Refusal(new Unexamined.UnevenNest());
        }
        BodyTranslator translator = new BodyTranslator(activation);
        Action.Construct innermost = loop;
        shareOut(indices, translator, activation.draft, () -> {
            translator.statements(between);
            translator.onePass(innermost);
        });
    }

    private static boolean mentions(Expr expr, Set<String> names) {
        return (expr instanceof Expr.Name name && names.contains(name.name()))
                || expr.children().stream().anyMatch(child -> mentions(child, names));
    }

    /** Puts a loop's indices before those that lie outside it, and counts them all. */
    private static int gather(Action.Construct loop, Activation activation, List<Shared> indices) {
        Action.Branch arm = loop.branches().getFirst();
        Step head = BodyTranslator.head(arm, activation);
        if (arm.controls().isEmpty() || !loop.kind().isLoop()) {
            throw BodyTranslator.refusal(arm, head.scope());
        }
        for (Expr control : arm.controls().reversed()) {
            if (!(control instanceof Expr.Keyword(var _, var _, var name, Expr.Range range))
                    || range.first() == null
                    || range.last() == null) {
                throw BodyTranslator.refusal(arm, head.scope());
            }
            indices.addFirst(new Shared(name, range.first(), range.last(), range.step(), head));
        }
        return indices.size();
    }

    /** The three innermost become x, y and z. Any others are ordinary loops. */
    private static void shareOut(List<Shared> indices, BodyTranslator translator, Draft draft, Runnable pass) {
        Term inside = ONE;
        Runnable body = pass;
        for (int axis = 0; axis < indices.size(); axis++) {
            Shared each = indices.get(axis);
            Term.Slot index = translator.index(each.index(), each.head());
            Term first = draft.playing(LaunchValue.Role.START, onHost(each.first(), each, draft));
            Term last = draft.playing(LaunchValue.Role.SIZE, onHost(each.last(), each, draft));
            Term step =
                    each.step() == null ? ONE : draft.playing(LaunchValue.Role.START, onHost(each.step(), each, draft));
            draft.trace(index, ZERO, BodyTranslator.setBy(each.head().scope().spelling(each.index()), each.head()));
            if (axis < Geometry.AXES.size()) {
                Term trips = first.countTo(last, step);
                Term position = draft.builtIn(KernelCode.BLOCK_IDX, axis)
                        .minus(ONE)
                        .times(draft.builtIn(KernelCode.BLOCK_DIM, axis))
                        .plus(draft.builtIn(KernelCode.THREAD_IDX, axis).minus(ONE));
                Term fixed = draft.fixed(position);
                draft.ranges.add(new KernelCode.LoopRange(
                        each.head().scope().spelling(each.index()), index.number(), first, step, trips));
                draft.assign(index, first.plus(fixed.times(step)));
                inside = Term.of(LaneOperator.AND, inside, Term.of(LaneOperator.LESS, fixed, trips));
            } else {
                Runnable inner = body;
                body = () -> draft.countedLoop(draft.label(), index, first, last, step, inner);
            }
        }
        draft.when(inside, () -> {}, () -> draft.leave(KernelCode.END));
        body.run();
    }

    private static Term onHost(Expr bound, Shared index, Draft draft) {
        Scope scope = index.head().scope();
        Long constant = Folder.in(scope).integer(bound);
        return constant != null
                ? new Term.Constant(constant)
                : draft.input(new LaunchValue.Computed(bound, scope), scope.text(bound));
    }
}
