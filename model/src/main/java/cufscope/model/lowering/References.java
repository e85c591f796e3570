package cufscope.model.lowering;

import cufscope.model.facts.FileFact;
import cufscope.model.facts.Id;
import cufscope.model.facts.Location;
import cufscope.model.facts.ScopeFact;
import cufscope.model.semantics.Body;
import cufscope.model.semantics.Callee;
import cufscope.model.semantics.Callees;
import cufscope.model.semantics.Compilation;
import cufscope.model.semantics.DerivedType;
import cufscope.model.semantics.ModuleUse;
import cufscope.model.semantics.Operand;
import cufscope.model.semantics.Operands;
import cufscope.model.semantics.Procedure;
import cufscope.model.semantics.Scope;
import cufscope.model.semantics.Step;
import cufscope.model.semantics.Symbol;
import cufscope.model.semantics.Type;
import cufscope.model.semantics.Variable;
import cufscope.model.syntax.Action;
import cufscope.model.syntax.Attribute;
import cufscope.model.syntax.Declaration;
import cufscope.model.syntax.Expr;
import cufscope.model.syntax.Node;
import cufscope.model.syntax.Offload;
import cufscope.model.syntax.Statement;
import cufscope.model.syntax.TypeSpec;
import cufscope.model.syntax.Unit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where a file's names are declared and used, for an editor to tint and follow. */
final class References {
    private static final Comparator<FileFact.Reference> BY_POSITION =
            Comparator.comparingInt(FileFact.Reference::line).thenComparingInt(FileFact.Reference::column);

    private final Compilation compilation;
    private final Map<String, List<FileFact.Reference>> byFile = new HashMap<>();

    private References(Compilation compilation) {
        this.compilation = compilation;
    }

    static Map<String, List<FileFact.Reference>> of(Compilation compilation) {
        References references = new References(compilation);
        compilation.scopes().forEach(references::declarations);
        for (Body body : compilation.bodies()) {
            body.steps().forEach(references::step);
        }
        references.byFile.replaceAll(
                (_, found) -> found.stream().sorted(BY_POSITION).distinct().toList());
        return references.byFile;
    }

    private void declarations(Scope scope) {
        Unit unit = scope.unit();
        if (unit != null && !scope.name().isEmpty()) {
            add(unit.header().name(), scope.id());
            unit.header().dummies().forEach(dummy -> expression(dummy, scope));
            expression(unit.header().result(), scope);
            type(unit.header().prefix().type(), scope);
        }
        if (unit != null) {
            unit.body().forEach(statement -> statement(statement, scope));
        }
        for (Variable variable : scope.variables()) {
            if (isListed(variable) && variable.tree().equals(compilation.tree())) {
                add(variable.nameNode(), variable.id());
                if (scope.kind() == ScopeFact.Kind.BLOCK) {
                    type(variable.typeSpec(), scope);
                    expressions(variable.dimensionSyntax(), scope);
                }
            }
        }
        for (ModuleUse use : scope.moduleUses()) {
            if (use.statement() instanceof Declaration.Use statement
                    && use.module() != null
                    && !use.module().isBuiltIn()) {
                add(statement.module(), use.module().id());
                statement.names().forEach(rename -> listed(rename.local(), scope));
            }
        }
    }

    private void statement(Statement statement, Scope scope) {
        switch (statement) {
            case Offload directive when scope.isModule() -> directive.items().forEach(item -> expression(item, scope));
            case Declaration.Entities declared -> {
                specification(declared, scope);
                if (declared.type() == null) {
                    declared.entities().forEach(entity -> listed(entity.name(), scope));
                }
            }
            case Declaration.Enumeration enumeration ->
                enumeration.enumerators().forEach(each -> specification(each, scope));
            case Declaration.Namelists namelists ->
                namelists.groups().forEach(group -> expressions(group.members(), scope));
            case Declaration.Import imported -> expressions(imported.names(), scope);
            case Declaration.Interface block -> expressions(block.procedures(), scope);
            case Declaration.TypeDefinition type -> {
                expression(type.name(), scope);
                attributes(type.attributes(), scope);
                type.components().forEach(component -> specification(component, scope));
                type.bindings().stream()
                        .filter(binding -> !binding.generic())
                        .forEach(binding -> expressions(binding.targets(), scope));
            }
            default -> {}
        }
    }

