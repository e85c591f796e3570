package cufscope.model.checks;

import cufscope.model.facts.Execution;
import cufscope.model.flow.Effect;
import cufscope.model.link.Linked;
import cufscope.model.link.Prospect;
import cufscope.model.messages.CallFault;
import java.util.List;

/** A device subprogram that calls itself, directly or through others. */
final class DeviceRecursion {
    private DeviceRecursion() {}

    static void check(Prospect prospect, Report report) {
        for (Linked caller : prospect.graph().procedures()) {
            for (Effect.Call call :
                    caller.sharesCycleWith(caller) && caller.scope().execution() == Execution.DEVICE
                            ? caller.flow().calls()
                            : List.<Effect.Call>of()) {
                List<Linked.Edge> edges = caller.edgesOf(call);
                Linked callee = edges.size() == 1 ? edges.getFirst().callee() : null;
                if (callee != null && callee.sharesCycleWith(caller)) {
                    String name = caller.scope().spelling();
                    report.warningAt(
                            call.step(),
                            Report.placeOfCall(call.step(), call.designator()),
                            callee.equals(caller)
                                    ? new CallFault.Recursive(name)
                                    : new CallFault.MutuallyRecursive(
                                            name, callee.scope().spelling()));
                }
            }
        }
    }
}
