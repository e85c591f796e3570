package cufscope.app.report;

import cufscope.app.cli.Json;
import cufscope.model.facts.Examination;
import cufscope.model.facts.Interior;
import cufscope.model.facts.Kernel;
import cufscope.model.facts.Location;
import cufscope.model.facts.MemoryAccess;
import cufscope.model.facts.Message;
import cufscope.model.facts.Space;
import cufscope.model.facts.WarpPattern;
import cufscope.model.index.Index;
import cufscope.model.runtime.Occupancy;
import cufscope.model.words.KernelWords;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The keys of a kernel that tell what its threads do. */
record JsonInterior(Json json, Index index) {

    void print(Kernel kernel) {
        Interior interior = index.interior(kernel.id()).orElse(null);
        if (interior == null) {
            json.put("accesses", List.of())
                    .put("examinations", List.of())
                    .put(
                            "notExamined",
                            kernel.kind().isRegion()
                                    ? KernelWords.regionsUnexamined()
                                    : kernel.defined()
                                            ? "no run comes to it, or an older bundle does not tell"
                                            : "it is only an interface");
            return;
        }
        Occupancy.Target target = InteriorDigest.target(index, kernel);
        Message cause = interior.unexamined();
        json.objects(
                        "accesses",
                        IntStream.range(0, interior.accesses().size()).boxed().toList(),
                        position -> access(interior, position))
                .objects("examinations", interior.examinations(), each -> examination(each, target))
                .put("notExamined", cause == null ? null : cause.text());
    }

    private void access(Interior interior, int position) {
        MemoryAccess access = interior.accesses().get(position);
        Integer cost = interior.cost(position);
        json.putName("name", access.name());
        JsonReport.place(json, access.location())
                .put("column", access.location().column())
                .put("text", access.text())
                .put("space", access.space())
                .put("access", access.kind() == MemoryAccess.Kind.READ ? "read" : "write")
                .put("atomic", access.kind() == MemoryAccess.Kind.ATOMIC)
                .put("bytes", access.bytes() == 0 ? null : access.bytes())
                .put(
                        "subscripts",
                        access.subscripts().stream().map(MemoryAccess::folded).toList())
                .put("guards", access.guards())
                .put("interval", access.interval())
                .put("sectors", access.space() == Space.GLOBAL ? cost : null)
                .put("bankWays", access.space() == Space.SHARED ? cost : null)
                .put("addresses", access.space() == Space.CONSTANT ? cost : null);
        List<WarpPattern> patterns = interior.patterns(position);
        range(cost == null ? List.of() : warps(patterns));
        json.put("doubt", cost == null ? doubt(patterns) : null).objects("byLaunch", patterns, pattern -> {
            json.put("cost", pattern.cost());
            range(warps(List.of(pattern)));
            json.put("doubt", pattern.doubt());
        });
    }

    private static List<WarpPattern.Warp> warps(List<WarpPattern> patterns) {
        return patterns.stream().map(WarpPattern::warp).filter(Objects::nonNull).toList();
    }

    private void range(List<WarpPattern.Warp> warps) {
        json.put(
                        "fewest",
                        warps.stream()
                                .map(WarpPattern.Warp::fewest)
                                .min(Integer::compare)
                                .orElse(null))
                .put(
                        "least",
                        warps.stream()
                                .map(WarpPattern.Warp::least)
                                .min(Integer::compare)
                                .orElse(null))
                .put(
                        "most",
                        warps.stream()
                                .map(WarpPattern.Warp::most)
                                .max(Integer::compare)
                                .orElse(null));
    }

    /** Why the launches give no one cost. */
    private static String doubt(List<WarpPattern> patterns) {
        List<WarpPattern> reached = patterns.stream()
                .filter(pattern -> pattern.doubt() != WarpPattern.Doubt.NOT_REACHED)
                .toList();
        if (reached.isEmpty()) {
            return patterns.isEmpty() ? "not-examined" : WarpPattern.Doubt.NOT_REACHED.spelling();
        }
        return reached.stream()
                .map(WarpPattern::doubt)
                .filter(Objects::nonNull)
                .map(WarpPattern.Doubt::spelling)
                .findFirst()
                .orElse("varies");
    }

    private void examination(Examination examination, Occupancy.Target target) {
        launch(examination.launch());
        json.put("grid", examination.grid())
                .put("block", examination.block())
                .put("blockSupposed", examination.blockSupposed())
                .objects(
                        "supposed",
                        examination.supposed(),
                        each -> json.putName("name", each.name()).put("value", each.value()))
                .put("sharedBytes", examination.sharedBytes())
                .object("occupancy", _ -> occupancy(Occupancy.of(target, examination, null)));
    }

    private void launch(@Nullable Location launch) {
        if (launch == null) {
            json.put("file", null).put("line", null);
        } else {
            JsonReport.place(json, launch);
        }
    }

    private void occupancy(Occupancy occupancy) {
        json.put("capability", occupancy.target().multiprocessor().capability())
                .put("capabilityFrom", occupancy.target().origin())
                .put("blocks", occupancy.blocks())
                .put("warps", occupancy.warps())
                .put("maxWarps", occupancy.maxWarps())
                .put("limitedBy", occupancy.limits())
                .put("upperBound", occupancy.isUpperBound());
    }
}
