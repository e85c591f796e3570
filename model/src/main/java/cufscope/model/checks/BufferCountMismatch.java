package cufscope.model.checks;

import cufscope.model.facts.CudaAttribute;
import cufscope.model.facts.Reason;
import cufscope.model.facts.Severity;
import cufscope.model.flow.Buffer;
import cufscope.model.flow.Effect;
import cufscope.model.flow.LibraryCall;
import cufscope.model.flow.Span;
import cufscope.model.link.Prospect;
import cufscope.model.link.Visit;
import cufscope.model.link.Way;
import cufscope.model.link.Ways;
import cufscope.model.lowering.Attribution;
import cufscope.model.messages.CountFault;
import cufscope.model.messages.Excerpt;
import cufscope.model.semantics.Layout;
import cufscope.model.semantics.Operand;
import cufscope.model.semantics.Step;
import cufscope.model.semantics.Type;
import cufscope.model.syntax.Annotation.Role;
import cufscope.model.values.Algebra;
import cufscope.model.values.Excess;
import cufscope.model.values.Formula;
import cufscope.model.values.FormulaText;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A count, a pitch or a leading dimension that does not suit the buffer that a library is given. */
final class BufferCountMismatch {
    /** An array with a halo is still smaller than its interior's bytes, once it has so many points along each axis. */
    private static final long USUAL_EXTENT = 48;

    private record Fault(CountFault message, boolean certain, List<Reason> notes) {}

    private final Prospect prospect;
    private final Magnitudes sizes;
    private final Step step;
    private final LibraryCall call;
    private final Span span;
    private final WrittenCount written;
    private final long element;
    private final long unit;

    private BufferCountMismatch(Prospect prospect, Ways.Found<LibraryCall> found, Span span, long element, long unit) {
        this.prospect = prospect;
        this.sizes = new Magnitudes(prospect);
        this.step = found.step();
        this.call = found.subject();
        this.span = span;
        this.written = new WrittenCount(span.count(), step);
        this.element = element;
        this.unit = unit;
    }

    static void check(Prospect prospect, Report report) {
        prospect.ways().libraryCalls().filter(BufferCountMismatch::concernsGpu).forEach(found -> {
            for (Span span : Span.of(found.subject(), found.step())) {
                Long element = BufferTypeMismatch.isUsers(span.buffer())
                        ? Layout.of(span.buffer().operand().type()).bytes()
                        : null;
                Long unit = element == null ? null : unit(span, element, found, prospect);
                if (element != null
                        && unit != null
                        && new BufferCountMismatch(prospect, found, span, element, unit).report(found, report)) {
                    return;
                }
            }
        });
    }

    /** What MPI does with plain host data is no matter of the GPU's. */
    static boolean concernsGpu(Ways.Found<LibraryCall> found) {
        Step step = found.step();
        return found.effect() instanceof Effect.Move
                || !step.deviceViews().isEmpty()
                || found.subject().actuals().stream()
                        .flatMap(Stream::ofNullable)
                        .map(actual -> Buffer.of(actual, step).operand())
                        .filter(Operand::isVariable)
                        .anyMatch(operand -> Attribution.of(
                                        operand,
                                        step.scope().compilation().options().profileOrDefault())
                                != CudaAttribute.NONE);
    }

    /** The bytes that the call counts as one. A type that contradicts the buffer is another check's to report. */
    private static @Nullable Long unit(Span span, long element, Ways.Found<?> found, Prospect prospect) {
        Type given = span.buffer().operand().type();
        if (span.datatype() == null && BufferTypeMismatch.isFloating(span.dummyType())) {
            return given.kind() == span.dummyType().kind()
                    ? Layout.of(span.dummyType()).bytes()
                    : null;
        } else if (span.datatype() == null) {
            return span.inBytes() ? 1 : element;
        }
        Datatype datatype = Datatype.of(span.datatype(), found, prospect);
        return datatype == null || datatype.contradicts(given) ? null : datatype.bytes();
    }

    private boolean report(Ways.Found<LibraryCall> found, Report report) {
        Fault fault = prospect.first(found, this::examine);
        if (fault != null) {
            report.addAt(
                    step,
                    Report.placeOf(step, span.count()),
                    // A receive's count is only the most that may come.
                    fault.certain() && span.datatype() == null ? Severity.ERROR : Severity.WARNING,
                    fault.message(),
                    fault.notes(),
                    List.of(),
                    fault.message() instanceof CountFault.BytesForElements && span.runs() == null
                            ? written.inElements(unit)
                            : null);
        }
        return fault != null;
    }

    private @Nullable Fault examine(Way way) {
        Visit.Quantity count = span.extent() == null ? way.number(span.count()) : way.declared(span.extent(), call);
        Room room = Room.of(span.buffer().data(), way);
        Formula needed = count.value();
        List<Reason> notes = Stream.concat(
                        count.trace().stream(), room == null ? Stream.empty() : room.trace().stream())
                .distinct()
                .toList();
        if (span.runs() != null) {
            Formula pitch = way.number(span.runs().pitch()).value();
            Formula runs = way.number(span.runs().number()).value();
            // One run needs no pitch in a copy, and none needs nothing.
            if (prospect.range(runs).high() < (call.moves() ? 2 : 1)) {
                runs = Formula.ONE;
            } else if (sizes.exceeds(needed, pitch) || exceedsAsWritten(needed, pitch)) {
                return new Fault(
                        isInBytes(needed, pitch) || (unit > 1 && written.hasFactor(unit))
                                ? bytesForElements()
                                : new CountFault.ShortPitch(
                                        routine(),
                                        buffer(),
                                        sizes.text(pitch),
                                        sizes.text(needed),
                                        call.behaviour().has(Role.MATRIX)),
                        sizes.isNumber(needed) && sizes.isNumber(pitch) && prospect.isCertain(way),
                        notes);
            }
            needed = prospect.range(needed).high() < 1
                    ? Formula.ZERO
                    : Algebra.plus(needed, Algebra.times(pitch, Algebra.minus(runs, Formula.ONE)));
        }
        Fault overrun = room == null || prospect.range(needed).high() < 1 ? null : overrun(needed, room, way, notes);
        CountFault misread = overrun == null ? wrongUnit(count.value(), room) : null;
        return misread == null ? overrun : new Fault(misread, false, notes);
    }

