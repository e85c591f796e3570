package cufscope.model.messages;

import static cufscope.model.messages.Phrases.verb;

import cufscope.model.facts.MemoryAccess;
import cufscope.model.facts.Message;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** The threads that show a fault, and the places that explain it. */
public sealed interface ThreadRemark extends Message {
    record OneThread(List<Long> thread, List<Long> block) implements ThreadRemark {}

    /** Of a kernel loop, by its indices. */
    record OnePass(List<Setting> indices) implements ThreadRemark {}

    record Setting(Excerpt name, long value) implements ThreadRemark {}

    /** @param ranks of each part of the array's name */
    record Act(Message who, MemoryAccess.Kind kind, String array, List<Integer> ranks, List<Long> subscripts)
            implements ThreadRemark {}

    record Supposing(List<Setting> values, Message fault) implements ThreadRemark {}

    record WithSomeData(Message fault) implements ThreadRemark {}

    record AtUsualSizes(Message fault) implements ThreadRemark {}

    record LaunchedHere(List<Long> grid, List<Long> block) implements ThreadRemark {}

    record BlockOf(List<Long> block, boolean supposed) implements ThreadRemark {}

    record UnderTest() implements ThreadRemark {}

    record Likewise() implements ThreadRemark {}

    @Override
    default String text() {
        return switch (this) {
            case OneThread(var thread, var block) -> "thread " + position(thread) + " of block " + position(block);
            case OnePass(var indices) -> "the pass with " + settings(indices);
            case Setting(var name, long value) -> name + " = " + value;
            case Act act -> act.who().text() + " " + verb(act.kind()) + " " + element(act);
            case WithSomeData(var fault) -> "with some data, " + fault.text();
            case Supposing(var values, var fault) -> "if, say, " + settings(values) + ": " + fault.text();
            case AtUsualSizes(var fault) -> "unless the arrays are small, " + fault.text();
            case LaunchedHere(var grid, var block) ->
                "launched here with a grid of " + shape(grid) + " and a block of " + shape(block);
            case BlockOf(var block, boolean supposed) ->
                supposed
                        ? "its block is not known; this is for one of " + shape(block) + ", and others do the same"
                        : "launched here with a block of " + shape(block);
            case UnderTest _ -> "this decides which threads get there";
            case Likewise _ -> "the same happens here";
        };
    }

    /** Each part of a name has its own subscripts, as in {@code p(3)%x}. A dummy that stands for an element has its actual's. */
    private static String element(Act act) {
        List<String> parts = List.of(act.array().split("%", -1));
        List<Long> subscripts = act.subscripts();
        if (parts.size() != act.ranks().size()
                || act.ranks().stream().mapToInt(Integer::intValue).sum() != subscripts.size()) {
            return act.array() + (subscripts.isEmpty() ? "" : listed(subscripts));
        }
        StringJoiner text = new StringJoiner("%");
        for (int part = 0, used = 0; part < parts.size(); used += act.ranks().get(part++)) {
            int rank = act.ranks().get(part);
            text.add(parts.get(part) + (rank == 0 ? "" : listed(subscripts.subList(used, used + rank))));
        }
        return text.toString();
    }

    private static String settings(List<Setting> all) {
        return all.stream().map(Setting::text).collect(Collectors.joining(", "));
    }

    private static String position(List<Long> axes) {
        return axes.size() == 1 ? axes.getFirst().toString() : listed(axes);
    }

    private static String listed(List<Long> numbers) {
        return numbers.stream().map(String::valueOf).collect(Collectors.joining(",", "(", ")"));
    }

    private static String shape(List<Long> extents) {
        return extents.stream().map(String::valueOf).collect(Collectors.joining(" x "));
    }
}
