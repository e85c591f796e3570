package cufscope.model.checks;

import cufscope.model.facts.Location;
import cufscope.model.facts.Reason;
import cufscope.model.flow.Accesses;
import cufscope.model.lowering.Attributed;
import cufscope.model.lowering.Attribution;
import cufscope.model.lowering.LoweredFile;
import cufscope.model.messages.AccessFault;
import cufscope.model.messages.Excerpt;
import cufscope.model.options.Profile;
import cufscope.model.semantics.Operands;
import cufscope.model.semantics.Step;
import cufscope.model.syntax.Action;
import cufscope.model.syntax.Expr;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Device data in host input or output, a condition, a loop bound or a subscript. */
final class DeviceDataInHostCode {
    private static final Set<Action.Construct.Kind> TESTING = EnumSet.of(
            Action.Construct.Kind.IF,
            Action.Construct.Kind.DO,
            Action.Construct.Kind.DO_WHILE,
            Action.Construct.Kind.SELECT_CASE,
            Action.Construct.Kind.WHERE);

    private DeviceDataInHostCode() {}

    static void check(LoweredFile file, Report report) {
        file.steps().filter(Step::isHostCode).forEach(step -> {
            List<Expr> read =
                    switch (step.action()) {
                        case Action.InputOutput _ -> step.expressions();
                        case Action.Construct construct when TESTING.contains(construct.kind()) -> step.expressions();
                        case Action.Assignment assignment ->
                            evaluated(step.expressions(), step)
                                    .flatMap(access -> Operands.subscripts(access.place()).stream())
                                    .toList();
                        default -> List.of();
                    };
            evaluated(read, step)
                    .map(access -> new Attributed(
                            access.place(), access.operand(), Attribution.of(access.operand(), file.profile())))
                    .filter(use -> use.attribute().isDeviceOnly())
                    .findFirst()
                    .ifPresent(use -> report(use, step, file.profile(), report));
        });
    }

    /** A procedure may leave its arguments where they are. */
    private static Stream<Accesses.Access> evaluated(List<Expr> expressions, Step step) {
        return Accesses.in(expressions, step.scope()).all().stream()
                .filter(access -> access.call() == null && !access.operand().opaque());
    }

    private static void report(Attributed use, Step step, Profile profile, Report report) {
        Excerpt data = Report.excerpt(step, use.expr());
        Reason why = Attributed.reason(use.operand(), profile);
        Location place = Report.placeOf(step, use.expr());
        if (step.action() instanceof Action.InputOutput) {
            report.error(place, new AccessFault.DeviceInputOutput(data), why);
        } else {
            report.warning(place, new AccessFault.DeviceRead(data), why);
        }
    }
}
