package cufscope.views.common;

import java.util.regex.Pattern;

/** Breaks long pieces of code where they can be read on, since a label would break them in the middle of a word. */
public final class Folding {
    private static final Pattern AFTER_A_JOINT = Pattern.compile("(?<=[<%,/*+])|(?<=\\p{Alnum}[_-])");
    private static final int PROTOTYPE_LETTERS = 64;

    private Folding() {}

    /** A type, a name, a path or a formula in lines of so many letters, each ending after a bracket or a joining sign. */
    public static String atJoints(String code, int letters) {
        StringBuilder folded = new StringBuilder();
        int used = 0;
        for (String piece : AFTER_A_JOINT.splitAsStream(code).toList()) {
            if (used > 0 && used + piece.length() > letters) {
                folded.append('\n');
                used = 0;
            }
            folded.append(piece);
            used += piece.length();
        }
        return folded.toString();
    }

    /** A C prototype that does not fit on a line gets one for each parameter. */
    public static String prototype(String text) {
        int open = text.lastIndexOf('(');
        return text.length() <= PROTOTYPE_LETTERS || open < 0
                ? text
                : text.substring(0, open + 1) + "\n    "
                        + text.substring(open + 1).replace(", ", ",\n    ");
    }
}
