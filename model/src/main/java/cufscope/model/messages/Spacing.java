package cufscope.model.messages;

import static cufscope.model.messages.Phrases.quoted;

import cufscope.model.facts.Message;

/** Why an argument's elements are adjacent, are not, or may not be. Dimensions count from 1. */
public sealed interface Spacing extends Message {
    record Adjacent() implements Spacing {}

    record PackedForDummy() implements Spacing {}

    record Absent() implements Spacing {}

    record Opaque() implements Spacing {}

    record SubscriptsNotFollowed() implements Spacing {}

    record MayBeSection(String array) implements Spacing {}

    record ComponentOfEach(String array) implements Spacing {}

    record BetweenComponents(String array) implements Spacing {}

    record Stride(int dimension, long step) implements Spacing {}

    /** {@code partial} is the earlier dimension, of which only some is taken. */
    record AfterPart(int dimension, int partial) implements Spacing {}

    record UnknownStride(int dimension) implements Spacing {}

    record AfterUnknown(int dimension) implements Spacing {}

    @Override
    default String text() {
        return switch (this) {
            case Adjacent _ -> "its elements are adjacent";
            case PackedForDummy _ -> "a CONTIGUOUS dummy gets a packed copy where one is needed";
            case Absent _ -> "it is absent, and flang hands the check a null descriptor";
            case Opaque _ -> "nothing is known of it";
            case SubscriptsNotFollowed _ -> "its subscripts cannot be followed";
            case MayBeSection(var array) -> quoted(array) + " may itself be a strided section";
            case ComponentOfEach(var array) -> "it is a component of each element of " + quoted(array);
            case BetweenComponents(var array) ->
                "the other components of " + quoted(array) + " lie between its elements";
            case Stride(var dimension, var step) -> "dimension " + dimension + " has stride " + step;
            case AfterPart(var dimension, var partial) ->
                "each step along dimension " + dimension + " skips the rest of dimension " + partial;
            case UnknownStride(var dimension) -> "the stride of dimension " + dimension + " is known only at run time";
            case AfterUnknown(var dimension) ->
                "whether the dimensions before dimension " + dimension + " are whole is known only at run time";
        };
    }
}
