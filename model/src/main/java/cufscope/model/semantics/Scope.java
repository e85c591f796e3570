package cufscope.model.semantics;

import cufscope.model.facts.Execution;
import cufscope.model.facts.Id;
import cufscope.model.facts.Location;
import cufscope.model.facts.ModuleFact;
import cufscope.model.facts.ScopeFact.Kind;
import cufscope.model.syntax.Declaration;
import cufscope.model.syntax.Expr;
import cufscope.model.syntax.Header;
import cufscope.model.syntax.Node;
import cufscope.model.syntax.Offload;
import cufscope.model.syntax.Unit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A program unit, subprogram, interface body, type or construct, with the names that it declares. */
public final class Scope {
    private final Compilation compilation;
    private final @Nullable Scope parent;
    private final Kind kind;
    private final String name;
    private final Node place;
    private final int last;
    private final Id id;
    private final Map<String, Meaning> locals = new HashMap<>();
    private final List<Variable> variables = new ArrayList<>();
    private final List<Scope> children = new ArrayList<>();
    private final List<ModuleUse> moduleUses = new ArrayList<>();
    private @Nullable UseList uses;
    private @Nullable Map<Integer, Map<Integer, Integer>> sites;
    final Map<String, Boolean> isPublic = new HashMap<>();
    /** The parent, or a submodule's parent module. */
    @Nullable
    Scope host;

    @Nullable
    Unit unit;

    @Nullable
    Procedure procedure;

    @Nullable
    DerivedType type;

    @Nullable
    Scope deviceLibrary;
    /** By first letter; null to follow the host. An element is null under IMPLICIT NONE. */
    @Nullable
    Type @Nullable [] implicitTypes;

    /** The generics that its statements name, kept while its body is lowered. */
    @Nullable
    Map<String, Callee.Overloaded> generics;

    List<String> undeclaredPatterns = List.of();
    boolean privateByDefault;
    boolean savesAll;
    boolean isAbstract;
    /** The procedures that its directives compile for the device. */
    Map<String, Offload> routines = Map.of();

    boolean declaresMapper;

    boolean hasGapInDeclarations;
    boolean declarationsDone;

    Scope(Compilation compilation, @Nullable Scope parent, Kind kind, String name, Node place, int last) {
        this.compilation = compilation;
        this.parent = parent;
        this.host = parent;
        this.kind = kind;
        this.name = name;
        this.place = place;
        this.last = last;
        char letter =
                switch (kind) {
                    case MODULE -> 'M';
                    case SUBMODULE -> 'S';
                    case INTERFACE_BODY -> 'I';
                    case BLOCK -> 'B';
                    case TYPE -> 'T';
                    case PROGRAM, SUBROUTINE, FUNCTION, BLOCK_DATA -> 'F';
                };
        String path = (parent == null ? "_Q" : parent.id.name()) + letter + name;
        this.id = parent != null && isConstruct()
                ? parent.id
                : new Id(compilation.name(), compilation.register(this, path));
        Scope outer = parent();
        if (!isConstruct() && outer != null) {
            outer.children.add(this);
        }
    }

    /** A scope for the names of an ASSOCIATE, a loop or the like, which the outline does not show. */
    Scope construct() {
        return new Scope(compilation, this, Kind.BLOCK, "", place, last);
    }

    private boolean isConstruct() {
        return kind == Kind.BLOCK && name.isEmpty();
    }

    public Compilation compilation() {
        return compilation;
    }

    public @Nullable Scope parent() {
        return parent != null && parent.isConstruct() ? parent.parent() : parent;
    }

    /** Whether it, or a scope around it, declares an OpenMP mapper. */
    public boolean seesMapper() {
        return declaresMapper || (parent != null && parent.seesMapper());
    }

    public @Nullable Scope host() {
        return host;
    }

    public Kind kind() {
        return kind;
    }

    /** A BLOCK's name is its number in its subprogram. */
    public String name() {
        return name;
    }

    /** Its name as it is declared, for facts and messages. */
    public String spelling() {
        return switch (place) {
            case Header header -> compilation.tree().spelling(header.name());
            case Declaration.TypeDefinition type -> compilation.tree().spelling(type.name());
            default -> name;
        };
    }

    /** A name in its code as it is declared; as it is written if it is renamed, generic, built in or unknown. */
    public String spelling(Expr.Name written) {
        String declared =
                switch (find(written.name())) {
                    case Variable variable -> variable.spelling();
                    case Procedure callee when !callee.scope().isBuiltIn() -> callee.spelling();
                    case null, default -> "";
                };
        return declared.equalsIgnoreCase(written.name())
                ? declared
                : compilation.tree().spelling(written);
    }

