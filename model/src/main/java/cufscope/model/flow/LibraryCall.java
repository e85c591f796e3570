package cufscope.model.flow;

import cufscope.model.facts.Use;
import cufscope.model.semantics.Behaviour;
import cufscope.model.semantics.Callee;
import cufscope.model.semantics.Operands;
import cufscope.model.semantics.Pairing;
import cufscope.model.semantics.Procedure;
import cufscope.model.semantics.Scope;
import cufscope.model.semantics.Step;
import cufscope.model.semantics.Type;
import cufscope.model.semantics.Variable;
import cufscope.model.syntax.Annotation.Role;
import cufscope.model.syntax.Annotation.Timing;
import cufscope.model.syntax.Annotation.Trait;
import cufscope.model.syntax.Attribute;
import cufscope.model.syntax.Expr;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A call of a library's routine, set against the declaration that says what it does.
 *
 * @param name as the call spells it, which may be a generic's
 * @param actuals in the order of the routine's dummies, with null for one that is absent
 * @param fromC whether it goes straight to the C routine, which counts bytes
 */
public record LibraryCall(Expr.Name name, Procedure routine, List<@Nullable Expr> actuals, boolean fromC) {
    /** The name that it is called by, for messages. */
    public String spelling(Step step) {
        return step.scope().spelling(name);
    }

    private static final Predicate<Procedure> OF_LIBRARY = Procedure::isOfLibrary;
    private static final Predicate<Procedure> OWN = OF_LIBRARY.negate();

    public LibraryCall {
        fromC |= routine.behaviour().has(Trait.RAW);
    }

    /** Null for any other call. Memory spaces take no part in choosing among a generic's specifics. */
    static @Nullable LibraryCall of(Accesses.Call call, Scope scope) {
        return of(call, scope, generic -> {
            Operands operands = new Operands(scope);
            return generic.fitting(Pairing.describe(call.arguments(), operands), operands).stream()
                    .map(Pairing::callee)
                    .toList();
        });
    }

    /** @param meant the specifics of a generic that the call may mean */
    static @Nullable LibraryCall of(
            Accesses.Call call, Scope scope, Function<Callee.Overloaded, List<Callee.Specific>> meant) {
        if (!(call.designator() instanceof Expr.Name name)) {
            return null;
        }
        return switch (call.callee()) {
            case Callee.Specific specific -> of(name, specific, call.arguments(), scope);
            case Callee.Overloaded generic
            when generic.specifics().any(OF_LIBRARY) || Descriptions.mayDescribe(name.name()) -> {
                List<Callee.Specific> specifics = meant.apply(generic);
                if (specifics.isEmpty()) {
                    yield generic.specifics().any(OWN) ? null : undeclared(name, call.arguments());
                }
                boolean agreed = specifics.size() == 1
                        || specifics.stream().map(Callee.Specific::procedure).allMatch(OF_LIBRARY);
                yield agreed ? of(name, closest(specifics, call.arguments(), scope), call.arguments(), scope) : null;
            }
            case Callee.Unknown _, Callee.ImplicitInterface _ -> undeclared(name, call.arguments());
            default -> null;
        };
    }

    /** Specifics that ignore types all fit, and the one that is declared with the actuals' types is meant. */
    private static Callee.Specific closest(List<Callee.Specific> specifics, List<Expr> arguments, Scope scope) {
        if (specifics.size() == 1) {
            return specifics.getFirst();
        }
        Operands operands = new Operands(scope);
        List<Pairing.Actual> actuals = Pairing.describe(arguments, operands);
        return Collections.min(
                specifics,
                Comparator.comparingInt(specific -> new Pairing(specific, actuals, operands)
                        .pairs().stream()
                                .mapToInt(pair -> pair.actual() == null
                                        ? 0
                                        : distance(
                                                pair.dummy().type(),
                                                pair.actual().operand().type()))
                                .sum()));
    }

    private static int distance(Type wanted, Type given) {
        return (wanted.kind() == given.kind() ? 0 : 4) + (wanted.category() == given.category() ? 0 : 1);
    }

