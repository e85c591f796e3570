package cufscope.model.source;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** The only way in which an analysis reads files. Paths are absolute and normal. */
public interface SourceFiles {
    /** The files are sorted. A closed folder is one that cannot be entered. */
    record Listing(List<Path> files, List<Path> closedFolders) {}

    byte[] read(Path file) throws IOException;

    boolean isFile(Path path);

    boolean isFolder(Path path);

    /** What lies down to {@code depth} levels below a folder, but for hidden folders, CMake's own files and editors' litter. */
    Listing list(Path folder, int depth) throws IOException;

    /** The folders straight below one that have such a name, sorted; none if it cannot be read. */
    List<Path> folders(Path parent, Predicate<String> name);

    /** The same file with no symbolic link in its path. */
    default Path real(Path file) {
        return file;
    }

    /** A value that changes when the file does. */
    Object version(Path file);

    /** These files, with the map's texts in place of theirs. The map is read afresh at each call. */
    default SourceFiles overlaid(Map<Path, String> unsaved) {
        return new OverlaidFiles(this, unsaved);
    }

    static SourceFiles disk() {
        return new DiskFiles();
    }

    /** Files that exist only in the map, which is read afresh at each call. */
    static SourceFiles inMemory(Map<Path, String> texts) {
        return new MemoryFiles(texts);
    }
}
