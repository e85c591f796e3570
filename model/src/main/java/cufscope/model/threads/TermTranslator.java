package cufscope.model.threads;

import static cufscope.model.threads.Term.Constant.ONE;
import static cufscope.model.threads.Term.Constant.UNKNOWN;
import static cufscope.model.threads.Term.Constant.ZERO;

import cufscope.model.facts.Geometry;
import cufscope.model.facts.TypeCategory;
import cufscope.model.flow.Place;
import cufscope.model.messages.Unexamined;
import cufscope.model.semantics.Folder;
import cufscope.model.semantics.Operands;
import cufscope.model.semantics.Scope;
import cufscope.model.semantics.Type;
import cufscope.model.semantics.Value;
import cufscope.model.semantics.Variable;
import cufscope.model.syntax.Expr;
import cufscope.model.values.Formula;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Translates the expressions of one scope. */
record TermTranslator(Activation activation, Scope scope) {
    private static final int MAX_LETTERS = 20_000;
    private static final int MAX_TABLE = 1_024;

    private static final Map<String, LaneOperator> OPERATORS = Map.of(
            "+", LaneOperator.ADD,
            "-", LaneOperator.SUBTRACT,
            "/", LaneOperator.DIVIDE,
            "**", LaneOperator.POWER,
            "==", LaneOperator.EQUAL,
            "/=", LaneOperator.UNEQUAL,
            ".eqv.", LaneOperator.EQUAL,
            ".neqv.", LaneOperator.UNEQUAL,
            "<", LaneOperator.LESS,
            "<=", LaneOperator.AT_MOST);

    Term term(Expr expr) {
        if (expr.end() - expr.start() > MAX_LETTERS) {
            throw new Draft.Refusal(new Unexamined.Statement(scope.locate(expr).line()));
        }
        return switch (expr) {
            case Expr.IntegerLiteral _, Expr.LogicalLiteral _, Expr.RealLiteral _ ->
                constant(Folder.in(scope).fold(expr));
            case Expr.Keyword keyed -> term(keyed.value());
            case Expr.Parentheses(var _, var _, var items) when items.size() == 1 -> term(items.getFirst());
            case Expr.Unary unary ->
                switch (unary.operator()) {
                    case "+" -> term(unary.operand());
                    case "-" -> operation(LaneOperator.SUBTRACT, ZERO, term(unary.operand()));
                    case ".not." -> term(unary.operand()).not();
                    default -> unknown(List.of(unary.operand()));
                };
            case Expr.Binary binary -> binary(binary);
            case Expr.Conditional choice ->
                choice(choice.condition(), () -> term(choice.whenTrue()), () -> term(choice.whenFalse()));
            case Expr.Apply apply
            when new Operands(scope).isInvocation(apply) -> new CallTranslator(activation, scope).function(apply);
            case Expr.Name _, Expr.Apply _, Expr.Member _ -> designator(expr);
            case Expr.ImpliedDo _ -> UNKNOWN;
            default -> unknown(expr.children());
        };
    }

    /** The value as a variable of a type holds it. */
    Term converted(Expr expr, Type type) {
        Term value = term(expr);
        return type.category() == TypeCategory.REAL || type.category() == TypeCategory.COMPLEX
                ? new Term.Blend(0, List.of(value))
                : value;
    }

    /** Unknown, but for the accesses in some operands. */
    Term unknown(List<Expr> operands) {
        return activation.draft.inPlace(() -> {
            operands.forEach(operand -> activation.draft.add(new Instruction.Evaluate(term(operand))));
            return UNKNOWN;
        });
    }

    private static Term constant(@Nullable Value value) {
        return switch (value) {
            case Value.Whole(long whole) when Lanes.isKnown(whole) -> new Term.Constant(whole);
            case Value.Truth(boolean truth) -> truth ? ONE : ZERO;
            case Value.Real(double real) -> new Term.Constant(Lanes.tokenOf(real));
            case null, default -> UNKNOWN;
        };
    }

    private Term designator(Expr expr) {
        Place place = Place.of(expr, scope);
        if (place == null) {
            return expr instanceof Expr.Name name ? missing(name) : unknown(Operands.subscripts(expr));
        } else if (place.root().isConstant()) {
            return named(expr, place);
        }
        Term builtIn =
                place.parts().size() == 2 ? builtIn(place.root(), place.last().name()) : null;
        return builtIn != null ? builtIn : new Addressing(activation, scope).read(expr, place);
    }

    /** What a missing module or header defines is the same for all threads. */
    private Term missing(Expr.Name name) {
        return activation.draft.input(new LaunchValue.Computed(name, scope), scope.spelling(name));
    }

    private Term named(Expr expr, Place place) {
        Value value = Folder.in(scope).fold(expr);
        Variable table = place.root();
        Long lower = table.rank() == 1 ? table.dimensions().getFirst().lower() : null;
        if (value != null) {
            return constant(value);
        } else if (expr instanceof Expr.Name name) {
            return place.type().category() == TypeCategory.INTEGER && place.rank() == 0 ? missing(name) : UNKNOWN;
        } else if (expr instanceof Expr.Apply(var _, var _, Expr.Name _, var subscripts)
                && place.rank() == 0
                && lower != null
                && table.value() instanceof Value.Array(var elements)
                && elements.size() <= MAX_TABLE) {
            return new Term.Lookup(
                    elements.stream()
                            .map(element -> ((Term.Constant) constant(element)).value())
                            .toList(),
                    term(subscripts.getFirst()).minus(new Term.Constant(lower)));
        }
        return unknown(Operands.subscripts(expr));
    }

