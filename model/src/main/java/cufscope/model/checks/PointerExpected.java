package cufscope.model.checks;

import cufscope.model.facts.Remedy;
import cufscope.model.lowering.Invocation;
import cufscope.model.lowering.LoweredFile;
import cufscope.model.messages.ArgumentFault;
import cufscope.model.options.Rule;
import cufscope.model.semantics.Operand;
import cufscope.model.semantics.Variable;
import cufscope.model.syntax.Action;
import cufscope.model.syntax.Attribute;
import cufscope.model.syntax.Declaration;
import cufscope.model.syntax.Expr;
import cufscope.model.syntax.Unit;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A second argument of {@code c_f_pointer} that is no pointer. */
final class PointerExpected {

    private PointerExpected() {}

    static void check(LoweredFile file, Report report) {
        for (Invocation call :
                file.invocations().filter(PointerExpected::isCFPointer).toList()) {
            List<Expr> arguments = ((Action.Call) call.step().action()).arguments();
            Expr address = Expr.argument(arguments, 0, "cptr");
            Expr written = Expr.argument(arguments, 1, "fptr");
            Operand target = written == null ? null : call.step().describe(written);
            if (address == null || written == null || target == null || !isNoPointer(target)) {
                continue;
            }
            Variable variable = target.last();
            boolean allocatable = variable.has(Attribute.Kind.ALLOCATABLE);
            boolean ofDevice = variable.cudaAttribute() != null
                    || !call.step().describe(address).type().isBuiltIn("c_ptr");
            report.refused(
                    profile -> !(allocatable && ofDevice && profile.follows(Rule.DEVICE_ADDRESS_TO_ALLOCATABLE)),
                    Report.placeOf(call.step(), written),
                    new ArgumentFault.NoPointer(Report.excerpt(call.step(), written), allocatable),
                    List.of(Report.declaration(variable)));
            report.offer(variable.scope().equals(call.step().scope()) ? madePointer(variable) : null);
        }
    }

    /** Only for a local that has its declaration to itself, and that nothing asks whether it is allocated. */
    private static @Nullable Remedy madePointer(Variable variable) {
        Unit unit = variable.scope().unit();
        if (unit == null || variable.isDummy() || variable.has(Attribute.Kind.TARGET)) {
            return null;
        }
        String text = variable.tree().source().text().substring(unit.header().start(), unit.last());
        Pattern asAllocatable =
                Pattern.compile("(?i)(allocated|move_alloc)\\s*\\([^)]*\\b" + Pattern.quote(variable.name()) + "\\b");
        return unit.body().stream()
                .flatMap(statement -> statement instanceof Declaration.Entities declared
                                && declared.type() != null
                                && declared.entities().size() == 1
                                && declared.entities().getFirst().name().name().equals(variable.name())
                        ? declared.attributes().stream()
                        : Stream.empty())
                .filter(attribute -> attribute.kind() == Attribute.Kind.ALLOCATABLE
                        && !asAllocatable.matcher(text).find())
                .findFirst()
                .map(attribute -> Remedies.of(
                        new ArgumentFault.MakePointer(variable.spelling()),
                        Remedies.replace(variable.tree(), attribute, "pointer")))
                .orElse(null);
    }

    private static boolean isCFPointer(Invocation call) {
        return call.name().equals("c_f_pointer")
                && call.step().action() instanceof Action.Call
                && !call.candidates().isEmpty()
                && call.candidates().stream()
                        .allMatch(candidate ->
                                candidate.pairing().procedure().scope().isBuiltIn());
    }

    private static boolean isNoPointer(Operand target) {
        return target.isVariable()
                && !target.opaque()
                && !target.last().has(Attribute.Kind.POINTER)
                && !target.last().scope().hasGapInDeclarations();
    }
}
