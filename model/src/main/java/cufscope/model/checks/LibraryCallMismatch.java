package cufscope.model.checks;

import cufscope.model.facts.CudaAttribute;
import cufscope.model.facts.Location;
import cufscope.model.facts.Message;
import cufscope.model.facts.Reason;
import cufscope.model.facts.TypeCategory;
import cufscope.model.flow.Buffer;
import cufscope.model.lowering.Attributed;
import cufscope.model.lowering.Invocation;
import cufscope.model.lowering.LoweredFile;
import cufscope.model.messages.LibraryFault;
import cufscope.model.messages.Mismatch;
import cufscope.model.semantics.Behaviour;
import cufscope.model.semantics.Callee;
import cufscope.model.semantics.Intrinsics;
import cufscope.model.semantics.Operand;
import cufscope.model.semantics.Pairing;
import cufscope.model.semantics.Procedure;
import cufscope.model.semantics.Type;
import cufscope.model.semantics.Variable;
import cufscope.model.syntax.Annotation.Role;
import cufscope.model.syntax.Annotation.Trait;
import cufscope.model.syntax.Attribute;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A call of an annotated routine whose arguments it cannot take, for their number, their types or their memory spaces. */
final class LibraryCallMismatch {
    private static final Predicate<Procedure> UNDESCRIBED = LibraryCallMismatch::isUndescribed;

    /**
     * @param weight ranks the specifics of a generic by how far they are from the call
     * @param certain false where the real library may have a form that its built-in module lacks
     */
    private record Fault(
            Location place, Message message, @Nullable Operand operand, int weight, boolean certain) {}

    private LibraryCallMismatch() {}

    static void check(LoweredFile file, Report report) {
        file.invocations().filter(LibraryCallMismatch::covers).forEach(call -> {
            Fault fault = faultOf(call);
            if (fault != null && !fault.certain()) {
                report.warning(fault.place(), fault.message());
            } else if (fault != null) {
                Operand operand = fault.operand();
                report.refused(
                        profile -> faultOf(call.under(profile)) != null,
                        fault.place(),
                        fault.message(),
                        operand != null
                                        && operand.isVariable()
                                        && !operand.base().scope().isBuiltIn()
                                ? List.of(Attributed.reason(operand, file.profile()))
                                : List.<Reason>of());
            }
        });
    }

    /** Whether a call is this check's, and so not that of the checks of a user's own procedures. */
    static boolean covers(Invocation call) {
        return call.step().isHostCode()
                && !call.isLaunch()
                && switch (call.callee()) {
                    case Callee.Specific specific -> !isUndescribed(specific.procedure());
                    case Callee.Overloaded generic ->
                        !generic.specifics().any(UNDESCRIBED) && !Intrinsics.exists(call.name());
                    default -> false;
                };
    }

    /** The first fault against the specific that is nearest; null if one has none. */
    private static @Nullable Fault faultOf(Invocation call) {
        return call.candidates().stream()
                .map(candidate -> faults(call, candidate.pairing()))
                .min(Comparator.comparingInt(
                        faults -> faults.stream().mapToInt(Fault::weight).sum()))
                .filter(faults -> !faults.isEmpty())
                .map(List::getFirst)
                .orElse(null);
    }

