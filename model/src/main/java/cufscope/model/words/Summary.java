package cufscope.model.words;

import cufscope.model.facts.Diagnostic;
import cufscope.model.facts.Kernel;
import cufscope.model.facts.Medium;
import cufscope.model.facts.ModuleFact;
import cufscope.model.facts.ParameterBlock;
import cufscope.model.facts.ScopeFact;
import cufscope.model.facts.Transfer;
import cufscope.model.index.Index;
import cufscope.model.index.Target;

/** Any target in one plain sentence. */
public final class Summary {
    private Summary() {}

    /** With what only the rest of the program tells: a variable's device copy, and what a directive moves. */
    public static String of(Index index, Target target) {
        if (target instanceof Target.OfSymbol(var symbol)) {
            return of(target)
                    + DirectiveWords.copies(index, symbol)
                            .or(() -> DirectiveWords.found(index, symbol))
                            .map(copies -> " " + copies)
                            .orElse("");
        }
        return target instanceof Target.OfKernel || target instanceof Target.OfDirective
                ? index.directives()
                        .find(target.id())
                        .map(directive -> DirectiveWords.sentence(index, directive))
                        .orElseGet(() -> of(target))
                : of(target);
    }

    public static String of(Target target) {
        return switch (target) {
            case Target.OfSymbol(var symbol) ->
                symbol.name() + " " + symbol.placement().sentence() + ".";
            case Target.OfScope(var scope) -> of(scope);
            case Target.OfKernel(var kernel) -> of(kernel);
            case Target.OfModule(var module) -> module.name() + " is " + source(module) + ".";
            case Target.OfCall(var call)
            when call.conduct() != null -> call.name() + ": " + ConductWords.brief(call.conduct()) + ".";
            case Target.OfCall(var call) ->
                (call.isLaunch() ? "Launches " : "Calls ") + call.name() + " with "
                        + Words.count(call.arguments().size(), "argument") + ".";
            case Target.OfTransfer(var transfer) -> of(transfer);
            case Target.OfDirective(var directive) -> "This is " + DirectiveWords.title(directive) + ".";
            case Target.OfAllocation(var allocation)
            when allocation.clause() != null ->
                "Makes a device copy of " + allocation.object()
                        + (allocation.bytes() == null ? "" : ": " + Words.size(allocation.bytes())) + ".";
            case Target.OfAllocation(var allocation) ->
                "Allocates " + allocation.object() + " in "
                        + allocation.space().phrase()
                        + (allocation.bytes() == null ? "" : ": " + Words.size(allocation.bytes())) + ", by the "
                        + SiteWords.maker(allocation) + ".";
            case Target.OfCheck(var check) ->
                "The run-time contiguity check of " + check.argument() + " " + SiteWords.outcome(check) + ".";
            case Target.OfProblem(var problem) -> of(problem);
            case Target.OfPlace(var place) -> place.file() + ", line " + place.line();
        };
    }

    /** A message is worded for a compiler's output: in lower case, with no full stop. Its advice here is the window's. */
    public static String of(Diagnostic problem) {
        return Words.capitalized(problem.content().text(Medium.WINDOW)) + ".";
    }

    public static String source(ModuleFact module) {
        return switch (module.source()) {
            case SOURCE -> "read from source";
            case MODULE_FILE -> "read from a module file";
            case BUILT_IN -> "built into cufscope";
            case MISSING -> "missing, so its names are unknown";
        };
    }

    public static String kind(ScopeFact.Kind kind) {
        return kind == ScopeFact.Kind.TYPE ? "derived type" : kind.spelling().replace('-', ' ');
    }

    private static String of(ScopeFact scope) {
        String runs =
                switch (scope.execution()) {
                    case HOST -> "";
                    case HOST_DEVICE -> " that runs on both the host and the GPU";
                    case DEVICE, GLOBAL, GRID_GLOBAL -> " that runs on the GPU";
                };
        String article = scope.kind() == ScopeFact.Kind.INTERFACE_BODY ? " is an " : " is a ";
        return (scope.name().isEmpty() ? "This" : scope.name()) + article + kind(scope.kind()) + runs + ".";
    }

    private static String of(Kernel kernel) {
        if (kernel.kind().isOutlined()) {
            return "The compiler makes a kernel of this "
                    + (kernel.kind().isRegion() ? "region, which uses " : "loop, which captures ")
                    + Words.count(kernel.arguments().size(), "variable") + ".";
        }
        return kernel.name() + " is a kernel with "
                + Words.count(kernel.arguments().size(), "argument")
                + (kernel.parameters() instanceof ParameterBlock.Known block
                        ? " in " + Words.count(block.bytes(), "parameter byte")
                        : "")
                + ".";
    }

    private static String of(Transfer transfer) {
        String way =
                switch (transfer.kind()) {
                    case HOST_DEVICE -> " from the host to the GPU";
                    case DEVICE_HOST -> " from the GPU to the host";
                    case DEVICE_DEVICE -> " within the GPU";
                };
        String amount = transfer.size().atMost() == null ? "data" : FigureWords.size(transfer.size());
        return (transfer.fill() ? "Fills " + amount + " on the GPU with one value" : "Copies " + amount + way)
                + (!transfer.implicit()
                        ? ""
                        : transfer.clause() == null ? ", into a hidden temporary" : ", by an implied clause")
                + (transfer.loopDepth() == 0 ? "" : transfer.clause() == null ? ", on every iteration" : ", in a loop")
                + ".";
    }
}
