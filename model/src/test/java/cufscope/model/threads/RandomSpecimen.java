package cufscope.model.threads;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Makes a kernel of a few usual idioms, some with a slip in them, and of statements that follow no idiom. It does not
 * know which of them are faults. {@code a} is only read; {@code b}, {@code c} and the shared {@code s} and {@code tile}
 * are written.
 */
final class RandomSpecimen {
    private static final List<List<Integer>> ROWS =
            List.of(List.of(16, 1), List.of(32, 1), List.of(48, 1), List.of(64, 1), List.of(100, 1), List.of(128, 1));
    private static final List<List<Integer>> SQUARES =
            List.of(List.of(8, 8), List.of(16, 16), List.of(32, 4), List.of(16, 4), List.of(4, 16), List.of(12, 6));
    private static final List<Specimen.Element> ELEMENTS = List.of(
            new Specimen.Element("real", 4), new Specimen.Element("real(8)", 8), new Specimen.Element("integer", 4));

    private final SplittableRandom random;
    private final List<String> body = new ArrayList<>();
    private final boolean plane;
    private final List<Integer> block;
    private final int threads;
    private final int slips;
    private final Specimen.Element element;

    private RandomSpecimen(long seed) {
        random = new SplittableRandom(seed);
        plane = chance(40);
        block = pick(plane ? SQUARES : ROWS);
        threads = block.get(0) * block.get(1);
        slips = pick(List.of(0, 10, 20, 35));
        element = pick(ELEMENTS);
    }

    static Specimen of(long seed) {
        return new RandomSpecimen(seed).specimen();
    }

    private Specimen specimen() {
        int blocks = chance(6) ? between(8_200, 10_000) / threads + 1 : between(1, 6);
        int rows = plane ? between(1, (int) Math.sqrt(2 * blocks)) : 1;
        List<Integer> grid = List.of(Math.ceilDiv(blocks, rows), rows);
        int n = size(grid.get(0), block.get(0));
        int m = plane ? size(grid.get(1), block.get(1)) : 1;
        add("i = (blockIdx%x - 1) * blockDim%x + threadIdx%x", "j = (blockIdx%y - 1) * blockDim%y + threadIdx%y");
        add("t = threadIdx%x + (threadIdx%y - 1) * blockDim%x");
        if (slip() && chance(30)) {
            add(pick("i = blockIdx%x * blockDim%x + threadIdx%x", "i = i - 1", "i = threadIdx%x"));
        }
        List<Runnable> idioms = List.of(
                this::elementwise,
                this::stencil,
                this::gridStride,
                this::exchange,
                this::tiles,
                this::reduction,
                this::scan,
                this::oneLocation,
                () -> anything(2, false));
        for (int left = between(1, 2); left > 0; left--) {
            pick(idioms).run();
        }
        int side = Math.max(block.get(0), block.get(1));
        int padded = side + pick(List.of(0, 0, 1, 2));
        int row = slip() && chance(30) ? threads - 1 : threads;
        return new Specimen(
                grid,
                block,
                n,
                m,
                element,
                List.of(
                        global("a", n, m),
                        global("b", n, m),
                        global("c", n, m),
                        new Specimen.Array("s", true, "" + row, List.of(1), List.of(row)),
                        new Specimen.Array(
                                "tile",
                                true,
                                "0:" + (padded - 1) + ", " + (plane ? side : 2),
                                List.of(0, 1),
                                List.of(padded, plane ? side : 2))),
                body);
    }

    /** The grid covers it exactly, or was rounded up, or now and then falls short. */
    private int size(int blocks, int each) {
        return blocks * each + (chance(30) ? 0 : chance(85) ? -between(1, each - 1) : between(1, 2 * each));
    }

    private Specimen.Array global(String name, int n, int m) {
        return plane
                ? new Specimen.Array(name, false, pick("n, m", ":, :", n + ", " + m), List.of(1, 1), List.of(n, m))
                : new Specimen.Array(name, false, pick("n", ":", "" + n), List.of(1), List.of(n));
    }

