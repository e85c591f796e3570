package cufscope.model.threads;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import cufscope.model.Programs;
import cufscope.model.facts.Analysis;
import cufscope.model.facts.Id;
import cufscope.model.facts.Interior;
import cufscope.model.facts.Location;
import cufscope.model.facts.MemoryAccess;
import cufscope.model.facts.Space;
import cufscope.model.facts.WarpPattern;
import cufscope.model.options.Options;
import cufscope.model.options.Profile;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** Every expected value was counted by a GPU; {@code cases/warps/README.md} says how. */
class WarpsAgainstGpuTest {
    private static final Analysis KERNELS =
            Programs.analyze(Programs.resource("cases/warps/kernels.cuf"), Options.NONE.withProfile(Profile.FLANG_22));

    /** The profiler gives only a mean, which is no whole number where the warps differ. */
    @ParameterizedTest
    @CsvFileSource(resources = "/cases/warps/sectors.csv", numLinesToSkip = 1)
    void sectors(String kernel, MemoryAccess.Kind kind, int requests, int sectors) {
        WarpPattern.Warp warp = warp(kernel, Space.GLOBAL, kind);

        if (kernel.equals("global_whole_24") && kind == MemoryAccess.Kind.WRITE) {
            // Elements that lie apart and across sectors: none of the three requests sees all that the warp touches.
            assertThat(warp.cost()).isStrictlyBetween(sectors / requests, 3 * sectors / requests);
        } else if (sectors % requests == 0) {
            assertThat(List.of(warp.cost(), warp.least(), warp.most())).containsOnly(sectors / requests);
        } else {
            assertThat((double) sectors / requests)
                    .isStrictlyBetween((double) warp.least(), (double) warp.most())
                    .isCloseTo(warp.cost(), within(0.5));
        }
    }

    @ParameterizedTest
    @CsvFileSource(resources = "/cases/warps/banks.csv", numLinesToSkip = 1)
    void bankWays(String kernel, MemoryAccess.Kind kind, int wavefronts, int conflicts) {
        int ways = warp(kernel, Space.SHARED, kind).cost();

        if (kernel.equals("shared_complex_of_12") && kind == MemoryAccess.Kind.READ) {
            // The assembler missed that it could join the two parts. Such a miss must not make the model cry wolf.
            assertThat(ways).isBetween(1, ways(wavefronts, conflicts));
        } else {
            assertThat(ways).isEqualTo(ways(wavefronts, conflicts));
        }
    }

    @ParameterizedTest
    @CsvFileSource(resources = "/cases/warps/lanes.csv", numLinesToSkip = 1)
    void bankWaysOfAnyLanes(
            int bytes,
            String elements,
            int loadWavefronts,
            int loadConflicts,
            int storeWavefronts,
            int storeConflicts) {
        long[] addresses = Arrays.stream(elements.split(" "))
                .mapToLong(element -> Long.parseLong(element) * bytes)
                .toArray();

        assertThat(cost(MemoryAccess.Kind.READ, bytes, addresses)).isEqualTo(ways(loadWavefronts, loadConflicts));
        assertThat(cost(MemoryAccess.Kind.WRITE, bytes, addresses)).isEqualTo(ways(storeWavefronts, storeConflicts));
    }

    /** A lane with a negative address takes no part. */
    private static int cost(MemoryAccess.Kind kind, int bytes, long[] addresses) {
        int lanes = IntStream.range(0, addresses.length)
                .map(lane -> addresses[lane] < 0 ? 0 : 1 << lane)
                .sum();
        Location nowhere = new Location("lanes.cu", 1, 1, 0, null);
        MemoryAccess access =
                new MemoryAccess("tile", "tile", nowhere, Space.SHARED, kind, bytes, List.of(), List.of(), 0, null);
        return new WarpCost(access, addresses, lanes).cost();
    }

    /** How many times as long it took as it would have with no conflict. */
    private static int ways(int wavefronts, int conflicts) {
        return Math.ceilDiv(wavefronts, wavefronts - conflicts);
    }

    private static WarpPattern.Warp warp(String kernel, Space space, MemoryAccess.Kind kind) {
        Id id = Programs.kernel(KERNELS, kernel).id();
        Interior interior = KERNELS.forecast().interiors().stream()
                .filter(each -> each.kernel().equals(id))
                .findFirst()
                .orElseThrow();
        List<WarpPattern> patterns = IntStream.range(0, interior.accesses().size())
                .filter(i -> interior.accesses().get(i).space() == space
                        && interior.accesses().get(i).kind() == kind)
                .boxed()
                .flatMap(i -> interior.patterns(i).stream())
                .toList();
        assertThat(patterns).singleElement().extracting(WarpPattern::doubt).isNull();
        return patterns.getFirst().warp();
    }
}
