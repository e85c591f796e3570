package cufscope.lsp;

import static java.nio.charset.StandardCharsets.UTF_8;

import cufscope.model.source.SourceFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The files as one analysis sees them: the editor's texts over the disk. It stays as a record of what was seen. */
final class Overlay implements SourceFiles {
    private final OpenTexts texts;
    private final RememberedDisk disk;
    private final Map<DiskQuestion<?>, Object> seen = new ConcurrentHashMap<>();

    Overlay(OpenTexts texts, RememberedDisk disk) {
        this.texts = texts;
        this.disk = disk;
    }

    Overlay under(OpenTexts others) {
        return new Overlay(others, disk);
    }

    OpenTexts texts() {
        return texts;
    }

    Set<DiskQuestion<?>> questions() {
        return seen.keySet();
    }

    /** Whether it was seen on disk, where it is still the same. */
    boolean isStillOnDisk(Path file) {
        return state(file).file()
                && open(file).isEmpty()
                && DiskQuestion.DISK.version(file).equals(state(file).stamp());
    }

    @Override
    public byte[] read(Path file) throws IOException {
        Optional<OpenText> open = open(file);
        return open.isPresent() ? open.get().text().getBytes(UTF_8) : DiskQuestion.DISK.read(file);
    }

    @Override
    public boolean isFile(Path path) {
        return state(path).file() || open(path).isPresent();
    }

    @Override
    public boolean isFolder(Path path) {
        return state(path).folder();
    }

    @Override
    public Listing list(Path folder, int depth) throws IOException {
        Optional<Listing> remembered = ask(new DiskQuestion.FilesBelow(folder, depth));
        Listing saved = remembered.isPresent() ? remembered.get() : DiskQuestion.DISK.list(folder, depth);
        Path real = real(folder);
        List<Path> unsaved = texts.all().stream()
                .filter(text ->
                        text.real().startsWith(real) && text.real().getNameCount() - real.getNameCount() <= depth)
                .map(text -> folder.resolve(real.relativize(text.real())))
                .filter(file -> !state(file).file())
                .toList();
        return unsaved.isEmpty()
                ? saved
                : new Listing(
                        Stream.concat(saved.files().stream(), unsaved.stream())
                                .distinct()
                                .sorted()
                                .toList(),
                        saved.closedFolders());
    }

    @Override
    public List<Path> folders(Path parent, Predicate<String> name) {
        return ask(new DiskQuestion.FoldersIn(parent, name));
    }

    @Override
    public Path real(Path file) {
        return state(file).real();
    }

    /** By content, so that opening, saving or closing a file has nothing analysed again. */
    @Override
    public Object version(Path file) {
        return open(file)
                .<Object>map(text -> DiskQuestion.digest(text.text().getBytes(UTF_8)))
                .orElseGet(() -> ask(new DiskQuestion.DigestOf(file, state(file).stamp())));
    }

    private Optional<OpenText> open(Path file) {
        return texts.of(real(file));
    }

    private DiskQuestion.State state(Path path) {
        return ask(new DiskQuestion.StateOf(path));
    }

    @SuppressWarnings("unchecked") // each answer came from its own question
    private <A> A ask(DiskQuestion<A> question) {
        return (A) seen.computeIfAbsent(question, disk::answer);
    }
}
