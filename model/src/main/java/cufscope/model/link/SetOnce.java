package cufscope.model.link;

import cufscope.model.facts.NameCase;
import cufscope.model.flow.Effect;
import cufscope.model.flow.FileFlow;
import cufscope.model.flow.Vertex;
import cufscope.model.semantics.Variable;
import cufscope.model.syntax.Attribute;
import cufscope.model.values.Algebra;
import cufscope.model.values.Formula;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The value of a variable, or of a component in every object, that all the program's statements agree on. No correct
 * program reads it before it is set, so it holds wherever the way there cannot be followed.
 */
final class SetOnce {
    /** What so many procedures set is not set once. */
    private static final int MAX_SETTERS = 8;

    private static final int MAX_CALLERS = 16;

    private final Solver solver;
    private final Map<Cell, Trail.Traced<Formula>> known = new HashMap<>();
    private final Map<Linked, Frame> frames = new HashMap<>();

    SetOnce(Solver solver) {
        this.solver = solver;
    }

    /** Null if there is none. */
    @Nullable
    Formula of(Cell cell) {
        Cell anchored = cell.anchored();
        Variable anchor = anchored.root();
        boolean eligible = anchor.isComponent()
                ? !solver.changes.isUnsettled(anchor)
                : FileFlow.isStatic(anchor) && !anchor.has(Attribute.Kind.COMMON);
        boolean throughPointer =
                anchor.has(Attribute.Kind.POINTER) && !anchored.tail().isShape();
        if (!eligible
                || throughPointer
                || !solver.graph.whole
                || !anchored.isExact()
                || cell.tail().aspect() == Tail.Aspect.ALLOCATED) {
            return null;
        }
        Formula agreed = solver.trail.recall(known, anchored, Formula.UNKNOWN, () -> agreed(anchored));
        if (agreed.isOpen()
                || Algebra.isNamelyUnknown(agreed)
                || (agreed instanceof Formula.Symbol symbol
                        && anchored.equals(solver.cell(symbol.name()))
                        && anchor.isComponent())) {
            return null;
        }
        // Two objects are set by the same statement, but not by the same run of it.
        return anchor.isComponent()
                ? new Substitution(
                                solver.trail,
                                slot -> slot,
                                UnaryOperator.identity(),
                                NameCase.folded(cell.text()).hashCode())
                        .apply(agreed)
                : agreed;
    }

    private Formula agreed(Cell cell) {
        List<Linked> setters = solver.changes.touching(cell.root()).stream()
                .filter(each -> solver.changes.changesByName(each, cell.root()))
                .toList();
        if (setters.size() > (cell.tail().isShape() ? MAX_SETTERS * MAX_SETTERS : MAX_SETTERS)) {
            return Formula.UNKNOWN;
        }
        // The ones that a dim3 starts with are no value that a program relies on, where it sets another.
        Formula initial = Declared.initial(cell, solver.trail);
        Formula agreed = cell.last().scope().isBuiltIn() && !cell.root().isInitialized() ? Formula.UNDEFINED : initial;
        for (Linked setter : setters) {
            Values values = solver.of(setter);
            for (Vertex.Act act : cell.root().isComponent()
                    ? values.graph.acts()
                    : values.graph.changers().getOrDefault(cell.root(), List.of())) {
                Formula local = values.graph.regular()
                        ? new Stores(values, act, cell, true).result(() -> Formula.UNDEFINED)
                        : Formula.UNKNOWN;
                Formula value = act.effect() instanceof Effect.Enter
                        ? Formula.UNDEFINED
                        : frameOf(setter).resolve(local);
                boolean conforms = act.effect() instanceof Effect.Assign assign
                        && assign.transfer()
                        && cell.tail().isShape()
                        && Algebra.isNamelyUnknown(value);
                if (value.equals(Formula.UNDEFINED) || conforms) {
                    continue;
                } else if (value.isOpen() || (!agreed.equals(Formula.UNDEFINED) && !agreed.equals(value))) {
                    return Formula.UNKNOWN;
                }
                agreed = value;
            }
        }
        return agreed.equals(Formula.UNDEFINED) ? initial : agreed;
    }

    /** What holds for every call of a procedure: all that its caller knows, if it has only one. */
    Frame frameOf(Linked procedure) {
        Frame frame = frames.get(procedure);
        if (frame == null) {
            Binding only = procedure.callers.size() == 1 && isPlainlyCalled(procedure)
                    ? binding(procedure.callers.getFirst(), procedure)
                    : null;
            frame = only == null
                    ? Frame.root(solver.of(procedure))
                    : frameOf(only.caller.procedure).callee(only);
            frames.put(procedure, frame);
        }
        return frame;
    }

    /** What every call of a procedure passes for a cell of a dummy; null if they differ. */
    @Nullable
    Formula passed(Linked procedure, Cell cell) {
        if (procedure.callers.size() > MAX_CALLERS || !isPlainlyCalled(procedure)) {
            return null;
        }
        Formula agreed = null;
        for (Linked.Caller caller : procedure.callers) {
            Binding call = binding(caller, procedure);
            Formula given =
                    call == null ? Formula.UNKNOWN : frameOf(caller.from()).resolve(call.before(cell));
            if (given.isOpen() || (agreed != null && !agreed.equals(given))) {
                return null;
            }
            agreed = given;
        }
        return agreed;
    }

    private boolean isPlainlyCalled(Linked procedure) {
        return procedure.cycle < 0 && !procedure.calledUnseen && solver.graph.whole;
    }

    private @Nullable Binding binding(Linked.Caller caller, Linked callee) {
        Values outer = solver.of(caller.from());
        Effect.Call made = caller.call();
        return outer.graph.calls().stream()
                .filter(act -> act.effect() instanceof Effect.Call call
                        && !call.repeated()
                        && call.step().index() == made.step().index()
                        && call.designator().equals(made.designator()))
                .findFirst()
                .map(act -> new Binding(outer, act, made.step(), caller.edge().choice(), callee))
                .orElse(null);
    }
}
