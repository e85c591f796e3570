package cufscope.gpu.run;

import cufscope.model.facts.Location;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One file's expectations by statement. A compiler may name any line of a continued statement, and so may a fact. */
final class StatementMap {
    private final BitSet innerLines;
    private final Map<Integer, List<Expectation>> expectations;

    StatementMap(BitSet innerLines, List<Expectation> all) {
        this.innerLines = innerLines;
        expectations = all.stream()
                .sorted(Comparator.comparing(Expectation::location, Location.ORDER))
                .collect(Collectors.groupingBy(
                        each -> firstLine(each.location().line()), TreeMap::new, Collectors.toList()));
    }

    int firstLine(int line) {
        return line < 1 ? line : Math.max(1, innerLines.previousClearBit(line));
    }

    /** In the order of the source. */
    List<Expectation> at(int line, RunSite.Kind kind) {
        List<Expectation> own = expectations.getOrDefault(firstLine(line), List.of()).stream()
                .filter(each -> each.kind() == kind)
                .toList();
        // A loop kernel stands at its directive, and is launched from the DO below.
        return own.isEmpty() && kind == RunSite.Kind.LAUNCH
                ? expectations.getOrDefault(firstLine(firstLine(line) - 1), List.of()).stream()
                        .filter(Expectation::isLoop)
                        .toList()
                : own;
    }

    Stream<Expectation> all() {
        return expectations.values().stream().flatMap(List::stream);
    }
}
