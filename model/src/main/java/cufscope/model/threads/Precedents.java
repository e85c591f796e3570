package cufscope.model.threads;

import cufscope.model.facts.Id;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Each kernel's last launches as they were examined, kept from one analysis to the next. Running threads is most of the work
 * in a program with many kernels, and an edit seldom bears on more than one. It refers to nothing of an analysis.
 */
public final class Precedents {
    /** @param study null if no GPU would run the launch */
    private record Precedent(
            Transcript transcript, @Nullable LaunchStudy study) {}

    private record OfKernel(KernelCode code, List<Precedent> launches) {}

    /** A cancelled analysis may still be writing. */
    private final Map<Id, OfKernel> byKernel = new ConcurrentHashMap<>();

    final boolean pictured;

    /** @param pictured whether the accesses are wanted, or only what is wrong with them */
    public Precedents(boolean pictured) {
        this.pictured = pictured;
    }

    /** Of those launches that a GPU would run. */
    List<LaunchStudy> studies(Id kernel, KernelCode code, List<Situation> situations) {
        OfKernel last = byKernel.get(kernel);
        List<Precedent> known = last != null && last.code().equals(code) ? last.launches() : List.of();
        List<Precedent> launches = situations.stream()
                .map(situation -> matching(known, situation).orElseGet(() -> examine(situation)))
                .toList();
        byKernel.put(kernel, new OfKernel(code, launches));
        return launches.stream()
                .flatMap(each -> Stream.ofNullable(each.study()))
                .toList();
    }

    void keepOnly(Set<Id> kernels) {
        byKernel.keySet().retainAll(kernels);
    }

    private static Optional<Precedent> matching(List<Precedent> known, Situation situation) {
        return known.stream()
                .filter(each -> each.transcript().holdsFor(situation))
                .findFirst();
    }

    private Precedent examine(Situation situation) {
        LaunchStudy study = LaunchStudy.of(situation, pictured);
        return new Precedent(situation.transcript, study);
    }
}
