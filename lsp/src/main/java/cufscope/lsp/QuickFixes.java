package cufscope.lsp;

import cufscope.model.facts.Diagnostic;
import cufscope.model.facts.Edit;
import cufscope.model.facts.Location;
import cufscope.model.facts.Remedy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ResourceOperation;
import org.eclipse.lsp4j.SnippetTextEdit;
import org.eclipse.lsp4j.TextDocumentEdit;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/** Offers the remedies of the diagnostics on some lines, but only for the very texts that they were worked out for. */
final class QuickFixes {
    private QuickFixes() {}

    static List<CodeAction> within(Path real, Range range, Findings findings, OpenTexts texts, boolean versioned) {
        Locator locator = findings.locator(texts);
        if (!findings.isSettled() || !locator.isCurrent()) {
            return List.of();
        }
        // Several findings may have one cure, and an editor should offer it once.
        Map<Remedy, List<org.eclipse.lsp4j.Diagnostic>> cured = new LinkedHashMap<>();
        curable(real, range, findings, locator)
                .forEach(problem -> Optional.ofNullable(problem.remedy())
                        .ifPresent(remedy -> DiagnosticForms.of(problem, locator)
                                .ifPresent(form -> cured.computeIfAbsent(remedy, _ -> new ArrayList<>())
                                        .add(form))));
        List<CodeAction> actions = new ArrayList<>();
        cured.forEach((remedy, problems) -> edit(remedy, locator, versioned).ifPresent(edit -> {
            CodeAction action = new CodeAction(remedy.title().text());
            action.setKind(CodeActionKind.QuickFix);
            action.setDiagnostics(problems);
            action.setIsPreferred(true);
            action.setEdit(edit);
            actions.add(action);
        }));
        return actions;
    }

    /** A first look shows a remedy that the whole analysis has yet to confirm. */
    static boolean areComing(Path real, Range range, Findings findings, OpenTexts texts) {
        return !findings.isSettled()
                && curable(real, range, findings, findings.locator(texts))
                        .findAny()
                        .isPresent();
    }

    private static Stream<Diagnostic> curable(Path real, Range range, Findings findings, Locator locator) {
        return findings.byFile().entrySet().stream()
                .filter(file -> locator.realOf(file.getKey()).equals(real))
                .flatMap(file -> file.getValue().stream())
                .filter(problem -> problem.remedy() != null
                        && range.getStart().getLine() < problem.location().line()
                        && problem.location().line() <= range.getEnd().getLine() + 1);
    }

    /** All of it or nothing. */
    private static Optional<WorkspaceEdit> edit(Remedy remedy, Locator locator, boolean versioned) {
        Map<PlacedFile, List<TextEdit>> byFile = new LinkedHashMap<>();
        for (Edit edit : remedy.edits()) {
            Location place = edit.location();
            PlacedFile file =
                    locator.file(place.file()).filter(PlacedFile::isUnchanged).orElse(null);
            if (file == null) {
                return Optional.empty();
            }
            Range range =
                    file.range(place.line(), place.column(), place.length()).orElseThrow();
            byFile.computeIfAbsent(file, _ -> new ArrayList<>()).add(new TextEdit(range, edit.text()));
        }
        Map<String, List<TextEdit>> changes = new LinkedHashMap<>();
        List<Either<TextDocumentEdit, ResourceOperation>> versionedChanges = new ArrayList<>();
        byFile.forEach((file, edits) -> {
            changes.put(file.uri(), edits);
            versionedChanges.add(Either.forLeft(new TextDocumentEdit(
                    new VersionedTextDocumentIdentifier(file.uri(), file.version()),
                    edits.stream()
                            .map(Either::<TextEdit, SnippetTextEdit>forLeft)
                            .toList())));
        });
        return byFile.isEmpty()
                ? Optional.empty()
                : Optional.of(versioned ? new WorkspaceEdit(versionedChanges) : new WorkspaceEdit(changes));
    }
}
