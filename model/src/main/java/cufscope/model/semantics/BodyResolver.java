package cufscope.model.semantics;

import cufscope.model.facts.DataClause;
import cufscope.model.facts.Directive;
import cufscope.model.facts.Execution;
import cufscope.model.facts.ScopeFact;
import cufscope.model.options.Feature;
import cufscope.model.syntax.Action;
import cufscope.model.syntax.Action.Construct.Kind;
import cufscope.model.syntax.Clause;
import cufscope.model.syntax.Declaration;
import cufscope.model.syntax.Expr;
import cufscope.model.syntax.Node;
import cufscope.model.syntax.Offload;
import cufscope.model.syntax.Statement;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Flattens an executable part into steps, making the scopes of its constructs and its implicitly typed variables. */
final class BodyResolver {
    private final Declarer declarer;
    private final Scope subprogram;
    private final Outsiders outsiders;
    private final ImplicitNames names;
    private final List<Step> steps = new ArrayList<>();
    private final List<Enclosure> directives = new ArrayList<>(0);
    private final List<Body.GovernedLoop> kernelLoops = new ArrayList<>();
    private final IdentityHashMap<Action.Branch, Scope> opened = new IdentityHashMap<>(0);
    private final Set<Variable> mapped = new HashSet<>();
    private int blocks;
    private boolean executing;

    BodyResolver(Declarer declarer, Scope subprogram) {
        this.declarer = declarer;
        this.subprogram = subprogram;
        this.outsiders = new Outsiders(subprogram);
        this.names = new ImplicitNames(subprogram, outsiders);
    }

    Body resolve(List<Statement> statements) {
        Region whole = new Region(null);
        whole.offloaded = subprogram.procedure != null && subprogram.procedure.isOffloadRoutine();
        statements(statements, subprogram, whole);
        return new Body(subprogram, steps, directives, kernelLoops, outsiders.all(), mapped, opened);
    }

    private void statements(List<Statement> statements, Scope scope, Region outer) {
        Region region = outer;
        for (int i = 0; i < statements.size(); i++) {
            switch (statements.get(i)) {
                case Action.KernelLoop directive -> {
                    int next = i + 1;
                    // nvfortran lets assignments stand between the directive and its loop.
                    while (next < statements.size()
                            && (statements.get(next) instanceof Offload
                                    || statements.get(next) instanceof Action.Label
                                    || statements.get(next) instanceof Action.Assignment)) {
                        next++;
                    }
                    Action.Construct loop = next < statements.size()
                                    && statements.get(next) instanceof Action.Construct construct
                                    && construct.kind().isLoop()
                            ? construct
                            : null;
                    int before = steps.size();
                    statements(loop == null ? List.of() : statements.subList(i + 1, next), scope, region);
                    boolean adjacent = steps.subList(before, steps.size()).stream()
                            .allMatch(step -> step.action() instanceof Offload);
                    kernelLoop(directive, loop, adjacent, scope, region);
                    region = afterStatement(region, outer);
                    i = loop == null ? i : next;
                }
                case Action.Label _ -> {}
                case Offload directive when scope.compilation().passesOver(directive) -> {}
                case Offload directive -> region = offload(directive, directive, scope, region, outer);
                case Action.Construct construct -> {
                    executing = true;
                    region = offloadIfConcurrent(construct, scope, region);
                    construct(construct, scope, region);
                    region = afterStatement(region, outer);
                }
                case Action.Assignment assignment when !executing && names.definesStatementFunction(assignment) -> {}
                case Action action -> {
                    executing = true;
                    Offload called = action instanceof Action.Call call ? RuntimeDirectives.of(call, scope) : null;
                    if (called != null) {
                        region = offload(called, action, scope, region, outer);
                    } else {
                        add(action, action, expressionsOf(action), scope, region);
                    }
                    region = afterStatement(region, outer);
                }
                case Declaration _ -> {}
            }
        }
        var _ = close(region, outer);
    }

