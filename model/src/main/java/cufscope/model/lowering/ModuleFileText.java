package cufscope.model.lowering;

import cufscope.model.facts.Bounds;
import cufscope.model.facts.CudaAttribute;
import cufscope.model.facts.Execution;
import cufscope.model.facts.NameCase;
import cufscope.model.facts.Origin;
import cufscope.model.facts.ScopeFact;
import cufscope.model.facts.TypeCategory;
import cufscope.model.options.Profile;
import cufscope.model.options.Rule;
import cufscope.model.semantics.DerivedType;
import cufscope.model.semantics.Procedure;
import cufscope.model.semantics.Scope;
import cufscope.model.semantics.Type;
import cufscope.model.semantics.Variable;
import cufscope.model.syntax.Attribute;
import cufscope.model.syntax.Attribute.Kind;
import cufscope.model.syntax.Expr;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** A module's types, variables and procedure interfaces as flang's module file spells them. USE lines and constants are left out. */
final class ModuleFileText {
    private static final List<Kind> ORDER = List.of(
            Kind.ALLOCATABLE,
            Kind.CONTIGUOUS,
            Kind.INTENT_IN,
            Kind.INTENT_INOUT,
            Kind.INTENT_OUT,
            Kind.OPTIONAL,
            Kind.POINTER,
            Kind.PRIVATE,
            Kind.PROTECTED,
            Kind.SAVE,
            Kind.TARGET,
            Kind.VALUE,
            Kind.VOLATILE);

    private final StringBuilder text = new StringBuilder();
    private final Profile profile;

    private ModuleFileText(Profile profile) {
        this.profile = profile;
    }

    static String of(Scope module, Profile profile) {
        if (!profile.follows(Rule.FLANG_ABI)) {
            return "! nvfortran's module files are in a format of its own, which NVIDIA does not document.\n";
        }
        ModuleFileText file = new ModuleFileText(profile);
        String heading = module.kind() == ScopeFact.Kind.MODULE
                ? "module "
                : "submodule(" + module.moduleUses().getFirst().name() + ") ";
        file.line(heading + module.name());
        module.children().stream().filter(child -> child.type() != null).forEach(file::type);
        module.variables().forEach(file::variable);
        List<Scope> interfaces = module.children().stream()
                .filter(child -> child.kind() == ScopeFact.Kind.INTERFACE_BODY)
                .toList();
        for (Scope body : interfaces) {
            file.line("interface");
            file.procedure(body);
            file.line("end interface");
        }
        List<Scope> procedures =
                module.children().stream().filter(Scope::isExecutable).toList();
        if (!procedures.isEmpty()) {
            file.line("contains");
            procedures.forEach(file::procedure);
        }
        file.line("end");
        return file.text.toString();
    }

    private void line(String line) {
        text.append(line).append('\n');
    }

    private void type(Scope members) {
        DerivedType type = Objects.requireNonNull(members.type());
        boolean bindC = type.attributes().stream().anyMatch(attribute -> attribute.kind() == Kind.BIND);
        line("type" + (bindC ? ",bind(c)" : "")
                + (type.parent() == null ? "" : ",extends(" + type.parent().name() + ")") + "::" + type.name());
        members.variables().forEach(this::variable);
        line("end type");
    }

    private void procedure(Scope scope) {
        Procedure procedure = Objects.requireNonNull(scope.procedure());
        String cuda = procedure.execution() == Execution.HOST
                ? ""
                : "attributes("
                        + procedure.execution().name().toLowerCase(Locale.ROOT).replace("host_", "host,") + ") ";
        Variable result = procedure.result();
        line(cuda
                + (result == null ? "subroutine " : "function ")
                + procedure.name()
                + procedure.dummies().stream().map(Variable::name).collect(Collectors.joining(",", "(", ")"))
                + (procedure.isBindC() ? " bind(c)" : "")
                + (result == null || result.name().equals(procedure.name()) ? "" : " result(" + result.name() + ")"));
        procedure.dummies().forEach(this::variable);
        if (result != null) {
            variable(result);
        }
        line("end");
    }

    private void variable(Variable variable) {
        if (!variable.isObject()) {
            return;
        }
        text.append(type(variable));
        for (Kind kind : ORDER) {
            if (kind == Kind.PRIVATE
                    ? !variable.isDummy() && variable.scope().isPrivate(variable.name())
                    : variable.has(kind)) {
                text.append(',').append(DeclarationText.attribute(new Attribute(0, 0, kind, List.of())));
            }
        }
        Attribution cuda = Attribution.declared(variable, profile);
        boolean attributed = cuda.attribute() != CudaAttribute.NONE;
        boolean inline = profile.follows(Rule.MODULE_FILE_MARKS_IMPLICIT);
        if (attributed && inline) {
            text.append(',')
                    .append(cuda.attribute().spelling())
                    .append(
                            cuda.origin() == Origin.IMPLICIT && cuda.attribute() == CudaAttribute.MANAGED
                                    ? "(implicit)"
                                    : "");
        }
        line("::" + variable.name() + dimensions(variable));
        if (attributed && !inline) {
            line("attributes(" + cuda.attribute().spelling() + ") " + variable.name());
        }
    }

    private static String type(Variable variable) {
        if (!(variable.type() instanceof Type.Intrinsic(var category, int kind, Long length))
                || category != TypeCategory.CHARACTER) {
            String type = DeclarationText.type(variable);
            return variable.type() instanceof Type.Derived ? NameCase.folded(type) : type;
        }
        Expr written = variable.length();
        return "character("
                + (length != null || written == null ? length + "_4" : DeclarationText.compact(variable, written)) + ","
                + kind + ")";
    }

    private static String dimensions(Variable variable) {
        StringJoiner dimensions = new StringJoiner(",", "(", ")").setEmptyValue("");
        for (int i = 0; i < variable.dimensionSyntax().size(); i++) {
            Bounds bounds =
                    i < variable.dimensions().size() ? variable.dimensions().get(i) : Bounds.UNKNOWN;
            Expr written = variable.dimensionSyntax().get(i);
            dimensions.add(
                    bounds.extent() != null
                            ? bounds.lower() + "_8:" + bounds.upper() + "_8"
                            : (written instanceof Expr.Range || written instanceof Expr.AssumedRank ? "" : "1_8:")
                                    + DeclarationText.compact(variable, written));
        }
        return dimensions.toString();
    }
}
