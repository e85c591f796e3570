package cufscope.app.bundle;

import cufscope.model.facts.WarpPattern;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A warp with its lanes as runs of even steps: most warps are one run. A row is: lane, address, then the subscripts. */
record PackedWarp(List<Long> block, int number, List<Run> lanes, int cost, int fewest, int least, int most) {

    /** @param step from one row to the next; empty for a single row */
    record Run(int count, List<Long> first, List<Long> step) {
        List<Long> row(int position) {
            return position == 0
                    ? first
                    : IntStream.range(0, first.size())
                            .mapToObj(i -> first.get(i) + position * step.get(i))
                            .toList();
        }

        /** With the step that makes this row its second. */
        Run reaching(List<Long> second) {
            return new Run(
                    count,
                    first,
                    IntStream.range(0, first.size())
                            .mapToObj(i -> second.get(i) - first.get(i))
                            .toList());
        }
    }

    static PackedWarp of(WarpPattern.Warp warp) {
        List<Run> runs = new ArrayList<>();
        for (WarpPattern.Hit hit : warp.lanes()) {
            List<Long> row = Stream.concat(Stream.of((long) hit.lane(), hit.address()), hit.subscripts().stream())
                    .toList();
            if (!runs.isEmpty() && runs.getLast().first().size() == row.size()) {
                Run last = runs.getLast().count() == 1 ? runs.getLast().reaching(row) : runs.getLast();
                if (last.row(last.count()).equals(row)) {
                    runs.set(runs.size() - 1, new Run(last.count() + 1, last.first(), last.step()));
                    continue;
                }
            }
            runs.add(new Run(1, row, List.of()));
        }
        return new PackedWarp(warp.block(), warp.number(), runs, warp.cost(), warp.fewest(), warp.least(), warp.most());
    }

    /** @throws IndexOutOfBoundsException if a row is short, or the lanes are not those of a warp */
    WarpPattern.Warp warp() {
        List<WarpPattern.Hit> hits = new ArrayList<>();
        for (Run run : lanes) {
            for (int i = 0; i < run.count(); i++) {
                Objects.checkIndex(hits.size(), WarpPattern.LANES);
                List<Long> row = run.row(i);
                int lane = (int) Objects.checkIndex(row.getFirst(), WarpPattern.LANES);
                hits.add(new WarpPattern.Hit(lane, row.get(1), List.copyOf(row.subList(2, row.size()))));
            }
        }
        return new WarpPattern.Warp(block, number, List.copyOf(hits), cost, fewest, least, most);
    }
}
