package cufscope.model.words;

import cufscope.model.facts.Examination;
import cufscope.model.facts.Interior;
import cufscope.model.facts.MemoryAccess;
import cufscope.model.facts.Space;
import cufscope.model.facts.WarpPattern;
import java.util.List;
import java.util.stream.Collectors;

/** What a kernel's accesses cost a warp, and the launches for which that was worked out, in words. */
public final class AccessWords {
    private AccessWords() {}

    /** "read", "write" or "atomic update". */
    public static String kind(MemoryAccess access) {
        return access.kind() == MemoryAccess.Kind.ATOMIC
                ? "atomic update"
                : access.kind().spelling();
    }

    /** "4 sectors", "32-way bank conflict", "no bank conflict" or "1 address". */
    public static String cost(Space space, int cost) {
        return switch (space) {
            case SHARED -> cost == 1 ? "no bank conflict" : cost + "-way bank conflict";
            case CONSTANT -> Words.count(cost, "address");
            default -> Words.count(cost, "sector");
        };
    }

    /** With the ideal where it is missed: "32 sectors, where 4 would do". */
    public static String cost(Space space, WarpPattern.Warp warp) {
        // That a conflict could be none, and many addresses one, goes without saying.
        boolean obvious = space != Space.GLOBAL && warp.fewest() <= 1;
        return cost(space, warp.cost())
                + (warp.cost() > warp.fewest() && !obvious ? ", where " + warp.fewest() + " would do" : "");
    }

    /** "4 to 5 over all warps"; empty if all that are as full cost the same. */
    public static String spread(WarpPattern.Warp warp) {
        return warp.least() == warp.most() ? "" : warp.least() + " to " + warp.most() + " over all warps";
    }

    /** A few words for a table or a gutter. */
    public static String doubt(WarpPattern.Doubt doubt) {
        return switch (doubt) {
            case INDIRECT -> "a subscript is not followed";
            case LAYOUT -> "the array's layout is not known";
            case NOT_REACHED -> "no thread that was tried gets here";
            case SUPPOSED -> "with supposed values";
        };
    }

    /** The same as a sentence. */
    public static String explanation(WarpPattern.Doubt doubt) {
        return switch (doubt) {
            case INDIRECT ->
                "A subscript is read from memory, or is otherwise not followed, so the addresses are not known.";
            case LAYOUT -> "The array's extents, or the size of its elements, are not known.";
            case NOT_REACHED -> "None of the threads that were evaluated gets here.";
            case SUPPOSED ->
                "The cost changes with a value that the program leaves open. This is for the supposed values.";
        };
    }

    /** All that is known for one launch: the cost, its spread and the doubt. */
    public static String pattern(Space space, WarpPattern pattern) {
        WarpPattern.Warp warp = pattern.warp();
        WarpPattern.Doubt doubt = pattern.doubt();
        if (warp == null) {
            return doubt == null ? "unknown" : "unknown: " + doubt(doubt);
        }
        String spread = spread(warp);
        return cost(space, warp)
                + (spread.isEmpty() ? "" : " (" + spread + ")")
                + (doubt == null ? "" : ", " + doubt(doubt));
    }

    /** The same over all the launches that reach it. */
    public static String pattern(Interior interior, int access) {
        Space space = interior.accesses().get(access).space();
        List<WarpPattern> all = interior.patterns(access);
        List<WarpPattern> reached = all.stream()
                .filter(pattern -> pattern.doubt() != WarpPattern.Doubt.NOT_REACHED)
                .toList();
        List<String> different = (reached.isEmpty() ? all : reached)
                .stream().map(pattern -> pattern(space, pattern)).distinct().toList();
        return switch (different.size()) {
            case 0 -> "not examined";
            case 1 -> different.getFirst();
            default -> "by launch: " + String.join("; ", different);
        };
    }

    /** "32 × 8", without the axes at the end that are 1. */
    public static String shape(List<Long> extents) {
        int axes = extents.size();
        while (axes > 1 && extents.get(axes - 1) == 1) {
            axes--;
        }
        return extents.stream().limit(axes).map(Words::number).collect(Collectors.joining(" × "));
    }

    /** "grid 4 × 4, block 32 × 8 (supposed), supposing n = 1,000". */
    public static String launch(Examination examination) {
        return "grid " + shape(examination.grid()) + ", block " + shape(examination.block())
                + (examination.blockSupposed() ? " (supposed)" : "")
                + (examination.supposed().isEmpty() ? "" : ", supposing " + supposed(examination));
    }

    /** "n = 1,000 and m = 64"; empty if nothing is. */
    public static String supposed(Examination examination) {
        List<String> values = examination.supposed().stream()
                .map(each -> each.name() + " = " + Words.number(each.value()))
                .toList();
        return Words.listed(values, values.size());
    }
}
