package cufscope.model.messages;

import static cufscope.model.messages.Phrases.verb;

import cufscope.model.facts.MemoryAccess;
import cufscope.model.facts.Message;
import java.util.List;
import java.util.stream.Collectors;

/** The threads that show a fault, and the places that explain it. */
public sealed interface ThreadRemark extends Message {
    record OneThread(List<Long> thread, List<Long> block) implements ThreadRemark {}

    /** Of a kernel loop, by its indices. */
    record OnePass(List<Setting> indices) implements ThreadRemark {}

    record Setting(Excerpt name, long value) implements ThreadRemark {}

    record Act(Message who, MemoryAccess.Kind kind, String array, List<Long> subscripts) implements ThreadRemark {}

    record Supposing(List<Setting> values, Message fault) implements ThreadRemark {}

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
            case Act(var who, var kind, var array, var subscripts) ->
                who.text() + " " + verb(kind) + " " + array + (subscripts.isEmpty() ? "" : listed(subscripts));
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
