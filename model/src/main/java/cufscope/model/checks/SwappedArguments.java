package cufscope.model.checks;

import cufscope.model.facts.Severity;
import cufscope.model.lowering.Invocation;
import cufscope.model.lowering.LoweredFile;
import cufscope.model.messages.ArgumentFault;
import cufscope.model.semantics.Pairing;
import cufscope.model.semantics.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Two arrays of a launch that are each passed to the dummy with the other's name. */
final class SwappedArguments {
    /** Two dummies, in their order. */
    private record Crossing(Variable first, Variable second) {}

    private SwappedArguments() {}

    /** A note, as it rests on names alone. Buffers that take turns are passed both ways, and draw nothing. */
    static void check(LoweredFile file, Report report) {
        for (Invocation call : file.invocations().filter(Invocation::isLaunch).toList()) {
            crossings(arrays(call)).stream()
                    .filter(order -> ArgumentMismatch.breaches(call).isEmpty()
                            && file.calls().noneMatch(other -> isStraight(order, arrays(other.invocation()))))
                    .findFirst()
                    .ifPresent(order -> report.add(
                            Severity.NOTE,
                            call.step().location(),
                            new ArgumentFault.Swapped(
                                    call.written(),
                                    order.first().spelling(),
                                    order.second().spelling()),
                            List.of(Report.declaration(order.first()), Report.declaration(order.second()))));
        }
    }

    /** The name that each dummy gets, where it is given an array of the GPU's by position. */
    private static Map<Variable, String> arrays(Invocation call) {
        Pairing pairing = call.chosen();
        Map<Variable, String> given = new LinkedHashMap<>();
        if (pairing != null && !pairing.procedure().scope().isBuiltIn()) {
            for (Pairing.Pair pair : pairing.pairs()) {
                Pairing.Actual actual = pair.actual();
                if (actual != null
                        && actual.keyword() == null
                        && pair.dummy().rank() != 0
                        && GpuTies.has(actual.operand())) {
                    given.put(pair.dummy(), stem(actual.operand().last()));
                }
            }
        }
        return given;
    }

    private static List<Crossing> crossings(Map<Variable, String> given) {
        Map<String, Variable> earlier = new HashMap<>();
        List<Crossing> found = new ArrayList<>(0);
        given.forEach((dummy, name) -> {
            Variable other = earlier.get(name);
            if (other != null && stem(dummy).equals(given.get(other)) && !name.equals(stem(dummy))) {
                found.add(new Crossing(other, dummy));
            }
            earlier.put(stem(dummy), dummy);
        });
        return found;
    }

    private static boolean isStraight(Crossing pair, Map<Variable, String> given) {
        return stem(pair.first()).equals(given.get(pair.first()))
                && stem(pair.second()).equals(given.get(pair.second()));
    }

    private static String stem(Variable variable) {
        return GpuTies.stem(variable.name());
    }
}
