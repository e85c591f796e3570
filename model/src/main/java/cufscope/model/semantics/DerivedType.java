package cufscope.model.semantics;

import cufscope.model.syntax.Attribute;
import cufscope.model.syntax.Declaration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A derived type's definition. Its components are the variables of its scope. */
public final class DerivedType implements Symbol {
    static final String BUILT_IN_PREFIX = "__builtin_";

    /** A binding, and the type that declares it. */
    record Bound(DerivedType owner, Declaration.Binding binding) {}

    private final Scope scope;
    private final Declaration.TypeDefinition definition;
    private final @Nullable DerivedType parent;
    private final boolean incomplete;
    private final Heritage<DerivedType> ancestors;
    private final Heritage<Bound> bindings;
    /** The components and the type parameters. */
    private Heritage<Variable> parts;

    private Heritage<Variable> components;
    private Heritage<Variable> indirectUltimates;
    private Layout layout = Layout.UNKNOWN;
    /** Its generic bindings, each gathered at its first call. */
    final Map<String, Specifics> generics = new ConcurrentHashMap<>(0);

    DerivedType(Scope scope, Declaration.TypeDefinition definition, @Nullable DerivedType parent) {
        this.scope = scope;
        this.definition = definition;
        this.parent = parent;
        Heritage<Bound> inherited;
        if (parent == null) {
            incomplete = definition.attributes().stream().anyMatch(each -> each.kind() == Attribute.Kind.EXTENDS);
            ancestors = new Heritage<>(DerivedType::name);
            inherited = new Heritage<>(bound -> bound.binding().name());
            parts = new Heritage<>(Variable::name);
            components = parts;
            indirectUltimates = new Heritage<>(component -> component);
        } else {
            incomplete = parent.incomplete;
            ancestors = parent.ancestors.plus(List.of(parent));
            inherited = parent.bindings;
            parts = parent.parts;
            components = parent.components;
            indirectUltimates = parent.indirectUltimates;
        }
        bindings = inherited.plus(definition.bindings().reversed().stream()
                .map(binding -> new Bound(this, binding))
                .toList());
    }

    /** Whether it, or a type that it extends, has a FINAL procedure. */
    public boolean isFinalized() {
        return bindings.latest(Declaration.Binding.FINAL) != null;
    }

    /** Says that its components are declared. A type that contains itself has no layout, as it has none until then. */
    void finishComponents() {
        List<Variable> own = ownComponents();
        parts = parts.plus(scope.variables());
        components = components.plus(own);
        indirectUltimates = indirectUltimates.plus(own.stream()
                .filter(component -> !component.isProcedure())
                .flatMap(component -> component.isIndirect()
                        ? Stream.of(component)
                        : component.type() instanceof Type.Derived nested
                                ? nested.definition().indirectUltimates().stream()
                                : Stream.empty())
                .distinct()
                .filter(ultimate -> indirectUltimates.latest(ultimate) == null)
                .toList());
        layout = Layout.ofComponents(this);
    }

    public String name() {
        return scope.name();
    }

    public String spelling() {
        return scope.spelling();
    }

    public Scope scope() {
        return scope;
    }

    public @Nullable DerivedType parent() {
        return parent;
    }

    /** How many ancestors it has. */
    public int depth() {
        return ancestors.size();
    }

    public List<Attribute> attributes() {
        return definition.attributes();
    }

    /** Whether it extends a type that is unknown. */
    public boolean isIncomplete() {
        return incomplete;
    }

    public Layout layout() {
        return layout;
    }

    /** Its allocatable and pointer components, with those of the components that are neither, at any depth. */
    public List<Variable> indirectUltimates() {
        return indirectUltimates;
    }

    /** Inherited ones first. */
    public List<Variable> components() {
        return components;
    }

    public List<Variable> ownComponents() {
        return scope.variables().stream()
                .filter(component -> component.isObject() || component.isProcedure())
                .toList();
    }

    public boolean has(Variable component) {
        return component.equals(components.latest(component.name()));
    }

    public @Nullable Variable component(String name) {
        return scope.local(name).symbol() instanceof Variable own
                ? own
                : parent == null ? null : parent.parts.latest(name);
    }

    /** This type or the ancestor of that name. */
    @Nullable
    DerivedType ancestor(String name) {
        return name().equals(name) ? this : ancestors.latest(name);
    }

    public boolean extendsOrIs(DerivedType other) {
        return equals(other)
                || (other.depth() < depth() && ancestors.get(other.depth()).equals(other));
    }

    /** The one that overrides the others. */
    @Nullable
    Bound binding(String name) {
        return bindings.latest(name);
    }

    /** The specific bindings that it and its ancestors give a generic one. */
    List<String> targetsOf(String generic) {
        List<String> targets = new ArrayList<>();
        Bound bound = binding(generic);
        while (bound != null) {
            DerivedType owner = bound.owner();
            owner.ownBindings().stream()
                    .filter(binding -> binding.name().equals(generic))
                    .forEach(binding -> binding.targets().forEach(target -> targets.add(target.name())));
            bound = owner.parent == null ? null : owner.parent.binding(generic);
        }
        return targets.stream().distinct().toList();
    }

    /** What a specific binding calls for an object of just this type; for a deferred one, its interface. */
    public @Nullable Procedure implementation(String binding) {
        Bound bound = binding(binding);
        if (bound == null) {
            return null;
        }
        String target = bound.binding().targets().getFirst().name();
        return bound.owner().scope().outsideType().find(target) instanceof Procedure procedure ? procedure : null;
    }

    /** The type that declares the binding in force here; null if it has none of that name. */
    public @Nullable DerivedType declarerOf(String binding) {
        Bound bound = binding(binding);
        return bound == null ? null : bound.owner();
    }

    /** Its own, without those that it inherits. */
    public List<Declaration.Binding> ownBindings() {
        return definition.bindings();
    }

    public boolean binds(String name) {
        return binding(name) != null;
    }
}
