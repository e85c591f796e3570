package cufscope.lsp;

import cufscope.model.source.SourceFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import java.util.zip.Checksum;

/** Something that an analysis wants to know of the disk. Equal questions have equal answers until the disk changes. */
sealed interface DiskQuestion<A> {
    SourceFiles DISK = SourceFiles.disk();

    Path path();

    A ask();

    /** @param stamp changes when the file does */
    record State(boolean file, boolean folder, Path real, Object stamp) {}

    record StateOf(Path path) implements DiskQuestion<State> {
        @Override
        public State ask() {
            boolean file = DISK.isFile(path);
            return new State(file, !file && DISK.isFolder(path), Uris.real(path), file ? DISK.version(path) : "");
        }
    }

    /** With the stamp in the question, the answer never changes. */
    record DigestOf(Path path, Object stamp) implements DiskQuestion<Object> {
        @Override
        public Object ask() {
            try {
                return digest(DISK.read(path));
            } catch (IOException unreadable) {
                return stamp;
            }
        }
    }

    /** No two analyses have the same test, so each asks afresh. Without it, any new folder in the home folder would count. */
    record FoldersIn(Path path, Predicate<String> name) implements DiskQuestion<List<Path>> {
        @Override
        public List<Path> ask() {
            return DISK.folders(path, name);
        }
    }

    /** Empty if the folder cannot be read. */
    record FilesBelow(Path path, int depth) implements DiskQuestion<Optional<SourceFiles.Listing>> {
        @Override
        public Optional<SourceFiles.Listing> ask() {
            try {
                return Optional.of(DISK.list(path, depth));
            } catch (IOException unreadable) {
                return Optional.empty();
            }
        }
    }

    /** Two polynomials give 64 bits, at the speed of memory. */
    static Long digest(byte[] content) {
        Checksum high = new CRC32();
        Checksum low = new CRC32C();
        high.update(content);
        low.update(content);
        return (high.getValue() << Integer.SIZE) | low.getValue();
    }
}
