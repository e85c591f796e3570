package cufscope.model.lowering;

import cufscope.model.facts.Argument;
import cufscope.model.facts.Execution;
import cufscope.model.facts.Id;
import cufscope.model.facts.Kernel;
import cufscope.model.facts.ModuleFact;
import cufscope.model.facts.ParameterBlock;
import cufscope.model.facts.Passing;
import cufscope.model.facts.Reason;
import cufscope.model.facts.ScopeFact;
import cufscope.model.facts.Signature;
import cufscope.model.facts.Space;
import cufscope.model.messages.Elsewhere;
import cufscope.model.options.Profile;
import cufscope.model.semantics.Folder;
import cufscope.model.semantics.Layout;
import cufscope.model.semantics.Procedure;
import cufscope.model.semantics.Scope;
import cufscope.model.semantics.Variable;
import cufscope.model.syntax.Expr;
import cufscope.model.syntax.Header;
import java.util.ArrayList;
import java.util.List;

/** The facts about procedures: every one's lowered arguments, and a kernel's parameter block. */
final class Signatures {
    private Signatures() {}

    static Signature of(Procedure procedure, Profile profile) {
        Id scope = procedure.scope().id();
        Id id = procedure.equals(procedure.scope().procedure())
                ? scope
                : new Id(scope.unit(), scope.name() + "N" + procedure.name());
        return new Signature(
                id,
                procedure.spelling(),
                Names.of(procedure),
                arguments(procedure, profile),
                FirTypes.ofResult(procedure));
    }

    static Kernel ofKernel(Procedure kernel, Profile profile) {
        Scope scope = kernel.scope();
        ParameterBlock block = ParameterBlocks.of(kernel, profile);
        String entry = Names.entry(kernel, profile);
        Header.Prefix prefix = (kernel.header().kind() == Header.Kind.MODULE_PROCEDURE ? kernel.declaration() : kernel)
                .header()
                .prefix();
        boolean defined = scope.kind() != ScopeFact.Kind.INTERFACE_BODY
                && scope.compilation().source() == ModuleFact.Source.SOURCE;
        return new Kernel(
                scope.id(),
                scope.parent() == null ? null : scope.parent().id(),
                kernel.spelling(),
                kernel.execution() == Execution.GLOBAL ? Kernel.Kind.GLOBAL : Kernel.Kind.GRID_GLOBAL,
                defined,
                scope.location(),
                Names.of(kernel),
                entry,
                arguments(kernel, profile),
                block,
                SharedMemory.of(kernel).stream().map(Signatures::shared).toList(),
                SharedMemory.limit(kernel),
                constants(prefix.launchBounds(), scope),
                constants(prefix.clusterDims(), scope),
                List.of(),
                null,
                block instanceof ParameterBlock.Known
                        ? CTypes.prototype(entry != null ? entry : kernel.name(), kernel.dummies(), block.slots())
                        : null);
    }

    private static Kernel.Shared shared(Variable variable) {
        return new Kernel.Shared(
                variable.id(), variable.spelling(), SharedMemory.isDynamic(variable), Layout.dataBytes(variable));
    }

    private static List<Long> constants(List<Expr> operands, Scope scope) {
        List<Long> values = new ArrayList<>();
        for (Expr operand : operands) {
            Long value = Folder.in(scope).integer(operand);
            if (value == null) {
                return List.of();
            }
            values.add(value);
        }
        return values;
    }

    private static List<Argument> arguments(Procedure procedure, Profile profile) {
        return procedure.dummies().stream()
                .filter(dummy -> !dummy.name().equals("*"))
                .map(dummy -> argument(dummy, profile))
                .toList();
    }

    private static Argument argument(Variable dummy, Profile profile) {
        Passing passing = Passings.of(dummy, profile);
        boolean object = dummy.isObject();
        return new Argument(
                dummy.spelling(),
                object ? dummy.id() : null,
                DeclarationText.of(dummy),
                object ? Placements.of(dummy, profile).data() : Space.UNKNOWN,
                FirTypes.ofDummy(dummy, profile),
                passing,
                List.of(new Reason(Passings.reason(dummy, passing), dummy.location())),
                OtherProfiles.compare(
                        profile,
                        other -> Passings.of(dummy, other),
                        (other, _, theirs) -> theirs == Passing.UNKNOWN ? null : new Elsewhere.Passes(other, theirs)));
    }
}
