package cufscope.model.flow;

import cufscope.model.facts.ScopeFact;
import cufscope.model.semantics.Body;
import cufscope.model.semantics.Scope;
import cufscope.model.semantics.Step;
import cufscope.model.semantics.Type;
import cufscope.model.semantics.Variable;
import cufscope.model.syntax.Action;
import cufscope.model.syntax.Node;
import cufscope.model.syntax.Offload;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that is kept of one executable part: its effects by statement, and a summary of them for other procedures. */
public final class ProcedureFlow {
    /** A statement that does something, or steers. {@code opened} is the scope inside a construct's arm. */
    record Doing(Step step, List<Effect> effects, @Nullable Scope opened) {}

    private static final Effect STOP = new Effect.Stop();

    private final Scope scope;
    private final List<Step> steps;
    private final List<Offloading> directives;
    private final Map<Integer, Offloading> directivesByStep;
    private final List<Variable> outsiders;
    private final BitSet namingGpu;
    private final IdentityHashMap<Node, Doing> statements = new IdentityHashMap<>(4);
    private final List<Effect.Call> calls = new ArrayList<>();
    private final List<Effect.Site> sites = new ArrayList<>();
    private final List<Candidacy.Target> addressesTaken = new ArrayList<>();
    private final Set<Variable> written = new HashSet<>();
    private final Set<Variable> passed = new HashSet<>();
    private final List<Place> escaping = new ArrayList<>();
    private final List<Variable> inputs = new ArrayList<>();
    private final Map<Integer, Integer> lastJumps = new HashMap<>(0);
    private boolean stops;
    private boolean usesGpu;
    private @Nullable Graph graph;

    ProcedureFlow(Body body, BitSet namingGpu, List<Offloading> directives) {
        this.scope = body.scope();
        this.steps = List.copyOf(body.steps());
        this.directives = List.copyOf(directives);
        this.directivesByStep = directives.isEmpty() ? Map.of() : new HashMap<>();
        for (Offloading each : directives) {
            directivesByStep.put(each.enclosure().head().index(), each);
            Step closing = each.enclosure().closing();
            if (closing != null && each.directive().form() == Offload.Form.DATA) {
                directivesByStep.put(closing.index(), each);
            }
        }
        this.outsiders = body.outsiders();
        this.namingGpu = namingGpu;
        this.usesGpu = !FileFlow.locals(scope).isEmpty();
    }

    void add(Doing doing) {
        statements.put(doing.step().place(), doing);
        stops |= doing.step().action() instanceof Action.Stop;
        usesGpu |= doing.opened() != null && !FileFlow.locals(doing.opened()).isEmpty();
        doing.effects().forEach(this::summarize);
    }

    void jumps(Action action) {
        for (int label : action.labels()) {
            lastJumps.put(label, action.start());
        }
    }

    public boolean jumpsBack(Action.Label label) {
        return lastJumps.getOrDefault(label.number(), -1) >= label.start();
    }

    void takesAddressOf(Candidacy.Target procedure) {
        addressesTaken.add(procedure);
    }

    private void summarize(Effect effect) {
        if (effect instanceof Effect.Site site) {
            sites.add(site);
            usesGpu |= site.usesGpu();
        }
        if (effect instanceof Effect.Write write) {
            note(write.target(), written);
        }
        switch (effect) {
            case Effect.Call call -> {
                calls.add(call);
                for (Candidacy choice : call.choices()) {
                    for (Candidacy.Argument argument : choice.arguments()) {
                        if (argument != null && argument.place() != null) {
                            note(argument.place(), passed);
                        }
                    }
                }
            }
            case Effect.Escape(var target) -> escaping.add(target);
            case Effect.Input input -> {
                inputs.add(input.target().last());
                noteComponents(input.target().type(), 0);
            }
            case Effect.Spoil spoil -> noteComponents(spoil.target().type(), 0);
            case Effect.Construct construct -> written.addAll(construct.type().components());
            case Effect.Stop _ -> stops = true;
            default -> {}
        }
    }

