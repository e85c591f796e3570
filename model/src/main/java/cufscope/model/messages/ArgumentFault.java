package cufscope.model.messages;

import static cufscope.model.messages.Phrases.quoted;

import cufscope.model.facts.Execution;
import cufscope.model.facts.Medium;
import cufscope.model.facts.Message;
import cufscope.model.options.Feature;
import java.util.List;

/** How a call or an interface body departs from the procedure that it names. */
public sealed interface ArgumentFault extends Advising {
    record Unfit(Excerpt callee, Mismatch mismatch) implements ArgumentFault {}

    /** The kinds would agree if the default real, or else the default integer, had 8 bytes. */
    record UnlessWidened(Message fault, boolean real) implements ArgumentFault {}

    record UnfitExternal(Excerpt callee, Mismatch mismatch) implements ArgumentFault {}

    record NeedsInterface(Excerpt callee, Execution execution) implements ArgumentFault {}

    record DummyNeedsInterface(Excerpt callee, String dummy, Trait trait) implements ArgumentFault {}

    record Disagrees(String procedure, Disagreement how) implements ArgumentFault {}

    /** A further fault of the same call or interface. */
    record Also(Message mismatch) implements ArgumentFault {}

    record Swapped(Excerpt callee, String first, String second) implements ArgumentFault {}

    record NoPointer(Excerpt target, boolean allocatable) implements ArgumentFault {}

    record Rewrite(Excerpt from, Excerpt to) implements ArgumentFault {}

    record MakePointer(String variable) implements ArgumentFault {}

    /** What a caller must know of a dummy to pass it rightly. */
    enum Trait {
        VALUE("has VALUE"),
        ASSUMED_SHAPE("takes its shape from a descriptor"),
        ALLOCATABLE("is ALLOCATABLE"),
        POINTER("is a POINTER"),
        POLYMORPHIC("is polymorphic"),
        OPTIONAL("is OPTIONAL");

        private final String predicate;

        Trait(String predicate) {
            this.predicate = predicate;
        }

        String predicate() {
            return predicate;
        }
    }

    @Override
    default String text(Medium medium) {
        return switch (this) {
            case Unfit(var callee, var mismatch) ->
                "the call does not fit " + quoted(callee) + ": " + mismatch.text() + "; " + advice(mismatch);
            case UnlessWidened(var fault, var real) ->
                fault.text(medium) + ". If it is built with " + (real ? "-r8, " : "-i8, ")
                        + new Advice.SwitchOn(List.of(real ? Feature.REAL8 : Feature.INTEGER8)).in(medium);
            case UnfitExternal(var callee, var mismatch) ->
                "the call does not fit the definition of external " + quoted(callee) + ": " + mismatch.text() + "; "
                        + advice(mismatch) + ". In a module, the compiler would check it";
            case NeedsInterface(var callee, var execution) ->
                quoted(callee) + " is " + Phrases.role(execution)
                        + ", so a call needs its explicit interface; put it in a module or write an interface block";
            case DummyNeedsInterface(var callee, var dummy, var trait) ->
                "dummy " + quoted(dummy) + " of " + quoted(callee) + " " + trait.predicate()
                        + ", but with no explicit interface the call passes a bare address; put it in a module or write an interface block";
            case Disagrees(var procedure, var how) ->
                "this interface of " + quoted(procedure) + " disagrees with its definition: " + how.text()
                        + "; make them alike, or put the procedure in a module and drop the interface";
            case Swapped(var callee, var first, var second) ->
                "dummies " + quoted(first) + " and " + quoted(second) + " of " + quoted(callee)
                        + " each get the array that is named like the other; swap the arguments, or use keywords if this is meant";
            case Also(var mismatch) -> "Also, " + mismatch.text() + ".";
            case NoPointer(var target, var allocatable) ->
                "the second argument of c_f_pointer must be a pointer, but " + quoted(target)
                        + (allocatable ? " is ALLOCATABLE" : " is none") + "; declare it POINTER";
            case Rewrite(var from, var to) -> "Write " + to + " for " + from;
            case MakePointer(var variable) -> "Declare " + quoted(variable) + " POINTER";
        };
    }

    private static String advice(Mismatch mismatch) {
        return switch (mismatch) {
            case Mismatch.ActualOfOtherType _, Mismatch.OtherResult _ -> "give both the same type and kind";
            case Mismatch.ActualOfOtherRank _ -> "pass data of the dummy's rank";
            case Mismatch.ActualOfNoShape _ -> "pass a section with an upper bound";
            case Mismatch.ActualTooSmall _ -> "pass a larger array, or correct the dummy's bounds";
            case Mismatch.ActualNotIndirect _ -> "give both the attribute, or neither";
            case Mismatch.OtherSpace _ -> "pass data from the dummy's space, or give both the same attribute";
            case Mismatch.OtherSort(var function) ->
                function ? "use its result in an expression" : "use a CALL statement";
            default -> "correct the argument list";
        };
    }
}
