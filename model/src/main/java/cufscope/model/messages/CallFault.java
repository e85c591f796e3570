package cufscope.model.messages;

import static cufscope.model.messages.Phrases.quoted;

import cufscope.model.facts.Medium;
import cufscope.model.facts.Message;

/** What is wrong with a call or a launch. A callee is an excerpt, since a binding is called through a designator. */
public sealed interface CallFault extends Advising {
    record Ambiguous(Excerpt generic, int specifics) implements CallFault {}

    record NoSpecific(Excerpt generic, Message nearest) implements CallFault {}

    record WrongSpace(Excerpt callee, Mismatch mismatch, boolean onDevice, boolean modeWouldHelp)
            implements CallFault {}

    record LacksValue(Excerpt kernel, String dummy, Excerpt actual) implements CallFault {}

    record ImplicitInterface(Excerpt callee, Excerpt actual) implements CallFault {}

    /** It is not {@code certain} if an extent that is set at run time closes the gaps by being 1. */
    record Noncontiguous(Excerpt actual, Spacing gap, boolean certain, Consequence consequence) implements CallFault {}

    record DeviceOnly(Excerpt callee) implements CallFault {}

    record HostOnly(Excerpt callee) implements CallFault {}

    record Recursive(String subprogram) implements CallFault {}

    record MutuallyRecursive(String subprogram, String through) implements CallFault {}

    record LaunchFromDevice(Excerpt kernel) implements CallFault {}

    record NoChevrons(Excerpt kernel) implements CallFault {}

    record NoKernel(Excerpt callee) implements CallFault {}

    record ChevronCount() implements CallFault {}

    record ChevronType(Excerpt operand, String type) implements CallFault {}

    @Override
    default String text(Medium medium) {
        return switch (this) {
            case Ambiguous(var generic, var specifics) ->
                specifics + " specific procedures of generic " + quoted(generic)
                        + " suit these memory spaces equally well; call one of them by its own name";
            case NoSpecific(var generic, var nearest) ->
                "no specific procedure of generic " + quoted(generic) + " fits: " + nearest.text()
                        + "; add a specific for these arguments, or pass data that one takes";
            case WrongSpace(var callee, var mismatch, var onDevice, var modeWouldHelp) ->
                "in the call of " + quoted(callee) + ", " + mismatch.text()
                        + (onDevice
                                ? "; copy it to a host variable first, or give the dummy the same attribute"
                                : "; pass a copy that has the dummy's attribute, or declare it so")
                        + (modeWouldHelp ? Phrases.ifManaged(medium) : "");
            case LacksValue(var kernel, var dummy, var actual) ->
                "dummy " + quoted(dummy) + " of kernel " + quoted(kernel)
                        + " lacks VALUE, so it expects a device address, but " + quoted(actual)
                        + " is on the host; add VALUE to the dummy, or pass a DEVICE scalar";
            case ImplicitInterface(var callee, var actual) ->
                "device data " + quoted(actual) + " is passed to " + quoted(callee)
                        + ", which has no explicit interface, so nothing checks that it expects a device address; put it in a module or write an interface block";
            case Noncontiguous(var actual, var gap, var certain, var consequence) ->
                quoted(actual) + " is not contiguous" + (certain ? "" : " unless an extent is 1 at run time") + ", as "
                        + gap.text() + ": " + consequence(consequence)
                        + "; pass a contiguous section, or the whole array and the indices";
            case DeviceOnly(var callee) ->
                quoted(callee)
                        + " is compiled only for the device, so host code cannot call it; give it attributes(host,device), or call it from a kernel";
            case HostOnly(var callee) ->
                quoted(callee)
                        + " is compiled only for the host, so device code cannot call it; give it attributes(device) or attributes(host,device)";
            case Recursive(var subprogram) ->
                "flang refuses device subprogram " + quoted(subprogram) + " calling itself; rewrite it as a loop";
            case MutuallyRecursive(var subprogram, var through) ->
                "device subprogram " + quoted(subprogram) + " calls itself through " + quoted(through)
                        + ", so its stack size cannot be known; rewrite them as a loop";
            case LaunchFromDevice(var kernel) ->
                "flang refuses a launch from device code; launch " + quoted(kernel) + " from the host";
            case NoChevrons(var kernel) ->
                "kernel " + quoted(kernel) + " is called without chevrons; launch it as " + kernel
                        + "<<<grid, block>>>(...)";
            case NoKernel(var callee) ->
                quoted(callee)
                        + " is launched with chevrons but is no kernel; give it attributes(global), or drop the chevrons";
            case ChevronCount _ -> "chevrons take a grid and a block, then optionally shared bytes and a stream";
            case ChevronType(var operand, var type) ->
                quoted(operand) + " is " + type + ", but a grid or block is an integer or a dim3";
        };
    }

    /** What comes of passing a section with gaps. */
    enum Consequence {
        PACKED_ON_HOST,
        REFUSED,
        ABORTS
    }

    private static String consequence(Consequence consequence) {
        return switch (consequence) {
            case PACKED_ON_HOST -> "flang packs it into a host temporary, which the GPU cannot use";
            case REFUSED -> "a device argument with a gap after each element is refused";
            case ABORTS -> "flang's run-time check aborts the program";
        };
    }
}