    private static void note(Place place, Set<Variable> variables) {
        for (int i = 0; i < place.parts().size(); i++) {
            variables.add(place.parts().get(i).variable());
        }
    }

    private void noteComponents(Type type, int depth) {
        if (type instanceof Type.Derived(var definition, var _)
                && !definition.scope().isBuiltIn()
                && depth < 8) {
            for (Variable component : definition.components()) {
                written.add(component);
                noteComponents(component.isIndirect() ? Type.Unknown.UNNAMED : component.type(), depth + 1);
            }
        }
    }

    @Nullable
    Doing at(Node statement) {
        return statements.get(statement);
    }

    /** The scope inside an arm that declares names; otherwise null. */
    public @Nullable Scope scopeOpenedBy(Action.Branch arm) {
        Doing doing = at(arm);
        return doing == null ? null : doing.opened();
    }

    public Scope scope() {
        return scope;
    }

    /** Empty for a main program. */
    public List<Variable> dummies() {
        return scope.procedure() == null ? List.of() : scope.procedure().dummies();
    }

    public boolean isMain() {
        return scope.kind() == ScopeFact.Kind.PROGRAM;
    }

    /** In no order. */
    public Stream<Effect> effects() {
        return statements.values().stream().flatMap(doing -> doing.effects().stream());
    }

    public List<Effect.Call> calls() {
        return calls;
    }

    public List<Effect.Site> sites() {
        return sites;
    }

    /** The procedures that it passes on or points at. */
    public List<Candidacy.Target> addressesTaken() {
        return addressesTaken;
    }

    /** The variables and components that its own statements change. */
    public Set<Variable> written() {
        return written;
    }

    /** The variables and components that it hands to callees. */
    public Set<Variable> passed() {
        return passed;
    }

    public List<Place> escaping() {
        return escaping;
    }

    /** What it reads from outside. */
    public List<Variable> inputs() {
        return inputs;
    }

    public boolean usesGpu() {
        return usesGpu;
    }

    public boolean namesGpu() {
        return !namingGpu.isEmpty();
    }

    /** Whether a statement launches, or names CUDA data or a described routine. */
    public boolean namesGpu(Step step) {
        return namingGpu.get(step.index());
    }

    /** Those that the host carries out. */
    public List<Offloading> directives() {
        return directives;
    }

    /** The one that a step is, or the data region that it ends. */
    public @Nullable Offloading directiveAt(Step step) {
        return directivesByStep.get(step.index());
    }

    /** Whether it opens what no END directive closes: a DECLARE, or a data region that lacks one. */
    public boolean closesAtReturn(Effect.Data data) {
        Offloading directive = directiveAt(data.step());
        return data.phase() == Effect.Data.Phase.OPEN
                && !data.directive().isCompute()
                && directive != null
                && directive.enclosure().closing() == null;
    }

    /** The variables of modules and of its host that it names. */
    public List<Variable> outsiders() {
        return outsiders;
    }

    public List<Step> steps() {
        return steps;
    }

    public boolean stops() {
        return stops;
    }

    /** Built when it is first asked for, since most procedures of a large program bear on no figure. */
    public synchronized Graph graph() {
        if (graph == null) {
            graph = new GraphBuilder(this, this::at).build();
        }
        return graph;
    }

    /** A new graph with one {@link Effect.Runs}  for each statement. */
    public Graph statements() {
        IdentityHashMap<Node, Doing> all = new IdentityHashMap<>(steps.size());
        for (Step step : steps) {
            Doing known = at(step.place());
            List<Effect> effects = known == null ? List.of() : known.effects();
            Effect runs = new Effect.Runs(step, effects);
            all.put(
                    step.place(),
                    new Doing(
                            step,
                            stops && effects.contains(STOP) ? List.of(runs, STOP) : List.of(runs),
                            known == null ? null : known.opened()));
        }
        return new GraphBuilder(this, all::get).build();
    }
}
