package cufscope.model.threads;

import cufscope.model.threads.SpecimenParser.Flow;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;

/** One thread of a specimen, run from start to end by itself, where the engine runs a block's threads in step. */
final class LoneThread {
    private static final List<String> NAMES = List.of(
            "threadIdx%x threadIdx%y blockIdx%x blockIdx%y blockDim%x blockDim%y gridDim%x gridDim%y n m i j t k h old"
                    .split(" "));

    private static final int FIELD_BITS = 20;

    final long[] variables;
    final List<Touch> touches = new ArrayList<>();
    /** The line of each barrier that it reached, by the time. */
    final Map<Long, Integer> barriers = new HashMap<>();

    long returned = Long.MAX_VALUE;

    private final int block;
    private final int thread;
    private int loopLine;
    private int pass;

    LoneThread(Specimen specimen, int block, int thread) {
        this.block = block;
        this.thread = thread;
        int width = specimen.block().get(0);
        int columns = specimen.grid().get(0);
        int[] given = {
            thread % width + 1,
            thread / width + 1,
            block % columns + 1,
            block / columns + 1,
            width,
            specimen.block().get(1),
            columns,
            specimen.grid().get(1),
            specimen.n(),
            specimen.m()
        };
        variables = new long[NAMES.size()];
        for (int i = 0; i < given.length; i++) {
            variables[i] = given[i];
        }
    }

    static int variable(String name) {
        return NAMES.indexOf(name);
    }

    /** The same for all threads in one pass of one statement, and greater for a later one. Loops are never nested. */
    private long time(int line) {
        return ((long) (loopLine == 0 ? line : loopLine) << FIELD_BITS | pass) << FIELD_BITS | line;
    }

    /** Each element is taken to hold a value that no other does. */
    long touch(Touch.Place place, Specimen.Array array, List<Long> subscripts, long stored) {
        Touch touch = new Touch(place, array, subscripts, block, thread, time(place.line()), barriers.size(), stored);
        touches.add(touch);
        long memory = array.name().charAt(0) + (array.shared() ? (long) block << Byte.SIZE : 0);
        return new SplittableRandom((memory << Integer.SIZE) + touch.offset()).nextLong();
    }

    Flow synchronize(int line) {
        barriers.put(time(line), line);
        return Flow.NEXT;
    }

    Flow end(int line) {
        returned = time(line);
        return Flow.RETURN;
    }

    Flow loop(int line, IntPredicate begins, SpecimenParser.Code body) {
        Flow flow = Flow.NEXT;
        loopLine = line;
        while (flow != Flow.EXIT && flow != Flow.RETURN && begins.test(pass)) {
            flow = body.run(this);
            pass++;
        }
        loopLine = 0;
        pass = 0;
        return flow == Flow.RETURN ? flow : Flow.NEXT;
    }

    /** Whether it stays away from a barrier that another thread reaches. One that has returned is not waited for. */
    boolean misses(long barrier) {
        return !barriers.containsKey(barrier) && returned > barrier;
    }
}
