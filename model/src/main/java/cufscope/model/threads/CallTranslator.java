package cufscope.model.threads;

import static cufscope.model.threads.Term.Constant.ONE;
import static cufscope.model.threads.Term.Constant.UNKNOWN;
import static cufscope.model.threads.Term.Constant.ZERO;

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
        Linked linked = edge == null ? null : edge.callee();
        if (edge != null && linked != null && linked.scope().execution() != Execution.HOST) {
            boolean kernel = linked.scope().execution().isKernel();
            return draft().inPlace(() -> kernel || activation.isWithin(linked)
                    ? opaque(designator, arguments, !kernel)
                    : inlined(linked, edge.choice()));
        }
        String name = designator instanceof Expr.Name named ? named.name() : "";
        Callee callee = new Callees(scope).of(designator);
        boolean intrinsic = linked == null && Intrinsics.exists(name) && !(callee instanceof Callee.ImplicitInterface);
        if (reference != null && (intrinsic || callee instanceof Callee.Constructor)) {
            Long folded = Folder.in(scope).integer(reference);
            if (folded != null && Lanes.isKnown(folded)) {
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
        return UNKNOWN;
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
        Place place = Place.of(target, scope);
        if (place != null) {
            new Addressing(activation, scope).write(target, place, value, MemoryAccess.Kind.ATOMIC, false);
        }
    }

    /** A procedure that is not followed may change its arguments, and may hold a barrier. */
    private Term opaque(Expr designator, List<Expr> arguments, boolean maySynchronize) {
        for (Expr argument : arguments) {
            Place place = Place.of(argument, scope);
            if (place == null) {
                draft().add(new Instruction.Evaluate(terms().term(argument)));
            } else if (!place.root().isConstant()
                    && !place.root().has(Attribute.Kind.INTENT_IN)
                    && activation.homeOf(place.root()) instanceof Home.InSlot(var slot)) {
                draft().assign(slot, UNKNOWN);
            }
        }
        if (maySynchronize) {
            draft().barrier(scope.locate(designator), false, false);
        }
        return UNKNOWN;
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
        Procedure procedure = callee.scope().procedure();
        Variable result = procedure == null ? null : procedure.result();
        draft().block(inner.end, () -> BodyTranslator.procedure(inner));
        return result != null && inner.homeOf(result) instanceof Home.InSlot(var slot) ? slot : UNKNOWN;
    }

    private void pass(@Nullable Expr actual, Variable dummy, Activation inner) {
        Place place = actual == null ? null : Place.of(actual, scope);
        inner.bindPresence(
                dummy,
                actual == null
                        ? ZERO
                        : place != null && place.root().has(Attribute.Kind.OPTIONAL)
                                ? activation.presence(place.root())
                                : ONE);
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
            Term.Slot copy = draft().slot(dummy.spelling());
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
            dimensions = activation.stock.declared(dummy, inner, ZERO);
            // A section with gaps is passed as a copy.
            Term dense = ONE;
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
