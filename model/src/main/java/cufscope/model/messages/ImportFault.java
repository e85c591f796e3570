package cufscope.model.messages;

import static cufscope.model.messages.Phrases.quoted;

import cufscope.model.facts.Medium;

/** What is wrong with a name that a USE statement asks for or brings. */
public sealed interface ImportFault extends Advising {
    /** The module does not export the name. */
    record NotExported(String module, String name, Cause cause) implements ImportFault {}

    sealed interface Cause extends ImportFault {}

    record Absent() implements Cause {}

    record Misspelt(String nearest) implements Cause {}

    record InOtherModule(String module) implements Cause {}

    record Private(String module) implements Cause {}

    record Skipped(Excerpt conditions) implements Cause {}

    record NotCompiledIn() implements Cause {}

    record SkippedHere() implements ImportFault {}

    record Redeclared(String name, String module) implements ImportFault {}

    record BroughtHere(String name) implements ImportFault {}

    record DropDeclaration(String name) implements ImportFault {}

    @Override
    default String text(Medium medium) {
        return switch (this) {
            case NotExported(var module, var name, var cause) ->
                "module " + quoted(module) + " does not export " + quoted(name) + cause.text(medium);
            case Absent _ -> "; declare it there, or take it from the module that has it";
            case Misspelt(var nearest) -> "; the nearest name that it has is " + quoted(nearest);
            case InOtherModule(var module) -> "; take it from module " + quoted(module) + ", which does";
            case Private(var module) -> ", which is PRIVATE in " + quoted(module) + "; make it PUBLIC there";
            case Skipped(var conditions) ->
                " with these macros: it stands under " + quoted(conditions) + "; set the macros "
                        + new Advice.Macros().in(medium) + ", or put the same condition around this use";
            case NotCompiledIn _ ->
                " in its module file; compile the module again, with the macros that this file needs";
            case SkippedHere _ -> "This line is skipped.";
            case Redeclared(var name, var module) ->
                quoted(name) + " comes from module " + quoted(module)
                        + ", and cannot be declared again; drop this declaration, or keep the name out with ONLY";
            case BroughtHere(var name) -> "This brings " + quoted(name) + ".";
            case DropDeclaration(var name) -> "Drop the declaration of " + quoted(name);
        };
    }
}
