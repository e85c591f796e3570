package cufscope.model.threads;

import cufscope.model.facts.MemoryAccess;
import java.util.List;

/**
 * One thread's access to one element, as brute force saw it.
 *
 * @param time see {@link LoneThread#time}
 * @param barriers those that the thread has passed
 * @param value what a write stores
 */
record Touch(
        Place place,
        Specimen.Array array,
        List<Long> subscripts,
        int block,
        int thread,
        long time,
        int barriers,
        long value) {

    record Place(int line, MemoryAccess.Kind kind, String text) {
        static Place of(MemoryAccess access) {
            return new Place(access.location().line(), access.kind(), access.text());
        }
    }

    boolean strays() {
        return !array.holds(subscripts);
    }

    long offset() {
        return array.offset(subscripts);
    }

    int warp() {
        return thread / 32;
    }

    boolean is(MemoryAccess.Kind kind) {
        return place.kind() == kind;
    }
}
