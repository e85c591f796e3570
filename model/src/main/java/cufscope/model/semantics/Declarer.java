package cufscope.model.semantics;

import cufscope.model.facts.DataClause;
import cufscope.model.facts.Diagnostic;
import cufscope.model.facts.Directive;
import cufscope.model.facts.Execution;
import cufscope.model.facts.Reason;
import cufscope.model.facts.ScopeFact.Kind;
import cufscope.model.facts.Severity;
import cufscope.model.messages.ProjectFault;
import cufscope.model.messages.Remark;
import cufscope.model.syntax.Action;
import cufscope.model.syntax.Attribute;
import cufscope.model.syntax.Clause;
import cufscope.model.syntax.Declaration;
import cufscope.model.syntax.Expr;
import cufscope.model.syntax.Header;
import cufscope.model.syntax.Node;
import cufscope.model.syntax.Offload;
import cufscope.model.syntax.Statement;
import cufscope.model.syntax.Unit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds the scopes of program units from their specification parts, and first those of the modules that they use. */
public final class Declarer {
    /** The module that device code uses without naming it. */
    public static final String DEVICE_LIBRARY = "cudadevice";

    private static final String PROVIDES = "! also provides:";

    private final ModuleFinder modules;

    public Declarer(ModuleFinder modules) {
        this.modules = modules;
    }

    /** Declares a file's modules. One thread does this for every file before any goes on to {@link #resolve}. */
    public void declareModules(Compilation compilation) {
        for (Unit unit : compilation.tree().units()) {
            if (unit.header().kind() == Header.Kind.MODULE || unit.header().kind() == Header.Kind.SUBMODULE) {
                CalledDummies.mark(topLevel(compilation, unit));
            }
        }
    }

    /** Declares the rest of a file and resolves its executable parts. It changes nothing in other files. */
    public void resolve(Compilation compilation) {
        for (Unit unit : compilation.tree().units()) {
            topLevel(compilation, unit);
        }
        for (Scope scope : compilation.scopes()) {
            if (scope.unit != null && scope.isExecutable()) {
                compilation.bodies.add(new BodyResolver(this, scope).resolve(scope.unit.body()));
                scope.generics = new ConcurrentHashMap<>(0);
            }
        }
    }

    private Scope topLevel(Compilation compilation, Unit unit) {
        Scope scope = compilation.declared.get(unit);
        if (scope == null) {
            scope = newScope(compilation, null, unit, false);
            compilation.declared.put(unit, scope);
            String text = compilation.tree().source().source().text();
            if (scope.isModule() && text.startsWith(PROVIDES)) {
                String names = text.lines().findFirst().orElseThrow().substring(PROVIDES.length());
                scope.undeclaredPatterns =
                        List.of(names.strip().toLowerCase(Locale.ROOT).split("[\\s,]+"));
            }
            fill(scope, unit);
        }
        return scope;
    }

    private static Scope newScope(Compilation compilation, @Nullable Scope parent, Unit unit, boolean interfaceBody) {
        Header header = unit.header();
        Kind kind =
                switch (header.kind()) {
                    case PROGRAM -> Kind.PROGRAM;
                    case MODULE -> Kind.MODULE;
                    case SUBMODULE -> Kind.SUBMODULE;
                    case BLOCK_DATA -> Kind.BLOCK_DATA;
                    case SUBROUTINE, MODULE_PROCEDURE -> interfaceBody ? Kind.INTERFACE_BODY : Kind.SUBROUTINE;
                    case FUNCTION -> interfaceBody ? Kind.INTERFACE_BODY : Kind.FUNCTION;
                };
        Scope scope = new Scope(compilation, parent, kind, header.name().name(), header, unit.last());
        scope.unit = unit;
        scope.hasGapInDeclarations = header.damaged();
        if (kind == Kind.SUBROUTINE || kind == Kind.FUNCTION || kind == Kind.INTERFACE_BODY) {
            scope.procedure = new Procedure(header, scope);
        }
        return scope;
    }

