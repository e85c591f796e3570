package cufscope.model.messages;

import cufscope.model.facts.Medium;
import cufscope.model.options.Feature;
import cufscope.model.options.MemoryMode;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A setting that a message tells the user to change. Each is worded to end a sentence that begins with a command. */
sealed interface Advice {
    /** After "add its folder". */
    record IncludeFolder() implements Advice {}

    /** After "set the macros". */
    record Macros() implements Advice {}

    /** After "try -DX", which needs no more on a command line. It brings its own blank. */
    record GivenMacros() implements Advice {}

    /** A whole command; any one of the features will do. */
    record SwitchOn(List<Feature> features) implements Advice {}

    /** A whole command. */
    record UseMemory(MemoryMode mode) implements Advice {}

    /** A whole command. */
    record ReadAbout(String check) implements Advice {}

    default String in(Medium medium) {
        return switch (medium) {
            case COMMAND_LINE -> asFlag();
            case WINDOW -> asControl();
            case EDITOR -> asKey();
        };
    }

    private String asFlag() {
        return switch (this) {
            case IncludeFolder _ -> "with -I";
            case Macros _ -> "with -D and -U";
            case GivenMacros _ -> "";
            case SwitchOn(var features) -> "switch on " + either(features, feature -> "--" + feature.spelling());
            case UseMemory(var mode) -> "say --mem " + mode.spelling();
            case ReadAbout(var check) -> "see 'cufscope explain " + check + "'";
        };
    }

    private String asControl() {
        String sheet = "under Macros and options";
        return switch (this) {
            case IncludeFolder _, Macros _ -> sheet;
            case GivenMacros _ -> " " + sheet;
            case SwitchOn(var features) ->
                "tick " + either(features, feature -> Phrases.quoted(feature.title())) + " " + sheet;
            case UseMemory(var mode) -> "set Memory to " + mode.spelling() + " in the top bar";
            case ReadAbout _ -> "see this problem's explanation";
        };
    }

    private String asKey() {
        String file = " in cufscope.json";
        return switch (this) {
            case IncludeFolder _ -> "to 'includeFolders'" + file;
            case Macros _ -> "under 'macros'" + file;
            case GivenMacros _ -> " under 'macros'" + file;
            case SwitchOn(var features) ->
                "add " + either(features, feature -> Phrases.quoted(feature.spelling())) + " to 'features'" + file;
            case UseMemory(var mode) -> "set 'memory' to " + Phrases.quoted(mode.spelling()) + file;
            case ReadAbout _ -> asFlag();
        };
    }

    private static String either(List<Feature> features, Function<Feature, String> words) {
        return features.stream().map(words).collect(Collectors.joining(" or "));
    }
}
