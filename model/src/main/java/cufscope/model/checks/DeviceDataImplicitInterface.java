package cufscope.model.checks;

import cufscope.model.facts.Diagnostic;
import cufscope.model.facts.Location;
import cufscope.model.lowering.Attributed;
import cufscope.model.lowering.Attribution;
import cufscope.model.lowering.LoweredFile;
import cufscope.model.messages.CallFault;
import cufscope.model.messages.Excerpt;
import cufscope.model.semantics.Callee;
import cufscope.model.semantics.Procedure;
import cufscope.model.semantics.Variable;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Device data passed to a procedure whose interface is not visible. */
final class DeviceDataImplicitInterface {
    private record Site(Location statement, Excerpt callee) {}

    private DeviceDataImplicitInterface() {}

    /** Tells the findings of calls whose callee has a source, against which they are checked instead. */
    static Predicate<Diagnostic> settled(Externals externals) {
        Set<Site> sites = externals.calls.stream()
                .filter(call -> call.definitions().stream()
                        .anyMatch(definition -> showsAll(Externals.procedureOf(definition), externals.forwarding)))
                .flatMap(call -> call.actuals().stream()
                        .map(actual -> new Site(
                                Report.placeOf(call.step(), actual.expr()),
                                new Excerpt(call.step().scope().spelling(call.designator())))))
                .collect(Collectors.toSet());
        return finding -> finding.content() instanceof CallFault.ImplicitInterface fault
                && sites.contains(new Site(finding.location(), fault.callee()));
    }

    private static boolean showsAll(Procedure definition, Forwarding forwarding) {
        return !definition.isDoubtful()
                && definition.dummies().stream()
                        .noneMatch(dummy -> forwarding.fateOf(dummy) == Forwarding.Fate.UNKNOWN);
    }

    static void check(LoweredFile file, Report report) {
        file.invocations()
                .filter(call -> call.callee() instanceof Callee.ImplicitInterface
                        && !call.isLaunch()
                        && call.step().isHostCode()
                        && !(call.step().scope().find(call.name()) instanceof Variable declared
                                && NameRedeclared.clash(declared) != null))
                .forEach(call -> call.actuals().stream()
                        .filter(actual -> actual.operand().isVariable()
                                && Attribution.of(actual.operand(), file.profile())
                                        .isDeviceOnly())
                        .findFirst()
                        .ifPresent(actual -> report.warning(
                                Report.placeOf(call.step(), actual.expr()),
                                new CallFault.ImplicitInterface(
                                        call.written(), Report.excerpt(call.step(), actual.expr())),
                                Attributed.reason(actual.operand(), file.profile()))));
    }
}