    private @Nullable Term builtIn(Variable root, String component) {
        Draft draft = activation.draft;
        if (root.type() instanceof Type.Derived(var group, var _)
                && group.scope().isBuiltIn()) {
            int axis = Geometry.AXES.indexOf(component);
            for (int i = 0;
                    i < KernelCode.BUILT_INS.size() && axis >= 0 && root.scope().isBuiltIn();
                    i++) {
                if (KernelCode.BUILT_INS.get(i).equalsIgnoreCase(root.name())) {
                    return draft.builtIn(i * Geometry.AXES.size(), axis);
                }
            }
            if (group.name().equals("grid_group")) {
                Term threads = volume(KernelCode.BLOCK_DIM);
                return component.equals("size")
                        ? threads.times(volume(KernelCode.GRID_DIM))
                        : position(KernelCode.BLOCK_IDX, KernelCode.GRID_DIM)
                                .times(threads)
                                .plus(position(KernelCode.THREAD_IDX, KernelCode.BLOCK_DIM))
                                .plus(ONE);
            }
        }
        return null;
    }

    private Term volume(int shape) {
        Draft draft = activation.draft;
        return draft.builtIn(shape, 0).times(draft.builtIn(shape, 1)).times(draft.builtIn(shape, 2));
    }

    /** From 0. */
    private Term position(int index, int shape) {
        Term position = ZERO;
        for (int axis = Geometry.AXES.size() - 1; axis >= 0; axis--) {
            position = position.times(activation.draft.builtIn(shape, axis))
                    .plus(activation.draft.builtIn(index, axis).minus(ONE));
        }
        return position;
    }

    private Term binary(Expr.Binary binary) {
        Expr left = binary.left();
        Expr right = binary.right();
        // Fortran promises no short circuit, but code that counts on one is not worth an alarm.
        if (binary.operator().equals(".and.")) {
            return choice(left, () -> term(right), () -> ZERO);
        } else if (binary.operator().equals(".or.")) {
            return choice(left, () -> ONE, () -> term(right));
        }
        Term a = term(left);
        Term b = term(right);
        return switch (binary.operator()) {
            case ">" -> operation(LaneOperator.LESS, b, a);
            case ">=" -> operation(LaneOperator.AT_MOST, b, a);
            case "*" ->
                operation(
                        isFollowed(a)
                                        && isFollowed(b)
                                        && new Operands(scope)
                                                        .describe(binary)
                                                        .type()
                                                        .kind()
                                                > Integer.BYTES
                                ? LaneOperator.MULTIPLY_WIDE
                                : LaneOperator.MULTIPLY,
                        a,
                        b);
            default ->
                OPERATORS.containsKey(binary.operator())
                        ? operation(OPERATORS.get(binary.operator()), a, b)
                        : new Term.Blend(1, List.of(a, b, UNKNOWN));
        };
    }

    private static boolean isFollowed(Term term) {
        return !(term instanceof Term.Blend
                || term instanceof Term.Load
                || (term instanceof Term.Constant(long value) && !Lanes.isKnown(value)));
    }

    static Term operation(LaneOperator operator, Term left, Term right) {
        return operator.isOrder() || (isFollowed(left) && isFollowed(right))
                ? Term.of(operator, left, right)
                : blend(operator.name(), List.of(left, right));
    }

    /** A long real expression becomes one digest of its leaves. */
    static Term blend(String operation, List<Term> operands) {
        long seed = operation.hashCode();
        List<Term> leaves = new ArrayList<>();
        for (Term operand : operands) {
            if (operand instanceof Term.Blend inner) {
                seed = Formula.mix(seed, inner.seed());
                leaves.addAll(inner.operands());
            } else {
                leaves.add(operand);
            }
        }
        return new Term.Blend(seed, leaves);
    }

    /** Each thread works out only the value that it takes. */
    Term choice(Expr condition, Supplier<Term> whenTrue, Supplier<Term> whenFalse) {
        Draft draft = activation.draft;
        Term test = term(condition);
        int sites = draft.sites.size();
        Term yes = draft.inPlace(whenTrue);
        Term no = draft.inPlace(whenFalse);
        if (sites == draft.sites.size() && (no.equals(ZERO) || yes.equals(ONE)) && isTruth(yes) && isTruth(no)) {
            return no.equals(ZERO) ? Term.of(LaneOperator.AND, test, yes) : Term.of(LaneOperator.OR, test, no);
        }
        return draft.inPlace(() -> {
            Term.Slot result = draft.slot("");
            draft.when(test, () -> draft.assign(result, yes), () -> draft.assign(result, no));
            return result;
        });
    }

    private static boolean isTruth(Term term) {
        return term.equals(ZERO)
                || term.equals(ONE)
                || (term instanceof Term.Operation operation
                        && operation.operator().isTest());
    }
}
