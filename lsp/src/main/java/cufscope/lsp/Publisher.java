package cufscope.lsp;

import cufscope.model.facts.Diagnostic;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.services.LanguageClient;
import org.jspecify.annotations.Nullable;

/** Keeps the editor's diagnostics equal to the code bases' findings, and sends only the files in which they changed. */
final class Publisher {
    /** What was sent for a file. An editor moves its marks with each edit, so a new version needs them again. */
    private record Sent(Optional<String> uri, Optional<Integer> version, List<Diagnostic> problems, String to) {}

    private record Share(String name, Locator locator, List<Diagnostic> problems) {}

    private final LanguageClient client;
    private final Map<Codebase, Findings> findings = new ConcurrentHashMap<>();
    private final Map<Path, Sent> sent = new HashMap<>();

    Publisher(LanguageClient client) {
        this.client = client;
    }

    Optional<Findings> findingsOf(Codebase source) {
        return Optional.ofNullable(findings.get(source));
    }

    void take(Codebase source, Findings found) {
        findings.merge(source, found, Findings::orNewer);
    }

    /** @param speaker the one code base whose findings count for a file, by its real path */
    synchronized void publish(Supplier<OpenTexts> texts, Function<Path, Optional<Codebase>> speaker) {
        OpenTexts now = texts.get();
        findings.keySet().removeIf(Codebase::isClosed);
        Map<Path, Share> shares = new LinkedHashMap<>();
        findings.forEach((source, found) -> {
            Locator locator = found.locator(now);
            found.byFile().forEach((name, problems) -> {
                Path real = locator.realOf(name);
                if (speaker.apply(real).orElse(source).equals(source)) {
                    shares.putIfAbsent(real, new Share(name, locator, problems));
                }
            });
        });
        for (Path real : List.copyOf(sent.keySet())) {
            if (!shares.containsKey(real)) {
                clear(real, now.of(real).map(OpenText::version).orElse(null));
            }
        }
        shares.forEach((real, share) -> update(real, share, now.of(real)));
    }

    private void update(Path real, Share share, Optional<OpenText> open) {
        Sent last = sent.get(real);
        Optional<String> uri = open.map(OpenText::uri);
        Optional<Integer> version = open.map(OpenText::version);
        if (last != null && last.equals(new Sent(uri, version, share.problems(), last.to()))) {
            return;
        }
        PlacedFile file = share.locator().file(share.name()).orElse(null);
        if (file == null || !file.isUnchanged()) {
            return; // the analysis of its newer text is on its way
        }
        if (last != null && !last.to().equals(file.uri())) {
            clear(real, null);
        }
        List<org.eclipse.lsp4j.Diagnostic> forms = share.problems().stream()
                .flatMap(problem -> DiagnosticForms.of(problem, share.locator()).stream())
                .toList();
        sent.put(real, new Sent(uri, version, share.problems(), file.uri()));
        client.publishDiagnostics(new PublishDiagnosticsParams(file.uri(), forms, file.version()));
    }

    private void clear(Path real, @Nullable Integer version) {
        Sent last = Objects.requireNonNull(sent.remove(real));
        client.publishDiagnostics(new PublishDiagnosticsParams(last.to(), List.of(), version));
    }
}
