package cufscope.model.threads;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A program that launches one kernel once.
 *
 * @param grid x and y
 * @param block x and y
 * @param body one statement to a line, in the part of Fortran that {@link SpecimenParser} reads
 */
record Specimen(
        List<Integer> grid, List<Integer> block, int n, int m, Element element, List<Array> arrays, List<String> body) {

    record Element(String type, int bytes) {}

    /** @param shape as the kernel declares it */
    record Array(String name, boolean shared, String shape, List<Integer> lower, List<Integer> extents) {
        boolean holds(List<Long> subscripts) {
            for (int d = 0; d < extents.size(); d++) {
                if (subscripts.get(d) < lower.get(d) || subscripts.get(d) >= lower.get(d) + extents.get(d)) {
                    return false;
                }
            }
            return true;
        }

        /** In elements. */
        long offset(List<Long> subscripts) {
            long offset = 0;
            for (int d = extents.size() - 1; d >= 0; d--) {
                offset = offset * extents.get(d) + subscripts.get(d) - lower.get(d);
            }
            return offset;
        }
    }

    int blocks() {
        return grid.get(0) * grid.get(1);
    }

    int threadsPerBlock() {
        return block.get(0) * block.get(1);
    }

    /** From 0, with x running fastest. */
    int blockNumber(List<Long> blockIdx) {
        return Math.toIntExact(blockIdx.get(0) - 1 + (blockIdx.get(1) - 1) * grid.get(0));
    }

    /** The line of the body's first statement. */
    int firstLine() {
        return head().size() + 1;
    }

    String source() {
        List<String> lines = new ArrayList<>(head());
        lines.addAll(body);
        lines.addAll(List.of("end subroutine", "end module", "program main", "use cudafor", "use kernels"));
        arrays.stream()
                .filter(array -> !array.shared())
                .forEach(array -> lines.add(
                        "%s, device :: %s(%s)".formatted(element.type(), array.name(), list(array.extents()))));
        lines.add("call work<<<dim3(%s, 1), dim3(%s, 1)>>>(a, b, c, %d, %d)".formatted(list(grid), list(block), n, m));
        lines.add("end program");
        return String.join("\n", lines) + "\n";
    }

    private List<String> head() {
        List<String> lines = new ArrayList<>(List.of(
                "module kernels",
                "contains",
                "attributes(global) subroutine work(a, b, c, n, m)",
                "integer, value :: n, m",
                "integer :: i, j, t, k, h",
                element.type() + " :: old"));
        arrays.forEach(array -> lines.add("%s%s :: %s(%s)"
                .formatted(element.type(), array.shared() ? ", shared" : "", array.name(), array.shape())));
        return lines;
    }

    private static String list(List<Integer> numbers) {
        return numbers.stream().map(String::valueOf).collect(Collectors.joining(", "));
    }
}