    private void elementwise() {
        String read = pick(
                "i",
                "n + 1 - i",
                "(i + 1) / 2",
                "mod(i * " + between(2, 40) + ", n) + 1",
                "min(" + between(2, 9) + " * i, n)",
                "modulo(i - " + between(2, 9) + ", n) + 1");
        String written = slip() ? pick("(i + 1) / 2", "mod(i, 64) + 1", "i + 1", "threadIdx%x") : "i";
        guarded(at(output(), written) + " = " + at("a", slip() ? pick("mod(i, n)", "i / 2", "2 * i") : read));
    }

    private void stencil() {
        int reach = between(1, 3);
        String from = slip() ? "b" : "a";
        add("if (i " + (slip() ? ">= " : "> ") + reach + " .and. i + " + reach + " <= n" + (slip() ? " + 1" : "")
                + " .and. j <= m) then");
        add(at("b", "i") + " = " + at(from, "i - " + reach) + " + 2 * " + at(from, "i + " + reach), "end if");
    }

    private void gridStride() {
        String step = slip() ? "blockDim%x" : "blockDim%x * gridDim%x";
        String last = slip() ? "n + 1" : "n";
        String update = at("c", "k") + " = " + at("c", "k") + " + " + at("a", "k");
        // A step of one block would take every thread through a whole large array.
        String end = step.equals("blockDim%x") ? "min(" + last + ", i + 200)" : last;
        add("if (j <= m) then");
        if (chance(50)) {
            add("do k = i, " + end + ", " + step, update, "end do");
        } else {
            add("k = i", "do while (k <= " + end + ")", update, "k = k + " + step, "end do");
        }
        add("end if");
    }

    private void exchange() {
        String other = pick(
                threads + 1 + " - t",
                "mod(t, " + threads + ") + 1",
                "mod(t * " + pick("2", "3", "4", "8", "32") + ", " + threads + ") + 1",
                "(t - 1) / 32 * 32 + 1",
                "(t + 1) / 2",
                "1");
        guarded("s(t) = " + at("a", "i"));
        barrier();
        guarded(at(output(), "i") + " = s(" + (slip() ? pick("t + 1", "t - 1", threads + " - t") : other) + ")");
        barrier();
    }

    private void tiles() {
        String across = plane ? "tile(threadIdx%y - 1, threadIdx%x)" : "tile(blockDim%x - threadIdx%x, 1)";
        add("do k = 1, " + (slip() ? pick("1 + t / 40", "1 + mod(t, 2)") : pick("1", "3", "min(blockIdx%x, 2)")));
        add("tile(threadIdx%x" + (slip() ? "" : " - 1") + ", threadIdx%y) = " + at("a", "min(i + k, n)", "min(j, m)"));
        barrier();
        add("if (" + inside() + ") then", at("b", "i") + " = " + at("b", "i") + " + " + across, "end if");
        barrier();
        add("end do");
    }

    /** It may leave the last passes to one warp, with no barrier. */
    private void reduction() {
        add("s(t) = t");
        barrier();
        add("h = " + Integer.highestOneBit(threads) / 2, "do while (h >= 1)", "if (t <= h) then");
        add("s(t) = s(t) + s(t + h)");
        if (slip()) {
            add("call syncthreads()", "end if");
        } else if (chance(40)) {
            add("end if", "if (h > " + pick("32", "32", "64") + ") then", "call syncthreads()", "end if");
        } else {
            add("end if");
            barrier();
        }
        add("h = h / 2", "end do", slip() ? "if (t <= 2) then" : "if (t == 1) then");
        add(at("c", "blockIdx%x", "blockIdx%y") + " = s(t)", "end if");
        barrier();
    }

    private void scan() {
        add("s(t) = i", "h = 1", "do while (h < " + threads + ")");
        barrier();
        add(slip() ? "if (t >= h) then" : "if (t > h) then", "old = s(t - h)", "end if");
        barrier();
        add("if (t > h) then", "s(t) = s(t) + old", "end if", "h = 2 * h", "end do");
        barrier();
    }

