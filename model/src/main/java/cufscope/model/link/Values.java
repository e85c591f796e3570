package cufscope.model.link;

import cufscope.model.facts.Figure;
import cufscope.model.facts.ScopeFact;
import cufscope.model.flow.Effect;
import cufscope.model.flow.FileFlow;
import cufscope.model.flow.Graph;
import cufscope.model.flow.Vertex;
import cufscope.model.options.MemoryMode;
import cufscope.model.semantics.Variable;
import cufscope.model.syntax.Attribute;
import cufscope.model.values.Algebra;
import cufscope.model.values.Formula;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The cells of one procedure at each of its vertices, in terms of what they hold on entry. A cell is followed backwards
 * from where it is asked for, past everything that cannot change its variable.
 */
final class Values {
    /** Only a type that contains itself has longer ways. */
    private static final int MAX_PATH = 12;

    private record Query(Cell cell, int vertex) {}

    final Solver solver;
    final Linked procedure;
    final Graph graph;
    final Counts counts;
    final LoopValues loops;
    final Map<Vertex, List<Trail.Traced<List<Formula>>>> measured = new HashMap<>();
    private final Map<Variable, BitSet> changers = new HashMap<>();
    private final Map<Query, Trail.Traced<Formula>> known = new HashMap<>();
    private final Map<Cell, Trail.Traced<Formula>> atExit = new HashMap<>();

    Values(Solver solver, Linked procedure) {
        this.solver = solver;
        this.procedure = procedure;
        this.graph = procedure.flow().graph();
        this.counts = new Counts(this);
        this.loops = new LoopValues(this);
    }

    /** What a cell holds when the procedure returns: its summary. */
    Formula atExit(Cell cell) {
        Vertex exit = graph.exit();
        return solver.trail.recall(
                atExit,
                cell,
                Formula.unknown(Figure.Doubt.RECURSION),
                () -> exit == null
                        ? (graph.regular() ? Formula.UNDEFINED : Formula.UNKNOWN)
                        : loops.settle(read(cell, exit)));
    }

    /** What a cell holds after a vertex. In a loop, the result may need {@link LoopValues#settle}. */
    Formula read(Cell cell, Vertex at) {
        Variable root = cell.root();
        Formula declared = Declared.shape(cell);
        if (declared != null) {
            return declared;
        } else if (root.isConstant()) {
            return Declared.initial(cell, solver.trail);
        } else if (root.scope().isBuiltIn()) {
            return solver.changing(cell, procedure.origin(at), Figure.Doubt.VARIES);
        } else if (cell.tail().path().size() > MAX_PATH || isUnfollowable(cell)) {
            return solver.unknown(cell, procedure.origin(at));
        } else if (isAliased(cell)) {
            return cell.anchored().equals(cell)
                    ? solver.unknown(cell, procedure.origin(at))
                    : solver.anywhere(cell, procedure.origin(at));
        }
        boolean fixedOnEntry = cell.tail().isShape()
                && (cell.tail().aspect() == Tail.Aspect.PRESENT
                        || (!root.isIndirect() && root.scope().kind() != ScopeFact.Kind.BLOCK));
        BitSet writers = fixedOnEntry ? null : changersOf(root);
        if (writers == null || writers.isEmpty()) {
            return onEntry(cell);
        }
        return graph.regular() ? follow(cell, at, writers) : solver.unknown(cell, procedure.origin(at));
    }

    /** Whether a kernel, another name for its storage, or a hidden call may change it at any time. */
    private boolean isUnfollowable(Cell cell) {
        Variable root = cell.root();
        if (root.has(Attribute.Kind.EQUIVALENCE)
                || root.has(Attribute.Kind.VOLATILE)
                || root.has(Attribute.Kind.ASYNCHRONOUS)
                || root.has(Attribute.Kind.CRAY_POINTEE)
                || solver.changes.changesUnseen(root)) {
            return true;
        }
        return cell.tail().aspect() == Tail.Aspect.VALUE
                && cell.variables().stream()
                        .anyMatch(variable -> variable.cudaAttribute() != null
                                ? !variable.has(Attribute.Kind.PINNED) && !variable.has(Attribute.Kind.CONSTANT)
                                : variable.isIndirect()
                                        && variable.scope()
                                                        .compilation()
                                                        .options()
                                                        .memoryOrDefault()
                                                == MemoryMode.MANAGED);
    }

    private boolean isAliased(Cell cell) {
        if (cell.tail().isShape()) {
            return false;
        }
        List<Variable> variables = cell.variables();
        int passed = variables.size() - (cell.tail().aspect() == Tail.Aspect.VALUE ? 0 : 1);
        return !cell.isExact()
                || solver.changes.isExposed(cell.root())
                || variables.subList(0, passed).stream().anyMatch(variable -> variable.has(Attribute.Kind.POINTER));
    }

    boolean owns(Variable variable) {
        return variable.scope().subprogram().equals(procedure.scope());
    }

