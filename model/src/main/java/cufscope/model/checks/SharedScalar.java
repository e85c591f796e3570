package cufscope.model.checks;

import cufscope.model.facts.DataClause;
import cufscope.model.facts.Diagnostic;
import cufscope.model.facts.Directive;
import cufscope.model.facts.Reason;
import cufscope.model.facts.ScopeFact;
import cufscope.model.facts.Severity;
import cufscope.model.facts.Use;
import cufscope.model.flow.Accesses;
import cufscope.model.lowering.LoopKernel;
import cufscope.model.lowering.LoweredBody;
import cufscope.model.lowering.LoweredFile;
import cufscope.model.messages.DirectiveFault;
import cufscope.model.messages.Remark;
import cufscope.model.options.Profile;
import cufscope.model.options.Rule;
import cufscope.model.semantics.Enclosure;
import cufscope.model.semantics.Step;
import cufscope.model.semantics.Type;
import cufscope.model.semantics.Variable;
import cufscope.model.syntax.Action;
import cufscope.model.syntax.Clause;
import cufscope.model.syntax.Expr;
import cufscope.model.syntax.Offload;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A scalar that the threads of an offloaded loop all write, for lack of a private or a reduction clause. */
final class SharedScalar {
    /** A clause that a loop lacks: a reduction, or with no operator a private one. */
    private record Lack(Enclosure loop, @Nullable String operator) {}

    /** How one pass of a loop treats a scalar. */
    private enum Treatment {
        READ_FIRST,
        SET_THEN_READ,
        ONLY_SET
    }

    private static final Set<String> ORDERINGS = Set.of("<", "<=", ">", ">=");
    private static final int MOST_LOOPS = 5;
    private static final int MOST_NOTES = 4;

    private final List<Step> steps;
    private final Profile profile;
    private final Map<Lack, Map<Variable, Step>> races = new LinkedHashMap<>();
    private final Map<Enclosure, Map<Variable, Treatment>> treatments = new HashMap<>();

    private SharedScalar(List<Step> steps, Profile profile) {
        this.steps = steps;
        this.profile = profile;
    }

    static void check(LoweredFile file, Report report) {
        for (LoweredBody body : file.bodies()) {
            for (Enclosure region : body.body().directives()) {
                if (region.directive().isCompute()
                        && region.isCarriedOut()
                        && region.directive().form() != Offload.Form.SERIAL) {
                    SharedScalar check = new SharedScalar(body.body().steps(), file.profile());
                    region.stepsIn(check.steps).forEach(check::statement);
                    check.races.forEach((lack, writes) -> report(lack, writes, report));
                }
            }
        }
    }

    /** Many such loops show that the program's compiler sees to them, so they are summed up. */
    static void fold(List<Diagnostic> found) {
        List<Diagnostic> implied = found.stream()
                .filter(finding -> finding.content() instanceof DirectiveFault.Unreduced fault && fault.implied())
                .toList();
        if (implied.size() > MOST_LOOPS) {
            found.removeAll(Set.copyOf(implied));
            found.add(implied.getFirst().restated(Severity.NOTE, new DirectiveFault.ReductionsImplied(implied.size())));
        }
        List<Diagnostic> shared = found.stream()
                .filter(finding -> finding.content() instanceof DirectiveFault.SharedScalars)
                .skip(MOST_LOOPS)
                .toList();
        if (shared.size() > 1) {
            found.removeAll(Set.copyOf(shared));
            found.add(shared.getFirst().restated(Severity.NOTE, new DirectiveFault.MoreSharedScalars(shared.size())));
        }
    }

    private void statement(Step step) {
        if (!(step.action() instanceof Action.Assignment(var _, var _, Expr.Name target, var value, var pointer))
                || pointer
                || !(step.scope().find(target.name()) instanceof Variable scalar)
                || scalar.rank() != 0
                || !scalar.isObject()
                || scalar.scope().kind() == ScopeFact.Kind.BLOCK
                || !(scalar.type() instanceof Type.Intrinsic)) {
            return;
        }
        Enclosure loop = sharing(step, scalar);
        if (loop == null) {
            return;
        }
        Treatment treatment = treatments.computeIfAbsent(loop, this::treatments).get(scalar);
        String operator = treatment == Treatment.READ_FIRST ? reducingOperator(step, target, value) : null;
        Directive.Model model = loop.directive().model();
        if (operator != null
                ? model == Directive.Model.OMP || !profile.follows(Rule.REDUCTIONS_IMPLIED)
                : treatment == Treatment.SET_THEN_READ && (model == Directive.Model.OMP || isMapped(loop, scalar))) {
            races.computeIfAbsent(new Lack(loop, operator), _ -> new LinkedHashMap<>())
                    .putIfAbsent(scalar, step);
        }
    }

