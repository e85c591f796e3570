package cufscope.lsp;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLDecoder;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Between the protocol's URIs and paths. */
final class Uris {
    private static final Pattern LOCAL_FILE = Pattern.compile("(?is)file:(?://(?:localhost)?)?(/(?!/).*)");

    private Uris() {}

    /** Empty for anything but a local file. Editors differ in what they escape, so nothing need be. */
    static Optional<Path> pathOf(String uri) {
        Matcher local = LOCAL_FILE.matcher(uri);
        if (!local.matches()) {
            return Optional.empty();
        }
        try {
            String path = URLDecoder.decode(local.group(1).replace("+", "%2B"), UTF_8);
            return Optional.of(
                    new File(new URI("file", null, path, null)).toPath().normalize());
        } catch (URISyntaxException | IllegalArgumentException noPath) {
            return Optional.empty();
        }
    }

    static String of(Path path) {
        return path.toUri().toString();
    }

    /** With no symbolic link in it, also for a file that has not been saved yet. */
    static Path real(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException absent) {
            Path parent = path.getParent();
            return parent == null ? path : real(parent).resolve(path.getFileName());
        }
    }
}
