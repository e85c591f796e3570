package cufscope.lsp;

import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** All that the editor holds at one moment. It never changes, so an analysis or a query can keep it. */
final class OpenTexts {
    static final OpenTexts NONE = new OpenTexts(List.of());

    private final List<OpenText> texts;
    private final Map<Path, OpenText> byReal = new HashMap<>();

    private OpenTexts(List<OpenText> texts) {
        this.texts = texts;
        texts.forEach(text -> byReal.put(text.real(), text));
    }

    OpenTexts with(OpenText text) {
        return new OpenTexts(Stream.concat(others(text.uri()), Stream.of(text)).toList());
    }

    OpenTexts without(String uri) {
        return new OpenTexts(others(uri).toList());
    }

    Optional<OpenText> named(String uri) {
        return texts.stream().filter(text -> text.uri().equals(uri)).findFirst();
    }

    /** Whether it is open or not. */
    Optional<Path> realOf(String uri) {
        return named(uri).map(OpenText::real).or(() -> Uris.pathOf(uri).map(Uris::real));
    }

    /** Where a file is open under several names, the one that was touched last counts. */
    Optional<OpenText> of(Path real) {
        return Optional.ofNullable(byReal.get(real));
    }

    /** One for each file. */
    Collection<OpenText> all() {
        return byReal.values();
    }

    private Stream<OpenText> others(String uri) {
        return texts.stream().filter(text -> !text.uri().equals(uri));
    }
}
