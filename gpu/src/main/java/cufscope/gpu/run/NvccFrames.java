package cufscope.gpu.run;

import cufscope.gpu.binary.EntryNames;
import cufscope.gpu.trace.SourcePlace;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Passes over what nvcc and the system's headers put between a call of the driver and the line that a person wrote. */
final class NvccFrames {
    private static final Pattern GENERATED = Pattern.compile("tmpxft_|\\.stub\\.c$|/include/|^\\./|^\\.\\./sysdeps/");

    private NvccFrames() {}

    static boolean isGenerated(String file) {
        return GENERATED.matcher(file).find();
    }

    /** @param kernel the entry name, if it is a launch */
    static Optional<SourcePlace> firstWritten(List<SourcePlace> places, String kernel) {
        return IntStream.range(0, places.size())
                .filter(at -> !isGenerated(places.get(at).file()) && !isKernelsWrapper(places, at, kernel))
                .mapToObj(places::get)
                .findFirst();
    }

    /** A kernel has a host function of its own name, at its own line. Inlined, one with C linkage goes by its caller's name. */
    private static boolean isKernelsWrapper(List<SourcePlace> places, int at, String kernel) {
        SourcePlace place = places.get(at);
        boolean named = place.procedure().equals(kernel)
                || place.procedure().split("<", 2)[0].equals(EntryNames.plain(kernel));
        return named
                || (at > 0
                        && at + 1 < places.size()
                        && places.get(at - 1).procedure().contains("__device_stub")
                        && places.get(at + 1).frame() == place.frame()
                        && places.get(at + 1).procedure().equals(place.procedure()));
    }
}
