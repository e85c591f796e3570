package cufscope.lsp;

import cufscope.model.Analyzer;
import cufscope.model.Detail;
import cufscope.model.FirstLook;
import cufscope.model.facts.Analysis;
import cufscope.model.facts.Diagnostic;
import cufscope.model.index.Index;
import cufscope.model.options.Options;
import cufscope.model.project.Progress;
import cufscope.model.project.ProjectFile;
import cufscope.model.project.UnreadableInputException;
import cufscope.model.source.SourceText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** A workspace folder, or a file that lies in none, kept analysed. */
final class Codebase {
    /** Called on the code base's own threads. */
    interface Listener {
        void found(Codebase source, Findings findings);

        void settled(Codebase source);

        /** @param expected whether it is only a folder with no Fortran in it */
        void failed(String message, boolean expected);
    }

    private static final Logger LOG = Logger.getLogger(Codebase.class.getName());

    private final Path target;
    private final Path real;
    private final Path folder;
    private final Supplier<OpenTexts> texts;
    private final Supplier<Options> options;
    private final Function<Path, ProgressReport> reports;
    private final Listener listener;
    private final RememberedDisk disk = new RememberedDisk();
    private final CurrentFiles files = new CurrentFiles();
    private final Pace pace = new Pace(this::takeFirstLook, this::analyse);
    private final Analyzer analyzer;
    private volatile @Nullable Snapshot snapshot;
    private volatile @Nullable FirstLook look;
    private volatile boolean attempted;
    private volatile boolean refused;
    private String lastFailure = "";

    /** @param folder the target itself, or else the one that it lies in */
    Codebase(
            Path target,
            Path folder,
            Supplier<OpenTexts> texts,
            Supplier<Options> options,
            Function<Path, ProgressReport> reports,
            Listener listener) {
        this.target = target;
        this.real = Uris.real(target);
        this.folder = folder;
        this.texts = texts;
        this.options = options;
        this.reports = reports;
        this.listener = listener;
        analyzer = new Analyzer(files, folder, Detail.REFERENCES);
    }

    Path target() {
        return target;
    }

    Path folder() {
        return folder;
    }

    Optional<Snapshot> snapshot() {
        return Optional.ofNullable(snapshot);
    }

    boolean encloses(OpenText text) {
        return text.real().startsWith(real) || text.path().startsWith(target);
    }

    /** Of the folders around a file, the innermost is the nearest. */
    int nearnessTo(Path realFile) {
        return realFile.startsWith(real) ? real.getNameCount() : -1;
    }

    /** Whether the file may bear on it. While an analysis runs, any may. */
    boolean hasLookedAt(Path realFile) {
        return !upToDate().isDone() || disk.knows(realFile) || folder.equals(realFile.getParent());
    }

    boolean holds(Path realFile) {
        return snapshot().flatMap(last -> last.file(realFile)).isPresent();
    }

    /** Whether it is known to leave the file out: it has been analysed since the file was opened, and without it. */
    boolean omits(OpenText text) {
        Snapshot last = snapshot;
        return last == null ? attempted && !refused : last.wasOpen(text.real()) && !holds(text.real());
    }

    /** Completes when all changes so far have been analysed. */
    CompletableFuture<Boolean> upToDate() {
        return pace.upToDate();
    }

    /** A text was opened, edited or closed. */
    void touched(OpenText text) {
        Snapshot last = snapshot;
        boolean seen = last != null
                && upToDate().isDone()
                && holds(text.real())
                && last.locator(texts.get()).isCurrent();
        if (seen) {
            return;
        } else if (look == null) {
            pace.changed();
        } else {
            pace.edited();
        }
    }

    /** At the start, and under other options, there is nothing to take a first look against. */
    void analyseAfresh() {
        look = null;
        pace.changed();
    }

    void lookAtDisk() {
        if (disk.askAgain(texts.get())) {
            pace.changed();
        }
    }

    void close() {
        pace.close();
    }

    boolean isClosed() {
        return pace.isClosed();
    }

    private void takeFirstLook(long revision) {
        FirstLook base = look;
        Snapshot last = snapshot;
        if (base == null || last == null) {
            return;
        }
        Overlay overlay = new Overlay(texts.get(), disk);
        files.become(overlay);
        try {
            List<Diagnostic> found = base.after(last.mayDiffer(overlay.texts()));
            listener.found(this, new Findings(folder, overlay, found, revision, false));
        } catch (CancellationException closed) {
            Thread.currentThread().interrupt();
        } catch (RuntimeException failure) {
            LOG.log(Level.SEVERE, "A first look at " + target + " failed. The whole analysis follows.", failure);
        }
    }

    private void analyse(long revision) {
        Overlay overlay = new Overlay(texts.get(), disk);
        Options chosen = options.get();
        files.become(overlay);
        try (ProgressReport progress = reports.apply(target)) {
            Analysis analysis = analyzer.analyze(List.of(target), chosen, new Progress() {
                @Override
                public void at(String stage, int done, int total) {
                    progress.at(stage, done, total);
                }

                @Override
                public void diagnosed(List<Diagnostic> all) {
                    listener.found(Codebase.this, new Findings(folder, overlay, all, revision, true));
                }
            });
            Index earlier = snapshot().map(Snapshot::index).orElse(Index.EMPTY);
            snapshot = new Snapshot(folder, overlay, earlier.followedBy(analysis));
            look = chosen.equals(options.get()) ? analyzer.firstLook() : null;
            refused = false;
            lastFailure = "";
            disk.keepOnly(overlay.questions());
        } catch (UnreadableInputException unreadable) {
            refused = !target.equals(folder) || hasFortran(overlay);
            snapshot = null;
            look = null;
            disk.keepOnly(overlay.questions());
            listener.found(this, new Findings(folder, overlay, List.of(), revision, true));
            tell(String.valueOf(unreadable.getMessage()));
        } catch (CancellationException overtaken) {
            return;
        } catch (RuntimeException | Error failure) {
            LOG.log(Level.SEVERE, "The analysis of " + target + " failed.", failure);
            refused = true;
            tell(explain(failure));
        }
        attempted = true;
        listener.settled(this);
    }

    /** Each edit meets the same fault again, and it is told once. */
    private void tell(String failure) {
        if (!failure.equals(lastFailure)) {
            lastFailure = failure;
            listener.failed(failure, !refused);
        }
    }

    private boolean hasFortran(Overlay overlay) {
        try {
            return overlay.list(folder, Integer.MAX_VALUE).files().stream()
                    .anyMatch(file -> SourceText.isFortran(String.valueOf(file.getFileName())));
        } catch (IOException unreadable) {
            return false;
        }
    }

    private static String explain(Throwable failure) {
        return failure instanceof OutOfMemoryError || failure.getCause() instanceof OutOfMemoryError
                ? "Out of memory. Exclude folders in " + ProjectFile.FILE_NAME
                        + ", or set CUFSCOPE_JAVA_OPTIONS=-Xmx8g."
                : "The analysis failed, by a fault in cufscope: " + failure + ". The next edit tries again.";
    }
}
