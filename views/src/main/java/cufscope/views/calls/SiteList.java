package cufscope.views.calls;

import cufscope.model.facts.Allocation;
import cufscope.model.facts.Analysis;
import cufscope.model.facts.CallSite;
import cufscope.model.facts.ContiguityCheck;
import cufscope.model.facts.Directive;
import cufscope.model.facts.Severity;
import cufscope.model.facts.Transfer;
import cufscope.model.index.Index;
import cufscope.model.index.Target;
import cufscope.model.words.ConductWords;
import cufscope.model.words.DirectiveWords;
import cufscope.model.words.FigureWords;
import cufscope.model.words.LaunchWords;
import cufscope.model.words.Redaction;
import cufscope.model.words.SiteWords;
import cufscope.model.words.Words;
import cufscope.views.common.Badges;
import cufscope.views.common.Column;
import cufscope.views.common.Facts;
import cufscope.views.common.Standings;
import cufscope.views.workspace.Workspace;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The lists of statements that stand beside the time step. */
public enum SiteList {
    CALLS("Calls", "No launch or call involves device data."),
    TRANSFERS("Transfers", "No assignment, call or clause copies data to, from or within the GPU."),
    ALLOCATIONS("Allocations", "There is no ALLOCATE statement."),
    DIRECTIVES("Directives", "No OpenACC or OpenMP directive is switched on."),
    CHECKS("Contiguity", "No host call passes a descriptor to a device dummy, and launches are never checked.");

    private static final int NOTE_LETTERS = 160;

    private final String title;
    private final String whenEmpty;

    SiteList(String title, String whenEmpty) {
        this.title = title;
        this.whenEmpty = whenEmpty;
    }

    static Optional<SiteList> of(@Nullable Target target) {
        return Optional.ofNullable(
                switch (target) {
                    case Target.OfCall _ -> CALLS;
                    case Target.OfTransfer _ -> TRANSFERS;
                    case Target.OfAllocation _ -> ALLOCATIONS;
                    case Target.OfDirective _ -> DIRECTIVES;
                    case Target.OfKernel(var kernel) when kernel.kind().isRegion() -> DIRECTIVES;
                    case Target.OfCheck _ -> CHECKS;
                    case null, default -> null;
                });
    }

    public String title() {
        return title;
    }

    String whenEmpty() {
        return whenEmpty;
    }

    /** Most programs have only directives or only contiguity checks, and the bar has no room for an empty list of either. */
    public boolean isOffered(Analysis analysis) {
        return switch (this) {
            case DIRECTIVES -> count(analysis) > 0;
            case CHECKS -> count(analysis) > 0 || analysis.directives().isEmpty();
            default -> true;
        };
    }

    int count(Analysis analysis) {
        return switch (this) {
            case CALLS -> analysis.calls().size();
            case TRANSFERS -> analysis.transfers().size();
            case ALLOCATIONS -> analysis.allocations().size();
            case DIRECTIVES -> analysis.directives().size();
            case CHECKS -> analysis.contiguityChecks().size();
        };
    }

