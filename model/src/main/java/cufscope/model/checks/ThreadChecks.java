package cufscope.model.checks;

import cufscope.model.facts.Diagnostic;
import cufscope.model.threads.Observation;
import java.util.List;

/** The checks of what a kernel's threads do, by their stable names. One evaluation of the threads serves them all. */
public final class ThreadChecks {
    private ThreadChecks() {}

    public static List<Diagnostic> of(List<Observation> observations) {
        return observations.stream()
                .map(each -> new Diagnostic(
                        code(each.topic()),
                        each.severity(),
                        each.location(),
                        each.message(),
                        List.copyOf(each.notes())))
                .toList();
    }

    private static String code(Observation.Topic topic) {
        return switch (topic) {
            case OUT_OF_BOUNDS -> "kernel-out-of-bounds";
            case DIVERGENT_BARRIER -> "divergent-barrier";
            case RACE -> "data-race";
            case UNCOVERED -> "uncovered-elements";
            case UNCOALESCED -> "uncoalesced-access";
            case BANK_CONFLICT -> "bank-conflict";
        };
    }
}
