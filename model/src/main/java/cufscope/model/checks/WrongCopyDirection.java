package cufscope.model.checks;

import cufscope.model.facts.Severity;
import cufscope.model.flow.Buffer;
import cufscope.model.flow.Direction;
import cufscope.model.flow.LibraryCall;
import cufscope.model.link.Prospect;
import cufscope.model.link.Visit;
import cufscope.model.link.Ways;
import cufscope.model.lowering.Attributed;
import cufscope.model.messages.Excerpt;
import cufscope.model.messages.LibraryFault;
import cufscope.model.messages.LibraryRemark;
import cufscope.model.semantics.Step;
import cufscope.model.syntax.Annotation.Role;
import cufscope.model.syntax.Expr;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** A copy whose direction says that its source or its destination is on the other side. */
final class WrongCopyDirection {
    private record Stated(Direction direction, Visit.Quantity value, boolean certain) {}

    private WrongCopyDirection() {}

    static void check(Prospect prospect, Report report) {
        prospect.ways().libraryCalls().forEach(found -> {
            Expr direction = found.subject().argument(Role.DIRECTION);
            Expr to = found.subject().argument(Role.TO);
            Expr from = found.subject().argument(Role.FROM);
            if (direction != null && to != null && from != null) {
                check(prospect, found, direction, Buffer.of(from, found.step()), Buffer.of(to, found.step()), report);
            }
        });
    }

    private static void check(
            Prospect prospect, Ways.Found<LibraryCall> found, Expr given, Buffer from, Buffer to, Report report) {
        Step step = found.step();
        Residence source = Residence.of(from, step);
        Residence target = Residence.of(to, step);
        boolean spelt = given instanceof Expr.Name name && name.name().startsWith("cudamemcpy");
        Stated stated = prospect.first(found, way -> {
            Visit.Quantity value = way.number(given);
            Direction direction = Direction.of(prospect.range(value.value()).value());
            // A zero in this place is more often the default stream.
            boolean wrong = direction != null
                    && (direction != Direction.HOST_TO_HOST || spelt)
                    && (contradicts(source, direction.isFromGpu()) || contradicts(target, direction.isToGpu()));
            return direction != null && wrong ? new Stated(direction, value, prospect.isCertain(way)) : null;
        });
        if (stated == null) {
            return;
        }
        boolean atSource = contradicts(source, stated.direction().isFromGpu());
        Buffer blamed = atSource ? from : to;
        Residence residence = atSource ? source : target;
        String right = source == Residence.EITHER || target == Residence.EITHER
                ? null
                : Direction.between(source == Residence.DEVICE, target == Residence.DEVICE)
                        .constant();
        // The GPU reaches pinned memory, and a host dummy may have been handed a device address.
        boolean certain = stated.certain()
                && (residence == Residence.DEVICE
                        || (residence == Residence.PAGEABLE
                                && !blamed.operand().base().isDummy()));
        boolean mendable = right != null && spelt && step.scope().find(right.toLowerCase(Locale.ROOT)) != null;
        report.addAt(
                step,
                Report.placeOf(step, given),
                certain ? Severity.ERROR : Severity.WARNING,
                new LibraryFault.OtherDirection(
                        Report.excerpt(step, given),
                        Report.excerpt(step, blamed.data()),
                        atSource,
                        residence == Residence.DEVICE,
                        right),
                Stream.concat(
                                Stream.of(blamed.operand())
                                        .filter(operand -> operand.isVariable())
                                        .map(operand -> Attributed.reason(
                                                operand,
                                                step.scope()
                                                        .compilation()
                                                        .options()
                                                        .profileOrDefault())),
                                stated.value().trace().stream())
                        .toList(),
                List.of(),
                right != null && mendable
                        ? Remedies.of(
                                new LibraryRemark.Write(new Excerpt(right)),
                                Remedies.replace(Remedies.treeOf(step), given, right))
                        : null);
    }

    private static boolean contradicts(Residence residence, boolean onGpu) {
        return residence != Residence.EITHER && (residence == Residence.DEVICE) != onGpu;
    }
}