    /** Whether Fortran that has no source can name it. */
    static boolean isPublic(Variable variable) {
        return variable.has(Attribute.Kind.COMMON)
                || (variable.scope().isModule() && !variable.scope().isPrivate(variable.name()));
    }

    /** Whether a callee may change a variable by its own name for it. */
    boolean reaches(Linked.Edge edge, Variable variable) {
        Linked callee = edge.callee();
        if (callee == null) {
            return edge.foreign()
                    && (isPublic(variable) || (!solver.graph.whole && FileFlow.isStatic(variable) && !owns(variable)));
        } else if (!FileFlow.isStatic(variable) && variable.scope().subprogram().equals(callee.scope())) {
            return false;
        }
        return variable.has(Attribute.Kind.COMMON)
                || solver.changes.changers(variable).get(callee.number)
                || (isPublic(variable) && solver.changes.foreign.get(callee.number));
    }

    private BitSet changersOf(Variable root) {
        BitSet found = changers.get(root);
        if (found == null) {
            found = new BitSet();
            for (Vertex.Act act : graph.changers().getOrDefault(root, List.of())) {
                found.set(act.number());
            }
            boolean shared = !solver.changes.touching(root).isEmpty() || FileFlow.isStatic(root);
            for (Vertex.Act act : graph.calls()) {
                if (!(act.effect() instanceof Effect.Call call)
                        || (shared && reachesAny(procedure.edgesOf(call), root))) {
                    found.set(act.number());
                }
            }
            changers.put(root, found);
        }
        return found;
    }

    private boolean reachesAny(List<Linked.Edge> edges, Variable root) {
        for (int i = 0; i < edges.size(); i++) {
            if (reaches(edges.get(i), root)) {
                return true;
            }
        }
        return false;
    }

    private Formula follow(Cell cell, Vertex at, BitSet writers) {
        Vertex vertex = at;
        while (!decides(vertex, writers)) {
            Vertex far = vertex.leap();
            boolean clear =
                    Objects.equals(far.loop(), vertex.loop()) && !anyIn(writers, far.number() + 1, vertex.number());
            vertex = clear ? far : vertex.dominator();
        }
        Vertex deciding = vertex;
        return solver.trail.recall(known, new Query(cell, deciding.number()), () -> switch (deciding) {
            case Vertex.Act act ->
                new Stores(this, act, cell, false).result(() -> follow(cell, act.dominator(), writers));
            case Vertex.Join join -> join(cell, join, writers);
            case Vertex.Head head -> solver.slot(new Solver.InLoop(head.loop(), cell, null), cell);
            case Vertex.Exit exit -> {
                Formula left = exit.from() == null ? null : follow(cell, exit.from(), writers);
                yield left != null && !left.isLocal()
                        ? left
                        : solver.slot(new Solver.InLoop(exit.left(), cell, exit), cell);
            }
            case Vertex.Start _, Vertex.Guard _ -> onEntry(cell);
        });
    }

    /** Whether the variable may be other here than at the vertex's dominator. */
    private static boolean decides(Vertex vertex, BitSet writers) {
        return switch (vertex) {
            case Vertex.Start _ -> true;
            case Vertex.Guard _ -> false;
            case Vertex.Act _ -> writers.get(vertex.number());
            case Vertex.Join _ -> anyIn(writers, vertex.dominator().number() + 1, vertex.number());
            case Vertex.Head head -> anyIn(writers, head.number(), head.loop().last());
            case Vertex.Exit exit ->
                anyIn(writers, exit.left().head().number(), exit.left().last());
        };
    }

    private static boolean anyIn(BitSet writers, int first, int last) {
        int next = writers.nextSetBit(first);
        return next >= 0 && next <= last;
    }

    private Formula join(Cell cell, Vertex.Join join, BitSet writers) {
        Formula value = Formula.UNDEFINED;
        for (Vertex input : join.inputs().reversed()) {
            Formula here = follow(cell, input, writers);
            if (!here.equals(value) && !here.equals(Formula.UNDEFINED)) {
                value = value.equals(Formula.UNDEFINED)
                        ? here
                        : Algebra.merge(here, value, counts.share(input, join.dominator()));
            }
        }
        return Algebra.named(solver.name(cell), procedure.origin(join), value);
    }

    private Formula onEntry(Cell cell) {
        Variable root = cell.root();
        if (root.isAssociateName() || root.has(Attribute.Kind.COMMON)) {
            return solver.unknown(cell, procedure.origin(graph.start()));
        }
        Formula bound = owns(root) && cell.tail().isShape()
                ? Declared.bound(cell, new Reader(this, graph.start(), root.scope()))
                : null;
        if (bound != null) {
            return bound;
        }
        boolean reset = root.has(Attribute.Kind.INTENT_OUT)
                && !(cell.tail().isShape() && (!root.isIndirect() || cell.tail().aspect() == Tail.Aspect.PRESENT));
        boolean fresh = owns(root) && (root.isDummy() ? reset && Declared.isReset(cell) : !FileFlow.isStatic(root));
        return fresh ? Declared.initial(cell, solver.trail) : solver.slot(new Solver.AtEntry(cell), cell);
    }
}
