package cufscope.app.report;

import cufscope.model.facts.Activity;
import cufscope.model.facts.Directive;
import cufscope.model.facts.Figure;
import cufscope.model.facts.Geometry;
import cufscope.model.facts.Id;
import cufscope.model.facts.Kernel;
import cufscope.model.facts.Location;
import cufscope.model.facts.Pass;
import cufscope.model.facts.Traffic;
import cufscope.model.facts.Transfer;
import cufscope.model.index.Index;
import cufscope.model.index.Target;
import cufscope.model.words.ConductWords;
import cufscope.model.words.DirectiveWords;
import cufscope.model.words.FigureWords;
import cufscope.model.words.LaunchWords;
import cufscope.model.words.PassWords;
import cufscope.model.words.Redaction;
import cufscope.model.words.SiteWords;
import cufscope.model.words.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One step as the text and the HTML show it: its totals, and a tree in which each pass is opened only once. */
record StepOutline(Index index, ChosenLoop step) {
    /** Deeper rows are drawn at this depth. */
    private static final int DEEPEST = 24;

    private static final int WIDEST_NAME = 44;

    /** The count is for one pass of the row above it, and the detail for one of that count. */
    record Row(int depth, boolean opens, String what, Figure count, String detail, Location location) {}

    record Sum(String title, Traffic.Total total) {
        /** Its bytes, or else why they are not known. */
        String bytes() {
            return isNumbered()
                    ? PassWords.bytes(total)
                    : "unknown: " + FigureWords.cause(total.bytes()).orElse("");
        }

        private String brief() {
            return (isNumbered() ? PassWords.bytes(total) : "? B") + " " + title;
        }

        private boolean isNumbered() {
            return !FigureWords.isBlank(Digest.terse(total.bytes()));
        }
    }

    String title() {
        return PassWords.title(index, step.pass());
    }

    String frequency() {
        Figure times = step.pass().times();
        return "Passes in one run: " + FigureWords.number(times)
                + FigureWords.cause(times).map(cause -> ", as " + cause).orElse("") + "."
                + (step.ways() > 1 ? " It is reached in " + step.ways() + " ways, and this is one of them." : "");
    }

    /** Both directions over the bus, and the rest where it happens. */
    List<Sum> sums() {
        List<Sum> all = sums(step.pass().traffic());
        return Stream.concat(all.stream().limit(2), all.stream().skip(2).filter(StepOutline::happens))
                .toList();
    }

    private static List<Sum> sums(Traffic traffic) {
        return List.of(
                new Sum(SiteWords.direction(Transfer.Kind.HOST_DEVICE), traffic.toDevice()),
                new Sum(SiteWords.direction(Transfer.Kind.DEVICE_HOST), traffic.toHost()),
                new Sum(SiteWords.direction(Transfer.Kind.DEVICE_DEVICE), traffic.withinDevice()),
                new Sum("filled", traffic.filled()),
                new Sum("allocated", traffic.allocated()));
    }

    private static boolean happens(Sum sum) {
        return !sum.total().count().isZero();
    }

    /** The kinds of library call that happen. */
    List<Traffic.Tally> libraries() {
        return step.pass().traffic().libraries().stream()
                .filter(tally -> !tally.count().isZero())
                .toList();
    }

    static String title(Traffic.Tally tally) {
        return Words.plural(ConductWords.noun(tally.work()));
    }

    List<String> notes() {
        return List.of(
                "A count is for one pass of the row above it; sizes and sums are for one of that count.",
                PassWords.addedBounds(),
                PassWords.leftOut());
    }

