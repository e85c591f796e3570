package cufscope.model.messages;

import cufscope.model.facts.Message;
import java.util.Locale;

/** Why a kernel's threads were not examined, or not to the end. */
public sealed interface Unexamined extends Message {
    record Statement(int line) implements Unexamined {}

    record TooLong(int steps) implements Unexamined {}

    record LooseNest() implements Unexamined {}

    record UnevenNest() implements Unexamined {}

    record NoValuesFit() implements Unexamined {}

    record NoValidLaunch() implements Unexamined {}

    record OverBudget(long values) implements Unexamined {}

    record ManyLaunches(int examined) implements Unexamined {}

    @Override
    default String text() {
        return switch (this) {
            case Statement(int line) -> "the statement on line " + line + " cannot be followed";
            case TooLong(int steps) ->
                String.format(Locale.ROOT, "with its device procedures written out, it has more than %,d steps", steps);
            case LooseNest _ -> "more than assignments to scalars stand between the loops that it shares out";
            case UnevenNest _ -> "the range of a loop that it shares out depends on the loop around it";
            case NoValuesFit _ -> "none of the values that were tried for its unknowns gives a grid and a block";
            case NoValidLaunch _ -> "no GPU would run it with the grid and block that it is given";
            case OverBudget(long values) ->
                String.format(Locale.ROOT, "its threads take more than %,d operations; the rest was left out", values);
            case ManyLaunches(int examined) ->
                "it is launched in many ways; all but the first " + (examined == 1 ? "" : examined + " ")
                        + "were left out";
        };
    }
}
