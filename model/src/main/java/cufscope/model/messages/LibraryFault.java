package cufscope.model.messages;

import static cufscope.model.messages.Phrases.quoted;

import cufscope.model.facts.Medium;
import org.jspecify.annotations.Nullable;

/** What is wrong with the arguments of a library's routine, or with what describes one. */
public sealed interface LibraryFault extends Advising {
    record WrongArguments(String routine, Mismatch mismatch) implements LibraryFault {}

    record WrongType(String routine, Excerpt actual, String given, String dummy, String wanted)
            implements LibraryFault {}

    record HostForDevice(String routine, Excerpt actual, String dummy, boolean modeWouldHelp) implements LibraryFault {}

    record DeviceForHost(String routine, Excerpt actual, String dummy) implements LibraryFault {}

    record CopyBetweenTypes(String routine, Excerpt from, String fromType, Excerpt to, String toType)
            implements LibraryFault {}

    record OtherDatatype(String routine, Excerpt buffer, String type, String datatype) implements LibraryFault {}

    /** The types are the three letters that end cuFFT's names for them. */
    record OtherTransform(String routine, Excerpt plan, String planned) implements LibraryFault {}

    record OtherPrecision(Excerpt data, String type, Excerpt plan, String planned) implements LibraryFault {}

    /** {@code right} is null where one side may be anywhere. */
    record OtherDirection(
            Excerpt stated,
            Excerpt buffer,
            boolean source,
            boolean onDevice,
            @Nullable String right) implements LibraryFault {}

    record Pageable(String routine, String variable, boolean allocatable) implements LibraryFault {}

    record StreamAsBytes(Excerpt stream, boolean last) implements LibraryFault {}

    record UnknownWord(String word) implements LibraryFault {}

    record NoSuchDummy(String name, String procedure) implements LibraryFault {}

    record WordNeedsDummies(String word, int least) implements LibraryFault {}

    record WordTakesNoDummies(String word) implements LibraryFault {}

    record SecondTiming(String word, String first) implements LibraryFault {}

    record OutsideProcedure() implements LibraryFault {}

    @Override
    default String text(Medium medium) {
        return switch (this) {
            case WrongArguments(var routine, var mismatch) ->
                "this call does not fit " + quoted(routine) + ": " + mismatch.text()
                        + (mismatch instanceof Mismatch.OtherSort(boolean function)
                                ? (function ? "; assign its result" : "; use CALL")
                                : "; correct the argument list");
            case WrongType(var routine, var actual, var given, var dummy, var wanted) ->
                quoted(actual) + " is " + given + ", but " + quoted(routine) + " takes " + wanted + " for "
                        + quoted(dummy) + "; pass data of that type, or call the routine for this one";
            case HostForDevice(var routine, var actual, var dummy, var modeWouldHelp) ->
                quoted(actual) + " is host data, but " + quoted(routine) + " takes device data for " + quoted(dummy)
                        + "; pass a DEVICE copy"
                        + (modeWouldHelp ? Phrases.ifManaged(medium) : "");
            case DeviceForHost(var routine, var actual, var dummy) ->
                quoted(actual) + " is device data, but " + quoted(routine) + " takes host data for " + quoted(dummy)
                        + "; pass a host variable";
            case CopyBetweenTypes(var routine, var from, var fromType, var to, var toType) ->
                quoted(routine) + " converts nothing, but " + quoted(from) + " is " + fromType + " and " + quoted(to)
                        + " is " + toType + "; give both one type";
            case OtherDatatype(var routine, var buffer, var type, var datatype) ->
                quoted(buffer) + " is " + type + ", but " + quoted(routine) + " is told that it holds "
                        + quoted(datatype) + "; give the datatype of " + type;
            case OtherTransform(var routine, var plan, var planned) ->
                quoted(plan) + " is a " + planned + " plan, which " + quoted(routine) + " cannot run; call cufftExec"
                        + planned + ", or make the plan with another type";
            case OtherPrecision(var data, var type, var plan, var planned) ->
                quoted(data) + " is " + type + ", but " + quoted(plan) + " is a " + planned
                        + " plan, of the other precision; make the plan for the data's precision";
            case OtherDirection(var stated, var buffer, var source, var onDevice, var right) ->
                "the direction " + quoted(stated) + " contradicts the " + (source ? "source " : "destination ")
                        + quoted(buffer) + ", which is on the " + (onDevice ? "device" : "host") + "; "
                        + (right == null ? "leave the direction out" : "give " + right)
                        + ", or swap the arguments if the destination does not come first";
            case Pageable(var routine, var variable, var allocatable) ->
                quoted(variable) + " is not pinned, so " + quoted(routine)
                        + " stages the copy and may block instead of overlapping; declare it "
                        + (allocatable ? "PINNED" : "ALLOCATABLE and PINNED") + ", or pass it to cudaHostRegister";
            case StreamAsBytes(var stream, var last) ->
                "stream " + quoted(stream) + " is the third chevron operand, which counts bytes of shared memory; "
                        + (last ? "put '0, ' before it" : "the stream is the fourth");
            case UnknownWord(var word) ->
                quoted(word) + " is no annotation, so it is skipped; "
                        + new Advice.ReadAbout("invalid-annotation").in(medium);
            case NoSuchDummy(var name, var procedure) ->
                quoted(name) + " is no dummy of " + quoted(procedure) + "; name one of its dummies";
            case WordNeedsDummies(var word, var least) ->
                quoted(word) + " says nothing without " + (least == 1 ? "a dummy" : least + " dummies") + "; name "
                        + (least == 1 ? "it" : "them") + " in parentheses";
            case WordTakesNoDummies(var word) ->
                quoted(word) + " takes no dummies, so these are skipped; name each by its role, as in stream(s)";
            case SecondTiming(var word, var first) ->
                quoted(word) + " is skipped, since " + quoted(first) + " already gives the timing; keep one of them";
            case OutsideProcedure _ ->
                "this annotation describes nothing; put it after the first statement of a procedure or an interface body";
        };
    }
}
