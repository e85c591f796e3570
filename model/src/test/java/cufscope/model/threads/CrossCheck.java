package cufscope.model.threads;

import static org.assertj.core.api.Assertions.assertThat;

import cufscope.model.Programs;
import cufscope.model.facts.Examination;
import cufscope.model.facts.Hazard;
import cufscope.model.facts.Interior;
import cufscope.model.facts.MemoryAccess;
import cufscope.model.facts.WarpPattern;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Holds the engine to brute force on one specimen. Every witness must be true. Every fault must be found, but of a large
 * grid only those that show in its first and last blocks.
 */
final class CrossCheck {
    /** With the percentages of programs between which each must lie, lest the generator or the engine go blind. */
    enum Outcome {
        OUT_OF_BOUNDS(15, 50),
        DIVERGENT_BARRIER(5, 30),
        RACE(10, 40),
        NO_FAULT(25, 70),
        SAME_VALUE_IS_QUIET(1, 30),
        ONE_WARP_IS_QUIET(1, 30),
        BANK_CONFLICT(3, 40),
        SCATTERED(3, 60),
        LARGE_GRID(3, 15),
        FAULT_IN_LARGE_GRID(1, 15),
        MISSED_BY_SAMPLING(0, 1);

        final double least;
        final double most;

        Outcome(double least, double most) {
            this.least = least;
            this.most = most;
        }
    }

    private static final int SMALL_GRID = 8_192;

    private final Specimen specimen;
    private final BruteForce truth;
    private final Interior interior;
    private final Examination examination;
    private final boolean large;
    private final List<Integer> promised;
    private final Set<Outcome> outcomes = EnumSet.noneOf(Outcome.class);

    CrossCheck(Specimen specimen) {
        this.specimen = specimen;
        truth = new BruteForce(specimen);
        interior = Programs.analyze(specimen.source()).forecast().interiors().getFirst();
        assertThat(interior.unexamined()).isNull();
        assertThat(interior.examinations()).hasSize(1);
        examination = interior.examinations().getFirst();
        large = specimen.blocks() * specimen.threadsPerBlock() > SMALL_GRID;
        promised = large ? List.of(0, specimen.blocks() - 1) : truth.allBlocks();
    }

    Set<Outcome> outcomes() {
        bounds();
        barriers();
        // What is concurrent is not defined once threads wait at different barriers.
        if (truth.divergentBarriers(truth.allBlocks()).isEmpty()) {
            races();
        }
        patterns();
        note(Outcome.NO_FAULT, examination.hazards().isEmpty());
        note(Outcome.LARGE_GRID, large);
        note(Outcome.FAULT_IN_LARGE_GRID, large && !examination.hazards().isEmpty());
        return outcomes;
    }

    private void note(Outcome outcome, boolean holds) {
        if (holds) {
            outcomes.add(outcome);
        }
    }

    private List<Hazard> hazards(Hazard.Kind kind) {
        return examination.hazards().stream()
                .filter(hazard -> hazard.kind() == kind)
                .toList();
    }

    /** @param faults what brute force finds in some blocks */
    private <T> void assertFound(Outcome outcome, List<T> found, Function<List<Integer>, Set<T>> faults) {
        assertThat(faults.apply(promised)).as(outcome.name()).allMatch(found::contains, "among " + found);
        note(outcome, !found.isEmpty());
        note(Outcome.MISSED_BY_SAMPLING, large && !found.containsAll(faults.apply(truth.allBlocks())));
    }

    private MemoryAccess access(Hazard.Witness witness) {
        return interior.accesses().get(witness.access());
    }

    /** What the thread really does that fits the testimony. */
    private List<Touch> deeds(Hazard.Witness witness) {
        return truth.thread(witness).touches.stream()
                .filter(touch -> touch.place().equals(Touch.Place.of(access(witness)))
                        && touch.subscripts().equals(witness.subscripts()))
                .toList();
    }

    private void bounds() {
        List<Hazard> hazards = hazards(Hazard.Kind.OUT_OF_BOUNDS);
        hazards.forEach(
                hazard -> assertThat(deeds(hazard.witness())).as("%s", hazard).anyMatch(Touch::strays));
        assertFound(
                Outcome.OUT_OF_BOUNDS,
                hazards.stream()
                        .map(hazard -> Touch.Place.of(access(hazard.witness())))
                        .toList(),
                blocks -> truth.touches(blocks)
                        .filter(Touch::strays)
                        .map(Touch::place)
                        .collect(Collectors.toSet()));
    }

