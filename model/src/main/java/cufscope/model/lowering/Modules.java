package cufscope.model.lowering;

import cufscope.model.facts.CudaAttribute;
import cufscope.model.facts.Id;
import cufscope.model.facts.ModuleFact;
import cufscope.model.facts.Origin;
import cufscope.model.facts.Reason;
import cufscope.model.facts.ScopeFact;
import cufscope.model.messages.Remark;
import cufscope.model.options.Profile;
import cufscope.model.semantics.ModuleUse;
import cufscope.model.semantics.Scope;
import cufscope.model.semantics.Type;
import cufscope.model.semantics.Variable;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The facts about scopes and the USE graph. */
public final class Modules {
    private Modules() {}

    static ScopeFact outline(Scope scope) {
        Scope parent = scope.parent();
        return new ScopeFact(
                scope.id(),
                parent == null ? null : parent.id(),
                displayName(scope),
                qualifiedName(scope),
                scope.kind(),
                scope.execution(),
                scope.location(),
                Math.max(scope.location().line(), scope.compilation().tree().lineAt(scope.last())),
                scope.moduleUses().stream().map(Modules::idOf).distinct().toList());
    }

    static ModuleFact node(Scope unit, List<ModuleUse> uses, Profile profile) {
        return new ModuleFact(
                unit.id(),
                displayName(unit),
                unit.kind(),
                unit.compilation().source(),
                unit.location(),
                uses.stream().map(Modules::idOf).distinct().toList(),
                cudaDefinition(unit, profile),
                unit.isModule() ? ModuleFileText.of(unit, profile) : "");
    }

    /** The node of a module that is built in or missing; null for one that has a file. */
    static @Nullable ModuleFact nodeWithoutFile(ModuleUse use) {
        return use.module() != null && !use.module().isBuiltIn()
                ? null
                : new ModuleFact(
                        idOf(use),
                        use.name(),
                        ScopeFact.Kind.MODULE,
                        use.module() == null ? ModuleFact.Source.MISSING : ModuleFact.Source.BUILT_IN,
                        null,
                        List.of(),
                        null,
                        "");
    }

    /** Why a module defines CUDA symbols: a variable with a written attribute, its own or a component's. Null if it does not. */
    public static @Nullable Reason cudaDefinition(Scope module, Profile profile) {
        if (!module.isModule() || module.isBuiltIn()) {
            return null;
        }
        for (Variable variable : module.variables()) {
            List<Variable> parts = variable.type() instanceof Type.Derived derived
                    ? derived.definition().indirectUltimates()
                    : List.of();
            for (Variable part :
                    Stream.concat(Stream.of(variable), parts.stream()).toList()) {
                Attribution attribution = Attribution.declared(part, profile);
                // Upstream still counts an implicit PINNED.
                if (attribution.origin() == Origin.WRITTEN || attribution.attribute() == CudaAttribute.PINNED) {
                    String subject =
                            part.equals(variable) ? variable.spelling() : variable.spelling() + "%" + part.spelling();
                    return new Reason(new Remark.HasAttribute(subject, attribution.attribute()), variable.location());
                }
            }
        }
        return null;
    }

    private static Id idOf(ModuleUse use) {
        return use.module() == null || use.module().isBuiltIn()
                ? new Id("", use.name())
                : use.module().id();
    }

    private static String displayName(Scope scope) {
        return switch (scope.kind()) {
            case BLOCK -> "block " + scope.name();
            case PROGRAM -> scope.name().isEmpty() ? "main" : scope.spelling();
            default -> scope.name().isEmpty() ? "block data" : scope.spelling();
        };
    }

    public static String qualifiedName(Scope scope) {
        Scope parent = scope.parent();
        return (parent == null ? "" : qualifiedName(parent) + "::") + displayName(scope);
    }
}
