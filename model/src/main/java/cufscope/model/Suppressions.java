package cufscope.model;

import cufscope.model.facts.Diagnostic;
import cufscope.model.facts.FileFact;
import cufscope.model.facts.Location;
import cufscope.model.messages.PreprocessorFault;
import cufscope.model.source.ContinuedLines;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Leaves each diagnostic once, in order, unless its check is switched off for the project or by a comment. */
public final class Suppressions {
    static final Comparator<Diagnostic> ORDER =
            Comparator.comparing(Diagnostic::location, Location.ORDER).thenComparing(Diagnostic::code);

    private static final String MARK = "cufscope:";
    private static final Pattern COMMENT =
            Pattern.compile("(?i)^(.*?)[!c*]\\s*" + MARK + "\\s*ignore\\s+([\\w\\s,-]+)");

    private final Set<String> disabled;
    private final Map<String, FileFact> files;
    private final Map<String, Set<Ignored>> ignoredByFile = new HashMap<>();

    private record Ignored(int line, String code) {}

    public Suppressions(Set<String> disabled, List<FileFact> files) {
        this.disabled = disabled;
        this.files = files.stream().collect(Collectors.toMap(FileFact::path, file -> file));
    }

    public List<Diagnostic> apply(List<Diagnostic> diagnostics) {
        Set<Object> seen = new HashSet<>();
        return diagnostics.stream()
                .sorted(ORDER)
                .filter(diagnostic -> !disabled.contains(diagnostic.code())
                        && !isIgnored(diagnostic)
                        && seen.add(subject(diagnostic)))
                .toList();
    }

    /** A fragment is read once for each includer, and a missing include is worth one note. */
    private static Object subject(Diagnostic diagnostic) {
        Location place = diagnostic.location();
        return diagnostic.content() instanceof PreprocessorFault.MissingInclude missing
                ? missing
                : List.of(place.file(), place.line(), place.column(), diagnostic.content());
    }

    private boolean isIgnored(Diagnostic diagnostic) {
        return ignoredByFile
                .computeIfAbsent(diagnostic.location().file(), this::comments)
                .contains(new Ignored(diagnostic.location().line(), diagnostic.code()));
    }

    private Set<Ignored> comments(String path) {
        FileFact file = files.get(path);
        Set<Ignored> ignored = new HashSet<>();
        List<String> lines = file == null || !file.text().contains(MARK)
                ? List.of()
                : file.text().lines().toList();
        BitSet continued = file == null || lines.isEmpty() ? new BitSet() : ContinuedLines.of(file);
        for (int i = 0; i < lines.size(); i++) {
            Matcher comment = COMMENT.matcher(lines.get(i));
            if (lines.get(i).contains(MARK) && comment.find()) {
                int line = i + (comment.group(1).isBlank() ? 2 : 1);
                int afterStatement = continued.nextClearBit(line + 1);
                Pattern.compile("[\\s,]+")
                        .splitAsStream(comment.group(2))
                        .forEach(code -> IntStream.range(line, afterStatement)
                                .forEach(each -> ignored.add(new Ignored(each, code))));
            }
        }
        return ignored;
    }
}
