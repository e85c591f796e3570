package cufscope.model.threads;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** For a longer run: {@code -Dthreads.programs=5000 -Dthreads.seed=1000}. */
class ThreadsAgainstBruteForceTest {
    private static final int PROGRAMS = Integer.getInteger("threads.programs", 200);
    private static final long SEED = Long.getLong("threads.seed", 0);

    @Test
    void generatedKernelsAgreeWithBruteForce() {
        Map<CrossCheck.Outcome, Integer> counts = new EnumMap<>(CrossCheck.Outcome.class);
        for (long seed = SEED; seed < SEED + PROGRAMS; seed++) {
            Specimen specimen = RandomSpecimen.of(seed);
            try {
                new CrossCheck(specimen).outcomes().forEach(outcome -> counts.merge(outcome, 1, Integer::sum));
            } catch (AssertionError | RuntimeException failure) {
                throw new AssertionError("seed " + seed + ":\n" + specimen.source(), failure);
            }
        }
        if (System.getProperty("threads.programs") != null) {
            System.out.println(counts);
        }

        for (CrossCheck.Outcome outcome : CrossCheck.Outcome.values()) {
            assertThat(100.0 * counts.getOrDefault(outcome, 0) / PROGRAMS)
                    .as("percent of programs: " + outcome)
                    .isBetween(outcome.least, outcome.most);
        }
    }
}