    private static @Nullable LibraryCall of(
            Expr.Name name, Callee.Specific specific, List<Expr> arguments, Scope scope) {
        Procedure procedure = specific.procedure();
        Procedure routine = procedure.isOfLibrary() ? procedure : Descriptions.ofBinding(procedure);
        // Those of ISO_C_BINDING take an address or a size, whatever their intents say.
        if (routine == null || (!routine.behaviour().isSaid() && routine.name().startsWith("c_"))) {
            return null;
        }
        Operands operands = new Operands(scope);
        List<@Nullable Expr> actuals = new ArrayList<>(procedure.dummies().size());
        for (Pairing.Pair pair : new Pairing(specific, Pairing.describe(arguments, operands), operands).pairs()) {
            actuals.add(pair.actual() == null ? null : pair.actual().expr());
        }
        return new LibraryCall(name, routine, actuals, !procedure.isOfLibrary());
    }

    private static @Nullable LibraryCall undeclared(Expr.Name name, List<Expr> arguments) {
        Procedure routine = Descriptions.of(name.name(), arguments.size());
        if (routine == null) {
            return null;
        }
        List<@Nullable Expr> actuals = new ArrayList<>(routine.dummies().size());
        for (Variable dummy : routine.dummies()) {
            actuals.add(Expr.argument(arguments, actuals.size(), dummy.name()));
        }
        return new LibraryCall(name, routine, actuals, false);
    }

    public Behaviour behaviour() {
        return routine.behaviour();
    }

    /** What the first dummy of a role gets. */
    public @Nullable Expr argument(Role role) {
        return argument(behaviour().dummy(role));
    }

    public @Nullable Expr argument(@Nullable String dummy) {
        for (int i = 0; i < Math.min(actuals.size(), routine.dummies().size()); i++) {
            if (routine.dummies().get(i).name().equals(dummy)) {
                return actuals.get(i);
            }
        }
        return null;
    }

    /** The dummy that gets one of the call's arguments. */
    public @Nullable Variable dummyOf(Expr actual) {
        int position = actuals.indexOf(actual);
        return position >= 0 && position < routine.dummies().size()
                ? routine.dummies().get(position)
                : null;
    }

    /** A pass where the declaration does not say. */
    Use.Access accessTo(Expr actual) {
        Variable dummy = dummyOf(actual);
        if (dummy == null) {
            return Use.Access.PASS;
        } else if (dummy.name().equals(behaviour().dummy(Role.TO))) {
            return behaviour().has(Trait.ALLOCATES)
                    ? Use.Access.ALLOCATE
                    : behaviour().has(Trait.FREES) ? Use.Access.FREE : moves() ? Use.Access.WRITE : byIntent(dummy);
        }
        Use.Access stated = byIntent(dummy);
        return stated == Use.Access.PASS
                        && moves()
                        && dummy.name().equals(behaviour().dummy(Role.FROM))
                ? Use.Access.READ
                : stated;
    }

    private static Use.Access byIntent(Variable dummy) {
        if (dummy.has(Attribute.Kind.INTENT_IN) || dummy.has(Attribute.Kind.VALUE)) {
            return Use.Access.READ;
        }
        return dummy.has(Attribute.Kind.INTENT_OUT)
                ? Use.Access.WRITE
                : dummy.has(Attribute.Kind.INTENT_INOUT) ? Use.Access.READWRITE : Use.Access.PASS;
    }

    /** Whether it copies or fills. */
    public boolean moves() {
        return behaviour().has(Trait.COPIES) || behaviour().has(Trait.FILLS);
    }

    /** Whether the GPU, and not the call itself, touches an argument. A copy that blocks is the host's, as an assignment is. */
    boolean isTouchedByGpu(Expr actual, boolean onGpu) {
        Timing timing = behaviour().timing();
        Variable dummy = dummyOf(actual);
        if (dummy == null || behaviour().has(Trait.ALLOCATES) || behaviour().has(Trait.FREES)) {
            return false;
        }
        return moves()
                ? timing == Timing.QUEUES && (actual.equals(argument(Role.TO)) || actual.equals(argument(Role.FROM)))
                : (timing == Timing.QUEUES || timing == Timing.BLOCKS) && (onGpu || dummy.has(Attribute.Kind.DEVICE));
    }
}
