package cufscope.model.checks;

import cufscope.model.facts.Execution;
import cufscope.model.facts.Message;
import cufscope.model.lowering.CallSites;
import cufscope.model.lowering.Invocation;
import cufscope.model.lowering.LoweredCall;
import cufscope.model.lowering.LoweredFile;
import cufscope.model.messages.Mismatch;
import cufscope.model.semantics.Pairing;
import cufscope.model.semantics.Procedure;
import cufscope.model.semantics.Variable;
import java.util.ArrayList;
import java.util.List;

/** An argument of a call to one known procedure, whose memory space does not suit its dummy. */
record Misfit(Invocation call, Variable dummy, Pairing.Actual actual, Mismatch mismatch) {
    static List<Misfit> in(LoweredFile file) {
        List<Misfit> found = new ArrayList<>();
        file.calls().map(LoweredCall::invocation).forEach(call -> {
            Pairing pairing = call.chosen();
            for (Pairing.Pair pair : pairing == null || !isComparable(call, pairing.procedure())
                    ? List.<Pairing.Pair>of()
                    : pairing.pairs()) {
                Mismatch mismatch = new CallSites(call).mismatch(pair.dummy(), pair.actual());
                if (mismatch != null && pair.actual() != null && !isMisplaced(call, pair)) {
                    found.add(new Misfit(call, pair.dummy(), pair.actual(), mismatch));
                }
            }
        });
        return found;
    }

    /** A host call of a device procedure is wrong whatever it passes, and has a check of its own. */
    private static boolean isComparable(Invocation call, Procedure callee) {
        return !callee.isDoubtful()
                && !LibraryCallMismatch.covers(call)
                && !(callee.execution() == Execution.DEVICE && call.step().isHostCode());
    }

    /** An argument that stands in another's place, or is of the wrong type, is told as that. */
    private static boolean isMisplaced(Invocation call, Pairing.Pair pair) {
        return ArgumentMismatch.breaches(call).stream()
                .anyMatch(breach -> breach.pair() == null
                        || (pair.equals(breach.pair())
                                && Kinds.of(call.step(), breach) == null
                                && !(breach.mismatch() instanceof Mismatch.ActualTooSmall)));
    }

    /** Whether a host scalar meets a kernel's scalar dummy that only the lack of VALUE made DEVICE. */
    boolean wantsValue() {
        return call.matching().isOfKernel(dummy)
                && dummy.rank() == 0
                && !dummy.isIndirect()
                && actual.operand().rank() <= 0
                && !call.matching().attributeOf(actual.operand()).isDeviceOnly()
                && dummy.cudaAttribute() == null;
    }

    void report(Report report, Message message) {
        report.refused(
                profile -> !call.under(profile).suits(dummy, actual.operand()),
                Report.placeOf(call.step(), actual.expr()),
                message,
                new CallSites(call).declarations(dummy, actual));
    }
}