    List<Row> rows() {
        List<Row> rows = new ArrayList<>();
        BitSet opened = new BitSet();
        PassLikeness likeness = new PassLikeness(index.forecast().passes());
        Deque<Iterator<Activity>> open = new ArrayDeque<>();
        open.push(step.pass().activities().iterator());
        while (!open.isEmpty()) {
            if (!open.element().hasNext()) {
                open.pop();
                continue;
            }
            Activity activity = open.element().next();
            if (activity.count().isZero()) {
                continue;
            }
            int depth = Math.min(open.size() - 1, DEEPEST);
            if (activity instanceof Activity.Enter enter) {
                Pass pass = index.forecast().passes().get(enter.pass());
                int like = likeness.representative(enter.pass());
                boolean again = opened.get(like);
                String what = PassWords.name(pass) + (again ? " (as above)" : "");
                rows.add(new Row(depth, true, what, enter.count(), summary(pass.traffic()), enter.location()));
                if (!again) {
                    opened.set(like);
                    open.push(pass.activities().iterator());
                }
            } else {
                rows.add(leaf(depth, activity));
            }
        }
        return rows;
    }

    private Row leaf(int depth, Activity activity) {
        String what = "";
        String detail = "";
        if (activity instanceof Activity.Launch launch) {
            what = "launch " + name(index, launch.site());
            detail = geometry(launch);
        } else if (activity instanceof Activity.Library call) {
            what = "call " + name(index, call.site());
            detail = PassWords.conduct(index, call);
        } else if (activity instanceof Activity.Allocate allocate) {
            what = "allocate " + name(index, allocate.site());
            detail = FigureWords.size(allocate.size())
                    + (index.target(allocate.site()).orElse(null) instanceof Target.OfAllocation(var made)
                                    && made.clause() != null
                            ? ", a device copy"
                            : "");
        } else if (activity instanceof Activity.Move move
                && index.target(move.site()).orElse(null) instanceof Target.OfTransfer(Transfer transfer)) {
            what = transfer.clause() != null
                    ? Redaction.name(transfer)
                    : transfer.fill() ? "fill " + transfer.to() : "copy " + name(index, move.site());
            detail = (FigureWords.isBlank(move.size()) ? "unsized" : FigureWords.size(move.size()))
                    + (transfer.fill() ? "" : " " + SiteWords.direction(transfer))
                    + (SiteWords.isScattered(transfer) ? ", in pieces" : "")
                    + (transfer.clause() != null && transfer.implicit() ? ", implied" : "");
        }
        return new Row(depth, false, Words.shortened(what, WIDEST_NAME), activity.count(), detail, activity.location());
    }

    /** Nothing for a loop that leaves it all to the compiler. */
    private String geometry(Activity.Launch launch) {
        Optional<Directive> region = index.directives().find(launch.site());
        if (region.isPresent()) {
            return DirectiveWords.heading(region.get());
        }
        Geometry loop = index.kernel(launch.site()).map(Kernel::geometry).orElse(null);
        return loop != null && LaunchWords.isAutomatic(loop.grid()) && LaunchWords.isAutomatic(loop.block())
                ? ""
                : LaunchWords.brief(launch, loop);
    }

    private static String summary(Traffic traffic) {
        Figure launches = Digest.terse(traffic.launches());
        String launched = FigureWords.isBlank(launches)
                ? "launches"
                : FigureWords.number(launches) + (launches.weight() == 1 ? " launch" : " launches");
        return Stream.of(
                        launches.isZero() ? Stream.<String>empty() : Stream.of(launched),
                        sums(traffic).stream().filter(StepOutline::happens).map(Sum::brief),
                        PassWords.libraries(traffic))
                .flatMap(parts -> parts)
                .collect(Collectors.joining(", "));
    }

    /** The kernel or routine that a site calls, or what it allocates or copies. */
    static String name(Index index, Id site) {
        return switch (index.target(site).orElse(null)) {
            case Target.OfCall(var call) -> call.name();
            case Target.OfKernel(var kernel) -> kernel.name();
            case Target.OfAllocation(var allocation) -> allocation.object();
            case Target.OfSymbol(var symbol) -> symbol.name();
            case Target.OfTransfer(var transfer) ->
                (transfer.from() == null ? "a value" : transfer.from()) + " to "
                        + (transfer.to() == null ? "a temporary" : transfer.to());
            case null, default -> "";
        };
    }
}
