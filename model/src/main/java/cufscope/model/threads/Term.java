package cufscope.model.threads;

import java.util.List;
import java.util.stream.Stream;

/** An expression of device code. */
sealed interface Term {
    record Constant(long value) implements Term {
        static final Term ZERO = new Constant(0);
        static final Term ONE = new Constant(1);
        static final Term UNKNOWN = new Constant(Lanes.VAGUE);
    }

    /** A scalar that each thread has for itself. */
    record Slot(int number) implements Term {}

    record Operation(LaneOperator operator, Term left, Term right) implements Term {}

    /** A value that is not followed but depends on its operands alone, such as real arithmetic. Seed 0 only converts to real. */
    record Blend(long seed, List<Term> operands) implements Term {}

    record Load(Reference source) implements Term {}

    /** An element of a named constant, from 0. */
    record Lookup(List<Long> table, Term position) implements Term {}

    /** A value that takes statements to work out, as a function's does. */
    record After(List<Instruction> body, Term result) implements Term {}

    static Term of(LaneOperator operator, Term left, Term right) {
        if (left instanceof Constant(long a) && right instanceof Constant(long b)) {
            return new Constant(operator.apply(a, b));
        }
        boolean neutral =
                switch (operator) {
                    case ADD, SUBTRACT -> right.equals(Constant.ZERO);
                    case MULTIPLY, MULTIPLY_WIDE, DIVIDE -> right.equals(Constant.ONE);
                    default -> false;
                };
        return neutral ? left : new Operation(operator, left, right);
    }

    default Term plus(Term other) {
        return of(LaneOperator.ADD, this, other);
    }

    default Term minus(Term other) {
        return of(LaneOperator.SUBTRACT, this, other);
    }

    default Term times(Term other) {
        return of(LaneOperator.MULTIPLY_WIDE, this, other);
    }

    default Term not() {
        return of(LaneOperator.EQUAL, this, Constant.ZERO);
    }

    /** How many values lie from this to another, a step apart. */
    default Term countTo(Term last, Term step) {
        return of(LaneOperator.MAX, of(LaneOperator.DIVIDE, last.minus(this).plus(step), step), Constant.ZERO);
    }

    /** The slots that it names itself. */
    default Stream<Integer> slots() {
        return switch (this) {
            case Slot(int number) -> Stream.of(number);
            case Operation operation -> Stream.concat(operation.left.slots(), operation.right.slots());
            case Lookup lookup -> lookup.position.slots();
            case After after -> after.result.slots();
            case Constant _, Blend _, Load _ -> Stream.empty();
        };
    }
}
