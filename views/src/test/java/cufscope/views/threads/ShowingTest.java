package cufscope.views.threads;

import static cufscope.views.threads.MadeWarps.ONE;
import static cufscope.views.threads.MadeWarps.ROW;
import static cufscope.views.threads.MadeWarps.access;
import static cufscope.views.threads.MadeWarps.launch;
import static cufscope.views.threads.MadeWarps.warp;
import static org.assertj.core.api.Assertions.assertThat;

import cufscope.model.facts.Examination;
import cufscope.model.facts.Hazard;
import cufscope.model.facts.Id;
import cufscope.model.facts.Interior;
import cufscope.model.facts.Location;
import cufscope.model.facts.MemoryAccess;
import cufscope.model.facts.Space;
import cufscope.model.facts.WarpPattern;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ShowingTest {
    @Test
    void aRuleStandsBeforeEachIntervalAndTheWorstAccessIsShownFirst() {
        Showing showing = showing(List.of());
        assertThat(showing.rows()).extracting(Showing.Row::barrier).containsExactly(0, 1, 0, 3);
        assertThat(showing.mostTelling()).isEqualTo(1);
    }

    @Test
    void aRaceMarksBothItsAccessesAndABarrierNone() {
        Hazard race = hazard(Hazard.Kind.RACE, 3, 2);
        Hazard barrier = hazard(Hazard.Kind.DIVERGENT_BARRIER, -1, -1);
        Showing showing = showing(List.of(race, barrier));
        assertThat(showing.rows()).extracting(Showing.Row::hazardous).containsExactly(false, false, true, true);
        assertThat(showing.hazardsOfKernel()).containsExactly(barrier);
        assertThat(showing.mostTelling()).isEqualTo(3);
    }

    @Test
    void aFaultIsNewOnlyIfTheProgramsOwnLaunchLacksIt() {
        Hazard race = hazard(Hazard.Kind.RACE, 3, 2);
        Hazard overrun = hazard(Hazard.Kind.OUT_OF_BOUNDS, 3, 3);
        Showing own = showing(List.of(race));
        Showing tried = new Showing(
                own.interior(),
                own.own(),
                showing(List.of(race, overrun)).own(),
                own.whatIf().withExtent(0, 256));
        assertThat(tried.hazardsOf(3)).filteredOn(tried::isNew).containsExactly(overrun);
    }

    private static Hazard hazard(Hazard.Kind kind, int access, int other) {
        return new Hazard(
                kind,
                Location.ofLine("a.cuf", 1),
                kind::spelling,
                new Hazard.Witness(access, ONE, 0, List.of()),
                new Hazard.Witness(other, ONE, 40, List.of()));
    }

    private static Showing showing(List<Hazard> hazards) {
        List<MemoryAccess> accesses = Stream.of(0, 1, 1, 3)
                .map(interval -> access(Space.GLOBAL, MemoryAccess.Kind.READ, 4, 1, interval))
                .toList();
        Examination launch = launch(
                ROW,
                Stream.of(4, 32, 8, 4)
                        .map(cost -> new WarpPattern(warp(32, 4, lane -> lane, cost, 4), null))
                        .toList(),
                hazards);
        return Showing.of(new Interior(new Id("a.cuf", "k"), accesses, List.of(launch), null), launch);
    }
}