    /** Also of {@code if (x > s) s = x}, with nothing else under the test. */
    private static @Nullable String reducingOperator(Step step, Expr.Name target, Expr value) {
        Step arm = step.region().arm();
        if (arm != null
                && arm.action() instanceof Action.Construct test
                && test.branches().size() == 1
                && test.branches().getFirst().body().size() == 1
                && arm.expressions().size() == 1
                && arm.expressions().getFirst() instanceof Expr.Binary comparison
                && ORDERINGS.contains(comparison.operator())) {
            List<String> sides = written(step, comparison.left(), comparison.right());
            List<String> newThenOld = written(step, value, target);
            if (sides.equals(newThenOld) || sides.equals(newThenOld.reversed())) {
                return comparison.operator().startsWith(">") == sides.equals(newThenOld) ? "max" : "min";
            }
        }
        return LoopKernel.reducingOperator(target.name(), value);
    }

    private static List<String> written(Step step, Expr... expressions) {
        return Stream.of(expressions).map(step.scope()::compactText).toList();
    }

    /** The innermost loop whose passes are shared among threads; null if there is none, or a directive sees to the scalar. */
    private static @Nullable Enclosure sharing(Step step, Variable scalar) {
        Enclosure region = Objects.requireNonNull(step.region().compute());
        Enclosure loop = null;
        for (Enclosure each = step.region().enclosure();
                each != null && region.equals(each.compute());
                each = each.outer()) {
            Offload directive = each.directive();
            Clause clause = each.clauseFor(scalar);
            // What is private to a gang or a team is one variable for its threads.
            boolean threadsWithin = loop != null
                    && (directive.model() == Directive.Model.ACC
                            ? loop.directive().has(Clause.Word.WITHIN_GANG)
                            : loop.directive().name().contains("parallel"));
            boolean seenTo = directive.form() == Offload.Form.EXCLUSIVE
                    || directive.clauses().stream()
                            .anyMatch(other -> other instanceof Clause.Unknown
                                    || (other instanceof Clause.Default given
                                            && given.what().privatizes()))
                    || (clause instanceof Clause.Data && clause.what().privatizes() && !threadsWithin);
            if (seenTo) {
                return null;
            } else if (clause instanceof Clause.Reduction) {
                // A loop further out may still share the result.
                loop = null;
            } else if (loop == null && each.isOn() && sharesOut(directive, region.directive())) {
                loop = each;
            }
        }
        return loop;
    }

    /** In a kernels region the compiler answers for a loop, unless it is told that the passes are independent. */
    private static boolean sharesOut(Offload directive, Offload region) {
        return directive.nesting() == Offload.Nesting.NEXT
                && !directive.has(Clause.Word.SEQ)
                && !directive.name().equals("simd")
                && !directive.name().equals("target simd")
                && (region.form() != Offload.Form.KERNELS || directive.has(Clause.Word.INDEPENDENT));
    }

    private Map<Variable, Treatment> treatments(Enclosure loop) {
        Map<Variable, Treatment> all = new HashMap<>();
        for (Step step : loop.stepsIn(steps)) {
            List<Accesses.Access> accesses = Accesses.of(step).all();
            accesses.stream()
                    .filter(access -> access.kind() == Use.Access.READ)
                    .forEach(access -> all.merge(
                            access.operand().base(),
                            Treatment.READ_FIRST,
                            (known, _) -> known == Treatment.ONLY_SET ? Treatment.SET_THEN_READ : known));
            accesses.forEach(access -> all.putIfAbsent(access.operand().base(), Treatment.ONLY_SET));
        }
        return all;
    }

    /** OpenACC's compilers give each thread its own, unless a data clause has put one on the device. */
    private static boolean isMapped(Enclosure loop, Variable scalar) {
        for (Enclosure each = loop; each != null; each = each.outer()) {
            Clause clause = each.isOn() ? each.clauseFor(scalar) : null;
            if (clause != null) {
                return clause.what().holds() || clause.what() == DataClause.SHARED;
            }
        }
        return scalar.declare() != null;
    }

    private static void report(Lack lack, Map<Variable, Step> writes, Report report) {
        Enclosure loop = lack.loop();
        Directive.Model model = loop.directive().model();
        List<String> names = writes.keySet().stream().map(Variable::spelling).toList();
        String clause = lack.operator() == null
                ? (model == Directive.Model.STDPAR ? "local(" : "private(")
                : (model == Directive.Model.STDPAR ? "reduce(" : "reduction(") + lack.operator() + ":";
        report.add(
                Severity.WARNING,
                loop.head().location(),
                lack.operator() == null
                        ? new DirectiveFault.SharedScalars(names)
                        : new DirectiveFault.Unreduced(names, model != Directive.Model.OMP),
                writes.entrySet().stream()
                        .limit(MOST_NOTES)
                        .map(write -> new Reason(
                                new Remark.SetHere(write.getKey().spelling()),
                                write.getValue().location()))
                        .toList());
        // Only a reduction may share its variable with another clause.
        if (lack.operator() != null || writes.keySet().stream().allMatch(scalar -> loop.clauseFor(scalar) == null)) {
            String text = clause + String.join(", ", names) + ")";
            report.offer(Remedies.of(
                    new DirectiveFault.AddClause(text),
                    Remedies.insertAfter(Remedies.treeOf(loop.head()), loop.directive(), " " + text)));
        }
    }
}