    private void oneLocation() {
        // Not column 1, since c(i, 1) is an old way to run through a whole matrix, which is let pass.
        String place = pick(at("c", "1", "m"), at("c", "mod(i, 3) + 1", "m"), at("c", "blockIdx%x", "m"), "s(1)");
        if (chance(40)) {
            add("if (t == " + pick("1", "" + threads) + ") then", place + " = 0", "end if");
            barrier();
        }
        guarded(
                slip()
                        ? place + " = " + pick(place + " + 1", "i", "blockIdx%x", at("a", "i"))
                        : pick(
                                "old = atomicAdd(" + place + ", " + at("a", "i") + ")",
                                place + " = 1",
                                place + " = n",
                                place + " = " + at("a", "n", "m")));
        if (place.equals("s(1)")) {
            barrier();
            add("if (t == " + pick("1", "" + threads) + ") then", "old = s(1)", "end if");
        }
    }

    private void anything(int depth, boolean inLoop) {
        for (int left = between(1, 2); left > 0; left--) {
            int choice = between(depth == 0 ? 4 : 0, 10);
            if (choice < 3) {
                add("if (" + condition(inLoop) + ") then");
                anything(depth - 1, inLoop);
                if (chance(30)) {
                    add("else");
                    anything(depth - 1, inLoop);
                }
                add("end if");
            } else if (choice == 3 && !inLoop) {
                add("do k = " + pick("1, 3", "3, 1, -1", "1, mod(t, 3)", "t, 40, 16", "2, 1"));
                anything(depth - 1, true);
                add("end do");
            } else if (choice == 4) {
                add("call syncthreads()");
            } else if (choice == 5) {
                add("if (" + condition(inLoop) + ") then", inLoop ? pick("exit", "cycle") : "return", "end if");
            } else {
                add(place(output(), inLoop) + " = " + pick("1", "t", place("a", inLoop), place("b", inLoop)));
            }
        }
    }

    private String place(String array, boolean inLoop) {
        return !array.equals("a") && chance(40)
                ? "s(" + subscript("t", "" + threads, inLoop) + ")"
                : at(array, subscript("i", "n", inLoop), chance(85) ? "min(j, m)" : "j");
    }

    private String subscript(String index, String extent, boolean inLoop) {
        String affine = between(1, 4) + " * " + index + pick(" + ", " - ") + (inLoop ? "k" : between(0, 3));
        return pick(
                index,
                affine,
                "(" + affine + ") / " + between(2, 5) + " + 1",
                "mod(" + affine + ", " + extent + ") + 1",
                "modulo(" + affine + ", " + extent + ") + 1",
                "max(1, min(" + affine + ", " + extent + "))");
    }

    private String condition(boolean inLoop) {
        return pick(
                "t <= " + pick("1", "16", "32", "64"),
                "mod(" + pick("t", "i", "blockIdx%x") + ", " + between(2, 4) + ") == " + between(0, 1),
                "i > n .or. j > m",
                inside(),
                "blockIdx%x == " + pick("1", "2", "gridDim%x"),
                inLoop ? "k == 2" : "n > 100");
    }

    private void guarded(String statement) {
        if (slip()) {
            add(statement);
        } else if (chance(25)) {
            add("if (i > n" + (slip() ? " + 1" : "") + " .or. j > m) then", "return", "end if", statement);
        } else {
            add("if (" + inside() + ") then", statement, "end if");
        }
    }

    private String inside() {
        return slip() ? pick("i <= n + 1 .and. j <= m", "i <= n", "i < n .and. j <= m + 1") : "i <= n .and. j <= m";
    }

    private void barrier() {
        if (!slip()) {
            add("call syncthreads()");
        } else if (chance(50)) {
            add("if (" + condition(false) + ") then", "call syncthreads()", "end if");
        }
    }

    private String output() {
        return pick("b", "c");
    }

    private String at(String array, String row) {
        return at(array, row, "j");
    }

    private String at(String array, String row, String column) {
        return array + "(" + row + (plane ? ", " + column : "") + ")";
    }

    private void add(String... lines) {
        body.addAll(List.of(lines));
    }

    private boolean slip() {
        return chance(slips);
    }

    private boolean chance(int percent) {
        return random.nextInt(100) < percent;
    }

    private int between(int least, int most) {
        return random.nextInt(least, most + 1);
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private String pick(String... choices) {
        return pick(List.of(choices));
    }
}
