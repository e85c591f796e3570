package cufscope.views.overview;

import cufscope.model.facts.Diagnostic;
import cufscope.model.facts.Figure;
import cufscope.model.facts.Id;
import cufscope.model.facts.Kernel;
import cufscope.model.facts.Pass;
import cufscope.model.facts.Severity;
import cufscope.model.facts.Transfer;
import cufscope.model.index.Index;
import cufscope.model.index.Target;
import cufscope.views.problems.ProblemOrder;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The overview's lists, each with what matters most first. */
record Highlights(Index index) {
    private static final double UNSIZED = 0x1p40;
    private static final double UNCOUNTED = 1000;

    List<Kernel> kernels() {
        return index.kernels().stream()
                .sorted(Comparator.<Kernel, Boolean>comparing(kernel -> !kernel.defined())
                        .thenComparing(kernel -> kernel.kind().isOutlined()))
                .toList();
    }

    /** By count times bytes. Those of the time step come first among equals, and those that never run last. */
    List<Transfer> transfers() {
        Set<Id> inStep = Optional.ofNullable(index.forecast().step())
                .map(step -> index.reachedBy(index.forecast().passes().get(step)))
                .orElse(Set.of());
        return index.analysis().transfers().stream()
                .sorted(Comparator.<Transfer, Boolean>comparing(transfer ->
                                !transfer.times().isZero() && transfer.times().doubt() != Figure.Doubt.NOT_CALLED)
                        .thenComparingDouble(Highlights::load)
                        .thenComparing(transfer -> inStep.contains(transfer.id()))
                        .reversed())
                .toList();
    }

    /** For ranking only: what has no number is taken for an array of some size, and for a loop of some length. */
    private static double load(Transfer transfer) {
        double bytes =
                transfer.size().atMost() == null ? UNSIZED : transfer.size().atMost();
        return bytes
                * (transfer.times().atMost() == null
                        ? UNCOUNTED
                        : transfer.times().atMost());
    }

    /** The one that heads the Problems tab. */
    Optional<Diagnostic> firstProblem() {
        return index.analysis().diagnostics().stream().min(ProblemOrder.of(index));
    }

    /** The launches, kernel loops and regions that a pass reaches, each once. */
    long launchSites(Pass pass) {
        return index.reachedBy(pass).stream()
                .flatMap(site -> index.target(site).stream())
                .filter(site -> site instanceof Target.OfKernel || site instanceof Target.OfCall)
                .count();
    }

    List<List<Diagnostic>> problemsByCheck() {
        return index.analysis().diagnostics().stream()
                .collect(Collectors.groupingBy(
                        problem -> problem.severity() + problem.code(), TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .sorted(Comparator.<List<Diagnostic>, Severity>comparing(
                                group -> group.getFirst().severity())
                        .thenComparingInt(group -> -group.size()))
                .toList();
    }
}
