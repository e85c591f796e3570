package cufscope.model.threads;

import cufscope.model.facts.Execution;
import cufscope.model.facts.MemoryAccess;
import cufscope.model.flow.Candidacy;
import cufscope.model.flow.Place;
import cufscope.model.link.Linked;
import cufscope.model.semantics.Callee;
import cufscope.model.semantics.Callees;
import cufscope.model.semantics.Folder;
import cufscope.model.semantics.Intrinsics;
import cufscope.model.semantics.Operands;
import cufscope.model.semantics.Procedure;
import cufscope.model.semantics.Scope;
import cufscope.model.semantics.Symbol;
import cufscope.model.semantics.Type;
import cufscope.model.semantics.Variable;
import cufscope.model.syntax.Action;
import cufscope.model.syntax.Attribute;
import cufscope.model.syntax.Expr;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Translates the calls of one scope: a device procedure is written out, and CUDA's own are known by name. */
record CallTranslator(Activation activation, Scope scope) {
    private static final Set<String> LOCKS = Set.of("atomiccas", "atomicexch");

    private Draft draft() {
        return activation.draft;
    }

    private TermTranslator terms() {
        return new TermTranslator(activation, scope);
    }

    Term function(Expr.Apply reference) {
        return call(reference.base(), reference.arguments(), reference);
    }

    void statement(Action.Call call) {
        draft().add(new Instruction.Evaluate(call(call.callee(), call.arguments(), null)));
    }

    private Term call(Expr designator, List<Expr> arguments, @Nullable Expr reference) {
        Linked.Edge edge = activation.edgeAt(designator);
        if (edge != null
                && edge.callee() instanceof Linked callee
                && callee.scope().execution() != Execution.HOST) {
            return callee.scope().execution().isKernel() || activation.isWithin(callee)
                    ? draft().inPlace(() -> opaque(
                            designator, arguments, !callee.scope().execution().isKernel()))
                    : draft().inPlace(() -> inlined(callee, edge.choice()));
        }
        String name = designator instanceof Expr.Name named ? named.name() : "";
        Callee callee = new Callees(scope).of(designator);
        boolean intrinsic = (edge == null || edge.callee() == null)
                && Intrinsics.exists(name)
                && !(callee instanceof Callee.ImplicitInterface);
        if (reference != null && (intrinsic || callee instanceof Callee.Constructor)) {
            if (Folder.in(scope).integer(reference) instanceof Long folded && Lanes.isKnown(folded)) {
                return new Term.Constant(folded);
            }
            Term followed = new DeviceIntrinsics(activation, scope, arguments).value(name);
            return followed != null
                    ? followed
                    : TermTranslator.blend(
                            name, arguments.stream().map(terms()::term).toList());
        }
        return draft().inPlace(() -> provided(name, designator, arguments, reference != null));
    }

    private Term provided(String name, Expr designator, List<Expr> arguments, boolean function) {
        if (name.startsWith("syncthreads")) {
            barrier(designator, arguments, function);
        } else if (name.startsWith("threadfence")) {
            draft().traits.add(KernelCode.Trait.ORDERS_GLOBAL);
        } else if (name.startsWith("atomic") && !arguments.isEmpty()) {
            atomic(name, arguments);
        } else if (function && scope.find(name) instanceof Symbol.Opaque) {
            return terms().unknown(arguments);
        } else {
            boolean cudas = name.equals("syncwarp") || name.startsWith("__") || name.startsWith("this_");
            return function && (cudas || !(new Callees(scope).of(designator) instanceof Callee.ImplicitInterface))
                    ? terms().unknown(arguments.stream()
                            .filter(argument ->
                                    new Operands(scope).describe(argument).rank() == 0)
                            .toList())
                    : opaque(designator, arguments, !cudas && !function);
        }
        return Term.UNKNOWN;
    }

    private void barrier(Expr designator, List<Expr> arguments, boolean votes) {
        if (votes) {
            draft().add(new Instruction.Evaluate(terms().unknown(arguments)));
        } else if (!arguments.isEmpty()
                && !(new Operands(scope).describe(arguments.getFirst()).type() instanceof Type.Derived(var group, var _)
                        && group.name().equals("thread_group"))) {
            draft().traits.add(KernelCode.Trait.ORDERS_GLOBAL);
        }
        draft().barrier(scope.locate(designator), votes || arguments.isEmpty(), true);
    }

    private void atomic(String name, List<Expr> arguments) {
        if (LOCKS.contains(name)) {
            draft().traits.add(KernelCode.Trait.ORDERS_THREADS);
        }
        Expr target = arguments.getFirst().unkeyed();
        Term value = terms().unknown(arguments.subList(1, arguments.size()));
        if (Place.of(target, scope) instanceof Place place) {
            new Addressing(activation, scope).write(target, place, value, MemoryAccess.Kind.ATOMIC, false);
        }
    }