    public Id id() {
        return id;
    }

    public Node place() {
        return place;
    }

    public Location location() {
        return locate(place);
    }

    public Location locate(Node node) {
        return compilation.tree().locate(node);
    }

    public String compactText(Node node) {
        return compilation.tree().compactText(node);
    }

    public String text(Node node) {
        return compilation.tree().text(node);
    }

    /** Names a part of a statement by the statement's text and its turn among equal ones, which other edits leave alone. */
    public Id site(Node statement, Node part) {
        Scope owner = subprogram();
        return new Id(
                owner.id.unit(),
                owner.id.name() + "@" + owner.siteName(statement) + "." + (part.start() - statement.start()));
    }

    private String siteName(Node statement) {
        if (sites == null) {
            sites = new HashMap<>();
        }
        int digest = compilation
                .tree()
                .source()
                .text()
                .substring(statement.start(), statement.end())
                .hashCode();
        Map<Integer, Integer> turns = sites.computeIfAbsent(digest, _ -> new HashMap<>(2));
        return Integer.toHexString(digest) + "." + turns.computeIfAbsent(statement.start(), _ -> turns.size());
    }

    /** The position of its END statement. */
    public int last() {
        return last;
    }

    public @Nullable Unit unit() {
        return unit;
    }

    public @Nullable Procedure procedure() {
        return procedure;
    }

    public @Nullable DerivedType type() {
        return type;
    }

    public List<Scope> children() {
        return children;
    }

    public List<Scope> withDescendants() {
        return Stream.concat(Stream.of(this), children.stream().flatMap(child -> child.withDescendants().stream()))
                .toList();
    }

    public List<Variable> variables() {
        return variables;
    }

    public List<ModuleUse> moduleUses() {
        return moduleUses;
    }

    /** The unit or subprogram around any constructs. */
    public Scope subprogram() {
        return kind == Kind.BLOCK && parent != null ? parent.subprogram() : this;
    }

    /** Where the names in a type's definition are sought: those of its components hide nothing. */
    Scope outsideType() {
        return kind == Kind.TYPE && parent != null ? parent : this;
    }

    public Execution execution() {
        Scope subprogram = subprogram();
        Execution own = subprogram.procedure == null ? Execution.HOST : subprogram.procedure.execution();
        boolean internal =
                subprogram.kind != Kind.INTERFACE_BODY && subprogram.kind != Kind.TYPE && own == Execution.HOST;
        Execution outer = internal && subprogram.parent != null ? subprogram.parent.execution() : own;
        return internal && outer.isKernel() ? Execution.DEVICE : outer;
    }

    public boolean isModule() {
        return kind == Kind.MODULE || kind == Kind.SUBMODULE;
    }

    public boolean isExecutable() {
        return kind == Kind.PROGRAM || kind == Kind.SUBROUTINE || kind == Kind.FUNCTION || kind == Kind.BLOCK;
    }

    public boolean isBuiltIn() {
        return compilation.source() == ModuleFact.Source.BUILT_IN;
    }

    /** Whether it stands for a library's module, which holds more names than it lists. */
    boolean isDeclaredInPart() {
        return isBuiltIn() || !undeclaredPatterns.isEmpty();
    }

    public boolean isPrivate(String declared) {
        return !isPublic.getOrDefault(declared, !privateByDefault);
    }

    /** Null if the name is undeclared or only a generic. */
    public @Nullable Symbol find(String wanted) {
        return lookUp(wanted).symbol();
    }

    /** Whether something of this name is declared, or may be by what could not be read. */
    public boolean mayKnow(String wanted) {
        Meaning meaning = lookUp(wanted);
        return meaning.isFound() || meaning.open();
    }

    /** Whether something that could not be read may declare this name. */
    public boolean isOpenTo(String wanted) {
        return lookUp(wanted).open();
    }

    /** Whether one of its own USE statements brings a variable of this name. */
    public boolean uses(String wanted) {
        return uses != null && uses.find(wanted, false).symbol() instanceof Variable;
    }

    /** What its own USE statements bring under a name, even if it declares that too. */
    Meaning imported(String wanted) {
        return uses == null ? Meaning.NONE : uses.peek(wanted);
    }

    /** Whether a syntax error or a missing include may have cost it a declaration. */
    public boolean hasGapInDeclarations() {
        return hasGapInDeclarations;
    }