    private @Nullable Fault overrun(Formula needed, Room room, Way way, List<Reason> notes) {
        Formula limit = times(element, room.total());
        Formula length = times(unit, needed);
        Formula end = Algebra.plus(length, times(element, room.offset()));
        boolean fromStart = sizes.exceeds(length, limit);
        boolean always = fromStart || sizes.exceeds(end, limit);
        Formula turn = always || !end.hasTurns() ? null : way.turn();
        if (!always && (turn == null || !overrunsInLastPass(length, end, limit, turn))) {
            return null;
        }
        boolean certain = room.firm()
                && sizes.isNumber(limit)
                && sizes.isNumber(fromStart ? length : end)
                && prospect.isCertain(way);
        Formula left = Algebra.minus(room.total(), room.offset());
        if (isInBytes(needed, left)
                || isInBytes(needed, room.total())
                || (unit > 1 && written.hasFactor(unit) && fitsAsBytes(needed, room, turn))) {
            return new Fault(bytesForElements(), certain, notes);
        }
        long scale = unit == element ? 1 : element;
        boolean whole = left instanceof Formula.Opaque
                || left.hasTurns()
                || prospect.range(left).high() < 0;
        return new Fault(
                whole && !fromStart
                        ? new CountFault.StartsLate(routine(), buffer(), Report.excerpt(step, span.count()), !always)
                        : new CountFault.PastEnd(
                                routine(),
                                buffer(),
                                sizes.text(unit == element ? needed : length),
                                sizes.text(times(scale, whole ? room.total() : left)),
                                unit != element),
                certain,
                notes);
    }

    /** A loop that moves along an array does not mean to take all of it each time. */
    private boolean overrunsInLastPass(Formula length, Formula end, Formula limit, Formula turn) {
        Excess last = Excess.always().inLast(turn);
        return sizes.exceeds(end, limit, last)
                || (sizes.areEqual(length, limit) && sizes.exceeds(end, limit, last.inMultiplesOf(USUAL_EXTENT)));
    }

    /** Whether the call would stay inside if its count were taken for bytes. */
    private boolean fitsAsBytes(Formula needed, Room room, @Nullable Formula turn) {
        Excess excess = turn == null ? Excess.always() : Excess.always().inLast(turn);
        return span.runs() == null
                && !sizes.exceeds(
                        Algebra.plus(needed, times(element, room.offset())), times(element, room.total()), excess);
    }

    /** Whether a count is just the bytes of so many elements. */
    private boolean isInBytes(Formula count, Formula elements) {
        return unit > 1 && (written.isInBytes() || sizes.areEqual(count, times(element, elements)));
    }

    /** What shows the wrong unit where no overrun can be proved. */
    private @Nullable CountFault wrongUnit(Formula count, @Nullable Room room) {
        Formula own = room == null || span.runs() != null ? Formula.UNKNOWN : room.own();
        boolean several =
                !(own instanceof Formula.Opaque) && prospect.range(own).high() > 1;
        if (unit == 1) {
            return element > 1 && (written.isSizeOf(span.buffer().data()) || (several && sizes.areEqual(count, own)))
                    ? new CountFault.ElementsForBytes(routine(), Report.excerpt(step, span.count()), buffer(), element)
                    : null;
        }
        boolean likely = written.isInBytes()
                || (several && unit == element && sizes.areEqual(count, times(element, own)))
                || (several && written.hasFactor(unit) && readsAlike(count, times(element, own)))
                || (room != null
                        && written.hasFactor(unit)
                        && sizes.exceeds(
                                times(unit, count),
                                times(element, room.total()),
                                Excess.always().inMultiplesOf(USUAL_EXTENT)));
        return likely ? bytesForElements() : null;
    }

    /** Two readings of one variable are different unknowns where it cannot be followed between them. */
    private static boolean readsAlike(Formula one, Formula other) {
        String text = FormulaText.of(one);
        return text != null && text.equals(FormulaText.of(other));
    }

    /** Within one statement, a name that cannot be followed still has one value. */
    private static boolean exceedsAsWritten(Formula larger, Formula smaller) {
        return FormulaText.of(larger) != null
                && FormulaText.of(smaller) != null
                && Excess.always().exceeds(FormulaText.visible(larger), FormulaText.visible(smaller));
    }

    private CountFault bytesForElements() {
        return new CountFault.BytesForElements(routine(), Report.excerpt(step, span.count()), buffer());
    }

    private String routine() {
        return call.spelling(step);
    }

    private Excerpt buffer() {
        return Report.excerpt(step, span.buffer().data());
    }

    private static Formula times(long factor, Formula formula) {
        return Algebra.times(Formula.of(factor), formula);
    }
}
