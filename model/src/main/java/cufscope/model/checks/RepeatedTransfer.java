package cufscope.model.checks;

import cufscope.model.facts.Reason;
import cufscope.model.facts.Severity;
import cufscope.model.facts.Transfer;
import cufscope.model.flow.FileFlow;
import cufscope.model.link.Prospect;
import cufscope.model.link.Stage;
import cufscope.model.link.Visit;
import cufscope.model.lowering.Copy;
import cufscope.model.messages.AccessFault;
import cufscope.model.messages.Remark;
import cufscope.model.semantics.Scope;
import cufscope.model.semantics.Variable;
import cufscope.model.values.Range;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A call in a loop whose callee copies whole arrays over the bus each time. */
final class RepeatedTransfer {
    private static final long LEAST_PASSES = 100;
    private static final int MAX_NOTES = 5;

    private record Cost(Visit visit, long times, long bytes) {}

    private RepeatedTransfer() {}

    static void check(Prospect prospect, Report report) {
        Map<Stage, List<Cost>> byCall = new LinkedHashMap<>();
        prospect.sites().flatMap(List::stream).forEach(visit -> {
            if (visit.measure() instanceof Visit.Moved moved
                    && moved.effect().fact().kind() != Transfer.Kind.DEVICE_DEVICE
                    && !moved.effect().fact().fill()
                    && !moved.effect().fact().implicit()) {
                Stage call = callInLoop(visit);
                Range passes = Repeats.of(prospect, visit);
                Long bytes = prospect.range(moved.size().value()).times(passes).value();
                if (call != null && bytes != null && passes.low() >= LEAST_PASSES) {
                    byCall.computeIfAbsent(call, _ -> new ArrayList<>()).add(new Cost(visit, passes.low(), bytes));
                }
            }
        });
        byCall.forEach((call, costs) -> {
            Range bytes = costs.stream().map(cost -> Range.of(cost.bytes())).reduce(Range.of(0), Range::plus);
            if (Repeats.isDearUnderCaller(bytes)) {
                // Results may have to come back in each step, but a local's contents are sent only to be thrown away.
                boolean afresh = costs.stream().anyMatch(cost -> fillsLocal(cost.visit()));
                report.add(
                        afresh ? Severity.WARNING : Severity.NOTE,
                        call.entrance(),
                        new AccessFault.CopiesOnEachCall(
                                call.procedure().scope().spelling(), bytes.low(), afresh),
                        costs.stream()
                                .sorted(Comparator.comparingLong(Cost::bytes).reversed())
                                .limit(MAX_NOTES)
                                .map(cost -> new Reason(
                                        new Remark.Copied(cost.bytes() / cost.times(), cost.times()),
                                        cost.visit().location()))
                                .toList());
            }
        });
    }

    /** The call that the innermost loop of another procedure makes on the way to a site. */
    private static @Nullable Stage callInLoop(Visit visit) {
        for (Stage stage = visit.stage(); stage != null && stage.isInLoop(); stage = stage.outer()) {
            if (!stage.isLoop() && stage.outer() != null && stage.outer().isLoop()) {
                return stage;
            }
        }
        return null;
    }

    private static boolean fillsLocal(Visit visit) {
        Copy copy = ((Visit.Moved) visit.measure()).effect().copy();
        return copy != null
                && copy.kind() == Transfer.Kind.HOST_DEVICE
                && isLocal(
                        copy.target().operand().base(),
                        visit.stage().procedure().scope());
    }

    private static boolean isLocal(Variable variable, Scope procedure) {
        return !variable.isDummy()
                && !FileFlow.isStatic(variable)
                && variable.scope().subprogram().equals(procedure);
    }
}