    /** Gives the region of the statements after a directive. */
    private Region offload(Offload directive, Node place, Scope scope, Region region, Region outermost) {
        if (directive.nesting() == Offload.Nesting.END) {
            return end(directive, scope, region, outermost);
        }
        Enclosure enclosure = new Enclosure(directive, add(place, directive, expressionsOf(directive), scope, region));
        directives.add(enclosure);
        for (Expr item : directive.items()) {
            Expr.Name base = Operands.baseName(item);
            if (base != null) {
                outsiders.meet(base.name(), scope);
            }
        }
        directive.clauses().stream()
                .filter(clause -> !clause.what().privatizes() && clause.what() != DataClause.USE_DEVICE)
                .flatMap(clause -> clause.items().stream())
                .forEach(item -> {
                    if (Operands.baseName(item) instanceof Expr.Name(var _, var _, var name)
                            && scope.find(name) instanceof Variable variable) {
                        mapped.add(variable);
                    }
                });
        if (directive.nesting() == Offload.Nesting.ALONE) {
            return region;
        }
        Region inner = new Region(region);
        inner.enclosure = enclosure;
        inner.offloaded |= directive.isCompute();
        inner.deviceViews = Stream.concat(
                        region.deviceViews.stream(),
                        directive.clauses().stream()
                                .filter(clause -> clause.what() == DataClause.USE_DEVICE)
                                .flatMap(clause -> clause.items().stream()))
                .toList();
        return inner;
    }

    /** An END that closes nothing is the optional one of a loop, or is told by the checks. */
    private Region end(Offload directive, Scope scope, Region region, Region outermost) {
        Step step = add(directive, directive, List.of(), scope, region);
        for (Enclosure open = region.enclosure;
                open != null && !open.equals(outermost.enclosure);
                open = open.outer()) {
            if (open.directive().model() == directive.model()
                    && open.directive().name().startsWith(directive.name())
                    && open.directive().form() == directive.form()) {
                open.closing = step;
                return close(region, open.head().region());
            }
        }
        return region;
    }

    /** Ends the directives that govern one region and not an outer one. */
    private Region close(Region region, Region outer) {
        for (Enclosure open = region.enclosure; open != null && !open.equals(outer.enclosure); open = open.outer()) {
            open.lastStep = steps.size() - 1;
        }
        return outer;
    }

    /** Ends the directives that govern only the statement just read. */
    private Region afterStatement(Region region, Region outermost) {
        Region left = region;
        while (!left.equals(outermost)
                && left.enclosure != null
                && left.enclosure.directive().nesting() == Offload.Nesting.NEXT) {
            left = close(left, left.enclosure.head().region());
        }
        return left;
    }

    private Region offloadIfConcurrent(Action.Construct construct, Scope scope, Region region) {
        boolean offloaded = construct.kind() == Kind.DO_CONCURRENT
                && scope.compilation().options().has(Feature.STDPAR)
                && scope.execution() == Execution.HOST
                && !region.offloaded
                && region.kernelLoop == null;
        return offloaded
                ? offload(
                        new Offload(
                                construct.start(),
                                construct.end(),
                                Directive.Model.STDPAR,
                                Offload.Form.PARALLEL,
                                "do concurrent",
                                Offload.Nesting.NEXT,
                                construct.locality()),
                        construct,
                        scope,
                        region,
                        region)
                : region;
    }

    private void kernelLoop(
            Action.KernelLoop directive, Action.@Nullable Construct loop, boolean adjacent, Scope scope, Region outer) {
        Step head = add(directive, directive, directive.chevrons(), scope, outer);
        if (loop != null) {
            Scope inner = scope.construct();
            inner.deviceLibrary = declarer.deviceLibrary(scope);
            Region region = new Region(outer);
            region.kernelLoop = directive;
            construct(loop, inner, region);
        }
        kernelLoops.add(new Body.GovernedLoop(
                head, directive, loop, adjacent, List.copyOf(steps.subList(head.index() + 1, steps.size()))));
    }

