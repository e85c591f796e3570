package cufscope.lsp;

import cufscope.model.options.Options;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The editor's texts, and what is analysed for them: each workspace folder, and each open file that those leave out. */
final class Codebases implements Codebase.Listener {
    private final EditorLink editor;
    private final Publisher publisher;
    private final List<Codebase> folders = new CopyOnWriteArrayList<>();
    private final Map<Path, Codebase> strays = new ConcurrentHashMap<>();
    private volatile OpenTexts texts = OpenTexts.NONE;
    private volatile Options options;
    private volatile boolean closed;

    Codebases(EditorLink editor, Options options) {
        this.editor = editor;
        this.options = options;
        publisher = new Publisher(editor.client());
    }

    OpenTexts texts() {
        return texts;
    }

    List<Codebase> all() {
        return Stream.concat(folders.stream(), strays.values().stream()).toList();
    }

    /** The code base that answers for a file: the innermost folder that holds it, or else its own, or else any that holds it. */
    Optional<Codebase> speakerFor(Path real) {
        return folders.stream()
                .filter(folder -> folder.holds(real))
                .max(Comparator.comparingInt(folder -> folder.nearnessTo(real)))
                .or(() -> Optional.ofNullable(strays.get(real)))
                .or(() -> strays.values().stream()
                        .filter(stray -> stray.holds(real))
                        .findFirst());
    }

    Optional<Findings> findingsOf(Codebase source) {
        return publisher.findingsOf(source);
    }

    /** Completes when a file's code base has analysed all changes so far; that may be one that is yet to be made for it. */
    CompletableFuture<?> upToDate(Path real) {
        Optional<Codebase> speaker = speakerFor(real);
        if (speaker.isPresent()) {
            return speaker.get().upToDate();
        }
        return CompletableFuture.allOf(folders.stream().map(Codebase::upToDate).toArray(CompletableFuture<?>[]::new))
                .thenCompose(_ -> Optional.ofNullable(strays.get(real))
                        .map(Codebase::upToDate)
                        .orElseGet(() -> CompletableFuture.completedFuture(true)));
    }

    synchronized void addFolder(Path folder) {
        if (folders.stream().noneMatch(known -> known.target().equals(folder))) {
            Codebase added = codebase(folder, folder);
            folders.add(added);
            added.analyseAfresh();
        }
    }

    synchronized void removeFolder(Path folder) {
        folders.stream().filter(known -> known.target().equals(folder)).forEach(Codebase::close);
        folders.removeIf(Codebase::isClosed);
        adoptStrays();
        editor.later(this::publish);
    }

    synchronized void use(Options chosen) {
        if (!chosen.equals(options)) {
            options = chosen;
            all().forEach(Codebase::analyseAfresh);
        }
    }

    synchronized void put(OpenText text) {
        texts = texts.with(text);
        touched(text);
    }

    synchronized void remove(OpenText text) {
        texts = texts.without(text.uri());
        touched(text);
    }

    synchronized void close() {
        closed = true;
        all().forEach(Codebase::close);
    }

    @Override
    public void found(Codebase source, Findings findings) {
        publisher.take(source, findings);
        publish();
    }

    @Override
    public void settled(Codebase source) {
        adoptStrays();
        publish();
        editor.refreshViews();
    }

    @Override
    public void failed(String message, boolean expected) {
        if (expected) {
            editor.log(message);
        } else {
            editor.warn(message);
        }
    }

    private void publish() {
        if (!closed) {
            publisher.publish(this::texts, this::speakerFor);
        }
    }

    private void touched(OpenText text) {
        for (Codebase each : all()) {
            if (each.encloses(text) || each.hasLookedAt(text.real())) {
                each.touched(text);
            }
        }
        adoptStrays();
        editor.later(this::publish);
    }

    private synchronized void adoptStrays() {
        if (closed) {
            return;
        }
        Map<Path, OpenText> wanted =
                texts.all().stream().filter(this::isStray).collect(Collectors.toMap(OpenText::real, text -> text));
        strays.forEach((real, stray) -> {
            if (!wanted.containsKey(real)) {
                strays.remove(real);
                stray.close();
            }
        });
        wanted.forEach((real, text) -> {
            if (!strays.containsKey(real)) {
                Codebase stray =
                        codebase(text.path(), Objects.requireNonNull(text.path().getParent()));
                strays.put(real, stray);
                stray.analyseAfresh();
            }
        });
    }

    private boolean isStray(OpenText text) {
        return text.isFortran()
                && folders.stream()
                        .allMatch(folder -> folder.encloses(text) ? folder.omits(text) : !folder.holds(text.real()));
    }

    private Codebase codebase(Path target, Path folder) {
        return new Codebase(target, folder, this::texts, () -> options, editor::progressOf, this);
    }
}
