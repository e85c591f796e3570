package cufscope.model.checks;

import cufscope.model.facts.Edit;
import cufscope.model.facts.Location;
import cufscope.model.facts.Message;
import cufscope.model.facts.NameCase;
import cufscope.model.facts.Reason;
import cufscope.model.facts.Remedy;
import cufscope.model.lowering.LoweredFile;
import cufscope.model.messages.ImportFault;
import cufscope.model.options.Rule;
import cufscope.model.semantics.Exports;
import cufscope.model.semantics.Intrinsics;
import cufscope.model.semantics.ModuleUse;
import cufscope.model.semantics.Procedure;
import cufscope.model.semantics.Scope;
import cufscope.model.semantics.Symbol;
import cufscope.model.semantics.Variable;
import cufscope.model.syntax.Attribute;
import cufscope.model.syntax.Declaration;
import cufscope.model.syntax.Expr;
import cufscope.model.syntax.Node;
import cufscope.model.syntax.Statement;
import cufscope.model.syntax.SyntaxTree;
import cufscope.model.syntax.Unit;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A declaration of a name that a USE statement of the same scope brings. */
final class NameRedeclared {

    private NameRedeclared() {}

    static void check(LoweredFile file, Report report) {
        // Code for nvfortran alone often hides a plain variable or procedure, so a file with no GPU work is let be.
        for (Scope scope : GpuTies.has(file) ? file.scopes() : List.<Scope>of()) {
            if (!scope.moduleUses().isEmpty()) {
                for (Variable variable : scope.variables()) {
                    Scope origin = clash(variable);
                    if (origin != null) {
                        report(scope, variable.spelling(), variable.location(), origin, isExternal(variable), report);
                        report.offer(isExternal(variable) ? dropped(variable) : null);
                    }
                }
                for (Scope child : scope.children()) {
                    Procedure procedure = child.procedure();
                    Scope origin = procedure == null || !procedure.declaration().equals(procedure)
                            ? null
                            : origin(scope, child.name(), true);
                    if (procedure != null && origin != null && concernsGpu(procedure, scope, child.name())) {
                        report(scope, child.spelling(), procedure.location(), origin, false, report);
                    }
                }
            }
        }
    }

    /** The module whose name it takes again; null if there is none, or it is no concern of ours. */
    static @Nullable Scope clash(Variable variable) {
        // A CUDA attribute given to a module's variable has a check of its own.
        boolean attributeOnly = variable.typeSpec() == null && variable.cudaAttribute() != null;
        // A function's own name may be use-associated in it, as when a module holds its interface.
        Scope origin =
                attributeOnly || variable.isResult() || variable.isFirstMetInCode() || variable.hidingMacro() != null
                        ? null
                        : origin(variable.scope(), variable.name(), isExternal(variable));
        // mpif.h, and the module mpi of some libraries, leave their routines for the program to declare.
        boolean free = origin != null && origin.isBuiltIn() && origin.name().equals("mpi");
        return origin != null
                        && !free
                        && (isExternal(variable) || concernsGpu(variable, variable.scope(), variable.name()))
                ? origin
                : null;
    }

    private static boolean isExternal(Variable variable) {
        return variable.isProcedure()
                && !variable.isDummy()
                && !variable.has(Attribute.Kind.POINTER)
                && !variable.has(Attribute.Kind.INTRINSIC);
    }

    private static boolean concernsGpu(Symbol declared, Scope scope, String name) {
        return GpuTies.has(declared) || GpuTies.has(Exports.brought(scope, name));
    }

    /** Compilers' own modules give way to a variable or an intrinsic of the same name, such as {@code sum}. */
    private static @Nullable Scope origin(Scope scope, String name, boolean procedure) {
        Scope origin = Exports.origin(scope, name);
        return origin == null
                        || Exports.extendsGeneric(scope, name)
                        || (origin.isBuiltIn() && (!procedure || Intrinsics.exists(name)))
                ? null
                : origin;
    }

    private static void report(
            Scope scope, String name, Location place, Scope origin, boolean external, Report report) {
        ModuleUse use = scope.moduleUses().stream()
                .filter(each -> brings(each, NameCase.folded(name)))
                .findFirst()
                .orElse(scope.moduleUses().getFirst());
        Message fault = new ImportFault.Redeclared(name, use.spelling());
        Reason brought = new Reason(new ImportFault.BroughtHere(name), scope.locate(use.statement()));
        // What a library's module holds depends on its release.
        if (external && origin.isBuiltIn()) {
            report.warning(place, fault, brought);
        } else {
            report.refused(
                    profile -> external || !profile.follows(Rule.DECLARATIONS_HIDE_IMPORTS),
                    place,
                    fault,
                    List.of(brought));
        }
    }

    private static boolean brings(ModuleUse use, String name) {
        return use.module() != null
                && use.statement() instanceof Declaration.Use statement
                && (statement.names().stream()
                                .anyMatch(rename -> rename.local().name().equals(name))
                        || (!statement.only() && Exports.offers(use.module(), name)));
    }

    /** Takes a procedure's name out of each statement that declares it. */
    private static @Nullable Remedy dropped(Variable procedure) {
        Unit unit = procedure.scope().unit();
        List<@Nullable Edit> edits = new ArrayList<>();
        for (Statement statement : unit == null ? List.<Statement>of() : unit.body()) {
            if (statement instanceof Declaration.Entities declared) {
                List<Declaration.Entity> entities = declared.entities();
                for (int i = 0; i < entities.size(); i++) {
                    if (entities.get(i).name().name().equals(procedure.name())) {
                        edits.add(
                                entities.size() == 1
                                        ? Remedies.delete(procedure.tree(), declared)
                                        : deletion(procedure.tree(), entities, i));
                    }
                }
            }
        }
        return edits.isEmpty()
                ? null
                : Remedies.of(new ImportFault.DropDeclaration(procedure.spelling()), edits.toArray(Edit[]::new));
    }

    /** Takes a bare name from a list, with the comma that parts it from its neighbour. */
    private static @Nullable Edit deletion(SyntaxTree tree, List<Declaration.Entity> entities, int index) {
        Expr.Name name = entities.get(index).name();
        boolean last = index == entities.size() - 1;
        int start = last ? entities.get(index - 1).name().end() : name.start();
        int end = last ? name.end() : entities.get(index + 1).name().start();
        Node stretch = new Expr.Name(start, end, name.name());
        boolean bare =
                entities.get(index).length() == null && tree.text(stretch).matches("\\s*,\\s*\\w+|\\w+\\s*,\\s*");
        return bare ? Remedies.delete(tree, stretch) : null;
    }
}