    Meaning lookUp(String wanted) {
        Meaning meaning = Meaning.NONE;
        Scope library = null;
        for (Scope scope = this; scope != null; scope = scope.host) {
            Meaning here = scope.own(wanted, false);
            if (meaning.isFound() && here.symbol() != null && here.generic().isEmpty()) {
                meaning = here.isBuiltInProcedure() ? meaning.and(Meaning.OPEN) : meaning;
                break;
            }
            meaning = meaning.and(here);
            if (here.symbol() != null && here.generic().isEmpty()) {
                return meaning;
            }
            library = library != null ? library : scope.deviceLibrary;
        }
        return library == null || meaning.isFound() ? meaning : meaning.and(library.exported(wanted));
    }

    void finishDeclarations() {
        declarationsDone = true;
        // Built-in modules are shared between analyses, so no chain may add its names to theirs.
        if (uses != null && kind == Kind.MODULE && !isDeclaredInPart() && !privateByDefault && !hasGapInDeclarations) {
            uses.passOnAllBut(mentioned());
        }
    }

    /** Whether it and all around it are declared in full. */
    boolean isSettled() {
        return declarationsDone && (parent == null || parent.isSettled());
    }

    /** The names that a module may export otherwise than the modules that it passes on do. */
    Stream<String> mentioned() {
        Stream<String> own = Stream.concat(locals.keySet().stream(), isPublic.keySet().stream());
        return uses == null ? own : Stream.concat(own, uses.mentioned());
    }

    List<Scope> passedOn() {
        return uses == null || privateByDefault ? List.of() : uses.whole();
    }

    boolean mayExportAnything() {
        return !privateByDefault && (hasGapInDeclarations || (uses != null && uses.lacksWholeModule()));
    }

    @Nullable
    Shortcut shortcut() {
        return uses == null ? null : uses.shortcut();
    }

    Meaning exported(String wanted) {
        return isPrivate(wanted) ? Meaning.NONE : own(wanted, true);
    }

    private Meaning own(String wanted, boolean passingThrough) {
        Meaning meaning = local(wanted);
        Scope part = kind == Kind.MODULE && !meaning.isFound() ? compilation.parts.apply(wanted) : null;
        meaning = part == null ? meaning : part.local(wanted);
        if (meaning.symbol() != null && meaning.generic().isEmpty()) {
            return meaning;
        }
        meaning = uses == null ? meaning : meaning.and(uses.find(wanted, passingThrough));
        return hasGapInDeclarations || matchesPattern(wanted) ? meaning.and(Meaning.OPEN) : meaning;
    }

    private boolean matchesPattern(String wanted) {
        for (int i = 0; i < undeclaredPatterns.size(); i++) {
            String pattern = undeclaredPatterns.get(i);
            if (pattern.endsWith("*")
                    ? wanted.regionMatches(0, pattern, 0, pattern.length() - 1)
                    : wanted.equals(pattern)) {
                return true;
            }
        }
        return false;
    }

    Meaning local(String wanted) {
        return locals.getOrDefault(wanted, Meaning.NONE);
    }

    void declare(String declared, Symbol symbol) {
        locals.put(declared, new Meaning(symbol, local(declared).generic(), false));
    }

    void declareGeneric(String declared, List<String> specifics) {
        locals.put(declared, local(declared).and(new Meaning(null, new Generic(this, specifics), false)));
    }

    /** The local variable of this name, made if there is none. */
    Variable variable(Expr.Name declared) {
        Symbol known = local(declared.name()).symbol();
        if (known instanceof Variable variable) {
            return variable;
        }
        Variable variable = new Variable(this, declared);
        if (known == null) {
            add(variable);
        }
        return variable;
    }

    void add(Variable variable) {
        variables.add(variable);
        declare(variable.name(), variable);
    }

    void use(Declaration.Use use, @Nullable Scope module) {
        uses = uses == null ? new UseList() : uses;
        uses.add(use, module);
        moduleUses.add(new ModuleUse(use, use.module().name(), module));
    }

    /** Null under IMPLICIT NONE. */
    @Nullable
    Type implicitType(String of) {
        char letter = of.charAt(0);
        if (letter < 'a' || letter > 'z') {
            return null;
        } else if (implicitTypes != null) {
            return implicitTypes[letter - 'a'];
        } else if (parent != null && kind != Kind.INTERFACE_BODY) {
            return parent.implicitType(of);
        }
        return letter >= 'i' && letter <= 'n' ? compilation.defaultInteger() : compilation.defaultReal();
    }
}
