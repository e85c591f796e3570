package cufscope.model.messages;

import static cufscope.model.messages.Phrases.MACRO_MAY_EXPLAIN;
import static cufscope.model.messages.Phrases.keyword;
import static cufscope.model.messages.Phrases.quoted;

import cufscope.model.facts.Medium;
import cufscope.model.facts.Message;
import java.util.List;

/** Why a statement is not read, or not as its author may have meant it. */
public sealed interface SyntaxFault extends Advising {
    /** {@code what} is a term of the grammar; {@code found} is empty at the end of the statement. */
    record Expected(String what, RawText found) implements SyntaxFault {}

    record SplitChevrons(String chevrons) implements SyntaxFault {}

    record OpenString() implements SyntaxFault {}

    record OpenBracket(char bracket) implements SyntaxFault {}

    record DeepExpression(int limit) implements SyntaxFault {}

    record DeepConstructs(int limit) implements SyntaxFault {}

    record DeepUnits(int limit) implements SyntaxFault {}

    record ManyOperators(int limit) implements SyntaxFault {}

    record UnknownDirective() implements SyntaxFault {}

    record RestOfDirective(Message fault) implements SyntaxFault {}

    record NothingOpen(String construct) implements SyntaxFault {}

    record OpenConstruct(String construct) implements SyntaxFault {}

    record OpenBlock(String construct) implements SyntaxFault {}

    /** The name is empty for a main program that has none. */
    record OpenUnit(String name, boolean atEndOfFile) implements SyntaxFault {}

    record StrayEnd() implements SyntaxFault {}

    record AfterContains() implements SyntaxFault {}

    record InInterface() implements SyntaxFault {}

    record InDefinition(String construct) implements SyntaxFault {}

    record Excused(Message fault) implements SyntaxFault {}

    record TooMany(int limit) implements SyntaxFault {}

    record Template() implements SyntaxFault {}

    record BadExpansion(String macro) implements SyntaxFault {}

    record TakenForTypes(List<Excerpt> macros) implements SyntaxFault {}

    record UndefinedMacro(Excerpt macro, int uses, boolean fileMissing) implements SyntaxFault {}

    @Override
    default String text(Medium medium) {
        return switch (this) {
            case Expected(var what, var found) ->
                "expected " + what
                        + (found.text().isEmpty() ? " before the end of the statement" : " at " + quoted(found));
            case SplitChevrons(var chevrons) ->
                "blanks split these chevrons, as a formatter that does not know CUDA Fortran leaves them; write "
                        + quoted(chevrons);
            case OpenString _ -> "this string is not closed";
            case OpenBracket(var bracket) -> "this " + quoted(bracket) + " is not closed";
            case DeepExpression(var limit) -> "this expression nests deeper than " + limit + " levels";
            case DeepConstructs(var limit) -> "constructs nest deeper than " + limit + " levels here";
            case DeepUnits(var limit) ->
                "subprograms and interfaces nest deeper than " + limit + " levels here, so this one is skipped";
            case ManyOperators(var limit) -> "this statement has more than " + limit + " operators";
            case UnknownDirective _ ->
                "this is no '!$cuf kernel do', so it is skipped and makes no kernel; check its spelling";
            case RestOfDirective(var fault) -> fault.text(medium) + ", so the rest of this directive is skipped";
            case NothingOpen(var construct) -> "this statement belongs to no open " + keyword(construct);
            case OpenConstruct(var construct) -> "this construct has no END " + keyword(construct);
            case OpenBlock(var construct) -> "this block has no END " + keyword(construct);
            case OpenUnit(var name, var atEndOfFile) ->
                (name.isEmpty() ? "the main program" : quoted(name)) + " has no END statement"
                        + (atEndOfFile ? "; is the file cut off?" : "");
            case StrayEnd _ -> "this END closes nothing";
            case AfterContains _ -> "only subprograms may follow CONTAINS";
            case InInterface _ -> "an interface block holds only interfaces and procedure lists";
            case InDefinition(var construct) ->
                "this statement cannot stand in a " + keyword(construct) + " definition";
            case Excused(var fault) -> fault.text(medium) + MACRO_MAY_EXPLAIN;
            case TooMany(var limit) ->
                "more than " + limit + " syntax errors; the rest are not listed. Is this Fortran, in this source form?";
            case Template _ ->
                "this file is a template, so the statements with placeholders are skipped; analyse the source that the build makes from it";
            case BadExpansion(var macro) ->
                "macro " + macro + " expands to text that is not Fortran, so the statements that use it are skipped";
            case TakenForTypes(var macros) ->
                Phrases.listed(macros)
                        + (macros.size() == 1 ? " is taken for a macro" : " are taken for macros")
                        + " from a missing file, so the type and memory space of the names declared are not checked; add the file's folder "
                        + new Advice.IncludeFolder().in(medium);
            case UndefinedMacro(var macro, var uses, var fileMissing) ->
                quoted(macro) + " is not Fortran, so "
                        + (uses == 1 ? "this statement is" : uses + " statements in this file are")
                        + " not read in full; "
                        + (fileMissing
                                ? "it may be a macro from a missing file"
                                : "if it is a macro, set the build's macros " + new Advice.Macros().in(medium));
        };
    }
}
