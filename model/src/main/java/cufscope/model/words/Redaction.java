package cufscope.model.words;

import cufscope.model.facts.CallSite;
import cufscope.model.facts.Transfer;
import cufscope.model.index.Index;
import java.util.Objects;

/** What to show where a bundle holds no source: the names that it does hold, or else an ellipsis. */
public final class Redaction {
    /** What a bundle stores in place of source text. */
    public static final String MARK = "(source withheld)";

    private static final String ELLIPSIS = "…";

    private Redaction() {}

    public static boolean isWithheld(String text) {
        return text.equals(MARK);
    }

    public static String elided(String sentence) {
        return sentence.replace(MARK, ELLIPSIS);
    }

    /** Its statement, or else its operands, or else the routine that it calls. */
    public static String name(Transfer transfer) {
        if (!isWithheld(transfer.statement())) {
            return SiteWords.name(transfer);
        }
        String to = Objects.requireNonNullElse(transfer.to(), ELLIPSIS);
        String from = Objects.requireNonNullElse(transfer.from(), ELLIPSIS);
        return transfer.routine() == null ? to + " = " + from : transfer.routine() + "(" + to + ", " + from + ")";
    }

    /** An actual as it is written, or else the variable that it is taken from. */
    public static String name(Index index, CallSite.Side side) {
        return isWithheld(side.text())
                ? index.symbol(side.symbol())
                        .map(symbol -> "part of " + symbol.name())
                        .orElse("an expression")
                : side.text();
    }
}
