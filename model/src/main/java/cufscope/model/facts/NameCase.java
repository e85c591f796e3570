package cufscope.model.facts;

import java.util.Locale;

/**
 * Facts and messages spell a name as it is declared, {@code computeFlux}. Whatever matches one against other text, or
 * gives it to a program, folds it first.
 */
public final class NameCase {
    private NameCase() {}

    /** A name, or a text that is made of names, as Fortran compares it. */
    public static String folded(String name) {
        return name.toLowerCase(Locale.ROOT);
    }

    /** A macro that stands for the type keeps its case. */
    public static String foldedDeclaration(String declaration) {
        boolean derived = declaration.startsWith("type(") || declaration.startsWith("class(");
        int names = derived ? 0 : Math.max(0, declaration.indexOf(" :: "));
        return declaration.substring(0, names) + folded(declaration.substring(names));
    }
}
