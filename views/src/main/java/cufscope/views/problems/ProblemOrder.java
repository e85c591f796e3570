package cufscope.views.problems;

import cufscope.model.facts.Diagnostic;
import cufscope.model.facts.Location;
import cufscope.model.facts.Severity;
import cufscope.model.index.Index;
import cufscope.model.messages.PreprocessorFault;
import cufscope.model.messages.ProjectFault;
import cufscope.model.messages.SyntaxFault;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;

/** Which problem to look at first. */
public final class ProblemOrder {
    private ProblemOrder() {}

    /**
     * Errors and warnings before notes. Within each, faults of the code before those of how it was read, and those that may
     * touch the followed program before those in another main program's file; then the worse, and then by place.
     */
    public static Comparator<Diagnostic> of(Index index) {
        Set<String> ofOthers = index.programs().stream()
                .map(program -> program.id().unit())
                .collect(Collectors.toCollection(HashSet::new));
        index.scope(index.forecast().entry())
                .ifPresent(followed -> ofOthers.remove(followed.id().unit()));
        return Comparator.<Diagnostic, Boolean>comparing(problem -> problem.severity() == Severity.NOTE)
                .thenComparing(ProblemOrder::isAboutReading)
                .thenComparing(problem -> ofOthers.contains(problem.location().file()))
                .thenComparing(Diagnostic::severity)
                .thenComparing(Diagnostic::location, Location.ORDER);
    }

    private static boolean isAboutReading(Diagnostic problem) {
        return problem.content() instanceof ProjectFault
                || problem.content() instanceof PreprocessorFault.MissingInclude
                || problem.content() instanceof PreprocessorFault.TakenAsFalse
                || problem.content() instanceof SyntaxFault.Excused
                || problem.content() instanceof SyntaxFault.UndefinedMacro
                || problem.content() instanceof SyntaxFault.TakenForTypes
                || problem.content() instanceof SyntaxFault.Template;
    }
}
