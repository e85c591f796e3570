package cufscope.lsp;

import cufscope.model.source.SourceFiles;
import cufscope.model.source.SourceText;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/**
 * The disk's answers to the last analysis. An edit is analysed without touching the disk, and a change on disk is noticed
 * by asking the same questions again, wherever the files lie and whatever the editor can watch.
 */
final class RememberedDisk {
    private static final String COMPILE_COMMANDS = "compile_commands.json";

    private final Map<DiskQuestion<?>, Object> answers = new ConcurrentHashMap<>();

    Object answer(DiskQuestion<?> question) {
        return answers.computeIfAbsent(question, DiskQuestion::ask);
    }

    boolean knows(Path real) {
        return answers.values().stream()
                .anyMatch(answer -> answer instanceof DiskQuestion.State state
                        && state.real().equals(real));
    }

    void keepOnly(Set<DiskQuestion<?>> questions) {
        answers.keySet().retainAll(questions);
    }

    /** Whether any answer is another now. That an open file was saved is of no account. */
    boolean askAgain(OpenTexts open) {
        boolean changed = false;
        for (var entry : answers.entrySet()) {
            DiskQuestion<?> question = entry.getKey();
            if (question instanceof DiskQuestion.DigestOf) {
                continue;
            }
            Object answer = question.ask();
            if (!answer.equals(entry.getValue()) && matters(entry.getValue(), answer)) {
                changed |= !isSaving(entry.setValue(answer), answer, open);
            }
        }
        return changed;
    }

    private static boolean isSaving(Object earlier, Object later, OpenTexts open) {
        return earlier instanceof DiskQuestion.State before
                && later instanceof DiskQuestion.State after
                && before.real().equals(after.real())
                && open.of(after.real()).isPresent();
    }

    /** Another list of files has everything read again, which a build's objects or a run's output should not cause. */
    private boolean matters(Object earlier, Object later) {
        if (!(earlier instanceof Optional<?> one
                && later instanceof Optional<?> other
                && one.orElse(null) instanceof SourceFiles.Listing before
                && other.orElse(null) instanceof SourceFiles.Listing after)) {
            return true;
        }
        Set<String> sought = answers.keySet().stream()
                .map(question -> nameOf(question.path()))
                .collect(Collectors.toSet());
        return !before.closedFolders().equals(after.closedFolders())
                || !relevant(before, sought).equals(relevant(after, sought));
    }

    private static List<Path> relevant(SourceFiles.Listing listing, Set<String> sought) {
        return listing.files().stream()
                .filter(file -> SourceText.isFortran(nameOf(file))
                        || file.endsWith(COMPILE_COMMANDS)
                        || sought.contains(nameOf(file)))
                .toList();
    }

    private static String nameOf(Path path) {
        return String.valueOf(path.getFileName());
    }
}
