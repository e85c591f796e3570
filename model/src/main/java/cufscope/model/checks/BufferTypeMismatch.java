package cufscope.model.checks;

import cufscope.model.facts.Message;
import cufscope.model.facts.Severity;
import cufscope.model.facts.ShapeKind;
import cufscope.model.facts.TypeCategory;
import cufscope.model.flow.Buffer;
import cufscope.model.flow.LibraryCall;
import cufscope.model.flow.Span;
import cufscope.model.link.Prospect;
import cufscope.model.link.Ways;
import cufscope.model.messages.LibraryFault;
import cufscope.model.semantics.Operand;
import cufscope.model.semantics.Step;
import cufscope.model.semantics.Type;
import cufscope.model.semantics.Variable;
import cufscope.model.syntax.Annotation.Role;
import cufscope.model.syntax.Annotation.Trait;
import cufscope.model.syntax.Expr;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A buffer that compiles, since its dummy takes any type, and that the library then takes for another type. */
final class BufferTypeMismatch {
    private record Fault(Expr culprit, Message message, Operand buffer) {}

    private BufferTypeMismatch() {}

    static void check(Prospect prospect, Report report) {
        prospect.ways().libraryCalls().filter(BufferCountMismatch::concernsGpu).forEach(found -> {
            Fault fault = Stream.of(
                            datatype(found, prospect),
                            copy(found.subject(), found.step()),
                            precision(found.subject(), found.step()))
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElse(null);
            // Code for either precision often holds both calls, and a constant chooses.
            if (fault != null && !isBareStorage(fault.buffer()) && prospect.mayRun(found)) {
                report.addAt(
                        found.step(),
                        Report.placeOf(found.step(), fault.culprit()),
                        Severity.WARNING,
                        fault.message(),
                        fault.buffer().isVariable()
                                ? List.of(Report.declaration(fault.buffer().last()))
                                : List.of(),
                        List.of(),
                        null);
            }
        });
    }

    /** An external wrapper's callers may pass data of any type. */
    private static boolean isBareStorage(Operand buffer) {
        return buffer.isVariable()
                && buffer.base().shape() == ShapeKind.ASSUMED_SIZE
                && (buffer.base().scope().parent() == null || buffer.base().ignores('t'));
    }

    private static @Nullable Fault datatype(Ways.Found<LibraryCall> found, Prospect prospect) {
        for (Span span : Span.of(found.subject(), found.step())) {
            Operand buffer = span.buffer().operand();
            Datatype datatype = span.datatype() == null || !isUsers(span.buffer())
                    ? null
                    : Datatype.of(span.datatype(), found, prospect);
            if (datatype != null && datatype.contradicts(buffer.type())) {
                return new Fault(
                        span.buffer().data(),
                        new LibraryFault.OtherDatatype(
                                found.subject().spelling(found.step()),
                                Report.excerpt(found.step(), span.buffer().data()),
                                buffer.type().spelling(),
                                datatype.name()),
                        buffer);
            }
        }
        return null;
    }

    /** MPI_IN_PLACE and its like are no buffers. */
    static boolean isUsers(Buffer buffer) {
        return buffer.isNamed() && !buffer.operand().base().name().startsWith("mpi_");
    }

    private static @Nullable Fault copy(LibraryCall call, Step step) {
        Expr to = call.argument(Role.TO);
        Expr from = call.argument(Role.FROM);
        if (to == null || from == null || call.fromC() || !call.behaviour().has(Trait.COPIES)) {
            return null;
        }
        Operand target = step.describe(to);
        Operand source = step.describe(from);
        boolean differ = target.isVariable()
                && isNumeric(target.type())
                && isNumeric(source.type())
                && (target.type().kind() != source.type().kind()
                        || isFloating(target.type()) != isFloating(source.type()));
        return differ
                ? new Fault(
                        from,
                        new LibraryFault.CopyBetweenTypes(
                                call.spelling(step),
                                Report.excerpt(step, from),
                                source.type().spelling(),
                                Report.excerpt(step, to),
                                target.type().spelling()),
                        target)
                : null;
    }

    /** Where the dummy checks the kind itself, the call does not compile, which is another check's to say. */
    private static @Nullable Fault precision(LibraryCall call, Step step) {
        for (Expr actual : call.actuals()) {
            Variable dummy = actual == null ? null : call.dummyOf(actual);
            if (actual == null || dummy == null || !isFloating(dummy.type())) {
                continue;
            }
            Operand given = Buffer.of(actual, step).operand();
            boolean unchecked = dummy.ignores('k') || dummy.ignores('t') || call.fromC();
            if (unchecked
                    && isFloating(given.type())
                    && given.type().kind() != dummy.type().kind()) {
                return new Fault(
                        actual,
                        new LibraryFault.WrongType(
                                call.spelling(step),
                                Report.excerpt(step, actual),
                                given.type().spelling(),
                                dummy.spelling(),
                                dummy.type().spelling()),
                        given);
            }
        }
        return null;
    }

    private static boolean isNumeric(Type type) {
        return isFloating(type) || (type.category() == TypeCategory.INTEGER && type.kind() != 0);
    }

    static boolean isFloating(Type type) {
        return (type.category() == TypeCategory.REAL || type.category() == TypeCategory.COMPLEX) && type.kind() != 0;
    }
}
