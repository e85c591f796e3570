package cufscope.views.threads;

import cufscope.model.facts.Examination;
import cufscope.model.facts.MemoryAccess;
import cufscope.model.facts.Message;
import cufscope.model.facts.Space;
import cufscope.model.facts.WarpPattern;
import cufscope.model.words.Words;
import java.util.List;
import java.util.stream.Collectors;

/** The words around a warp's picture: its threads, its elements and how to read it. */
final class WarpWords {
    private WarpWords() {}

    static String sentence(Message message) {
        return Words.capitalized(message.text()) + (message.text().endsWith(".") ? "" : ".");
    }

    static String verb(MemoryAccess access) {
        return switch (access.kind()) {
            case READ -> "reads";
            case WRITE -> "writes";
            case ATOMIC -> "updates";
        };
    }

    static String element(MemoryAccess access, List<Long> subscripts) {
        return subscripts.isEmpty()
                ? access.name()
                : subscripts.stream().map(String::valueOf).collect(Collectors.joining(",", access.name() + "(", ")"));
    }

    /** A threadIdx or a blockIdx, with as many axes as its shape has: "33" or "(1, 2)". */
    static String index(List<Long> index, List<Long> shape) {
        int axes = shape.get(2) > 1 ? 3 : shape.get(1) > 1 ? 2 : 1;
        String listed = index.stream().limit(axes).map(String::valueOf).collect(Collectors.joining(", "));
        return axes == 1 ? listed : "(" + listed + ")";
    }

    /** "Warp 1 of block (1, 1)". */
    static String warp(WarpPattern.Warp warp, Examination examination) {
        return "Warp " + (warp.number() + 1) + " of block " + index(warp.block(), examination.grid());
    }

    /** What one lane does. Code stands between backquotes. */
    static String lane(MemoryAccess access, WarpPattern.Warp warp, List<Long> block, int lane) {
        if (lane >= LaneRow.lanesIn(warp, block)) {
            return "The block has no thread for this lane.";
        }
        String thread = "`threadIdx` " + index(warp.thread(lane, block), block);
        return warp.lanes().stream()
                .filter(hit -> hit.lane() == lane)
                .findFirst()
                .map(hit -> thread + " " + verb(access) + " `" + element(access, hit.subscripts()) + "`, at byte "
                        + Words.number(hit.address()) + home(access.space(), hit.address()) + ".")
                .orElse(thread + " does not take part.");
    }

    /** How to read the picture, in this warp's own numbers. */
    static String reading(MemoryAccess access, WarpPattern.Warp warp) {
        long elements =
                warp.lanes().stream().map(WarpPattern.Hit::address).distinct().count();
        return switch (access.space()) {
            case SHARED -> banks(access, warp, elements);
            case CONSTANT -> "Constant memory serves one address at a time, to all the threads that want it.";
            default -> {
                long moved = (long) warp.cost() * WarpPattern.SECTOR_BYTES;
                long used = Math.min(moved, elements * access.bytes());
                yield "Each box is a sector of 32 bytes, which moves whole. The warp uses "
                        + (used == moved ? "all " : Words.number(used) + " of the ") + Words.number(moved) + " bytes.";
            }
        };
    }

    private static String banks(MemoryAccess access, WarpPattern.Warp warp, long elements) {
        return (warp.cost() > warp.fewest()
                        ? "A bank serves one word at a time, so the hollow ones wait their turn."
                        : "No thread waits for a bank.")
                + (elements < warp.lanes().size() ? " Threads on one word share it, as a broadcast." : "")
                + (BankSketch.servedTogether(access) < WarpPattern.LANES
                        ? " An element spans " + access.bytes() / WarpPattern.BANK_BYTES + " banks, so each "
                                + BankSketch.servedTogether(access) + " threads are served apart, as one tier."
                        : "");
    }

    private static String home(Space space, long address) {
        return switch (space) {
            case SHARED -> ", in bank " + BankSketch.bankOf(BankSketch.wordOf(address));
            case CONSTANT -> "";
            default -> ", in sector " + Words.number(Math.floorDiv(address, WarpPattern.SECTOR_BYTES));
        };
    }
}