    /** A procedure that is not followed may change its arguments, and may hold a barrier. */
    private Term opaque(Expr designator, List<Expr> arguments, boolean maySynchronize) {
        for (Expr argument : arguments) {
            if (!(Place.of(argument, scope) instanceof Place place)) {
                draft().add(new Instruction.Evaluate(terms().term(argument)));
            } else if (!place.root().isConstant()
                    && !place.root().has(Attribute.Kind.INTENT_IN)
                    && activation.homeOf(place.root()) instanceof Home.InSlot(var slot)) {
                draft().assign(slot, Term.UNKNOWN);
            }
        }
        if (maySynchronize) {
            draft().barrier(scope.locate(designator), false, false);
        }
        return Term.UNKNOWN;
    }

    private Term inlined(Linked callee, Candidacy choice) {
        Activation inner = activation.calling(callee);
        List<Variable> dummies = callee.flow().dummies();
        // The scalars come first, since the arrays' bounds may name them.
        for (boolean arrays : List.of(false, true)) {
            for (int i = 0; i < dummies.size(); i++) {
                if ((dummies.get(i).rank() != 0) == arrays) {
                    Candidacy.Argument given = choice.argument(i);
                    pass(given == null ? null : given.expr().unkeyed(), dummies.get(i), inner);
                }
            }
        }
        Variable result = callee.scope().procedure() instanceof Procedure procedure ? procedure.result() : null;
        draft().block(inner.end, () -> BodyTranslator.procedure(inner));
        return result != null && inner.homeOf(result) instanceof Home.InSlot(var slot) ? slot : Term.UNKNOWN;
    }

    private void pass(@Nullable Expr actual, Variable dummy, Activation inner) {
        Place place = actual == null ? null : Place.of(actual, scope);
        inner.bindPresence(
                dummy,
                actual == null
                        ? Term.ZERO
                        : place != null && place.root().has(Attribute.Kind.OPTIONAL)
                                ? activation.presence(place.root())
                                : Term.ONE);
        boolean byReference = place != null
                && !place.root().isConstant()
                && !place.root().scope().isBuiltIn()
                && !dummy.has(Attribute.Kind.VALUE);
        if (actual == null || dummy.isProcedure()) {
            inner.bind(dummy, Home.LOST);
        } else if (byReference && place != null) {
            Home home = new Addressing(activation, scope).find(actual, place, false);
            inner.bind(dummy, home instanceof Home.InMemory data ? view(data, dummy, inner) : home);
        } else if (dummy.rank() == 0 && !(dummy.type() instanceof Type.Derived)) {
            Term.Slot copy = draft().slot(dummy.name());
            draft().assign(copy, terms().converted(actual, dummy.type()));
            inner.bind(dummy, new Home.InSlot(copy));
        } else {
            draft().add(new Instruction.Evaluate(terms().term(actual)));
            inner.bind(dummy, Home.LOST);
        }
    }

    /** The actual's memory, in the dummy's shape. */
    private Home view(Home.InMemory data, Variable dummy, Activation inner) {
        if (dummy.rank() == 0) {
            return new Home.InMemory(
                    data.memory(),
                    draft().fixed(data.base()),
                    data.chosen().stream()
                            .map(each -> new Reference.Subscript(draft().fixed(each.index()), each.dimension()))
                            .toList(),
                    List.of(),
                    data.tile());
        }
        List<Reference.Dimension> given = data.dimensions();
        List<Reference.Dimension> dimensions;
        Term base = data.address();
        if (Stock.isDeclared(dummy)) {
            dimensions = activation.stock.declared(dummy, inner, Term.ZERO);
            // A section with gaps is passed as a copy.
            Term dense = Term.ONE;
            Term stride = Stock.bytes(dummy.type());
            for (Reference.Dimension dimension : given) {
                dense = Term.of(LaneOperator.AND, dense, Term.of(LaneOperator.EQUAL, dimension.stride(), stride));
                stride = stride.times(dimension.extent());
            }
            base = base.plus(new Term.Lookup(List.of(Lanes.VAGUE, 0L), dense));
        } else if (given.size() == dummy.rank()) {
            dimensions = IntStream.range(0, given.size())
                    .mapToObj(d -> new Reference.Dimension(
                            dummy.isIndirect() ? given.get(d).lower() : activation.stock.declaredLower(dummy, d, inner),
                            given.get(d).extent(),
                            given.get(d).stride()))
                    .toList();
        } else {
            return data.blurred();
        }
        return new Home.InMemory(data.memory(), draft().fixed(base), List.of(), dimensions, null);
    }
}
