package cufscope.model.lowering;

import cufscope.model.facts.NameCase;
import cufscope.model.facts.ParameterBlock;
import cufscope.model.facts.TypeCategory;
import cufscope.model.semantics.Type;
import cufscope.model.semantics.Variable;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** Fortran types as CUDA C spells them. */
final class CTypes {
    private CTypes() {}

    static String integer(long bytes) {
        return bytes > 8
                ? "__int128"
                : bytes > 4 ? "long long" : bytes > 2 ? "int" : bytes > 1 ? "short" : "signed char";
    }

    static String of(Type type) {
        int kind = type.kind();
        return switch (type.category()) {
            case INTEGER -> integer(kind);
            case UNSIGNED -> "unsigned " + integer(kind).replace("signed ", "");
            case LOGICAL -> kind == 1 ? "bool" : integer(kind);
            case REAL ->
                kind == 2
                        ? "__half"
                        : kind == 3 ? "__nv_bfloat16" : kind == 4 ? "float" : kind == 8 ? "double" : "long double";
            case COMPLEX -> kind == 4 ? "float2" : kind == 8 ? "double2" : kind == 2 ? "__half2" : "void";
            case CHARACTER -> kind == 1 ? "char" : "char" + 8 * kind + "_t";
            case DERIVED ->
                type.isBuiltIn("dim3")
                        ? "dim3"
                        : "struct " + NameCase.folded(type.spelling()).replaceAll(".*\\(|\\)", "");
            case ANY, UNKNOWN -> "void";
        };
    }

    /** The declaration of a C kernel that takes the same parameter block. */
    static String prototype(String entry, List<Variable> dummies, List<ParameterBlock.Slot> slots) {
        StringJoiner parameters = new StringJoiner(", ", "extern \"C\" __global__ void " + entry + "(", ");");
        Map<Integer, Long> slotsOfDummy =
                slots.stream().collect(Collectors.groupingBy(ParameterBlock.Slot::argument, Collectors.counting()));
        Set<Integer> seen = new HashSet<>();
        for (ParameterBlock.Slot slot : slots) {
            boolean second = !seen.add(slot.argument());
            boolean length = second && dummies.get(slot.argument()).type().category() == TypeCategory.CHARACTER;
            boolean split = slotsOfDummy.getOrDefault(slot.argument(), 1L) > 1
                    && !slot.cType().endsWith("*");
            String suffix = length ? "_len" : !split ? "" : second ? "_2" : "_1";
            parameters.add(slot.cType()
                    + (slot.cType().endsWith("*") ? "" : " ")
                    + dummies.get(slot.argument()).name()
                    + suffix);
        }
        return parameters.toString();
    }
}
