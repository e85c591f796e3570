package cufscope.lsp;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.CodeActionTriggerKind;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/** What can be done at a place: its quick fixes, and showing it in the window. */
final class CodeActions {
    private CodeActions() {}

    /** Complete at once, unless a quick fix is about to be confirmed. */
    static CompletableFuture<Boolean> ready(CodeActionParams params, Codebases codebases, OpenTexts texts) {
        return texts.named(params.getTextDocument().getUri())
                .flatMap(text -> codebases
                        .speakerFor(text.real())
                        .filter(codebase -> codebases
                                .findingsOf(codebase)
                                .filter(findings ->
                                        QuickFixes.areComing(text.real(), params.getRange(), findings, texts))
                                .isPresent()))
                .map(Codebase::upToDate)
                .orElseGet(() -> CompletableFuture.completedFuture(true));
    }

    static List<Either<Command, CodeAction>> at(
            CodeActionParams params, Codebases codebases, OpenTexts texts, Abilities abilities) {
        String uri = params.getTextDocument().getUri();
        Path real = texts.realOf(uri).orElse(null);
        Codebase codebase = real == null ? null : codebases.speakerFor(real).orElse(null);
        if (real == null || codebase == null) {
            return List.of();
        }
        CodeActionContext context = params.getContext();
        List<String> only = Objects.requireNonNullElse(context.getOnly(), List.of());
        List<Either<Command, CodeAction>> actions = new ArrayList<>();
        if (abilities.actionLiterals() && (only.isEmpty() || only.contains(CodeActionKind.QuickFix))) {
            codebases.findingsOf(codebase).stream()
                    .flatMap(findings ->
                            QuickFixes.within(real, params.getRange(), findings, texts, abilities.versionedEdits())
                                    .stream())
                    .forEach(fix -> actions.add(Either.forRight(fix)));
        }
        // Offered unasked on every line, it would keep the editor's light bulb burning.
        boolean wanted = context.getTriggerKind() != CodeActionTriggerKind.Automatic
                || context.getDiagnostics().stream().anyMatch(DiagnosticForms::isOurs);
        if (wanted && only.isEmpty()) {
            actions.add(Either.forLeft(
                    WindowOpener.commandFor(uri, params.getRange().getStart())));
        }
        return actions;
    }
}
