package cufscope.model.lowering;

import cufscope.model.facts.CudaAttribute;
import cufscope.model.messages.Excerpt;
import cufscope.model.messages.Mismatch;
import cufscope.model.options.Profile;
import cufscope.model.options.Rule;
import cufscope.model.semantics.Callee;
import cufscope.model.semantics.Operand;
import cufscope.model.semantics.Operands;
import cufscope.model.semantics.Pairing;
import cufscope.model.semantics.Procedure;
import cufscope.model.semantics.Step;
import cufscope.model.semantics.Variable;
import cufscope.model.syntax.Expr;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A CALL or a function reference, resolved under one profile.
 *
 * @param candidates the one procedure of a plain call, or those of a generic's specifics that are worth trying
 * @param best those that fit and are nearest; several are a tie, or a doubt
 */
public record Invocation(
        SpaceMatching matching,
        Expr designator,
        List<Expr> chevrons,
        Callee callee,
        List<Pairing.Actual> actuals,
        List<Candidate> candidates,
        List<Candidate> best) {

    /**
     * A procedure that the call may mean.
     *
     * @param ruledOut whether type, kind, rank or count rule it out
     * @param distances one for each pair that has an actual, then one for each omitted dummy where those count
     */
    public record Candidate(Pairing pairing, boolean ruledOut, List<Integer> distances) {
        /** Why it is ruled out; null if it is not. */
        public @Nullable Mismatch failure() {
            return ruledOut ? pairing.failure() : null;
        }

        public boolean fits() {
            return !ruledOut && !distances.contains(SpaceMatching.NO_FIT);
        }

        private Candidate withOmitted(SpaceMatching matching) {
            Stream<Integer> omitted = pairing.pairs().stream()
                    .filter(pair -> pair.actual() == null)
                    .map(pair -> matching.distanceOfOmitted(pair.dummy()));
            return fits()
                    ? new Candidate(
                            pairing,
                            false,
                            Stream.concat(distances.stream(), omitted).toList())
                    : this;
        }

        long sum() {
            return distances.stream().mapToLong(Integer::longValue).sum();
        }
    }

    static Invocation resolve(
            SpaceMatching matching, Expr designator, List<Expr> chevrons, Callee callee, List<Pairing.Actual> actuals) {
        List<Callee.Specific> specifics = callee instanceof Callee.Specific specific
                ? List.of(specific)
                : callee instanceof Callee.Overloaded generic ? generic.candidates(actuals) : List.of();
        List<Candidate> candidates = new ArrayList<>(specifics.size());
        for (Callee.Specific specific : specifics) {
            Pairing pairing =
                    new Pairing(specific, actuals, new Operands(matching.step().scope()));
            boolean ruledOut = callee instanceof Callee.Overloaded && !pairing.fits();
            List<Integer> distances = new ArrayList<>();
            for (Pairing.Pair pair : ruledOut ? List.<Pairing.Pair>of() : pairing.pairs()) {
                if (pair.actual() != null) {
                    distances.add(distance(
                            matching, callee, pair.dummy(), pair.actual().operand()));
                }
            }
            candidates.add(new Candidate(pairing, ruledOut, distances));
        }
        List<Candidate> best =
                callee instanceof Callee.Overloaded ? nearest(candidates, matching.profile()) : candidates;
        if (callee instanceof Callee.Overloaded && isRankedByOmitted(candidates, matching)) {
            List<Candidate> ranked = candidates.stream()
                    .map(candidate -> candidate.withOmitted(matching))
                    .toList();
            List<Candidate> nearest = nearest(ranked, matching.profile());
            // Those that are all infinitely far are a tie.
            best = nearest.isEmpty()
                    ? candidates.stream().filter(Candidate::fits).toList()
                    : nearest;
            candidates = nearest.isEmpty() ? candidates : ranked;
        }
        return new Invocation(matching, designator, chevrons, callee, actuals, candidates, best);
    }

    /** Distances are compared only where several fit. A library's declarations here may lack the real ones' attributes. */
    private static boolean isRankedByOmitted(List<Candidate> candidates, SpaceMatching matching) {
        return matching.profile().follows(Rule.OMITTED_OPTIONALS_COUNT)
                && matching.step().isHostCode()
                && candidates.stream()
                                .filter(Candidate::fits)
                                .map(Candidate::pairing)
                                .filter(pairing -> pairing.isCertain()
                                        && !pairing.procedure().scope().isBuiltIn())
                                .count()
                        > 1;
    }

    private static int distance(SpaceMatching matching, Callee callee, Variable dummy, Operand actual) {
        return callee instanceof Callee.Overloaded && matching.failsInGeneric(dummy, actual)
                ? SpaceMatching.NO_FIT
                : matching.distance(dummy, actual);
    }

    /** Whether an actual's memory space suits a dummy in this call. */
    public boolean suits(Variable dummy, Operand actual) {
        return distance(matching, callee, dummy, actual) != SpaceMatching.NO_FIT;
    }

    private static List<Candidate> nearest(List<Candidate> candidates, Profile profile) {
        Comparator<Candidate> byDistance = profile.follows(Rule.DISTANCES_COMPARED_IN_ORDER)
                ? (one, other) -> Arrays.compare(
                        one.distances().toArray(Integer[]::new),
                        other.distances().toArray(Integer[]::new))
                : Comparator.comparingLong(Candidate::sum);
        // An elemental specific is a last resort.
        Comparator<Candidate> order = Comparator.<Candidate, Boolean>comparing(
                        candidate -> candidate.pairing().procedure().isElemental())
                .thenComparing(byDistance);
        List<Candidate> fitting =
                candidates.stream().filter(Candidate::fits).sorted(order).toList();
        return fitting.stream()
                .filter(candidate -> order.compare(candidate, fitting.getFirst()) == 0)
                .toList();
    }

    /** The same call as another compiler resolves it. */
    public Invocation under(Profile profile) {
        return resolve(new SpaceMatching(step(), matching.body(), profile), designator, chevrons, callee, actuals);
    }

    public Step step() {
        return matching.step();
    }

    /** What it calls, for facts and messages. */
    public String spelling() {
        return designator instanceof Expr.Name name
                ? step().scope().spelling(name)
                : step().scope().text(designator);
    }

    public String name() {
        return designator instanceof Expr.Name name
                ? name.name()
                : step().scope().text(designator).toLowerCase(Locale.ROOT);
    }

    /** Its name, for a message. */
    public Excerpt written() {
        return new Excerpt(spelling());
    }

    public boolean isLaunch() {
        return !chevrons.isEmpty();
    }

    /** Null unless exactly one procedure is meant. */
    public @Nullable Pairing chosen() {
        return best.size() == 1 ? best.getFirst().pairing() : null;
    }

    /** Null unless exactly one is meant. */
    public @Nullable Procedure procedure() {
        return best.size() == 1 ? best.getFirst().pairing().procedure() : null;
    }

    /** Whether an actual or a dummy has a CUDA attribute that puts its data within the GPU's reach. */
    public boolean involvesDeviceData() {
        Predicate<CudaAttribute> reachable =
                attribute -> attribute != CudaAttribute.NONE && attribute != CudaAttribute.PINNED;
        for (Pairing.Actual actual : actuals) {
            if (reachable.test(matching.attributeOf(actual.operand()))) {
                return true;
            }
        }
        List<Candidate> relevant = best.isEmpty() ? candidates : best;
        return relevant.stream()
                .filter(candidate -> !candidate.ruledOut())
                .flatMap(candidate -> candidate.pairing().pairs().stream())
                .anyMatch(pair -> pair.actual() != null && reachable.test(matching.attributeOf(pair.dummy())));
    }
}
