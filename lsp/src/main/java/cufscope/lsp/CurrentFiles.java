package cufscope.lsp;

import cufscope.model.source.SourceFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;

/** What a kept {@code Analyzer} reads through: the overlay of the analysis in progress. */
final class CurrentFiles implements SourceFiles {
    private volatile SourceFiles current = SourceFiles.disk();

    void become(SourceFiles files) {
        current = files;
    }

    @Override
    public byte[] read(Path file) throws IOException {
        return current.read(file);
    }

    @Override
    public boolean isFile(Path path) {
        return current.isFile(path);
    }

    @Override
    public boolean isFolder(Path path) {
        return current.isFolder(path);
    }

    @Override
    public Listing list(Path folder, int depth) throws IOException {
        return current.list(folder, depth);
    }

    @Override
    public List<Path> folders(Path parent, Predicate<String> name) {
        return current.folders(parent, name);
    }

    @Override
    public Path real(Path file) {
        return current.real(file);
    }

    @Override
    public Object version(Path file) {
        return current.version(file);
    }
}
