package cufscope.lsp;

import cufscope.model.source.SourceFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;

/**
 * What a kept {@code Analyzer} reads through. A first look runs beside an analysis of older texts, so each has its own
 * overlay, which the workers that it starts inherit.
 */
final class CurrentFiles implements SourceFiles {
    private static final ThreadLocal<SourceFiles> CURRENT = new InheritableThreadLocal<>();

    void become(SourceFiles files) {
        CURRENT.set(files);
    }

    private static SourceFiles current() {
        return Objects.requireNonNull(CURRENT.get(), "this thread belongs to no analysis");
    }

    @Override
    public byte[] read(Path file) throws IOException {
        return current().read(file);
    }

    @Override
    public boolean isFile(Path path) {
        return current().isFile(path);
    }

    @Override
    public boolean isFolder(Path path) {
        return current().isFolder(path);
    }

    @Override
    public Listing list(Path folder, int depth) throws IOException {
        return current().list(folder, depth);
    }

    @Override
    public List<Path> folders(Path parent, Predicate<String> name) {
        return current().folders(parent, name);
    }

    @Override
    public Path real(Path file) {
        return current().real(file);
    }

    @Override
    public Object version(Path file) {
        return current().version(file);
    }
}