    private void fill(Scope scope, Unit unit) {
        Header header = unit.header();
        if (!header.ancestors().isEmpty()) {
            String parent = header.ancestors().stream().map(Expr.Name::name).collect(Collectors.joining(":"));
            scope.host = module(parent, false, scope, header);
            scope.hasGapInDeclarations |= scope.host == null;
            scope.moduleUses().add(new ModuleUse(header, parent, scope.host));
        }
        if (scope.procedure != null) {
            ProcedureDeclarer.begin(scope.procedure);
            if (scope.execution() != Execution.HOST && !scope.isBuiltIn()) {
                scope.deviceLibrary = deviceLibrary(scope);
            }
        }
        specify(scope, unit.body());
        List<Scope> contained = new ArrayList<>();
        for (Unit subprogram : unit.contained()) {
            contained.add(newScope(scope.compilation(), scope, subprogram, false));
            ProcedureDeclarer.announce(contained.getLast(), scope);
        }
        for (int i = 0; i < contained.size(); i++) {
            fill(contained.get(i), unit.contained().get(i));
        }
        scope.finishDeclarations();
    }

    void specify(Scope scope, List<Statement> statements) {
        EntityDeclarer entities = new EntityDeclarer(scope);
        boolean executing = false;
        for (Statement statement : statements) {
            switch (statement) {
                case Declaration.Use use -> scope.use(use, module(use.module().name(), use.intrinsic(), scope, use));
                case Declaration.Implicit implicit -> implicit(scope, implicit);
                case Declaration.Entities declared -> entities.declare(declared);
                case Declaration.Namelists groups -> entities.namelists(groups);
                case Declaration.Enumeration enumeration -> entities.enumeration(enumeration);
                case Declaration.TypeDefinition type -> {
                    entities.noteAccess(type.name().name(), type.attributes());
                    derivedType(scope, type);
                }
                case Declaration.Interface block -> interfaceBlock(scope, block);
                case Declaration.IgnoreTkr directive -> ProcedureDeclarer.ignore(scope, directive);
                case Declaration.Annotations line -> ProcedureDeclarer.annotate(scope, line);
                case Declaration.Entry entry -> ProcedureDeclarer.entry(scope, entry.header());
                case Declaration.Import _ -> {} // an interface body is taken to see all of its host
                case Declaration.Gap _ -> scope.hasGapInDeclarations |= !executing;
                case Offload directive when scope.compilation().passesOver(directive) -> {}
                case Offload directive -> declarative(scope, directive);
                case Action _ -> executing = true;
            }
        }
        entities.finish();
        for (Statement statement : statements) {
            if (statement instanceof Offload directive
                    && directive.form() == Offload.Form.DECLARE
                    && !scope.compilation().passesOver(directive)) {
                mapped(scope, directive);
            }
            if (statement instanceof Declaration.TypeDefinition type
                    && scope.local(type.name().name()).symbol() instanceof DerivedType defined) {
                new EntityDeclarer(defined.scope()).finish(); // for components of types that are defined later
            }
        }
    }

    @Nullable
    Scope deviceLibrary(Scope user) {
        return module(DEVICE_LIBRARY, true, user, user.place());
    }

    private @Nullable Scope module(String name, boolean intrinsic, Scope user, Node statement) {
        ModuleFinder.Found found = modules.find(name, intrinsic, user.compilation());
        Scope module = found == null ? null : topLevel(found.compilation(), found.unit());
        if (module == null || module.declarationsDone) {
            return module;
        }
        user.compilation()
                .diagnostics()
                .add(new Diagnostic(
                        "module-cycle",
                        Severity.ERROR,
                        user.locate(statement),
                        new ProjectFault.ModuleCycle(name),
                        List.of(new Reason(new Remark.DefinedHere(name), module.location()))));
        return null;
    }

