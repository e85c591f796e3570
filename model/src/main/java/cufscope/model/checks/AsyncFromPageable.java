package cufscope.model.checks;

import cufscope.model.facts.CudaAttribute;
import cufscope.model.facts.Reason;
import cufscope.model.facts.Remedy;
import cufscope.model.facts.Severity;
import cufscope.model.flow.Buffer;
import cufscope.model.flow.Effect;
import cufscope.model.flow.LibraryCall;
import cufscope.model.flow.ProcedureFlow;
import cufscope.model.flow.Vertex;
import cufscope.model.link.Linked;
import cufscope.model.link.Prospect;
import cufscope.model.link.Way;
import cufscope.model.link.Ways;
import cufscope.model.messages.LibraryFault;
import cufscope.model.messages.LibraryRemark;
import cufscope.model.options.MemoryMode;
import cufscope.model.semantics.Behaviour;
import cufscope.model.semantics.Operand;
import cufscope.model.semantics.Step;
import cufscope.model.semantics.Variable;
import cufscope.model.syntax.Annotation.Role;
import cufscope.model.syntax.Annotation.Timing;
import cufscope.model.syntax.Annotation.Trait;
import cufscope.model.syntax.Attribute;
import cufscope.model.syntax.Expr;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An asynchronous copy from or to host memory that nothing has pinned. */
final class AsyncFromPageable {
    /** The variable that owns the memory, and the calls that hand it down. */
    private record Owner(Variable variable, List<Reason> path) {}

    private final Prospect prospect;
    private final Set<Variable> registered = new HashSet<>();
    private boolean registersAnything;

    private AsyncFromPageable(Prospect prospect) {
        this.prospect = prospect;
    }

    static void check(Prospect prospect, Report report) {
        AsyncFromPageable check = new AsyncFromPageable(prospect);
        prospect.ways().libraryCalls().forEach(check::noteRegistration);
        prospect.ways()
                .libraryCalls()
                .filter(found -> !check.registersAnything
                        && found.effect() instanceof Effect.Move
                        && found.subject().behaviour().timing() == Timing.QUEUES
                        && found.subject().behaviour().has(Trait.COPIES))
                .forEach(found -> List.of(Role.TO, Role.FROM).forEach(end -> check.examine(found, end, report)));
    }

    private void noteRegistration(Ways.Found<LibraryCall> found) {
        Behaviour behaviour = found.subject().behaviour();
        Expr given = behaviour.has(Trait.PINNED) && !behaviour.has(Trait.ALLOCATES) && !behaviour.has(Trait.FREES)
                ? found.subject().argument(Role.TO)
                : null;
        if (given != null) {
            Buffer buffer = Buffer.of(given, found.step());
            Variable owner = Residence.of(buffer, found.step()) == Residence.EITHER ? null : ownerOf(buffer.operand());
            if (owner == null || owner.isDummy()) {
                registersAnything = true;
            } else {
                registered.add(owner);
            }
        }
    }

    private static Variable ownerOf(Operand operand) {
        return operand.parts().reversed().stream()
                .map(Operand.Part::variable)
                .filter(Variable::isIndirect)
                .findFirst()
                .orElse(operand.base());
    }

    private void examine(Ways.Found<LibraryCall> found, Role end, Report report) {
        Step step = found.step();
        Expr given = found.subject().argument(end);
        Owner owner = given == null || Residence.of(Buffer.of(given, step), step) == Residence.DEVICE
                ? null
                : prospect.first(found, way -> pageable(given, way));
        if (given == null || owner == null) {
            return;
        }
        Variable variable = owner.variable();
        List<Reason> path = new ArrayList<>(owner.path());
        if (!path.isEmpty()) {
            path.add(new Reason(new LibraryRemark.CopiesAsynchronously(Report.excerpt(step, given)), step.location()));
        }
        report.addAt(
                step,
                Report.placeOf(step, given),
                Severity.WARNING,
                new LibraryFault.Pageable(
                        found.subject().spelling(found.step()),
                        variable.spelling(),
                        variable.has(Attribute.Kind.ALLOCATABLE)),
                List.of(Report.declaration(variable)),
                path,
                pin(variable));
    }

