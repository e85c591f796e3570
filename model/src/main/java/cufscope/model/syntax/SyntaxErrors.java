package cufscope.model.syntax;

import cufscope.model.facts.Diagnostic;
import cufscope.model.facts.Location;
import cufscope.model.facts.Reason;
import cufscope.model.facts.Severity;
import cufscope.model.source.Prescanned;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import org.jspecify.annotations.Nullable;

/** Words one file's syntax errors. What could be sound in its real build is no error, and is told once for each cause. */
final class SyntaxErrors {
    private static final String CODE = "syntax-error";
    private static final int MAX_REPORTED = 100;

    private final Prescanned source;
    private final List<Diagnostic> errors = new ArrayList<>();
    private final Map<String, List<Location>> usesByMacro = new LinkedHashMap<>();
    private final SequencedMap<String, Location> macroTypes = new LinkedHashMap<>();
    private @Nullable Location placeholder;
    private int reported;

    SyntaxErrors(Prescanned source) {
        this.source = source;
    }

    /** A statement that cannot be parsed from an index on. */
    void unparsed(Location location, String message, String statement, int index) {
        String macro = Unexpanded.macro(statement, index);
        if (Unexpanded.hasPlaceholder(statement)) {
            placeholder = placeholder == null ? location : placeholder;
        } else if (macro != null && !isFromMacro(location)) {
            usesByMacro.computeIfAbsent(macro, _ -> new ArrayList<>()).add(location);
        } else {
            add(location, message);
        }
    }

    /** A declaration that was read by taking its first word for a macro of the missing header. */
    void takenForType(String macro, Location location) {
        macroTypes.putIfAbsent(macro, location);
    }

    /** A statement that does not say what its author may have meant. */
    void warn(Location location, String message) {
        errors.add(new Diagnostic(CODE, Severity.WARNING, location, message, List.of()));
    }

    void add(Location location, String message) {
        Location.Via via = location.via();
        if (via != null && isFromMacro(location)) {
            errors.add(new Diagnostic(
                    CODE,
                    Severity.WARNING,
                    via.place(),
                    "macro " + via.name()
                            + " expands to text that is not Fortran, so the statements that use it are skipped",
                    List.of(new Reason("Here it is used: " + message + ".", location))));
        } else if (++reported <= MAX_REPORTED) {
            errors.add(
                    source.missingHeader() == null
                            ? new Diagnostic(CODE, Severity.ERROR, location, message, List.of())
                            : excused(location, message + "; a macro from a missing file may explain it"));
        } else if (reported == MAX_REPORTED + 1) {
            errors.add(new Diagnostic(
                    CODE,
                    source.missingHeader() == null ? Severity.ERROR : Severity.NOTE,
                    location,
                    "more than " + MAX_REPORTED
                            + " syntax errors; the rest are not listed. Is this Fortran, in this source form?",
                    List.of()));
        }
    }

    List<Diagnostic> diagnostics() {
        if (placeholder != null) {
            return List.of(new Diagnostic(
                    CODE,
                    Severity.WARNING,
                    placeholder,
                    "this file is a template, so the statements with placeholders are skipped; analyse the source that the build makes from it",
                    List.of()));
        }
        List<Diagnostic> all = new ArrayList<>(errors);
        usesByMacro.forEach((macro, uses) -> all.add(undefined(macro, uses)));
        if (!macroTypes.isEmpty()) {
            all.add(excused(
                    macroTypes.firstEntry().getValue(),
                    "'" + String.join("', '", macroTypes.keySet())
                            + (macroTypes.size() == 1 ? "' is taken for a macro" : "' are taken for macros")
                            + " from a missing file, so the type and memory space of the names declared are not checked;"
                            + " give the file's folder with -I"));
        }
        return all;
    }

    private Diagnostic undefined(String macro, List<Location> uses) {
        String loss = "'" + macro + "' is not Fortran, so "
                + (uses.size() == 1 ? "this statement is" : uses.size() + " statements in this file are")
                + " not read in full; ";
        return source.missingHeader() != null
                ? excused(uses.getFirst(), loss + "it may be a macro from a missing file")
                : new Diagnostic(
                        CODE,
                        Severity.WARNING,
                        uses.getFirst(),
                        loss + "if it is a macro, give the build's -D options",
                        List.of());
    }

    private Diagnostic excused(Location location, String message) {
        Location missing = source.missingHeader();
        return new Diagnostic(
                CODE,
                Severity.NOTE,
                location,
                message,
                missing == null ? List.of() : List.of(new Reason("This file is missing.", missing)));
    }

    private static boolean isFromMacro(Location location) {
        return location.via() != null && location.via().kind() == Location.Via.Kind.MACRO;
    }
}
