package cufscope.views.threads;

import cufscope.model.facts.Examination;
import cufscope.model.facts.Hazard;
import cufscope.model.facts.Interior;
import cufscope.model.facts.MemoryAccess;
import cufscope.model.facts.WarpPattern;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A kernel's accesses under one launch, as the view shows them.
 *
 * @param own the launch as the program has it
 * @param examination the same, or the replay of the what-if
 */
record Showing(Interior interior, Examination own, Examination examination, WhatIf whatIf) {
    /** @param barrier how many barriers stand before it, if it is the first access after one; otherwise 0 */
    record Row(int position, MemoryAccess access, WarpPattern pattern, boolean hazardous, int barrier) {}

    static Showing of(Interior interior, Examination own) {
        return new Showing(interior, own, own, WhatIf.none(own));
    }

    /** Whether the block is neither the program's nor the user's. */
    boolean isBlockSupposed() {
        return own.blockSupposed() && own.block().equals(examination.block());
    }

    /** By barrier interval, and within one in the order of the run. */
    List<Row> rows() {
        List<Row> rows = new ArrayList<>();
        int interval = 0;
        for (int position : IntStream.range(0, interior.accesses().size())
                .boxed()
                .sorted(Comparator.comparingInt(each -> access(each).interval()))
                .toList()) {
            MemoryAccess access = access(position);
            rows.add(new Row(
                    position,
                    access,
                    pattern(position),
                    !hazardsOf(position).isEmpty(),
                    access.interval() == interval ? 0 : access.interval()));
            interval = access.interval();
        }
        return rows;
    }

    MemoryAccess access(int position) {
        return interior.accesses().get(position);
    }

    WarpPattern pattern(int position) {
        return examination.patterns().get(position);
    }

    /** A race belongs to both of its accesses. A race of an access with itself is the plainest, and comes first. */
    List<Hazard> hazardsOf(int position) {
        return examination.hazards().stream()
                .filter(hazard -> hazard.witness().access() == position
                        || (hazard.other() != null && hazard.other().access() == position))
                .sorted(Comparator.comparing(hazard -> hazard.other() != null
                        && hazard.other().access() != hazard.witness().access()))
                .toList();
    }

    /** Those of barriers and of a thread's own arrays, which no listed access has. */
    List<Hazard> hazardsOfKernel() {
        return examination.hazards().stream()
                .filter(hazard -> hazard.witness().access() < 0)
                .toList();
    }

    /** Whether only the what-if has such a fault there. */
    boolean isNew(Hazard hazard) {
        return own.hazards().stream()
                .noneMatch(known ->
                        known.kind() == hazard.kind() && known.location().equals(hazard.location()));
    }

    /** The access to look at first: one at which a fault is told, or else the worst that has a picture. */
    int mostTelling() {
        return IntStream.range(0, interior.accesses().size())
                .boxed()
                .max(Comparator.<Integer, Boolean>comparing(position -> examination.hazards().stream()
                                .anyMatch(hazard -> hazard.witness().access() == position))
                        .thenComparing(position -> pattern(position).warp() != null)
                        .thenComparing(position -> new Waste(access(position).space(), pattern(position))))
                .orElse(-1);
    }
}
