package cufscope.app.bundle;

import cufscope.app.bundle.StoredParts.Place;
import cufscope.app.bundle.StoredParts.Ref;
import cufscope.app.bundle.StoredText.Expression;
import cufscope.app.bundle.StoredText.Fortran;
import cufscope.app.bundle.StoredText.Sentence;
import cufscope.model.facts.Hazard;
import cufscope.model.facts.MemoryAccess;
import cufscope.model.facts.Space;
import cufscope.model.facts.WarpPattern;
import java.util.List;

/** The edge records of what a kernel's threads do. */
interface StoredInteriors {
    record Inside(
            Ref kernel,
            List<Access> accesses,
            List<Trial> examinations,
            @Omittable Sentence unexamined) {}

    record Access(
            Fortran name,
            Fortran text,
            Place location,
            Space space,
            MemoryAccess.Kind kind,
            int bytes,
            List<Expression> subscripts,
            List<Expression> guards,
            int interval,
            @Omittable Fortran tile) {}

    record Trial(
            @Omittable Place launch,
            List<Long> grid,
            List<Long> block,
            boolean blockSupposed,
            List<Supposed> supposed,
            @Omittable Long sharedBytes,
            List<Pattern> patterns,
            List<Fault> hazards) {}

    record Supposed(Expression name, long value) {}

    record Pattern(@Omittable Warp warp, @Omittable WarpPattern.Doubt doubt) {}

    record Warp(List<Long> block, int number, List<Lanes> lanes, int cost, int fewest, int least, int most) {}

    record Lanes(int count, List<Long> first, List<Long> step) {}

    record Fault(
            Hazard.Kind kind,
            Place location,
            Sentence message,
            Witness witness,
            @Omittable Witness other) {}

    record Witness(int access, List<Long> block, int thread, List<Long> subscripts) {}
}
