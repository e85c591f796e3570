package cufscope.views.problems;

import cufscope.model.facts.Diagnostic;
import cufscope.model.facts.Location;
import cufscope.model.facts.ScopeFact;
import cufscope.model.facts.Severity;
import cufscope.model.index.Index;
import cufscope.model.messages.PreprocessorFault;
import cufscope.model.messages.ProjectFault;
import cufscope.model.messages.SyntaxFault;
import cufscope.views.scenario.MainPrograms;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Which problem to look at first. */
public final class ProblemOrder {
    private ProblemOrder() {}

    /**
     * Errors and warnings before notes. Within each, faults of the code before those of how it was read, and those that may
     * touch the followed program before the others; then the worse, and then by place.
     */
    public static Comparator<Diagnostic> of(Index index) {
        return Comparator.<Diagnostic, Boolean>comparing(problem -> problem.severity() == Severity.NOTE)
                .thenComparing(ProblemOrder::isAboutReading)
                .thenComparing(isOfOthers(index)::test)
                .thenComparing(Diagnostic::severity)
                .thenComparing(Diagnostic::location, Location.ORDER);
    }

    /**
     * In the file of another main program, or of modules that the followed one does not use. It may call any external procedure,
     * and so use that one's modules, but not one that no compiler would take.
     */
    private static Predicate<Diagnostic> isOfOthers(Index index) {
        ScopeFact followed = MainPrograms.followed(index).orElse(null);
        if (followed == null) {
            return _ -> false;
        }
        Map<String, List<ScopeFact>> scopesByFile = index.analysis().scopes().stream()
                .collect(Collectors.groupingBy(scope -> scope.id().unit()));
        Set<String> withUnits = index.analysis().scopes().stream()
                .filter(scope -> scope.kind() == ScopeFact.Kind.PROGRAM || scope.kind() == ScopeFact.Kind.MODULE)
                .map(scope -> scope.id().unit())
                .collect(Collectors.toSet());
        Set<String> used = new HashSet<>();
        Deque<String> pending = new ArrayDeque<>(List.of(followed.id().unit()));
        index.analysis().scopes().stream()
                .filter(external -> !withUnits.contains(external.id().unit()))
                .flatMap(external -> external.uses().stream())
                .forEach(module -> pending.add(module.unit()));
        while (!pending.isEmpty()) {
            String file = pending.remove();
            if (used.add(file)) {
                scopesByFile.getOrDefault(file, List.of()).stream()
                        .flatMap(scope -> scope.uses().stream())
                        .forEach(module -> pending.add(module.unit()));
            }
        }
        return problem -> !used.contains(problem.location().file())
                && (withUnits.contains(problem.location().file())
                        || problem.code().equals("syntax-error"));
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
