package cufscope.lsp;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import cufscope.model.options.Options;
import cufscope.model.toolchain.ShellWords;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The analysis options in force: the command line's, then those of the editor's settings. */
record EditorSettings(List<String> arguments, Options options) {
    private static final String SECTION = "cufscope";
    private static final String KEY = "options";

    static EditorSettings of(ServerSetup setup) {
        return new EditorSettings(setup.arguments(), setup.parser().apply(setup.arguments()));
    }

    /**
     * Empty if the settings say nothing of options; editors send other programs' settings too.
     *
     * @throws IllegalArgumentException if the options are wrong
     */
    static Optional<EditorSettings> read(@Nullable Object settings, ServerSetup setup) {
        if (!(settings instanceof JsonObject all)) {
            return Optional.empty();
        }
        JsonElement given = (all.get(SECTION) instanceof JsonObject section ? section : all).get(KEY);
        if (given == null || given.isJsonNull()) {
            return Optional.empty();
        }
        List<String> arguments =
                Stream.concat(setup.arguments().stream(), words(given).stream()).toList();
        return Optional.of(new EditorSettings(arguments, setup.parser().apply(arguments)));
    }

    private static List<String> words(JsonElement given) {
        if (given instanceof JsonPrimitive line) {
            return ShellWords.split(line.getAsString())
                    .orElseThrow(() -> new IllegalArgumentException("A quote is left open."));
        } else if (given instanceof JsonArray list && list.asList().stream().allMatch(JsonElement::isJsonPrimitive)) {
            return list.asList().stream().map(JsonElement::getAsString).toList();
        }
        throw new IllegalArgumentException("It must be a line of options, or a list of them.");
    }
}
