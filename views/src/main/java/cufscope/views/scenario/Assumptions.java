package cufscope.views.scenario;

import cufscope.model.facts.Forecast;
import cufscope.model.facts.NameCase;
import cufscope.model.facts.ScopeFact;
import cufscope.model.facts.Unknown;
import cufscope.model.options.Scenario;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Orders the unknowns for the user, and turns what is typed into a scenario. */
public final class Assumptions {
    private Assumptions() {}

    /** First those that the figures on show wait for, then the assumed, then other sizes, then counts. */
    static List<Unknown> ordered(List<Unknown> unknowns, Collection<String> awaited) {
        return unknowns.stream()
                .sorted(Comparator.<Unknown, Boolean>comparing(unknown -> !isAwaited(unknown, awaited))
                        .thenComparing(unknown -> unknown.assumed() == null)
                        .thenComparing(unknown -> !unknown.sizing())
                        .thenComparing(unknown -> unknown.source() == Unknown.Source.NOT_FOLLOWED))
                .toList();
    }

    static boolean matters(Unknown unknown, Collection<String> awaited) {
        return unknown.assumed() != null || isAwaited(unknown, awaited);
    }

    private static boolean isAwaited(Unknown unknown, Collection<String> awaited) {
        return awaited.contains(unknown.name()) || awaited.contains(unknown.key());
    }

    /** The value takes the place of any that was given under another spelling of the name. Null takes it back. */
    public static Scenario assuming(Scenario scenario, Unknown unknown, @Nullable Long value) {
        String fullName = NameCase.folded("::" + unknown.scope() + "::" + unknown.name());
        Scenario without = scenario;
        for (String key : scenario.assumptions().keySet()) {
            if (key.contains("::") && fullName.endsWith("::" + key)) {
                without = without.assuming(key, null);
            }
        }
        return without.assuming(unknown.key(), value);
    }

    static Scenario without(Scenario scenario, Forecast.Refusal refusal) {
        return switch (refusal.kind()) {
            case NO_SUCH_ENTRY, AMBIGUOUS_ENTRY -> scenario.withEntry(null);
            case NO_SUCH_NAME, AMBIGUOUS_NAME, NOT_AN_UNKNOWN -> scenario.assuming(refusal.name(), null);
        };
    }

    /** A main program goes by its name, or by its file where that does not tell it from the others. */
    static String entryName(ScopeFact program, List<ScopeFact> programs) {
        boolean alone = programs.stream()
                        .filter(other -> other.name().equalsIgnoreCase(program.name()))
                        .count()
                == 1;
        return alone && !program.name().isEmpty()
                ? program.name()
                : program.id().unit();
    }
}