    private void construct(Action.Construct construct, Scope scope, Region outer) {
        Kind kind = construct.kind();
        List<Expr> opening = construct.branches().getFirst().controls();
        for (Action.Branch branch : construct.branches()) {
            boolean indexed = kind == Kind.DO_CONCURRENT || kind == Kind.FORALL;
            Scope inner = indexed ? ConstructScopes.indexed(scope, opening) : scope;
            Region region = outer;
            if (kind != Kind.BLOCK && kind != Kind.ASSOCIATE) {
                region = new Region(outer);
                region.deviceLoops += kind.isLoop() && (region.kernelLoop != null || region.compute() != null) ? 1 : 0;
                region.elementwise |= indexed || kind == Kind.WHERE;
                region.hostLoops += kind.isLoop() && region.kernelLoop == null && !region.offloaded ? 1 : 0;
            }
            if (kind == Kind.DO && !opening.isEmpty() && opening.getFirst() instanceof Expr.Keyword index) {
                names.meet(index.name(), scope);
            }
            Step arm = add(branch, construct, branch.controls(), inner, outer);
            if (!region.equals(outer)) {
                region.arm = arm;
            }
            Enclosure compute = outer.compute();
            if (kind.isLoop() && compute != null && compute.firstLoop == null) {
                compute.firstLoop = construct;
            }
            if (kind == Kind.BLOCK) {
                inner = new Scope(
                        scope.compilation(),
                        scope,
                        ScopeFact.Kind.BLOCK,
                        Integer.toString(++blocks),
                        construct,
                        construct.last());
                declarer.specify(inner, branch.body());
            } else if (kind == Kind.ASSOCIATE || kind == Kind.SELECT_TYPE || kind == Kind.SELECT_RANK) {
                inner = ConstructScopes.associated(scope, construct, branch);
            }
            if (!inner.equals(scope)) {
                opened.put(branch, inner);
            }
            statements(branch.body(), inner, region);
        }
    }

    private Step add(Node place, Action action, List<Expr> expressions, Scope scope, Region region) {
        if (action instanceof Action.Call call) {
            ImplicitNames.meetProcedure(call.callee(), scope);
        }
        for (Expr expression : expressions) {
            names.meet(expression, scope);
        }
        steps.add(new Step(steps.size(), place, action, expressions, scope, region));
        return steps.getLast();
    }

    static List<Expr> expressionsOf(Action action) {
        return switch (action) {
            case Action.Assignment assignment -> List.of(assignment.target(), assignment.value());
            case Action.Call call ->
                joined(
                        call.callee() instanceof Expr.Member bound ? List.of(bound.base()) : call.chevrons(),
                        call.arguments());
            case Action.Allocate allocate -> joined(allocate.objects(), allocate.options());
            case Action.InputOutput transfer -> joined(transfer.controls(), transfer.items());
            case Action.Deallocate deallocate -> joined(deallocate.objects(), deallocate.options());
            case Action.Nullify nullify -> nullify.pointers();
            case Action.GoTo jump -> jump.operands();
            case Action.Return jump -> jump.operands();
            case Action.Stop stop -> stop.operands();
            case Action.Plain plain -> plain.operands();
            case Action.Label _, Action.Exit _, Action.Cycle _, Action.Construct _, Action.KernelLoop _ -> List.of();
            case Offload directive ->
                directive.clauses().stream()
                        .flatMap(clause ->
                                Stream.ofNullable(clause instanceof Clause.Setting setting ? setting.operand() : null))
                        .toList();
        };
    }

    private static List<Expr> joined(List<Expr> first, List<Expr> second) {
        return first.isEmpty()
                ? second
                : second.isEmpty()
                        ? first
                        : Stream.concat(first.stream(), second.stream()).toList();
    }
}
