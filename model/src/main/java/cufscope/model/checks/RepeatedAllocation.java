package cufscope.model.checks;

import cufscope.model.facts.Reason;
import cufscope.model.facts.Severity;
import cufscope.model.messages.OrderFault;
import cufscope.model.messages.OrderStep;
import cufscope.model.order.Chase;
import cufscope.model.order.Chase.Lapse;
import cufscope.model.order.Crossing;
import cufscope.model.order.Datum;
import cufscope.model.order.Deed;
import cufscope.model.order.Deed.Act;
import cufscope.model.order.Deed.Touch;
import cufscope.model.order.Moment;
import cufscope.model.order.Scripts;
import cufscope.model.order.Watch;
import cufscope.model.syntax.Action;
import cufscope.model.syntax.Attribute;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Memory of the GPU's that is allocated again and again, and not freed between. */
final class RepeatedAllocation {
    private record Taken(Datum datum) implements Watch<Taken> {
        @Override
        public List<Datum> data() {
            return List.of(datum);
        }

        @Override
        public boolean isFault(Touch touch) {
            return touch.act() == Act.ALLOCATE && touch.datum().equals(datum);
        }

        @Override
        public @Nullable Taken after(Deed deed) {
            if (!(deed instanceof Touch touch && touch.datum().holds(datum))) {
                return deed instanceof Deed.Expire end && end.ends(datum) && datum.has(Attribute.Kind.ALLOCATABLE)
                        ? null
                        : this;
            }
            // A bare address is kept by copying it, as is a pointer along with the object that it is part of.
            boolean stays = datum.last().isIndirect() && touch.datum().equals(datum) && touch.usesValue();
            return stays || touch.isOnGpu() ? this : null;
        }

        @Override
        public @Nullable Taken outside(Crossing call) {
            Datum outer = call.outside(datum);
            return outer != null && call.section(datum) == null ? new Taken(outer) : null;
        }
    }

    private RepeatedAllocation() {}

    static void check(Scripts scripts, Report report) {
        Chase<Taken> chase = new Chase<>(scripts);
        Lapses lapses = new Lapses(report, OrderStep.Lack.DEALLOCATE);
        scripts.moments().forEach(moment -> {
            if (!(moment.deed() instanceof Touch first && first.act() == Act.ALLOCATE && isFollowed(first))) {
                return;
            }
            Datum datum = first.datum();
            boolean fails =
                    datum.last().has(Attribute.Kind.ALLOCATABLE) && first.step().action() instanceof Action.Allocate;
            Optional<Lapse<Taken>> again = chase.from(moment, new Taken(datum), Lapse::isUnconditional);
            again.ifPresent(lapse -> lapses.add(
                    lapse,
                    Severity.WARNING,
                    new OrderFault.AllocatedAgain(datum.name(), fails),
                    Lapses.steps(first, false),
                    null));
            if (again.isEmpty()
                    && !fails
                    && datum.isLocalTo(moment.subprogram())
                    && !datum.root().isResult()
                    && chase.atReturn(moment, new Taken(datum)) != null) {
                reportIfRepeated(scripts, moment, first, report);
            }
        });
    }

    private static boolean isFollowed(Touch allocation) {
        Datum datum = allocation.datum();
        return allocation.step().action() instanceof Action.Allocate
                ? UnallocatedData.isFollowed(datum)
                : !datum.isPlural() && allocation.section() == null;
    }

    private static void reportIfRepeated(Scripts scripts, Moment moment, Touch allocation, Report report) {
        Crossing looping = scripts.callInLoop(moment.script().procedure());
        if (looping != null) {
            List<Reason> path = Stream.concat(
                            Stream.of(new Reason(
                                    new OrderStep.CallsInLoop(looping.calleeName()),
                                    looping.step().location())),
                            Lapses.steps(allocation, false).stream())
                    .toList();
            report.addAt(
                    allocation.step(),
                    Severity.WARNING,
                    new OrderFault.NeverFreed(
                            allocation.datum().name(), moment.subprogram().spelling()),
                    List.of(),
                    path,
                    null);
        }
    }
}
