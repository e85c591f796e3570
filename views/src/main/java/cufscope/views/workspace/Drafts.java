package cufscope.views.workspace;

import cufscope.model.project.WholeFile;
import cufscope.model.source.SourceFiles;
import cufscope.model.source.SourceText;
import cufscope.model.words.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** What has been typed and not saved. It is analysed in place of the disk's text. Files go by the names that facts give them. */
public final class Drafts {
    public enum Standing {
        SAVED,
        UNSAVED,
        /** Unsaved, and the disk no longer holds the text that the edit began from. */
        CHANGED_ON_DISK,
        GONE_FROM_DISK
    }

    /** @param base what the disk must hold for a save to lose nothing */
    private record Draft(String base, String text, Standing standing) {}

    private final Workspace workspace;
    private final Map<String, Draft> drafts = new TreeMap<>();
    private final Map<String, Notice> refusals = new HashMap<>();
    private final Set<String> typedIn = new HashSet<>();
    private final Set<String> beingAnalysed = new HashSet<>();
    private final ReadOnlyObjectWrapper<Map<String, Standing>> standings = new ReadOnlyObjectWrapper<>(Map.of());
    private volatile Map<Path, String> texts = Map.of();

    Drafts(Workspace workspace) {
        this.workspace = workspace;
    }

    /** Of the files that are not saved. */
    public ReadOnlyObjectProperty<Map<String, Standing>> standingsProperty() {
        return standings.getReadOnlyProperty();
    }

    public Standing standingOf(String file) {
        return standings.get().getOrDefault(file, Standing.SAVED);
    }

    public List<String> unsaved() {
        return List.copyOf(drafts.keySet());
    }

    /** Whether the analysis that is shown has seen every edit of the file. */
    public boolean isAnalysed(String file) {
        return !typedIn.contains(file) && !beingAnalysed.contains(file);
    }

    /** Empty if the file can be edited. */
    public Optional<String> whyReadOnly(String file) {
        if (workspace.inputProperty().get() instanceof Input.Recorded) {
            return Optional.of("A bundle's sources are read-only.");
        } else if (workspace.isLeaving()) {
            return Optional.of("Another program is being opened.");
        }
        return file.endsWith(".mod") || file.endsWith(".smod")
                ? Optional.of("A module file is the compiler's to write.")
                : Optional.empty();
    }

    /** Keeps a change at once. It is analysed by {@link #analyse}, or whenever else the files are read. */
    public void edit(String file, String before, String after) {
        typedIn.add(file);
        if (workspace.inputProperty().get() instanceof Input.Scratch scratch) {
            scratch.put(file, after);
        } else {
            Draft known = drafts.getOrDefault(file, new Draft(before, before, Standing.UNSAVED));
            put(file, new Draft(known.base(), after, known.standing()));
        }
    }

    public void analyse() {
        boolean givenUp =
                !beingAnalysed.isEmpty() && workspace.loadingProperty().get() == null;
        if (givenUp || !typedIn.isEmpty()) {
            workspace.reload();
        }
    }

    /** Runs the action at once if those files are saved, and otherwise when the user has said what becomes of them. */
    public void settle(List<String> files, Runnable then) {
        List<String> open = files.stream().filter(drafts::containsKey).toList();
        if (open.isEmpty()) {
            then.run();
        } else {
            workspace.requests().send(new Request.Settle(open, then));
        }
    }

    public void settleAll(Runnable then) {
        settle(unsaved(), then);
    }

    /** False, with a notice, if the text is still unsaved. */
    public boolean save(String file) {
        Draft draft = drafts.get(file);
        if (draft == null) {
            return true;
        }
        Path path = pathOf(file);
        try {
            byte[] stored = SourceFiles.disk().read(path);
            SourceText there = SourceText.decode(path, file, stored);
            if (there.text().equals(draft.base())) {
                WholeFile.write(path, Rewriting.of(there, stored, draft.text()));
            } else if (!there.text().equals(draft.text())) {
                return refuse(
                        file, Notice.failure(file + " was not saved: it has changed on disk. Merge the two first."));
            }
        } catch (IOException failure) {
            return refuse(file, Notice.failure("Cannot save " + file, failure));
        }
        forget(file);
        return true;
    }

