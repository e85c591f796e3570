package cufscope.model.messages;

import static cufscope.model.messages.Phrases.MACRO_MAY_EXPLAIN;
import static cufscope.model.messages.Phrases.quoted;

import cufscope.model.facts.Medium;
import cufscope.model.facts.Message;

/** What is wrong with a directive, a macro or an include. */
public sealed interface PreprocessorFault extends Advising {
    record MissingInclude(IncludeName name) implements PreprocessorFault {}

    record CannotInclude(IncludeName name, ReadFailure cause) implements PreprocessorFault {}

    record NamelessInclude() implements PreprocessorFault {}

    record MalformedDefine() implements PreprocessorFault {}

    record NoEndif() implements PreprocessorFault {}

    record NoIf(String directive) implements PreprocessorFault {}

    record Stops(RawText words) implements PreprocessorFault {}

    record Runaway(int depth, long characters) implements PreprocessorFault {}

    record LeftUnexpanded(String macro, Message runaway) implements PreprocessorFault {}

    record InInclude(Message runaway) implements PreprocessorFault {}

    record TakenAsFalse(Message cause, boolean excused) implements PreprocessorFault {}

    record UndefinedCall() implements PreprocessorFault {}

    record OutOfPlace(RawText token) implements PreprocessorFault {}

    record NoNumber(RawText token) implements PreprocessorFault {}

    record MissingOperand() implements PreprocessorFault {}

    record MissingSymbol(String symbol) implements PreprocessorFault {}

    record TooDeep() implements PreprocessorFault {}

    @Override
    default String text(Medium medium) {
        return switch (this) {
            case MissingInclude(var name) ->
                quoted(name) + " was not found, so what it declares is unknown; add its folder "
                        + new Advice.IncludeFolder().in(medium);
            case CannotInclude(var name, var cause) -> "cannot include " + quoted(name) + ": " + cause.text();
            case NamelessInclude _ -> "#include needs a file name in quotes or angle brackets";
            case MalformedDefine _ -> "#define needs a name, and a closed list if it has parameters";
            case NoEndif _ -> "this conditional has no #endif";
            case NoIf(var directive) -> "#" + directive + " has no #if";
            case Stops(var words) -> "with these macros the file stops at #error " + words;
            case Runaway(var depth, var characters) ->
                "nests deeper than " + depth + " or grows past " + characters + " characters";
            case LeftUnexpanded(var macro, var runaway) ->
                "macro " + macro + " " + runaway.text() + ", so it is left unexpanded";
            case InInclude(var runaway) -> "a macro in this #include " + runaway.text();
            case TakenAsFalse(var cause, var excused) ->
                "this condition is taken as false, because it cannot be evaluated: " + cause.text()
                        + (excused ? MACRO_MAY_EXPLAIN : "");
            case UndefinedCall _ -> "it calls a macro that is not defined";
            case OutOfPlace(var token) -> quoted(token) + " is out of place";
            case NoNumber(var token) -> quoted(token) + " is not a number";
            case MissingOperand _ -> "an operand is missing";
            case MissingSymbol(var symbol) -> quoted(symbol) + " is missing";
            case TooDeep _ -> "it nests too deeply";
        };
    }
}
