package cufscope.model.semantics;

import cufscope.model.facts.Execution;
import cufscope.model.facts.Location;
import cufscope.model.facts.ScopeFact;
import cufscope.model.syntax.Attribute;
import cufscope.model.syntax.Header;
import cufscope.model.syntax.Offload;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A subroutine or function whose interface is explicit. */
public final class Procedure implements Symbol {
    private final Header header;
    private final Scope scope;
    private final Execution execution;
    final List<Variable> dummies = new ArrayList<>();

    final List<Procedure> entries = new ArrayList<>(0);

    Behaviour behaviour = Behaviour.UNSAID;

    @Nullable
    Variable result;
    /** For the definition of a separate module procedure. */
    @Nullable
    Procedure declaredAs;

    Procedure(Header header, Scope scope) {
        this.header = header;
        this.scope = scope;
        List<String> words = header.prefix().cuda();
        this.execution = words.contains("global")
                ? Execution.GLOBAL
                : words.contains("grid_global")
                        ? Execution.GRID_GLOBAL
                        : !words.contains("device")
                                ? Execution.HOST
                                : words.contains("host") ? Execution.HOST_DEVICE : Execution.DEVICE;
    }

    public String name() {
        return header.name().name();
    }

    /** Its name as it is declared, for facts and messages. */
    public String spelling() {
        return scope.compilation().tree().spelling(header.name());
    }

    public Header header() {
        return header;
    }

    public Scope scope() {
        return scope;
    }

    public Location location() {
        return scope.compilation().tree().locate(header.name());
    }

    /** The interface of a separate module procedure; otherwise the procedure itself. */
    public Procedure declaration() {
        return declaredAs != null ? declaredAs : this;
    }

    public Execution execution() {
        return header.kind() == Header.Kind.MODULE_PROCEDURE ? declaration().execution : execution;
    }

    public List<Variable> dummies() {
        return dummies;
    }

    /** Its ENTRY points. */
    public List<Procedure> entries() {
        return entries;
    }

    public @Nullable Variable result() {
        return result;
    }

    public Behaviour behaviour() {
        return behaviour;
    }

    /** Whether its declaration stands for a library's routine: it is built in, or annotated. */
    public boolean isOfLibrary() {
        return scope.isBuiltIn() || behaviour.isSaid();
    }

    public boolean isBindC() {
        return declaration().header.bind() != null;
    }

    public boolean isElemental() {
        return declaration().header.prefix().words().contains("elemental");
    }

    /** Whether it is an interface body that stands for a definition elsewhere, not for a dummy, a pointer or a pattern. */
    public boolean isDefinedElsewhere() {
        Scope around = scope.parent();
        return scope.kind() == ScopeFact.Kind.INTERFACE_BODY
                && !scope.isAbstract
                && around != null
                && around.variables().stream()
                        .noneMatch(variable -> variable.name().equals(name())
                                && (variable.isDummy() || variable.has(Attribute.Kind.POINTER)));
    }

    /** Whether a syntax error may have cost part of its interface. */
    public boolean isDoubtful() {
        return header.damaged() || scope.hasGapInDeclarations;
    }

    /** Whether OpenACC or OpenMP compiles it for the device too. */
    public boolean isOffloadRoutine() {
        return routineDirective() != null;
    }

    /** The directive that says so: its own, its interface's or its host's. */
    public @Nullable Offload routineDirective() {
        Scope around = scope.parent();
        Offload own =
                scope.routines.getOrDefault(name(), declaration().scope.routines.get(name()));
        return own != null || around == null ? own : around.routines.get(name());
    }
}
