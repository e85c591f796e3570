package cufscope.model.checks;

import cufscope.model.facts.Location;
import cufscope.model.facts.Message;
import cufscope.model.facts.Reason;
import cufscope.model.facts.Severity;
import cufscope.model.flow.Candidacy;
import cufscope.model.link.Prospect;
import cufscope.model.link.Visit;
import cufscope.model.messages.Excerpt;
import cufscope.model.semantics.Procedure;
import cufscope.model.syntax.Expr;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Puts one question to each way of reaching each launch, and reports the first that fails. */
final class Launches {
    /** What is wrong with a launch, and the operand that it is about. */
    record Fault(Message message, Visit.@Nullable Quantity operand, Severity severity, List<Reason> notes) {
        Fault(Message message, Visit.Quantity operand) {
            this(message, operand, Severity.ERROR, operand.trace());
        }
    }

    private Launches() {}

    /** A value that depends on the way there is only a warning, unless the run surely takes that way. */
    static void check(Prospect prospect, Report report, BiFunction<Visit, Visit.Launched, @Nullable Fault> question) {
        prospect.sites().forEach(visits -> {
            for (Visit visit : visits) {
                Fault fault =
                        visit.measure() instanceof Visit.Launched launched ? question.apply(visit, launched) : null;
                if (fault != null) {
                    boolean sure = fault.operand() == null || fault.operand().isFixed() || prospect.isCertain(visit);
                    report.add(
                            sure ? fault.severity() : Severity.WARNING,
                            placeOf(visit, fault),
                            fault.message(),
                            fault.notes());
                    return;
                }
            }
        });
    }

    /** The operand between the chevrons that is to blame, if one was written. */
    private static Location placeOf(Visit visit, Fault fault) {
        Visit.Launched launched = (Visit.Launched) visit.measure();
        int position = Arrays.asList(launched.grid(), launched.block(), launched.sharedBytes())
                .indexOf(fault.operand());
        Expr written = fault.operand() == null || position < 0
                ? null
                : Expr.argument(launched.effect().chevrons(), position, "");
        return written == null
                ? visit.location()
                : Report.placeOf(launched.effect().step(), written);
    }

    static @Nullable Procedure kernel(Visit.Launched launched) {
        Candidacy choice = launched.effect().kernel();
        return choice != null && choice.target() instanceof Candidacy.Target.Declared(var procedure) ? procedure : null;
    }

    static Excerpt operand(Visit.Launched launched, int position) {
        Expr written = Expr.argument(launched.effect().chevrons(), position, "");
        return written == null
                ? new Excerpt("*")
                : Report.excerpt(launched.effect().step(), written);
    }
}