    private static List<Fault> faults(Invocation call, Pairing pairing) {
        List<Fault> faults = new ArrayList<>(0);
        boolean function = pairing.procedure().result() != null;
        Mismatch count = function == ArgumentMismatch.isStatement(call.step(), call.designator())
                ? new Mismatch.OtherSort(function)
                : pairing.incompleteness();
        boolean own = !pairing.procedure().scope().isBuiltIn();
        if (count instanceof Mismatch.NoSuchDummy && !own) {
            return faults; // libraries have renamed their dummies
        } else if (count != null) {
            faults.add(new Fault(
                    Report.placeOf(call), new LibraryFault.WrongArguments(call.spelling(), count), null, 1_000, own));
        }
        for (Pairing.Pair pair : pairing.pairs()) {
            Variable dummy = pair.dummy();
            Pairing.Actual actual = pair.actual();
            if (actual == null || dummy.isProcedure()) {
                continue;
            } else if (isOfOtherType(dummy, actual.operand().type())) {
                faults.add(new Fault(
                        Report.placeOf(call.step(), actual.expr()),
                        new LibraryFault.WrongType(
                                call.spelling(),
                                Report.excerpt(call.step(), actual.expr()),
                                actual.operand().type().spelling(),
                                dummy.spelling(),
                                dummy.type().spelling()),
                        null,
                        10,
                        own || BufferTypeMismatch.isFloating(dummy.type())));
            }
            Message space = space(call, pairing.procedure().behaviour(), dummy, actual);
            if (space != null) {
                // Where a host and a device form are as near, the device form is the one meant.
                faults.add(new Fault(
                        Report.placeOf(call.step(), actual.expr()),
                        space,
                        actual.operand(),
                        space instanceof LibraryFault.HostForDevice ? 1 : 4,
                        true));
            }
        }
        return faults;
    }

    /** Libraries overload on the kinds of the integers that they read, and take real and complex arrays for each other. */
    private static boolean isOfOtherType(Variable dummy, Type given) {
        Type wanted = dummy.type();
        if (dummy.ignores('t')
                || wanted instanceof Type.Any
                || wanted instanceof Type.Unknown
                || given instanceof Type.Any
                || given instanceof Type.Unknown) {
            return false;
        } else if (wanted instanceof Type.Derived(var declared, boolean polymorphic)) {
            return !(given instanceof Type.Derived(var own, var _)
                    && (polymorphic || own.name().equals(declared.name())));
        } else if (given.isBuiltIn("c_devptr") || given.isBuiltIn("c_ptr")) {
            return false;
        }
        boolean alike = wanted.category() == given.category()
                || (dummy.rank() != 0 && BufferTypeMismatch.isFloating(wanted) && BufferTypeMismatch.isFloating(given));
        boolean anyKind = dummy.ignores('k')
                || wanted.kind() == 0
                || given.kind() == 0
                || (wanted.category() != TypeCategory.REAL
                        && wanted.category() != TypeCategory.COMPLEX
                        && dummy.rank() == 0
                        && (dummy.has(Attribute.Kind.INTENT_IN) || dummy.has(Attribute.Kind.VALUE)));
        return !alike || (!anyKind && wanted.kind() != given.kind());
    }

    private static @Nullable Message space(
            Invocation call, Behaviour behaviour, Variable dummy, Pairing.Actual actual) {
        Operand operand = actual.operand();
        CudaAttribute given = call.matching().attributeOf(operand);
        boolean wrong = !call.suits(dummy, operand)
                ? !operand.type().isBuiltIn("c_devptr") && !operand.type().isBuiltIn("c_ptr")
                : wantsDevice(behaviour, dummy)
                        && !call.matching().isMapped(operand)
                        && Residence.of(Buffer.of(actual.expr(), call.step()), call.step()) == Residence.PAGEABLE
                        && !operand.type().isBuiltIn("c_ptr");
        if (!wrong || behaviour.has(Trait.RAW)) {
            return null;
        }
        return given.isDeviceOnly()
                ? new LibraryFault.DeviceForHost(
                        call.spelling(), Report.excerpt(call.step(), actual.expr()), dummy.spelling())
                : new LibraryFault.HostForDevice(
                        call.spelling(),
                        Report.excerpt(call.step(), actual.expr()),
                        dummy.spelling(),
                        given == CudaAttribute.NONE
                                && operand.isVariable()
                                && operand.last().has(Attribute.Kind.ALLOCATABLE));
    }

    /** What is filled, allocated or freed may be declared for either side only so that it takes a bare address too. */
    private static boolean wantsDevice(Behaviour behaviour, Variable dummy) {
        return dummy.name().equals(behaviour.dummy(Role.TO))
                && !behaviour.has(Trait.PINNED)
                && (behaviour.has(Trait.FILLS) || behaviour.has(Trait.ALLOCATES) || behaviour.has(Trait.FREES));
    }

    private static boolean isUndescribed(Procedure procedure) {
        return !procedure.behaviour().isSaid() || procedure.isDoubtful();
    }
}
