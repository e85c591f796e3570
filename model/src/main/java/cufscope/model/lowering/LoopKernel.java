package cufscope.model.lowering;

import cufscope.model.facts.Argument;
import cufscope.model.facts.Geometry;
import cufscope.model.facts.Id;
import cufscope.model.facts.Kernel;
import cufscope.model.facts.NameCase;
import cufscope.model.facts.ParameterBlock;
import cufscope.model.facts.Passing;
import cufscope.model.facts.Reason;
import cufscope.model.facts.ScopeFact;
import cufscope.model.facts.Space;
import cufscope.model.messages.WhyNoBlock;
import cufscope.model.messages.WhyPassed;
import cufscope.model.options.Architectures;
import cufscope.model.options.Profile;
import cufscope.model.semantics.Body;
import cufscope.model.semantics.Folder;
import cufscope.model.semantics.Operand;
import cufscope.model.semantics.Operands;
import cufscope.model.semantics.Scope;
import cufscope.model.semantics.Step;
import cufscope.model.semantics.Variable;
import cufscope.model.syntax.Action;
import cufscope.model.syntax.Expr;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A {@code !$cuf kernel do} as a kernel: what it captures from its host, and what it reduces. */
public final class LoopKernel {
    private static final Set<String> REDUCING = Set.of("+", "*", ".and.", ".or.", "max", "min", "iand", "ior", "ieor");

    /** A captured variable or component, where it is first used. */
    public record Capture(Operand operand, Expr expr, Step step) {}

    private final Body.GovernedLoop loop;
    private final Map<Variable, Capture> captures = new LinkedHashMap<>();
    private final Set<Variable> privates = new HashSet<>();
    private final Map<String, String> reductions = new LinkedHashMap<>();

    LoopKernel(Body.GovernedLoop loop) {
        this.loop = loop;
        loop.directive()
                .reductions()
                .forEach(reduction -> reductions.put(reduction.variable().name(), reduction.operator()));
        loop.steps().forEach(this::step);
    }

    public Body.GovernedLoop loop() {
        return loop;
    }

    public Collection<Capture> captures() {
        return captures.values();
    }

    /** The bounds of the loops that become the grid are worked out on the host. */
    public static boolean isEvaluatedBeforeLaunch(Step step) {
        Action.KernelLoop directive = step.region().kernelLoop();
        Long depth = directive == null || directive.depth() == null
                ? Long.valueOf(1)
                : Folder.in(step.scope()).integer(directive.depth());
        return directive != null
                && step.action() instanceof Action.Construct loop
                && loop.kind().isLoop()
                && (depth == null || step.region().deviceLoops() < depth);
    }

    /** The indices are each thread's own. Of a loop that becomes the grid, the device evaluates only a mask. */
    private void loopHeader(Step step) {
        for (Expr control : step.expressions()) {
            if (control instanceof Expr.Keyword index) {
                if (!isEvaluatedBeforeLaunch(step)) {
                    Step.walk(index.value(), expr -> capture(expr, step));
                }
                define(index.name(), step);
            } else {
                Step.walk(control, expr -> capture(expr, step));
            }
        }
    }

    private void define(Expr name, Step step) {
        Operand local = step.describe(name);
        if (local.isVariable() && !captures.containsKey(local.base())) {
            privates.add(local.base());
        }
    }

    private void step(Step step) {
        if (step.action() instanceof Action.Construct construct
                && (construct.kind().isLoop() || construct.kind() == Action.Construct.Kind.FORALL)) {
            loopHeader(step);
            return;
        }
        Expr assigned = null;
        if (step.action() instanceof Action.Assignment assignment && assignment.target() instanceof Expr.Name name) {
            String operator = reducingOperator(name.name(), assignment.value());
            Operand target = step.describe(name);
            boolean hostScalar =
                    target.isVariable() && target.rank() == 0 && target.base().cudaAttribute() == null;
            if (operator != null && target.isVariable() && target.rank() == 0 && !privates.contains(target.base())) {
                reductions.putIfAbsent(name.name(), operator);
            } else if (hostScalar) {
                assigned = name;
            }
        }
        Expr defined = assigned;
        step.walk(expr -> expr.equals(defined) || capture(expr, step));
        if (defined != null) {
            define(defined, step);
        }
    }

