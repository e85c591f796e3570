package cufscope.model.flow;

import cufscope.model.facts.CudaAttribute;
import cufscope.model.facts.Execution;
import cufscope.model.facts.FileUses;
import cufscope.model.facts.Id;
import cufscope.model.facts.Location;
import cufscope.model.facts.NameCase;
import cufscope.model.facts.PackedUses;
import cufscope.model.facts.ScopeFact;
import cufscope.model.facts.Transfer;
import cufscope.model.facts.Use;
import cufscope.model.flow.Receivers.Receiver;
import cufscope.model.lowering.Attribution;
import cufscope.model.lowering.LoopKernel;
import cufscope.model.lowering.LoweredBody;
import cufscope.model.lowering.LoweredFile;
import cufscope.model.lowering.Symbols;
import cufscope.model.semantics.Enclosure;
import cufscope.model.semantics.ModuleUse;
import cufscope.model.semantics.Operand;
import cufscope.model.semantics.Operands;
import cufscope.model.semantics.Procedure;
import cufscope.model.semantics.Scope;
import cufscope.model.semantics.Step;
import cufscope.model.semantics.Variable;
import cufscope.model.syntax.Action;
import cufscope.model.syntax.Declaration;
import cufscope.model.syntax.Expr;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns the accesses of one file's statements into its {@link FileUses}. */
public final class UseCollector {
    private final boolean withHost;
    private final Map<Id, List<Use>> host = new HashMap<>();
    private final Map<Id, List<Use>> device = new HashMap<>();
    private final Set<FileUses.Call> deviceCalls = new LinkedHashSet<>();
    private final List<FileUses.WrittenCall> calls = new ArrayList<>();
    private final List<FileUses.Constant> constants = new ArrayList<>();
    private final List<FileUses.Extension> extensions = new ArrayList<>();
    private final List<FileUses.Rename> renames = new ArrayList<>();

    /** Where some accesses happen. A procedure may be compiled for both sides. */
    private record Setting(Scope scope, Id owner, boolean onHost, boolean onDevice) {}

    private UseCollector(boolean withHost) {
        this.withHost = withHost;
    }

    /** Host code is nearly all of a program, so it is only gone through on request. */
    public static FileUses of(LoweredFile file, FileFlow flow, boolean withHost) {
        UseCollector collector = new UseCollector(withHost);
        for (int i = 0; i < file.bodies().size(); i++) {
            collector.body(file.bodies().get(i), flow.procedures().get(i));
        }
        file.scopes().forEach(collector::declarations);
        return new FileUses(
                packed(collector.device),
                withHost ? packed(collector.host) : null,
                List.copyOf(collector.deviceCalls),
                List.copyOf(collector.calls),
                List.copyOf(collector.constants),
                List.copyOf(collector.extensions),
                List.copyOf(collector.renames));
    }

    private static List<Use> packed(Map<Id, List<Use>> bySymbol) {
        List<Use> all = new ArrayList<>();
        bySymbol.entrySet().stream()
                .sorted(Map.Entry.comparingByKey(FileUses.ORDER))
                .forEach(entry -> all.addAll(entry.getValue()));
        return PackedUses.copyOf(all);
    }

    private void declarations(Scope scope) {
        if (scope.type() != null) {
            extensions.addAll(Bindings.extensions(scope.type()));
        }
        if (withHost) {
            scope.variables().stream()
                    .filter(Variable::isConstant)
                    .map(Symbols::constant)
                    .forEach(constants::add);
        }
        for (ModuleUse use : withHost ? scope.moduleUses() : List.<ModuleUse>of()) {
            if (use.statement() instanceof Declaration.Use statement) {
                for (Declaration.Rename rename : statement.names()) {
                    String local = rename.local().name();
                    if (!local.equals(rename.remote()) && scope.find(local) instanceof Variable variable) {
                        renames.add(new FileUses.Rename(scope.id(), local, variable.id()));
                    }
                }
            }
        }
    }

    private void body(LoweredBody body, ProcedureFlow flow) {
        Receivers receivers = new Receivers(body);
        Scope subprogram = body.body().scope();
        Id procedure = subprogram.id();
        Execution execution = subprogram.execution();
        Procedure declared = subprogram.procedure();
        boolean both = execution == Execution.HOST_DEVICE || (declared != null && declared.isOffloadRoutine());
        bounds(new Setting(subprogram, procedure, !execution.isDeviceOnly(), execution != Execution.HOST), receivers);
        IdentityHashMap<Action.KernelLoop, Id> loops = new IdentityHashMap<>();
        for (LoopKernel loop : body.loops()) {
            loops.put(loop.loop().directive(), LoopKernel.id(loop.loop().directiveStep(), loops.size() + 1));
        }
        for (Step step : body.body().steps()) {
            boolean beforeLaunch = LoopKernel.isEvaluatedBeforeLaunch(step);
            boolean onDevice = !step.isHostCode() && !beforeLaunch;
            boolean onHost = !onDevice || (both && !step.isDeviceCode());
            if (onDevice || withHost) {
                Enclosure compute = step.region().compute();
                Offloading region = compute == null ? null : flow.directiveAt(compute.head());
                Id owner = !onDevice
                        ? procedure
                        : region != null
                                ? region.id()
                                : loops.getOrDefault(step.region().kernelLoop(), procedure);
                add(Accesses.of(step), new Setting(step.scope(), owner, onHost, onDevice), receivers);
            }
        }
        for (Effect.Site site : flow.sites()) {
            if (site instanceof Effect.Data data) {
                data.items().forEach(item -> copies(data, item, procedure));
            }
        }
    }

