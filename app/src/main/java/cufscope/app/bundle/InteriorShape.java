package cufscope.app.bundle;

import cufscope.model.facts.Examination;
import cufscope.model.facts.Geometry;
import cufscope.model.facts.Hazard;
import cufscope.model.facts.Interior;
import cufscope.model.facts.WarpPattern;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Whoever shows an interior relies on its lists being in step, and divides by a block's extents. */
final class InteriorShape {
    private InteriorShape() {}

    static boolean isSound(Interior interior) {
        return interior.examinations().stream()
                .allMatch(each -> isSound(each, interior.accesses().size()));
    }

    private static boolean isSound(Examination examination, int accesses) {
        return isTriple(examination.grid())
                && isTriple(examination.block())
                && examination.block().stream().allMatch(extent -> extent >= 1 && extent <= Integer.MAX_VALUE)
                && examination.patterns().size() == accesses
                && examination.patterns().stream().allMatch(pattern -> isSound(pattern.warp()))
                && examination.hazards().stream()
                        .allMatch(hazard -> isSound(hazard.witness(), accesses) && isSound(hazard.other(), accesses));
    }

    private static boolean isSound(WarpPattern.@Nullable Warp warp) {
        return warp == null || isTriple(warp.block());
    }

    private static boolean isSound(Hazard.@Nullable Witness witness, int accesses) {
        return witness == null || (isTriple(witness.block()) && witness.access() >= -1 && witness.access() < accesses);
    }

    private static boolean isTriple(List<Long> extents) {
        return extents.size() == Geometry.AXES.size();
    }
}
