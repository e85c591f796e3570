package cufscope.views.navigate;

import cufscope.model.project.UnreadableInputException;
import cufscope.model.toolchain.ShellWords;
import cufscope.model.words.Words;
import cufscope.views.workspace.FilePlace;
import java.io.File;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The command that shows a place in the user's editor. It is split into words before the file is put in, and no shell reads it. */
record EditorCommand(List<String> words) {
    private static final String FILE = "{file}";
    private static final Pattern SLOT = Pattern.compile("\\{(file|line|column)}");
    private static final Pattern WORD_WITH_FILE = Pattern.compile("[\\w{}:=/+,.#-]+");
    private static final List<String> WINDOWED = List.of(
            "code --goto {file}:{line}:{column}",
            "codium --goto {file}:{line}:{column}",
            "zed {file}:{line}:{column}",
            "subl {file}:{line}:{column}",
            "kate --line {line} --column {column} {file}",
            "gedit +{line}:{column} {file}",
            "gvim +{line} {file}",
            "emacs +{line}:{column} {file}");
    private static final List<String> IN_A_TERMINAL = List.of("nvim", "vim", "nano");
    private static final List<String> TERMINALS = List.of("x-terminal-emulator", "xterm");

    /** @throws UnreadableInputException whose message says how to mend it */
    static EditorCommand parse(String text) throws UnreadableInputException {
        List<String> words =
                ShellWords.split(text).orElseThrow(() -> new UnreadableInputException("A quote is left open."));
        List<String> withFile =
                words.stream().skip(1).filter(word -> word.contains(FILE)).toList();
        if (withFile.isEmpty() || SLOT.matcher(words.getFirst()).find()) {
            throw new UnreadableInputException("Name the program, and put {file} among its arguments.");
        } else if (!withFile.stream().allMatch(WORD_WITH_FILE.asMatchPredicate())) {
            throw new UnreadableInputException(
                    "Make {file} an argument of its own. Inside a script, a file's name could be run as code.");
        }
        return new EditorCommand(words);
    }

    /** The commands of the editors on the PATH, with the one that VISUAL or EDITOR names first. */
    static List<String> installed(Map<String, String> environment) {
        Predicate<String> found = program -> Pattern.compile(Pattern.quote(File.pathSeparator))
                .splitAsStream(environment.getOrDefault("PATH", ""))
                .anyMatch(folder -> new File(folder, program).canExecute());
        Stream<String> inTerminal = TERMINALS.stream()
                .filter(found)
                .limit(1)
                .flatMap(terminal -> IN_A_TERMINAL.stream()
                        .filter(found)
                        .map(editor -> terminal + " -e " + editor + " +{line} {file}"));
        String preferred = environment.getOrDefault("VISUAL", environment.getOrDefault("EDITOR", ""));
        String name = Words.fileName(firstWord(preferred.strip()));
        return Stream.concat(WINDOWED.stream().filter(command -> found.test(firstWord(command))), inTerminal)
                .sorted(Comparator.comparing(command -> !(" " + command).contains(" " + name + " ")))
                .toList();
    }

    List<String> at(FilePlace place) {
        return words.stream()
                .map(word -> SLOT.matcher(word)
                        .replaceAll(slot -> Matcher.quoteReplacement(
                                switch (slot.group(1)) {
                                    case "line" -> Integer.toString(place.line());
                                    case "column" -> Integer.toString(place.column());
                                    default -> place.file().toString();
                                })))
                .toList();
    }

    private static String firstWord(String command) {
        return command.replaceFirst("\\s.*", "");
    }
}
