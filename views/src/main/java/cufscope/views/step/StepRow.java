package cufscope.views.step;

import cufscope.model.facts.Activity;
import cufscope.model.facts.Figure;
import cufscope.model.facts.Id;
import cufscope.model.facts.Pass;
import cufscope.model.index.Index;
import cufscope.model.index.Target;
import cufscope.model.words.DirectiveWords;
import cufscope.model.words.FigureWords;
import cufscope.model.words.KernelWords;
import cufscope.model.words.LaunchWords;
import cufscope.model.words.PassWords;
import cufscope.model.words.Redaction;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A line of a step's tree.
 *
 * @param path the position of each activity on the way here, in its pass
 * @param count in one pass of the tree's root
 */
record StepRow(List<Integer> path, Activity activity, Figure count) {
    /** The pass that a call or a loop enters. */
    Optional<Pass> inner(Index index) {
        return activity instanceof Activity.Enter enter
                ? Optional.of(index.forecast().passes().get(enter.pass()))
                : Optional.empty();
    }

    Target target(Index index) {
        Id site =
                switch (activity) {
                    case Activity.Enter _ -> null;
                    case Activity.Launch launch -> launch.site();
                    case Activity.Move move -> move.site();
                    case Activity.Allocate allocate -> allocate.site();
                    case Activity.Library call -> call.site();
                };
        return index.target(site).orElse(new Target.OfPlace(activity.location()));
    }

    String name(Index index) {
        return inner(index).map(PassWords::name).orElseGet(() -> switch (target(index)) {
            case Target.OfTransfer(var transfer) -> Redaction.name(transfer);
            case Target.OfKernel(var loop) -> KernelWords.kind(loop);
            case Target other -> other.name();
        });
    }

    /** What happens each time. */
    String each(Index index) {
        return switch (activity) {
            case Activity.Enter _ -> "";
            case Activity.Launch launch ->
                index.directives()
                        .find(launch.site())
                        .map(DirectiveWords::heading)
                        .orElseGet(() -> LaunchWords.brief(
                                launch, target(index) instanceof Target.OfKernel(var loop) ? loop.geometry() : null));
            case Activity.Library call -> PassWords.conduct(index, call);
            case Activity.Move move -> FigureWords.cell(move.size(), FigureWords::size) + byClause(target(index));
            case Activity.Allocate allocate ->
                FigureWords.cell(allocate.size(), FigureWords::size) + byClause(target(index));
        };
    }

    /** One clause has several rows, which their names do not tell apart. */
    private static String byClause(Target target) {
        return switch (target) {
            case Target.OfTransfer(var transfer)
            when transfer.clause() != null ->
                " " + DirectiveWords.way(transfer) + (transfer.implicit() ? ", implied" : "");
            case Target.OfAllocation(var allocation) when allocation.clause() != null -> ", a device copy";
            default -> "";
        };
    }

    /** "4 MiB in all", unless that would repeat the size or say nothing. */
    String inAll() {
        Figure bytes = bytes();
        return bytes == null || count.weight() == 1 || !FigureWords.isShort(bytes)
                ? ""
                : FigureWords.cell(bytes, FigureWords::size) + " in all";
    }

    /** The bytes of all its times in the step; null for what has none. */
    @Nullable
    Figure bytes() {
        return switch (activity) {
            case Activity.Enter _, Activity.Launch _, Activity.Library _ -> null;
            case Activity.Move move -> FigureWords.product(count, move.size());
            case Activity.Allocate allocate -> FigureWords.product(count, allocate.size());
        };
    }
}
