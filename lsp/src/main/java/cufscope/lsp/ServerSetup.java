package cufscope.lsp;

import cufscope.model.options.Options;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What the command line gives the server.
 *
 * @param arguments its analysis options, as words; the editor's settings add to them
 * @param parser reads such words, and throws an {@link IllegalArgumentException} that words what is wrong with them
 * @param launcher the program that starts the window; null if it is not known
 */
public record ServerSetup(
        String version,
        List<String> arguments,
        Function<List<String>, Options> parser,
        @Nullable Path launcher) {}
