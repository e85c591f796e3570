package cufscope.lsp;

import cufscope.model.facts.Diagnostic;
import cufscope.model.facts.Location;
import cufscope.model.facts.Medium;
import cufscope.model.facts.Reason;
import cufscope.model.facts.Severity;
import cufscope.model.words.SiteWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.lsp4j.DiagnosticRelatedInformation;
import org.eclipse.lsp4j.DiagnosticSeverity;

/** A diagnostic in the protocol's form. */
final class DiagnosticForms {
    private static final String SOURCE = "cufscope";

    private DiagnosticForms() {}

    static Optional<org.eclipse.lsp4j.Diagnostic> of(Diagnostic problem, Locator locator) {
        return locator.locate(problem.location()).map(place -> {
            var form = new org.eclipse.lsp4j.Diagnostic(
                    place.getRange(),
                    problem.content().text(Medium.EDITOR),
                    severity(problem.severity()),
                    SOURCE,
                    problem.code());
            List<DiagnosticRelatedInformation> related = related(problem, locator);
            form.setRelatedInformation(related.isEmpty() ? null : related);
            return form;
        });
    }

    static boolean isOurs(org.eclipse.lsp4j.Diagnostic diagnostic) {
        return SOURCE.equals(diagnostic.getSource());
    }

    private static List<DiagnosticRelatedInformation> related(Diagnostic problem, Locator locator) {
        List<DiagnosticRelatedInformation> related = new ArrayList<>();
        for (Location.Via via = problem.location().via();
                via != null;
                via = via.place().via()) {
            at(via.place(), SiteWords.via(via), locator).ifPresent(related::add);
        }
        problem.notes()
                .forEach(note -> at(note.location(), note.message().text(Medium.EDITOR), locator)
                        .ifPresent(related::add));
        List<Reason> path = problem.path();
        for (int step = 0; step < path.size(); step++) {
            String text = "step " + (step + 1) + " of " + path.size() + ": "
                    + path.get(step).message().text(Medium.EDITOR);
            at(path.get(step).location(), text, locator).ifPresent(related::add);
        }
        return related;
    }

    private static Optional<DiagnosticRelatedInformation> at(Location place, String text, Locator locator) {
        return locator.locate(place).map(found -> new DiagnosticRelatedInformation(found, text));
    }

    private static DiagnosticSeverity severity(Severity severity) {
        return switch (severity) {
            case ERROR -> DiagnosticSeverity.Error;
            case WARNING -> DiagnosticSeverity.Warning;
            case NOTE -> DiagnosticSeverity.Information;
        };
    }
}