    private void barriers() {
        List<Hazard> hazards = hazards(Hazard.Kind.DIVERGENT_BARRIER);
        for (Hazard hazard : hazards) {
            assertThat(hazard.other().block()).isEqualTo(hazard.witness().block());
            assertThat(truth.thread(hazard.witness()).barriers.entrySet())
                    .as("%s", hazard)
                    .anyMatch(reached -> reached.getValue() == hazard.location().line()
                            && truth.thread(hazard.other()).misses(reached.getKey()));
        }
        assertFound(
                Outcome.DIVERGENT_BARRIER,
                hazards.stream().map(hazard -> hazard.location().line()).toList(),
                truth::divergentBarriers);
    }

    private void races() {
        PlainRaces races = new PlainRaces(specimen);
        List<Hazard> hazards = hazards(Hazard.Kind.RACE);
        for (Hazard hazard : hazards) {
            assertThat(deeds(hazard.witness()))
                    .as("%s", hazard)
                    .anyMatch(one -> deeds(hazard.other()).stream().anyMatch(other -> races.collide(one, other)));
        }
        assertFound(
                Outcome.RACE,
                hazards.stream().map(hazard -> access(hazard.witness()).name()).toList(),
                blocks -> races.racyArrays(truth.touches(blocks)));
        if (hazards.isEmpty()) {
            List<Touch> touches = truth.touches(List.of(0)).toList();
            note(Outcome.SAME_VALUE_IS_QUIET, PlainRaces.meet(touches, MemoryAccess.Kind.WRITE));
            note(Outcome.ONE_WARP_IS_QUIET, PlainRaces.meet(touches, MemoryAccess.Kind.READ));
        }
    }

    private void patterns() {
        Map<Touch.Place, List<PlainWarp>> warps = PlainWarp.byPlace(
                truth.touches(truth.allBlocks()), specimen.element().bytes());
        assertThat(interior.accesses()).map(Touch.Place::of).containsAll(warps.keySet());
        for (int i = 0; i < interior.accesses().size(); i++) {
            Touch.Place place = Touch.Place.of(interior.accesses().get(i));
            List<PlainWarp> real = warps.getOrDefault(place, List.of());
            WarpPattern pattern = examination.patterns().get(i);
            if (pattern.warp() == null) {
                assertThat(real)
                        .as("%s, %s", place, pattern)
                        .noneMatch(warp -> promised.contains(warp.first().block()));
            } else {
                assertThat(pattern.doubt()).as("%s", place).isNull();
                costs(place, pattern.warp(), real);
            }
        }
    }

    private void costs(Touch.Place place, WarpPattern.Warp shown, List<PlainWarp> real) {
        int lanes = shown.lanes().size();
        assertThat(real)
                .as("%s: no warp is fuller than %s", place, shown)
                .noneMatch(warp -> warp.touches().size() > lanes
                        && promised.contains(warp.first().block()));
        assertThat(real.stream().anyMatch(warp -> isShown(warp, shown)))
                .as("%s: some warp is %s", place, shown)
                .isTrue();
        Map<Integer, Integer> costs = real.stream()
                .filter(warp -> warp.touches().size() == lanes)
                .collect(Collectors.toMap(PlainWarp::cost, _ -> 1, Integer::sum));
        assertThat(costs).as("%s", place).containsKeys(shown.least(), shown.most());
        // Of more warps than this the engine takes a sample.
        if (!large && costs.values().stream().mapToInt(Integer::intValue).sum() <= 32) {
            assertThat(List.of(shown.least(), shown.most(), costs.get(shown.cost())))
                    .as("%s: least, most and commonest of %s", place, costs)
                    .containsExactly(
                            Collections.min(costs.keySet()),
                            Collections.max(costs.keySet()),
                            Collections.max(costs.values()));
        }
        boolean shared = real.getFirst().first().array().shared();
        note(shared ? Outcome.BANK_CONFLICT : Outcome.SCATTERED, shown.cost() >= 2 * shown.fewest());
    }

    private boolean isShown(PlainWarp warp, WarpPattern.Warp shown) {
        return warp.first().block() == specimen.blockNumber(shown.block())
                && warp.first().warp() == shown.number()
                && warp.cost() == shown.cost()
                && warp.touches().stream()
                        .map(touch -> new WarpPattern.Hit(
                                touch.thread() % 32, touch.offset() * warp.bytes(), touch.subscripts()))
                        .toList()
                        .equals(shown.lanes());
    }
}