    /** A clause's copy reads one side and writes the other; an implied one stands at its directive. */
    private void copies(Effect.Data data, DataItem item, Id procedure) {
        Place place = item.place();
        Expr at = item.written() != null
                ? item.expr()
                : new Expr.Name(data.directive().start(), data.directive().end(), NameCase.folded(item.name()));
        for (Transfer.Kind kind : List.of(Transfer.Kind.HOST_DEVICE, Transfer.Kind.DEVICE_HOST)) {
            if (place != null && data.moves(item, kind)) {
                Operand operand = place.operand();
                boolean up = kind == Transfer.Kind.HOST_DEVICE;
                for (boolean onHost : List.of(true, false)) {
                    add(
                            new Accesses.Access(at, operand, up == onHost ? Use.Access.READ : Use.Access.WRITE, null),
                            Receiver.UNKNOWN,
                            new Setting(item.step().scope(), procedure, onHost, !onHost));
                }
            }
        }
    }

    /** Those of dummies and automatic arrays are read on entry. */
    private void bounds(Setting setting, Receivers receivers) {
        Scope scope = setting.scope();
        if (!setting.onDevice() && !withHost) {
            return;
        }
        Set<Expr> distinct = new LinkedHashSet<>();
        for (Variable variable : scope.variables()) {
            if (variable.tree().equals(scope.compilation().tree())) {
                distinct.addAll(variable.dimensionSyntax());
                if (variable.length() != null) {
                    distinct.add(variable.length());
                }
            }
        }
        add(Accesses.in(List.copyOf(distinct), scope), setting, receivers);
        scope.children().stream()
                .filter(child -> child.kind() == ScopeFact.Kind.BLOCK)
                .forEach(block ->
                        bounds(new Setting(block, setting.owner(), setting.onHost(), setting.onDevice()), receivers));
    }

    private void add(Accesses accesses, Setting setting, Receivers receivers) {
        IdentityHashMap<Accesses.Call, Receiver> resolved =
                new IdentityHashMap<>(accesses.calls().size());
        for (Accesses.Call call : accesses.calls()) {
            Receiver receiver = receivers.of(call, setting.scope());
            resolved.put(call, receiver);
            if (setting.onDevice() && receiver.callee() != null) {
                deviceCalls.add(new FileUses.Call(setting.owner(), receiver.callee()));
            }
            if (withHost && receiver.callee() != null) {
                Scope scope = setting.scope();
                Expr name = call.designator() instanceof Expr.Member bound ? bound.name() : call.designator();
                calls.add(new FileUses.WrittenCall(
                        scope.locate(name), scope.subprogram().id(), receiver.callee()));
            }
        }
        for (Accesses.Access access : accesses.all()) {
            if (!access.operand().base().scope().isBuiltIn()) {
                Receiver receiver = resolved.getOrDefault(access.call(), Receiver.UNKNOWN);
                add(
                        access,
                        access.kind() == Use.Access.PASS ? receiver : Receiver.UNKNOWN,
                        isTouchedByGpu(access, receiver.library(), setting.scope())
                                ? new Setting(setting.scope(), setting.owner(), false, true)
                                : setting);
            }
        }
    }

    private static boolean isTouchedByGpu(Accesses.Access access, @Nullable LibraryCall library, Scope scope) {
        if (library == null) {
            return false;
        }
        CudaAttribute attribute =
                Attribution.of(access.operand(), scope.compilation().options().profileOrDefault());
        return library.isTouchedByGpu(access.place(), attribute.isDeviceOnly() || attribute.isManagedOrUnified());
    }

    private void add(Accesses.Access access, Receiver receiver, Setting setting) {
        int position = receiver.positionOf(access.place());
        boolean copied = receiver.takesCopy(position);
        Use.Callee callee = position < 0 || copied ? null : receiver.callee();
        Location location =
                setting.scope().locate(Objects.requireNonNullElse(Operands.baseName(access.place()), access.place()));
        List<Id> path = path(access.operand());
        for (int part = 0; part < path.size(); part++) {
            Use use = new Use(
                    location,
                    setting.owner(),
                    path,
                    part,
                    copied ? Use.Access.READ : access.kind(),
                    callee,
                    callee == null ? 0 : position);
            if (setting.onHost() && withHost) {
                host.computeIfAbsent(use.symbol(), _ -> new ArrayList<>()).add(use);
            }
            if (setting.onDevice()) {
                device.computeIfAbsent(use.symbol(), _ -> new ArrayList<>()).add(use);
            }
        }
    }

    private static List<Id> path(Operand operand) {
        return operand.parts().size() == 1
                ? List.of(operand.base().id())
                : operand.parts().stream().map(part -> part.variable().id()).toList();
    }
}
