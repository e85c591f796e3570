package cufscope.model.checks;

import cufscope.model.facts.DataClause;
import cufscope.model.facts.Location;
import cufscope.model.facts.Message;
import cufscope.model.facts.Reason;
import cufscope.model.facts.Remedy;
import cufscope.model.facts.Severity;
import cufscope.model.flow.Loop;
import cufscope.model.messages.OrderStep;
import cufscope.model.messages.OrderStep.Actor;
import cufscope.model.messages.OrderStep.Verb;
import cufscope.model.messages.Remark;
import cufscope.model.order.Chase.Lapse;
import cufscope.model.order.CopyUse;
import cufscope.model.order.Deed.Touch;
import cufscope.model.order.Moment;
import cufscope.model.order.Sighting;
import cufscope.model.semantics.Enclosure;
import cufscope.model.semantics.Operand;
import cufscope.model.semantics.Scope;
import cufscope.model.semantics.Step;
import cufscope.model.syntax.Node;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reports the faults of one check of order with their paths, one for each place. */
final class Lapses {
    private final Report report;
    private final OrderStep.Lack lack;
    private final Set<Step> told = new HashSet<>();

    Lapses(Report report, OrderStep.Lack lack) {
        this.report = report;
        this.lack = lack;
    }

    /** @param start the steps that lead up to the origin, and that itself */
    void add(Lapse<?> lapse, Severity severity, Message message, List<Reason> start, @Nullable Remedy remedy) {
        Touch fault = lapse.sighting().touch();
        if (told.add(fault.step())) {
            report.addAt(fault.step(), culprit(fault), severity, message, region(fault), path(lapse, start), remedy);
        }
    }

    /** The data where the statement itself names it, and not a kernel or a region that it starts. */
    private static Location culprit(Touch touch) {
        Node statement = touch.step().place();
        boolean named =
                statement.start() <= touch.place().start() && touch.place().end() <= statement.end();
        return named ? touch.location() : touch.step().location();
    }

    private static List<Reason> region(Touch fault) {
        Enclosure region = fault.copy() instanceof CopyUse.Works work ? work.region() : null;
        return region != null
                ? List.of(new Reason(new Remark.InRegion(), region.head().location()))
                : List.of();
    }

    /** The fault is a copy on the way, and the sighting only shows that it was not meant. */
    void addBackwards(Lapse<?> lapse, Touch copy, Message message, List<Reason> start) {
        if (told.add(copy.step())) {
            List<Reason> path = Stream.of(
                            start, steps(copy, false), steps(lapse.sighting().touch(), false))
                    .flatMap(List::stream)
                    .toList();
            report.addAt(copy.step(), culprit(copy), Severity.WARNING, message, List.of(), path, null);
        }
    }

    /** A fault in any order, so that its path is only where the data starts and where it is used. */
    void add(Touch fault, Message message, Reason start) {
        if (told.add(fault.step())) {
            report.addAt(
                    fault.step(),
                    culprit(fault),
                    Severity.WARNING,
                    message,
                    List.of(),
                    Stream.concat(Stream.of(start), steps(fault, false).stream())
                            .toList(),
                    null);
        }
    }

    List<Reason> path(Lapse<?> lapse, List<Reason> start) {
        Sighting<?> sighting = lapse.sighting();
        List<Reason> path = new ArrayList<>(start);
        lapse.returns()
                .forEach(call -> path.add(new Reason(
                        new OrderStep.Returns(call.calleeName()), call.step().location())));
        Loop loop = sighting.nextPass();
        if (loop != null) {
            path.add(new Reason(new OrderStep.NextPass(), loop.scope().locate(loop.place())));
        }
        sighting.calls()
                .forEach(call -> path.add(new Reason(
                        new OrderStep.Calls(call.calleeName()), call.step().location())));
        Touch fault = sighting.touch();
        path.add(new Reason(new OrderStep.Without(actor(fault), verb(fault), name(fault), lack), place(fault)));
        return path;
    }

    /** An access, and for a launch the one in the kernel that it stands for. */
    static List<Reason> steps(Touch touch, boolean pending) {
        Reason own = new Reason(new OrderStep.Access(actor(touch), verb(touch), name(touch), pending), place(touch));
        Touch inner = touch.within();
        return inner == null
                ? List.of(own)
                : List.of(
                        own,
                        new Reason(
                                new OrderStep.Access(
                                        Actor.DEVICE_CODE,
                                        verb(inner),
                                        inner.datum().name(),
                                        false),
                                inner.location()));
    }

    /** As its statement has it, which may be a dummy's name. */
    static String name(Touch touch) {
        Operand written = touch.step().describe(touch.place());
        return written.isVariable()
                        && written.parts().size() == 1
                        && touch.datum().path().size() == 1
                ? written.base().spelling()
                : touch.datum().name();
    }

    /**
     * Puts a statement before the fault, in the procedure that sees both ends of it, and outside the loops that hold only
     * the fault. Null where a name that it needs does not mean there what it should.
     */
    static @Nullable Remedy before(Lapse<?> lapse, Message title, Function<Scope, @Nullable String> statement) {
        Moment moment = lapse.sighting().moment();
        Step step = moment.step();
        Loop outermost = null;
        for (Loop loop = moment.vertex().loop();
                loop != null && !loop.contains(lapse.resumption().vertex());
                loop = loop.outer()) {
            outermost = loop;
        }
        String text = step == null ? null : statement.apply(outermost == null ? step.scope() : outermost.scope());
        if (step == null || text == null) {
            return null;
        }
        return Remedies.of(
                title,
                outermost == null
                        ? Remedies.lineBefore(step, text)
                        : Remedies.lineBefore(Remedies.treeOf(step), outermost.place(), text));
    }

    /** A clause acts at the end of its construct too. */
    private static Location place(Touch touch) {
        return touch.copy() instanceof CopyUse.Maps ? touch.step().location() : touch.location();
    }

    private static Actor actor(Touch touch) {
        if (touch.copy() instanceof CopyUse.Maps) {
            return Actor.DIRECTIVE;
        } else if (touch.step().region().compute() != null) {
            return Actor.REGION;
        }
        return switch (touch.agent()) {
            case HOST -> touch.step().isDeviceCode() ? Actor.KERNEL_LOOP : Actor.HOST;
            case KERNEL -> touch.step().isDeviceCode() ? Actor.KERNEL_LOOP : Actor.KERNEL;
            case LIBRARY, MESSENGER -> Actor.LIBRARY;
            case TRANSFER -> Actor.COPY;
        };
    }

    private static Verb verb(CopyUse.Maps use) {
        DataClause clause = use.item().clause();
        return switch (use.effect().phase()) {
            case OPEN, ENTER -> clause.creates() ? Verb.MAPS : Verb.NEEDS;
            case CLOSE, EXIT -> clause.copiesOut() ? Verb.COPIES : Verb.UNMAPS;
            case UPDATE -> clause.updates() ? Verb.COPIES : Verb.NEEDS;
        };
    }

    private static Verb verb(Touch touch) {
        if (touch.copy() instanceof CopyUse.Maps use) {
            return verb(use);
        }
        return switch (touch.copy() instanceof CopyUse.Works work ? work.act() : touch.act()) {
            case READ, PEEK, ASK -> touch.datum().isEvent() ? Verb.TIMES : Verb.READS;
            case WRITE, LOSE -> touch.datum().isEvent() ? Verb.RECORDS : Verb.WRITES;
            case ALLOCATE -> Verb.ALLOCATES;
            case FREE, CLEAR -> Verb.FREES;
        };
    }
}