    private @Nullable Owner pageable(Expr given, Way way) {
        Buffer buffer = Buffer.of(given, way.step());
        if (Residence.of(buffer, way.step()) != Residence.PAGEABLE) {
            return isPlainPointer(buffer, way.step()) ? aimed(ownerOf(buffer.operand())) : null;
        }
        Variable owner = ownerOf(buffer.operand());
        if (!owner.isDummy()) {
            return registered.contains(owner) ? null : new Owner(owner, List.of());
        }
        Way.Actual actual = way.actualOf(owner);
        Owner outer = actual == null ? null : pageable(actual.expr(), actual.way());
        if (actual == null || outer == null) {
            return null;
        }
        Step call = actual.way().step();
        List<Reason> path = new ArrayList<>(outer.path());
        path.add(new Reason(new LibraryRemark.PassedOn(Report.excerpt(call, actual.expr())), call.location()));
        return new Owner(outer.variable(), path);
    }

    private static boolean isPlainPointer(Buffer buffer, Step step) {
        return buffer.isNamed()
                && step.deviceViews().isEmpty()
                && step.scope().compilation().options().memoryOrDefault() == MemoryMode.SEPARATE
                && ownerOf(buffer.operand()).has(Attribute.Kind.POINTER)
                && ownerOf(buffer.operand()).cudaAttribute() == null
                && !ownerOf(buffer.operand()).isDummy();
    }

    /** Null unless every statement that aims a pointer gives it pageable memory. */
    private @Nullable Owner aimed(Variable pointer) {
        Variable owner = null;
        for (Linked procedure : prospect.graph().procedures()) {
            ProcedureFlow flow = procedure.flow();
            if (flow.passed().contains(pointer)) {
                return null;
            }
            for (Vertex.Act act :
                    flow.written().contains(pointer) ? flow.graph().acts() : List.<Vertex.Act>of()) {
                if (act.effect() instanceof Effect.Allocate allocate
                        && allocate.target().last().equals(pointer)) {
                    owner = allocate.attribute() == CudaAttribute.NONE ? pointer : null;
                } else if (act.effect() instanceof Effect.Point point
                        && point.target().last().equals(pointer)) {
                    Buffer target = point.value() == null ? null : Buffer.of(point.value(), point.step());
                    owner = target != null && Residence.of(target, point.step()) == Residence.PAGEABLE
                            ? ownerOf(target.operand())
                            : null;
                } else {
                    continue;
                }
                if (owner == null || owner.isDummy() || registered.contains(owner)) {
                    return null;
                }
            }
        }
        return owner == null ? null : new Owner(owner, List.of());
    }

    /** Only where its declaration makes nothing else ALLOCATABLE. */
    private static @Nullable Remedy pin(Variable variable) {
        for (Attribute attribute : variable.attributes()) {
            if (attribute.kind() == Attribute.Kind.ALLOCATABLE
                    && variable.typeSpec() != null
                    && isInTypeDeclaration(attribute, variable)
                    && variable.scope().variables().stream()
                            .allMatch(other -> other.equals(variable)
                                    || !other.attributes().contains(attribute))) {
                return Remedies.of(
                        new LibraryRemark.Pin(variable.spelling()),
                        Remedies.insertAfter(variable.tree(), attribute, ", pinned"));
            }
        }
        return null;
    }

    /** An ALLOCATABLE statement starts with its keyword, where an attribute follows a comma. */
    private static boolean isInTypeDeclaration(Attribute attribute, Variable variable) {
        CharSequence text = variable.tree().source().text().characters();
        int before = attribute.start() - 1;
        while (before > 0 && text.charAt(before) == ' ') {
            before--;
        }
        return before >= 0 && text.charAt(before) == ',';
    }
}
