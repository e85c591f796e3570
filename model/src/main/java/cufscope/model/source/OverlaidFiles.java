package cufscope.model.source;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Files of which an editor holds newer text. Folders list only what lies beneath. */
record OverlaidFiles(SourceFiles beneath, Map<Path, String> unsaved) implements SourceFiles {
    @Override
    public byte[] read(Path file) throws IOException {
        String text = unsaved.get(file);
        return text == null ? beneath.read(file) : text.getBytes(StandardCharsets.UTF_8);
    }

    @Override
    public boolean isFile(Path path) {
        return unsaved.containsKey(path) || beneath.isFile(path);
    }

    @Override
    public boolean isFolder(Path path) {
        return beneath.isFolder(path);
    }

    @Override
    public Listing list(Path folder, int depth) throws IOException {
        return beneath.list(folder, depth);
    }

    @Override
    public List<Path> folders(Path parent, Predicate<String> name) {
        return beneath.folders(parent, name);
    }

    @Override
    public Path real(Path file) {
        return beneath.real(file);
    }

    @Override
    public Object version(Path file) {
        String text = unsaved.get(file);
        return text == null ? beneath.version(file) : text;
    }
}
