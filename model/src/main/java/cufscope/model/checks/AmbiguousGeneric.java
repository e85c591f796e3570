package cufscope.model.checks;

import cufscope.model.lowering.Invocation;
import cufscope.model.lowering.LoweredCall;
import cufscope.model.lowering.LoweredFile;
import cufscope.model.messages.CallFault;
import cufscope.model.options.Rule;
import cufscope.model.semantics.Specifics;

/** A generic with several specifics at the same matching distance. */
final class AmbiguousGeneric {

    private AmbiguousGeneric() {}

    static void check(LoweredFile file, Report report) {
        file.calls()
                .map(LoweredCall::invocation)
                .filter(AmbiguousGeneric::ties)
                .forEach(call -> report.refused(
                        profile -> profile.follows(Rule.FLANG_ABI) && ties(call.under(profile)),
                        Report.placeOf(call),
                        new CallFault.Ambiguous(call.written(), call.best().size()),
                        call.best().stream()
                                .limit(Specifics.FEW)
                                .map(candidate ->
                                        Report.declaration(candidate.pairing().procedure()))
                                .toList()));
    }

    private static boolean ties(Invocation call) {
        return call.step().isHostCode()
                && call.best().size() > 1
                && call.best().stream()
                        .allMatch(candidate -> candidate.pairing().isCertain())
                // One built-in interface stands for many real ones, which need not tie.
                && call.best().stream()
                        .noneMatch(candidate ->
                                candidate.pairing().procedure().scope().isBuiltIn())
                && call.best().stream()
                        .flatMap(candidate -> candidate.distances().stream())
                        .anyMatch(distance -> distance > 0)
                && call.actuals().stream()
                        .noneMatch(actual -> call.matching().isDeviceView(actual.operand())
                                || call.matching().isMapped(actual.operand()));
    }
}
