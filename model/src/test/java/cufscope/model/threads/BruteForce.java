package cufscope.model.threads;

import cufscope.model.facts.Hazard;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Every thread of a specimen's launch, run. */
final class BruteForce {
    private final Specimen specimen;
    private final List<List<LoneThread>> blocks = new ArrayList<>();

    BruteForce(Specimen specimen) {
        this.specimen = specimen;
        SpecimenParser.Code code = SpecimenParser.parse(specimen);
        for (int block = 0; block < specimen.blocks(); block++) {
            blocks.add(new ArrayList<>());
            for (int number = 0; number < specimen.threadsPerBlock(); number++) {
                LoneThread thread = new LoneThread(specimen, block, number);
                code.run(thread);
                blocks.getLast().add(thread);
            }
        }
    }

    LoneThread thread(Hazard.Witness witness) {
        return blocks.get(specimen.blockNumber(witness.block())).get(witness.thread());
    }

    List<Integer> allBlocks() {
        return IntStream.range(0, blocks.size()).boxed().toList();
    }

    Stream<Touch> touches(List<Integer> chosen) {
        return chosen.stream().flatMap(block -> blocks.get(block).stream()).flatMap(thread -> thread.touches.stream());
    }

    /** Their lines. */
    Set<Integer> divergentBarriers(List<Integer> chosen) {
        Set<Integer> lines = new HashSet<>();
        for (int block : chosen) {
            Map<Long, Integer> reached = new HashMap<>();
            blocks.get(block).forEach(thread -> reached.putAll(thread.barriers));
            reached.forEach((time, line) -> {
                if (blocks.get(block).stream().anyMatch(thread -> thread.misses(time))) {
                    lines.add(line);
                }
            });
        }
        return lines;
    }
}