    /** Tries each, also after a failure. */
    public boolean save(List<String> files) {
        return !files.stream().map(this::save).toList().contains(false);
    }

    /** Writes a file that has gone from the disk, unless another has taken its place. */
    public void writeAgain(String file) {
        try {
            Files.writeString(pathOf(file), draftOf(file).text(), StandardOpenOption.CREATE_NEW);
            forget(file);
        } catch (IOException failure) {
            refuse(file, Notice.failure("Cannot write " + file, failure));
        }
    }

    /** Takes the disk's changes into the unsaved text, which it returns; empty, with a notice, if the disk cannot be read. */
    public Optional<String> merge(String file) {
        try {
            String there = onDisk(file);
            ThreeWayMerge merge =
                    ThreeWayMerge.of(draftOf(file).base(), draftOf(file).text(), there);
            put(file, new Draft(there, merge.text(), Standing.UNSAVED));
            withdrawRefusal(file);
            typedIn.add(file);
            analyse();
            workspace.tell(
                    merge.clashes() == 0
                            ? Notice.info("The changes on disk are merged with yours.")
                            : Notice.failure("Both changed the same lines in " + Words.count(merge.clashes(), "place")
                                    + ". Choose between the lines under <<<<<<< and those over >>>>>>>."));
            return Optional.of(merge.text());
        } catch (IOException failure) {
            refuse(file, Notice.failure("Cannot read " + file, failure));
            return Optional.empty();
        }
    }

    public void discard(List<String> files) {
        files.forEach(this::forget);
        typedIn.addAll(files);
        analyse();
    }

    /** For any thread. */
    Map<Path, String> texts() {
        return texts;
    }

    void analysisAsked() {
        beingAnalysed.addAll(typedIn);
        typedIn.clear();
    }

    void analysisShown() {
        beingAnalysed.clear();
        unsaved().forEach(this::compareWithDisk);
    }

    /** For another program, once the user has been asked. */
    void clear() {
        drafts.clear();
        typedIn.clear();
        beingAnalysed.clear();
        publish();
    }

    private boolean refuse(String file, Notice why) {
        compareWithDisk(file);
        withdrawRefusal(file);
        refusals.put(file, why);
        workspace.tell(why);
        return false;
    }

    private void withdrawRefusal(String file) {
        Notice stale = refusals.remove(file);
        if (stale != null) {
            workspace.requests().send(new Request.Withdraw(stale));
        }
    }

    private void compareWithDisk(String file) {
        Draft draft = draftOf(file);
        try {
            String there = onDisk(file);
            put(
                    file,
                    there.equals(draft.base()) || there.equals(draft.text())
                            ? new Draft(there, draft.text(), Standing.UNSAVED)
                            : new Draft(draft.base(), draft.text(), Standing.CHANGED_ON_DISK));
        } catch (IOException failure) {
            Standing standing =
                    failure instanceof NoSuchFileException ? Standing.GONE_FROM_DISK : Standing.CHANGED_ON_DISK;
            put(file, new Draft(draft.base(), draft.text(), standing));
        }
    }

    private String onDisk(String file) throws IOException {
        return SourceText.textOf(SourceFiles.disk().read(pathOf(file)));
    }

    private Draft draftOf(String file) {
        return Objects.requireNonNull(drafts.get(file));
    }

    private Path pathOf(String file) {
        return Objects.requireNonNull(workspace.inputProperty().get())
                .folder()
                .resolve(file)
                .normalize();
    }

    private void put(String file, Draft draft) {
        if (draft.text().equals(draft.base())) {
            forget(file);
        } else {
            drafts.put(file, draft);
            publish();
        }
    }

    private void forget(String file) {
        drafts.remove(file);
        withdrawRefusal(file);
        publish();
    }

    private void publish() {
        texts = drafts.keySet().stream()
                .collect(Collectors.toUnmodifiableMap(
                        this::pathOf, file -> draftOf(file).text()));
        Map<String, Standing> now = drafts.keySet().stream()
                .collect(Collectors.toUnmodifiableMap(
                        file -> file, file -> draftOf(file).standing()));
        if (!now.equals(standings.get())) {
            standings.set(now);
        }
    }
}