    /** All of a declaration but the names that it declares. */
    private void specification(Declaration.Entities declared, Scope scope) {
        type(declared.type(), scope);
        attributes(declared.attributes(), scope);
        for (Declaration.Entity entity : declared.entities()) {
            expressions(entity.dimensions(), scope);
            expression(entity.length(), scope);
            expression(entity.initializer(), scope);
        }
    }

    private void attributes(List<Attribute> attributes, Scope scope) {
        attributes.stream()
                .filter(each -> each.kind() == Attribute.Kind.DIMENSION || each.kind() == Attribute.Kind.EXTENDS)
                .forEach(each -> expressions(each.arguments(), scope));
    }

    private void type(@Nullable TypeSpec type, Scope scope) {
        switch (type) {
            case TypeSpec.Intrinsic intrinsic -> {
                expression(intrinsic.kind(), scope);
                expression(intrinsic.length(), scope);
            }
            case TypeSpec.Derived derived -> expression(derived.name(), scope);
            case TypeSpec.ProcedureInterface procedure -> expression(procedure.name(), scope);
            case null, default -> {}
        }
    }

    private void step(Step step) {
        if (step.action() instanceof Action.Call call) {
            expression(call.callee(), step.scope());
        }
        if (step.action() instanceof Offload directive) {
            directive.items().forEach(item -> expression(item, step.scope()));
        }
        for (Expr expr : step.expressions()) {
            if (expr instanceof Expr.Keyword index && step.action() instanceof Action.Construct) {
                expression(index.name(), step.scope());
            }
            expression(expr, step.scope());
        }
    }

    /** A name in a USE or an attribute's statement. There a generic stands for all its specifics. */
    private void listed(Expr.Name name, Scope scope) {
        expression(name, scope);
        if (new Callees(scope).of(name) instanceof Callee.Overloaded generic) {
            generic.specifics().all().forEach(specific -> add(name, specific.procedure(), scope));
        }
    }

    private void expressions(List<? extends Expr> roots, Scope scope) {
        roots.forEach(root -> expression(root, scope));
    }

    private void expression(@Nullable Expr root, Scope scope) {
        if (root == null) {
            return;
        }
        Step.walk(root, expr -> {
            if (expr instanceof Expr.Name name) {
                add(name, scope.find(name.name()), scope);
            } else if (expr instanceof Expr.Member member) {
                Operand operand = new Operands(scope).describe(member);
                add(member.name(), operand.isDesignator() ? operand.last() : procedureComponent(member, scope), scope);
            }
            return true;
        });
    }

    private static @Nullable Variable procedureComponent(Expr.Member member, Scope scope) {
        return new Operands(scope).describe(member.base()).type() instanceof Type.Derived(var type, var _)
                ? type.component(member.name().name())
                : null;
    }

    private void add(Expr.Name name, @Nullable Symbol symbol, Scope scope) {
        switch (symbol) {
            case Variable alias
            when alias.isAssociateName() -> {
                Operand selector = new Operands(scope).describe(name);
                add(name, selector.isDesignator() ? selector.last() : null, scope);
            }
            case Variable variable when isListed(variable) && !variable.scope().isBuiltIn() -> add(name, variable.id());
            case Procedure procedure
            when !procedure.scope().isBuiltIn() -> add(name, procedure.scope().id());
            case DerivedType type
            when !type.scope().isBuiltIn() -> add(name, type.scope().id());
            case null, default -> {}
        }
    }

    /** Whether it has a fact. */
    private static boolean isListed(Variable variable) {
        return variable.isObject() || variable.isProcedurePointer() || variable.isConstant();
    }

    private void add(Node name, Id target) {
        Location place = compilation.tree().locate(name);
        if (place.via() != null && place.via().kind() == Location.Via.Kind.MACRO) {
            return; // the text there is the macro's name
        }
        byFile.computeIfAbsent(place.file(), _ -> new ArrayList<>())
                .add(new FileFact.Reference(place.line(), place.column(), place.length(), target));
    }
}
