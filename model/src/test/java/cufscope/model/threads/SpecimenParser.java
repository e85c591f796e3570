package cufscope.model.threads;

import cufscope.model.facts.MemoryAccess.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.LongBinaryOperator;
import java.util.function.ToLongFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Turns a specimen's body into something that one thread can run. It shares nothing with the product's parser. */
final class SpecimenParser {
    enum Flow {
        NEXT,
        CYCLE,
        EXIT,
        RETURN
    }

    interface Code {
        Flow run(LoneThread thread);
    }

    private interface Value extends ToLongFunction<LoneThread> {}

    private record Designator(Specimen.Array array, String text, List<Value> subscripts) {}

    private static final Pattern TOKEN = Pattern.compile("[\\w%]+|\\.\\w+\\.|[<>=]=|\\S");

    /** From the loosest to the tightest. */
    private static final List<Map<String, LongBinaryOperator>> OPERATORS = List.of(
            Map.of(".or.", (x, y) -> x | y),
            Map.of(".and.", (x, y) -> x & y),
            Map.of(
                    "<", (x, y) -> x < y ? 1 : 0,
                    "<=", (x, y) -> x <= y ? 1 : 0,
                    "==", (x, y) -> x == y ? 1 : 0,
                    ">=", (x, y) -> x >= y ? 1 : 0,
                    ">", (x, y) -> x > y ? 1 : 0),
            Map.of("+", (x, y) -> x + y, "-", (x, y) -> x - y),
            Map.of("*", (x, y) -> x * y, "/", (x, y) -> x / y));

    private static final Map<String, LongBinaryOperator> FUNCTIONS =
            Map.of("mod", (x, y) -> x % y, "modulo", Math::floorMod, "min", Math::min, "max", Math::max);

    private final Specimen specimen;
    private int row = -1;
    private List<MatchResult> tokens = List.of();
    private int next;

    private SpecimenParser(Specimen specimen) {
        this.specimen = specimen;
    }

    static Code parse(Specimen specimen) {
        return new SpecimenParser(specimen).block();
    }

    /** It stops on the line that ends the block. */
    private Code block() {
        List<Code> statements = new ArrayList<>();
        while (++row < specimen.body().size()) {
            tokens = TOKEN.matcher(specimen.body().get(row)).results().toList();
            next = 0;
            if (List.of("end", "else").contains(peek())) {
                break;
            }
            statements.add(statement(line()));
        }
        return thread -> {
            for (Code statement : statements) {
                Flow flow = statement.run(thread);
                if (flow != Flow.NEXT) {
                    return flow;
                }
            }
            return Flow.NEXT;
        };
    }

    private Code statement(int line) {
        if (accept("if")) {
            Value test = primary();
            Code then = block();
            Code otherwise = accept("else") ? block() : _ -> Flow.NEXT;
            return thread -> (test.applyAsLong(thread) != 0 ? then : otherwise).run(thread);
        } else if (accept("do")) {
            return accept("while") ? whileLoop(line) : countedLoop(line);
        } else if (accept("call")) {
            return thread -> thread.synchronize(line);
        } else if (accept("return")) {
            return thread -> thread.end(line);
        } else if (accept("exit")) {
            return _ -> Flow.EXIT;
        }
        return accept("cycle") ? _ -> Flow.CYCLE : assignment(line);
    }

    private Code whileLoop(int line) {
        Value test = primary();
        Code body = block();
        return thread -> thread.loop(line, _ -> test.applyAsLong(thread) != 0, body);
    }

    private Code countedLoop(int line) {
        int index = LoneThread.variable(take());
        take();
        List<Value> range = list();
        Code body = block();
        return thread -> {
            long first = range.get(0).applyAsLong(thread);
            long step = range.size() > 2 ? range.get(2).applyAsLong(thread) : 1;
            long trips = (range.get(1).applyAsLong(thread) - first + step) / step;
            return thread.loop(
                    line,
                    pass -> {
                        thread.variables[index] = first + pass * step;
                        return pass < trips;
                    },
                    body);
        };
    }

    private Code assignment(int line) {
        Designator target = designator();
        int variable = target == null ? LoneThread.variable(take()) : -1;
        take();
        Value value = expression(0);
        Touch.Place place = target == null ? null : new Touch.Place(line, Kind.WRITE, target.text());
        return thread -> {
            long result = value.applyAsLong(thread);
            if (target == null) {
                thread.variables[variable] = result;
            } else {
                thread.touch(place, target.array(), values(target.subscripts(), thread), result);
            }
            return Flow.NEXT;
        };
    }

    private Value expression(int level) {
        if (level == OPERATORS.size()) {
            return primary();
        }
        Value value = expression(level + 1);
        while (OPERATORS.get(level).containsKey(peek())) {
            value = combined(OPERATORS.get(level).get(take()), value, expression(level + 1));
        }
        return value;
    }

    private static Value combined(LongBinaryOperator operator, Value left, Value right) {
        return thread -> operator.applyAsLong(left.applyAsLong(thread), right.applyAsLong(thread));
    }

    private Value primary() {
        Designator element = designator();
        if (element != null) {
            return access(element, Kind.READ);
        }
        String word = take();
        if (word.equals("-")) {
            return combined((x, y) -> x - y, _ -> 0, primary());
        } else if (word.equals("(")) {
            return closed(expression(0));
        } else if (Character.isDigit(word.charAt(0))) {
            long number = Long.parseLong(word);
            return _ -> number;
        } else if (!accept("(")) {
            int variable = LoneThread.variable(word);
            return thread -> thread.variables[variable];
        } else if (word.equals("atomicAdd")) {
            Value update = access(designator(), Kind.ATOMIC);
            take();
            return combined((_, old) -> old, closed(expression(0)), update);
        }
        List<Value> arguments = closed(list());
        return combined(FUNCTIONS.get(word), arguments.get(0), arguments.get(1));
    }

    private Value access(Designator element, Kind kind) {
        Touch.Place place = new Touch.Place(line(), kind, element.text());
        return thread -> thread.touch(place, element.array(), values(element.subscripts(), thread), 0);
    }

    private static List<Long> values(List<Value> subscripts, LoneThread thread) {
        long first = subscripts.getFirst().applyAsLong(thread);
        return subscripts.size() == 1
                ? List.of(first)
                : List.of(first, subscripts.get(1).applyAsLong(thread));
    }

    /** Null unless an array's element comes next. */
    private Designator designator() {
        for (Specimen.Array array : specimen.arrays()) {
            if (accept(array.name())) {
                int start = tokens.get(next - 1).start();
                take();
                List<Value> subscripts = closed(list());
                String text = specimen.body()
                        .get(row)
                        .substring(start, tokens.get(next - 1).end());
                return new Designator(array, text, subscripts);
            }
        }
        return null;
    }

    private List<Value> list() {
        List<Value> values = new ArrayList<>();
        do {
            values.add(expression(0));
        } while (accept(","));
        return values;
    }

    private <T> T closed(T inner) {
        if (!accept(")")) {
            throw new IllegalArgumentException(specimen.body().get(row));
        }
        return inner;
    }

    private int line() {
        return specimen.firstLine() + row;
    }

    private String peek() {
        return next < tokens.size() ? tokens.get(next).group() : "";
    }

    private String take() {
        return tokens.get(next++).group();
    }

    private boolean accept(String word) {
        boolean found = peek().equals(word);
        next += found ? 1 : 0;
        return found;
    }
}
