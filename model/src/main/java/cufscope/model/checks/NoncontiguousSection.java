package cufscope.model.checks;

import cufscope.model.facts.ContiguityCheck;
import cufscope.model.facts.CudaAttribute;
import cufscope.model.facts.Passing;
import cufscope.model.facts.Severity;
import cufscope.model.lowering.Attribution;
import cufscope.model.lowering.CallSites;
import cufscope.model.lowering.Invocation;
import cufscope.model.lowering.LoweredCall;
import cufscope.model.lowering.LoweredFile;
import cufscope.model.messages.CallFault;
import cufscope.model.messages.CallFault.Consequence;
import cufscope.model.options.Profile;
import cufscope.model.semantics.Operand;
import cufscope.model.semantics.Pairing;
import cufscope.model.semantics.Step;
import cufscope.model.semantics.Variable;
import org.jspecify.annotations.Nullable;

/** A strided device section that a compiler refuses, aborts on, or packs on the host. */
final class NoncontiguousSection {

    private NoncontiguousSection() {}

    static void check(LoweredFile file, Report report) {
        file.calls().filter(call -> call.invocation().step().isHostCode()).forEach(call -> {
            Step step = call.invocation().step();
            for (LoweredCall.Passed passed : call.arguments()) {
                Pairing.Actual actual = passed.actual();
                Consequence consequence = actual == null || !passed.contiguity().strided()
                        ? null
                        : consequence(call.invocation(), passed, actual.operand());
                if (actual != null && consequence != null) {
                    report.add(
                            Severity.WARNING,
                            Report.placeOf(step, actual.expr()),
                            new CallFault.Noncontiguous(
                                    Report.excerpt(step, actual.expr()),
                                    passed.contiguity().why(),
                                    passed.contiguity().outcome() == ContiguityCheck.Outcome.ABORTS,
                                    consequence),
                            new CallSites(call.invocation()).declarations(passed.dummy(), actual));
                }
            }
        });
    }

    private static @Nullable Consequence consequence(Invocation call, LoweredCall.Passed passed, Operand actual) {
        Variable dummy = passed.dummy();
        Profile profile = call.matching().profile();
        boolean deviceDummy =
                dummy != null && Attribution.declared(dummy, profile).attribute() == CudaAttribute.DEVICE;
        if (passed.passing() == Passing.HOST_TEMPORARY) {
            return call.matching().attributeOf(actual).isDeviceOnly() || deviceDummy
                    ? Consequence.PACKED_ON_HOST
                    : null;
        } else if (dummy == null || dummy.ignores('c') || !dummy.takesShapeFromActual()) {
            return null;
        } else if (deviceDummy && passed.contiguity().firstDimension()) {
            return Consequence.REFUSED;
        }
        return LoweredCall.isChecked(call, dummy) ? Consequence.ABORTS : null;
    }
}