    private static void implicit(Scope scope, Declaration.Implicit implicit) {
        @Nullable Type[] types = new Type['z' - 'a' + 1];
        for (char letter = 'a'; letter <= 'z' && !implicit.rules().isEmpty(); letter++) {
            types[letter - 'a'] = scope.implicitType(String.valueOf(letter));
            for (Declaration.ImplicitRule rule : implicit.rules()) {
                if (letter >= rule.first() && letter <= rule.last()) {
                    types[letter - 'a'] = TypeResolver.resolve(rule.type(), null, scope);
                }
            }
        }
        scope.implicitTypes = types;
    }

    private static void declarative(Scope scope, Offload directive) {
        scope.declaresMapper |= directive.form() == Offload.Form.MAPPER;
        boolean namesRoutines = directive.form() == Offload.Form.ROUTINE
                || (directive.form() == Offload.Form.DECLARE && directive.model() == Directive.Model.OMP);
        if (namesRoutines) {
            List<Expr> items = directive.items();
            scope.routines = new HashMap<>(scope.routines);
            (items.isEmpty()
                            ? Stream.of(scope.name())
                            : items.stream()
                                    .flatMap(item -> Stream.ofNullable(Operands.baseName(item)))
                                    .map(Expr.Name::name))
                    .forEach(name -> scope.routines.merge(
                            name,
                            directive,
                            (known, _) -> known.isOn(scope.compilation().options()) ? known : directive));
        }
    }

    /** The names of a COMMON block are not kept, so one in a clause stands for all. */
    private static void mapped(Scope scope, Offload directive) {
        for (Clause clause : directive.clauses()) {
            for (Expr designator : clause.items()) {
                Expr.Name base = Operands.baseName(designator);
                Variable.Declare declare = new Variable.Declare(directive, clause.what());
                if (base != null && base.name().startsWith("/")) {
                    scope.variables().stream()
                            .filter(variable -> variable.has(Attribute.Kind.COMMON))
                            .forEach(
                                    variable -> variable.declare = new Variable.Declare(directive, DataClause.UNKNOWN));
                } else if (base != null && scope.local(base.name()).symbol() instanceof Variable variable) {
                    variable.declare = declare;
                }
            }
        }
    }

    private void interfaceBlock(Scope scope, Declaration.Interface block) {
        List<String> specifics =
                new ArrayList<>(block.procedures().stream().map(Expr.Name::name).toList());
        for (Unit body : block.bodies()) {
            Scope interfaceBody = newScope(scope.compilation(), scope, body, true);
            Symbol dummy = scope.local(interfaceBody.name()).symbol();
            interfaceBody.isAbstract = block.isAbstract();
            ProcedureDeclarer.announce(interfaceBody, scope);
            fill(interfaceBody, body);
            if (dummy instanceof Variable variable
                    && interfaceBody.procedure != null
                    && interfaceBody.procedure.result != null) {
                variable.type = interfaceBody.procedure.result.type;
            }
            specifics.add(interfaceBody.name());
        }
        if (block.generic() != null) {
            scope.declareGeneric(block.generic().name(), specifics);
        }
    }

    private static void derivedType(Scope scope, Declaration.TypeDefinition definition) {
        DerivedType parent = null;
        for (Attribute attribute : definition.attributes()) {
            if (attribute.kind() == Attribute.Kind.EXTENDS
                    && Expr.argument(attribute.arguments(), 0, "") instanceof Expr.Name name
                    && scope.find(name.name()) instanceof DerivedType extended) {
                parent = extended;
            }
        }
        Scope members = new Scope(
                scope.compilation(), scope, Kind.TYPE, definition.name().name(), definition, definition.last());
        DerivedType type = new DerivedType(members, definition, parent);
        members.type = type;
        EntityDeclarer components = new EntityDeclarer(members);
        definition.components().forEach(components::declare);
        components.finish();
        type.finishComponents();
        scope.declare(type.name(), type);
    }
}
