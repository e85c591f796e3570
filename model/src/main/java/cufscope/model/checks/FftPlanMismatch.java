package cufscope.model.checks;

import cufscope.model.facts.Message;
import cufscope.model.facts.Reason;
import cufscope.model.facts.Severity;
import cufscope.model.facts.TypeCategory;
import cufscope.model.flow.Buffer;
import cufscope.model.flow.LibraryCall;
import cufscope.model.link.Prospect;
import cufscope.model.link.Source;
import cufscope.model.link.Ways;
import cufscope.model.messages.LibraryFault;
import cufscope.model.messages.LibraryRemark;
import cufscope.model.semantics.Folder;
import cufscope.model.semantics.Step;
import cufscope.model.semantics.Type;
import cufscope.model.semantics.Variable;
import cufscope.model.syntax.Annotation.Role;
import cufscope.model.syntax.Expr;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A cuFFT plan that is run by the routine for another type of transform, or on data of the other precision. */
final class FftPlanMismatch {
    /** cuFFT's types, with their numbers. */
    private enum Transform {
        R2C(0x2a, 4, true, false),
        C2R(0x2c, 4, false, true),
        C2C(0x29, 4, false, false),
        D2Z(0x6a, 8, true, false),
        Z2D(0x6c, 8, false, true),
        Z2Z(0x69, 8, false, false);

        private final long number;
        private final int kind;
        private final boolean fromReal;
        private final boolean toReal;

        Transform(long number, int kind, boolean fromReal, boolean toReal) {
            this.number = number;
            this.kind = kind;
            this.fromReal = fromReal;
            this.toReal = toReal;
        }

        /** A dummy of no type leaves it to the plan. */
        boolean isRunBy(Type input, Type output) {
            return suits(input, fromReal) && suits(output, toReal);
        }

        private boolean suits(Type dummy, boolean real) {
            return !BufferTypeMismatch.isFloating(dummy)
                    || (dummy.kind() == kind && (dummy.category() == TypeCategory.REAL) == real);
        }
    }

    private record Plan(Transform type, Step made) {}

    private FftPlanMismatch() {}

    static void check(Prospect prospect, Report report) {
        prospect.ways()
                .libraryCalls()
                .forEach(found -> found.subject()
                        .behaviour()
                        .each(Role.TRANSFORMS)
                        .forEach(dummies -> check(found, dummies, prospect, report)));
    }

    private static void check(Ways.Found<LibraryCall> found, List<String> dummies, Prospect prospect, Report report) {
        LibraryCall call = found.subject();
        List<Expr> given = arguments(call, dummies);
        List<Plan> plans = given.size() == 3 ? plans(prospect.sources(given.getFirst(), found)) : List.of();
        List<@Nullable Message> faults = new ArrayList<>();
        plans.forEach(plan -> faults.add(fault(plan.type(), given, call, found.step())));
        if (plans.isEmpty()
                || faults.contains(null)
                || !prospect.mayRun(found)
                || isOneOfSeveral(found, plans.getFirst(), given.getFirst(), prospect)) {
            return;
        }
        Step step = found.step();
        Plan plan = plans.getFirst();
        report.addAt(
                step,
                Report.placeOfCall(step, call.name()),
                faults.getFirst() instanceof LibraryFault.OtherTransform ? Severity.ERROR : Severity.WARNING,
                Objects.requireNonNull(faults.getFirst()),
                List.of(),
                List.of(
                        new Reason(
                                new LibraryRemark.Planned(plan.type().name()),
                                plan.made().location()),
                        new Reason(
                                new LibraryRemark.RunsPlan(Report.excerpt(step, given.getFirst())), step.location())),
                null);
    }

    private static List<Expr> arguments(LibraryCall call, List<String> dummies) {
        return dummies.stream()
                .flatMap(dummy -> Stream.ofNullable(call.argument(dummy)))
                .toList();
    }

    /** A wrapper has an arm for each type of transform, and another of them suits the plan. */
    private static boolean isOneOfSeveral(Ways.Found<LibraryCall> found, Plan plan, Expr handle, Prospect prospect) {
        Step step = found.step();
        return step.describe(handle).isVariable()
                && step.describe(handle).base().isDummy()
                && prospect.ways()
                        .libraryCalls()
                        .filter(other -> other.step().scope().equals(step.scope())
                                && !other.step().region().equals(step.region()))
                        .anyMatch(other -> other.subject()
                                .behaviour()
                                .each(Role.TRANSFORMS)
                                .map(dummies -> arguments(other.subject(), dummies))
                                .anyMatch(given -> given.size() == 3
                                        && step.scope()
                                                .text(given.getFirst())
                                                .equalsIgnoreCase(step.scope().text(handle))
                                        && fault(plan.type(), given, other.subject(), other.step()) == null));
    }

    /** Empty unless every type that it may have is known. A constant that it starts with is no plan. */
    private static List<Plan> plans(@Nullable List<Source> sources) {
        List<Plan> plans = new ArrayList<>();
        for (Source source : sources == null ? List.<Source>of() : sources) {
            if (!(source instanceof Source.Made made)
                    || !made.call().behaviour().has(Role.PLANS)) {
                continue;
            } else if (made.types() == null) {
                return List.of();
            }
            for (Source type : made.types()) {
                Long number = type instanceof Source.Constant(var expr, var scope)
                        ? Folder.in(scope).integer(expr)
                        : null;
                Transform transform = Stream.of(Transform.values())
                        .filter(each -> number != null && each.number == number)
                        .findFirst()
                        .orElse(null);
                if (transform == null) {
                    return List.of();
                }
                plans.add(new Plan(transform, made.step()));
            }
        }
        return plans;
    }

    /** An array may serve as both the real and the complex side of a transform in place, so only its precision counts. */
    private static @Nullable Message fault(Transform planned, List<Expr> given, LibraryCall call, Step step) {
        Variable input = call.dummyOf(given.get(1));
        Variable output = call.dummyOf(given.get(2));
        if (input != null && output != null && !planned.isRunBy(input.type(), output.type())) {
            return new LibraryFault.OtherTransform(
                    call.spelling(step), Report.excerpt(step, given.getFirst()), planned.name());
        }
        for (Expr data : given.subList(1, given.size())) {
            Type type = Buffer.of(data, step).operand().type();
            Variable dummy = call.dummyOf(data);
            // A dummy that has a type is held against its data by other checks.
            if (dummy != null
                    && !BufferTypeMismatch.isFloating(dummy.type())
                    && BufferTypeMismatch.isFloating(type)
                    && type.kind() != planned.kind) {
                return new LibraryFault.OtherPrecision(
                        Report.excerpt(step, data),
                        type.spelling(),
                        Report.excerpt(step, given.getFirst()),
                        planned.name());
            }
        }
        return null;
    }
}
