package cufscope.model.checks;

import cufscope.model.facts.Location;
import cufscope.model.facts.Message;
import cufscope.model.facts.Reason;
import cufscope.model.lowering.Invocation;
import cufscope.model.lowering.LoweredFile;
import cufscope.model.messages.ArgumentFault;
import cufscope.model.messages.Mismatch;
import cufscope.model.options.Profile;
import cufscope.model.options.Rule;
import cufscope.model.semantics.Callee;
import cufscope.model.semantics.Pairing;
import cufscope.model.semantics.Procedure;
import cufscope.model.semantics.Step;
import cufscope.model.syntax.Action;
import cufscope.model.syntax.Expr;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** A launch, or a call that involves the GPU, whose arguments do not suit the dummies in number, type, kind or rank. */
final class ArgumentMismatch {
    private static final int MAX_NOTES = 8;

    private ArgumentMismatch() {}

    static void check(LoweredFile file, Report report) {
        file.invocations().forEach(call -> {
            List<Conformance.Breach> breaches = breaches(call);
            // What every compiler refuses goes first.
            breaches.stream()
                    .filter(breach -> Stream.of(Profile.values()).allMatch(profile -> refuses(profile, call, breach)))
                    .findFirst()
                    .or(() -> breaches.stream()
                            .filter(breach -> refuses(file.profile(), call, breach))
                            .findFirst())
                    .ifPresent(first -> report(call, first, breaches, report));
        });
    }

    /** A generic that nothing fits, and the libraries' routines, have checks of their own. */
    static List<Conformance.Breach> breaches(Invocation call) {
        Pairing pairing = call.callee() instanceof Callee.Specific ? call.chosen() : null;
        if (pairing == null
                || pairing.procedure().isDoubtful()
                || pairing.procedure().scope().isBuiltIn()
                || LibraryCallMismatch.covers(call)
                || !(call.isLaunch()
                        || call.step().isDeviceCode()
                        || GpuTies.has(pairing.procedure())
                        || GpuTies.anyOf(call.actuals()))) {
            return List.of();
        }
        boolean function = pairing.procedure().result() != null;
        return function == isStatement(call.step(), call.designator())
                ? List.of(new Conformance.Breach(new Mismatch.OtherSort(function), null))
                : new Conformance(call.step(), pairing.procedure()).breaches(pairing, call.actuals());
    }

    static boolean isStatement(Step step, Expr designator) {
        return step.action() instanceof Action.Call statement
                && statement.callee().equals(designator);
    }

    private static boolean refuses(Profile profile, Invocation call, Conformance.Breach breach) {
        Kinds kinds = Kinds.of(call.step(), breach);
        return breach.mismatch() instanceof Mismatch.ActualTooSmall
                ? profile.follows(Rule.ARGUMENT_SIZES_CHECKED)
                : kinds == null || !kinds.isConvertible() || !profile.follows(Rule.SCALAR_KINDS_CONVERTED);
    }

    private static void report(Invocation call, Conformance.Breach first, List<Conformance.Breach> all, Report report) {
        Kinds kinds = Kinds.of(call.step(), first);
        Message fault = new ArgumentFault.Unfit(call.written(), first.mismatch());
        report.refused(
                profile -> refuses(profile, call, first),
                placeOf(call.step(), call.designator(), first),
                kinds == null ? fault : kinds.hinted(fault),
                notes(
                        call.step(),
                        Objects.requireNonNull(call.procedure()),
                        first,
                        all.stream()
                                .filter(breach -> refuses(call.matching().profile(), call, breach))
                                .toList()));
        report.offer(kinds == null ? null : kinds.remedy());
    }

    /** The argument that breaches, or the call where no one argument does. */
    static Location placeOf(Step step, Expr designator, Conformance.Breach breach) {
        Pairing.Actual actual = breach.pair() == null ? null : breach.pair().actual();
        return actual == null ? Report.placeOfCall(step, designator) : Report.placeOf(step, actual.expr());
    }

    /** The declarations behind the first breach, then the other breaches. */
    static List<Reason> notes(Step step, Procedure callee, Conformance.Breach first, List<Conformance.Breach> all) {
        List<Reason> notes = new ArrayList<>();
        Pairing.Pair pair = first.pair();
        Pairing.Actual actual = pair == null ? null : pair.actual();
        if (actual != null
                && actual.operand().isDesignator()
                && !actual.operand().last().scope().isBuiltIn()) {
            notes.add(Report.declaration(actual.operand().last()));
        }
        notes.add(pair == null ? Report.declaration(callee) : Report.declaration(pair.dummy()));
        for (Conformance.Breach other : all) {
            Pairing.Actual given = other.pair() == null ? null : other.pair().actual();
            if (!other.equals(first) && given != null && notes.size() < MAX_NOTES) {
                notes.add(new Reason(
                        new ArgumentFault.Also(other.mismatch()), step.scope().locate(given.expr())));
            }
        }
        return notes;
    }
}