    Rows<?> rows(Workspace workspace) {
        return switch (this) {
            case CALLS ->
                new Rows<>(
                        workspace,
                        title,
                        Analysis::calls,
                        Target.OfCall::new,
                        List.of(
                                Column.code("Call", 61, CallSite::name)
                                        .withGraphic(call -> isWrong(call)
                                                ? Badges.severity(Severity.ERROR)
                                                : Badges.of(new Target.OfCall(call)))
                                        .withNote(call -> Words.cut(kind(workspace.index(), call), NOTE_LETTERS)),
                                Column.figure(
                                        "Times",
                                        13,
                                        call -> call.isCounted() ? call.times() : null,
                                        FigureWords::number),
                                place(workspace, Target.OfCall::new)));
            case TRANSFERS ->
                new Rows<>(
                        workspace,
                        title,
                        Analysis::transfers,
                        Target.OfTransfer::new,
                        List.of(
                                Column.<Transfer>code("Statement", 37, Redaction::name)
                                        .withGraphic(Badges::transfer)
                                        .withNote(SiteList::direction),
                                Column.figure("Bytes", 22, Transfer::size, FigureWords::number),
                                Column.figure("Times", 12, Transfer::times, FigureWords::number),
                                place(workspace, Target.OfTransfer::new)));
            case ALLOCATIONS ->
                new Rows<>(
                        workspace,
                        title,
                        Analysis::allocations,
                        Target.OfAllocation::new,
                        List.of(
                                Column.code("Object", 28, Allocation::object)
                                        .withGraphic(allocation -> Badges.of(new Target.OfAllocation(allocation))),
                                Column.text(
                                        "Space",
                                        14,
                                        allocation -> allocation.clause() == null
                                                ? Words.title(allocation.space())
                                                : "Device copy"),
                                Column.figure("Bytes", 20, Allocation::size, FigureWords::number),
                                Column.figure("Times", 12, Allocation::times, FigureWords::number),
                                place(workspace, Target.OfAllocation::new)));
            case DIRECTIVES -> {
                Function<Directive, Target> target = directive -> workspace
                        .index()
                        .kernel(directive.id())
                        .<Target>map(Target.OfKernel::new)
                        .orElse(new Target.OfDirective(directive));
                yield new Rows<>(
                        workspace,
                        title,
                        Analysis::directives,
                        target,
                        List.of(
                                Column.code("Directive", 42, DirectiveWords::heading)
                                        .withGraphic(directive -> Badges.of(target.apply(directive)))
                                        .withNote(SiteList::variables),
                                Column.text(
                                        "Copies",
                                        32,
                                        directive -> DirectiveWords.arrows(
                                                workspace.index().directives().transfersOf(directive))),
                                place(workspace, target)));
            }
            case CHECKS ->
                new Rows<>(
                        workspace,
                        title,
                        Analysis::contiguityChecks,
                        Target.OfCheck::new,
                        List.of(
                                Column.code("Argument", 44, check -> argument(workspace.index(), check)),
                                Column.text("Run-time check", 30, SiteWords::outcome)
                                        .withGraphic(check -> check.outcome() == ContiguityCheck.Outcome.ABORTS
                                                ? Badges.severity(Severity.ERROR)
                                                : null),
                                place(workspace, Target.OfCheck::new)));
        };
    }

    private static <T> Column<T> place(Workspace workspace, Function<T, Target> target) {
        return Column.<T>place(
                        workspace,
                        fact -> Objects.requireNonNull(target.apply(fact).location()))
                .withGraphic(fact -> Standings.icon(workspace.index(), target.apply(fact)));
    }

    private static String variables(Directive directive) {
        return Words.listed(
                directive.items().stream()
                        .filter(item -> !item.clause().privatizes())
                        .map(Directive.Item::name)
                        .distinct()
                        .toList(),
                Facts.LISTED);
    }

    private static String direction(Transfer transfer) {
        return SiteWords.direction(transfer)
                + (!transfer.implicit() ? "" : transfer.clause() == null ? ", hidden" : ", implied");
    }

    private static String kind(Index index, CallSite call) {
        if (call.geometry() != null) {
            return "Launch: " + LaunchWords.brief(call.geometry());
        }
        if (call.conduct() != null) {
            return Words.capitalized(ConductWords.brief(call.conduct()));
        }
        return call.candidates().size() + call.unlisted() == 0
                ? call.arguments().stream()
                        .flatMap(pair -> Stream.ofNullable(pair.actual()))
                        .map(side -> Redaction.name(index, side))
                        .collect(Collectors.joining(", ", "Passes ", ""))
                : "Generic with " + Words.count(call.candidates().size() + call.unlisted(), "specific");
    }

    /** With its text withheld, the one call on its line still says whose argument it is. */
    private static String argument(Index index, ContiguityCheck check) {
        return !Redaction.isWithheld(check.argument())
                ? check.argument()
                : index.analysis().calls().stream()
                        .filter(call -> call.scope().equals(check.scope())
                                && call.location().line() == check.location().line())
                        .map(call -> "an argument of " + call.name())
                        .reduce((_, _) -> "an argument")
                        .orElse("an argument");
    }

    private static boolean isWrong(CallSite call) {
        return call.arguments().stream().anyMatch(pair -> pair.mismatch() != null)
                || (!call.candidates().isEmpty()
                        && call.candidates().stream().allMatch(candidate -> candidate.failure() != null));
    }
}