    /** Says whether to look further into the expression. */
    private boolean capture(Expr expr, Step step) {
        Operand operand = Operands.baseName(expr) == null ? null : step.describe(expr);
        if (operand == null || !operand.isVariable()) {
            return true;
        }
        Variable base = operand.base();
        boolean inner = base.scope().kind() == ScopeFact.Kind.BLOCK
                && base.scope().compilation().equals(step.scope().compilation())
                && base.scope().place().start() > loop.directive().start();
        if (!inner && !privates.contains(base) && !base.scope().isBuiltIn()) {
            captures.putIfAbsent(operand.last().isIndirect() ? operand.last() : base, new Capture(operand, expr, step));
        }
        Operands.subscripts(expr).forEach(subscript -> Step.walk(subscript, each -> capture(each, step)));
        return false;
    }

    /** The operator of {@code s = s + ...} or {@code s = max(s, ...)}; null for another assignment. */
    public static @Nullable String reducingOperator(String name, Expr value) {
        String operator = value instanceof Expr.Binary binary
                ? binary.operator().replace('-', '+')
                : value instanceof Expr.Apply(var _, var _, Expr.Name function, var _) ? function.name() : "";
        if (!REDUCING.contains(operator)) {
            return null;
        }
        boolean reduces = value.children().stream()
                .anyMatch(operand -> operand instanceof Expr.Name same
                        ? same.name().equals(name)
                        : operator.equals(reducingOperator(name, operand)));
        return reduces ? operator : null;
    }

    /** The ordinal counts its procedure's loops from 1. */
    public static Id id(Step directive, int ordinal) {
        Id host = directive.scope().subprogram().id();
        return new Id(host.unit(), host.name() + "L" + ordinal);
    }

    Kernel kernel(int ordinal, Profile profile) {
        Step head = loop.directiveStep();
        Scope host = head.scope().subprogram();
        List<Argument> arguments = new ArrayList<>();
        captures.forEach((variable, capture) -> arguments.add(argument(variable, capture, profile)));
        List<Kernel.Reduction> reduced = new ArrayList<>();
        reductions.forEach((variable, operator) -> reduced.add(new Kernel.Reduction(
                operator,
                head.scope().find(variable) instanceof Variable known
                                && known.name().equals(variable)
                        ? known.spelling()
                        : variable)));
        return new Kernel(
                id(head, ordinal),
                head.scope().id(),
                (host.name().isEmpty() ? "main" : host.spelling()) + " loop " + ordinal,
                Kernel.Kind.LOOP,
                true,
                head.location(),
                null,
                null,
                arguments,
                new ParameterBlock.Unknown(new WhyNoBlock.Outlined()),
                List.of(),
                Architectures.sharedLimit(host.compilation().options().architectures()),
                List.of(),
                List.of(),
                reduced,
                Geometry.UNKNOWN,
                null);
    }

    private Argument argument(Variable variable, Capture capture, Profile profile) {
        Space space = variable.isComponent()
                ? Placements.of(capture.operand(), profile)
                : Placements.of(variable, profile).data();
        boolean copied = variable.rank() == 0 && space.side() == Space.Side.HOST;
        String name = variable.isComponent()
                ? capture.operand().parts().stream()
                        .map(part -> part.variable().spelling())
                        .collect(Collectors.joining("%"))
                : variable.spelling();
        String operator = reductions.get(NameCase.folded(name));
        WhyPassed reason = operator != null
                ? new WhyPassed.Reduced(operator)
                : copied ? new WhyPassed.CopiedIn() : new WhyPassed.UsedInPlace();
        return new Argument(
                name,
                variable.id(),
                DeclarationText.of(variable),
                space,
                FirTypes.data(variable),
                copied ? Passing.VALUE : Passing.UNKNOWN,
                List.of(new Reason(reason, capture.step().scope().locate(capture.expr()))),
                List.of());
    }
}
