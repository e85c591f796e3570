package cufscope.model.checks;

import cufscope.model.facts.Severity;
import cufscope.model.facts.Use;
import cufscope.model.flow.Accesses;
import cufscope.model.lowering.LoweredBody;
import cufscope.model.lowering.LoweredFile;
import cufscope.model.messages.AttributeFault;
import cufscope.model.semantics.Variable;
import cufscope.model.syntax.Attribute;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** A declaration that does not do what it seems to. */
final class IneffectiveAttribute {

    private enum Change {
        NONE,
        POSSIBLE,
        CERTAIN
    }

    private IneffectiveAttribute() {}

    static void check(LoweredFile file, Report report) {
        file.variables().filter(Variable::isObject).forEach(variable -> {
            boolean onDevice = variable.scope().execution().isDeviceOnly();
            String name = variable.spelling();
            if (variable.has(Attribute.Kind.PINNED)
                    && (onDevice || (!variable.has(Attribute.Kind.ALLOCATABLE) && !variable.isDummy()))) {
                report.warning(variable.location(), new AttributeFault.IdlePinned(name));
            } else if (onDevice
                    && variable.isDummy()
                    && (variable.has(Attribute.Kind.CONSTANT) || variable.has(Attribute.Kind.UNIFIED))) {
                report.warning(variable.location(), new AttributeFault.IdleOnDummy(name));
            } else if (onDevice && variable.isSaved()) {
                saved(variable, file, report);
            } else if (onDevice && variable.has(Attribute.Kind.POINTER)) {
                report.add(Severity.NOTE, variable.location(), new AttributeFault.PointerOnDevice(name), List.of());
            }
        });
    }

    /** All threads share one copy, which does no harm to a table that is only read. */
    private static void saved(Variable variable, LoweredFile file, Report report) {
        Change change = variable.isInitialized() ? changeOf(variable, file) : Change.CERTAIN;
        if (change == Change.CERTAIN) {
            report.warning(variable.location(), new AttributeFault.SavedOnDevice(variable.spelling()));
        } else if (change == Change.POSSIBLE) {
            report.add(
                    Severity.NOTE,
                    variable.location(),
                    new AttributeFault.InitializedOnDevice(variable.spelling()),
                    List.of());
        }
    }

    private static Change changeOf(Variable variable, LoweredFile file) {
        return file.bodies().stream()
                .filter(body -> body.body().scope().equals(variable.scope().subprogram()))
                .flatMap(body -> body.steps().stream()
                        .flatMap(step -> Accesses.of(step).all().stream())
                        .filter(access -> access.operand().isDesignator()
                                && access.operand().base().equals(variable))
                        .map(access -> changeBy(access, body)))
                .max(Comparator.naturalOrder())
                .orElse(Change.NONE);
    }

    private static Change changeBy(Accesses.Access access, LoweredBody body) {
        if (access.kind() != Use.Access.PASS) {
            return access.kind() == Use.Access.READ ? Change.NONE : Change.CERTAIN;
        }
        return body.invocations().stream()
                .flatMap(call -> Stream.ofNullable(call.chosen()))
                .flatMap(pairing -> pairing.pairs().stream())
                .filter(pair -> pair.actual() != null && pair.actual().expr().equals(access.place()))
                .map(pair -> changeThrough(pair.dummy()))
                .findFirst()
                .orElse(Change.POSSIBLE);
    }

    private static Change changeThrough(Variable dummy) {
        if (dummy.has(Attribute.Kind.INTENT_IN) || dummy.has(Attribute.Kind.VALUE)) {
            return Change.NONE;
        }
        return dummy.has(Attribute.Kind.INTENT_OUT) || dummy.has(Attribute.Kind.INTENT_INOUT)
                ? Change.CERTAIN
                : Change.POSSIBLE;
    }
}
