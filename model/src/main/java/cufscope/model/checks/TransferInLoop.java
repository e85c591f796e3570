package cufscope.model.checks;

import cufscope.model.facts.CudaAttribute;
import cufscope.model.facts.Reason;
import cufscope.model.facts.Severity;
import cufscope.model.link.Prospect;
import cufscope.model.link.Visit;
import cufscope.model.lowering.Attributed;
import cufscope.model.lowering.Copy;
import cufscope.model.messages.AccessFault;
import cufscope.model.messages.Excerpt;
import cufscope.model.messages.Remark;
import cufscope.model.options.Profile;
import cufscope.model.values.Range;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A device array's element read or written on each turn of a host loop, its own procedure's or a caller's. */
final class TransferInLoop {
    /** A copy of one element takes about as long as one of this many bytes. */
    private static final long LEAST_COST = 64 * 1024;

    /** Loops that cost no more than this in a run only set things up. */
    private static final long QUIET_COST = 32 * LEAST_COST;

    /** One assignment fills a CONSTANT table, so a shorter loop is worth a note there. */
    private static final long QUIET_CONSTANT_COST = 8 * LEAST_COST;

    private TransferInLoop() {}

    static void check(Prospect prospect, Report report) {
        prospect.sites().forEach(visits -> {
            Copy copy = visits.getFirst().measure() instanceof Visit.Moved moved
                    ? moved.effect().copy()
                    : null;
            if (copy != null) {
                Stream.concat(copy.sources().stream(), Stream.of(copy.target()))
                        .filter(side -> side.attribute().isDeviceOnly()
                                && side.operand().rank() == 0
                                && side.operand().last().rank() != 0)
                        .findFirst()
                        .ifPresent(element -> element(prospect, visits, copy, element, report));
            }
        });
    }

    private static void element(Prospect prospect, List<Visit> visits, Copy copy, Attributed element, Report report) {
        boolean ownLoop = copy.step().region().hostLoops() > 0;
        Range cost = Range.of(0);
        Range times = Range.of(0);
        for (Visit visit : visits) {
            Range passes = Repeats.of(prospect, visit);
            times = times.plus(passes);
            cost = cost.plus(passes.times(
                    prospect.range(((Visit.Moved) visit.measure()).size().value())
                            .max(Range.of(LEAST_COST))));
        }
        // One value fetched in each step is how results come back, so under a caller's loop it must be many.
        boolean costly = ownLoop
                ? cost.high() > QUIET_COST
                : times.value() != null && Repeats.isDearUnderCaller(cost) && copy.copiesWholeArray(profile(copy));
        boolean fillsTable = ownLoop && writesConstant(copy) && cost.high() > QUIET_CONSTANT_COST;
        if (costly || fillsTable) {

            List<Reason> notes = new ArrayList<>(List.of(Attributed.reason(element.operand(), profile(copy))));
            Long count = times.value();
            if (count != null) {
                notes.add(new Reason(new Remark.Repeated(count), copy.step().location()));
            }
            report.add(costly ? Severity.WARNING : Severity.NOTE, copy.step().location(), fault(copy, element), notes);
        }
    }

    private static AccessFault fault(Copy copy, Attributed element) {
        Excerpt written = Report.excerpt(copy.step(), element.expr());
        if (writesConstant(copy)) {
            // A kernel loop is no remedy, since device code cannot write there.
            return new AccessFault.ConstantInLoop(
                    written, copy.target().operand().base().spelling());
        }
        return copy.copiesWholeArray(profile(copy))
                ? new AccessFault.WholeArrayInLoop(
                        written, element.operand().last().spelling())
                : new AccessFault.ElementInLoop(written);
    }

    private static boolean writesConstant(Copy copy) {
        return copy.target().attribute() == CudaAttribute.CONSTANT;
    }

    private static Profile profile(Copy copy) {
        return copy.step().scope().compilation().options().profileOrDefault();
    }
}
