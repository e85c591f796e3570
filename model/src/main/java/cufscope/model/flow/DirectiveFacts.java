package cufscope.model.flow;

import cufscope.model.facts.Allocation;
import cufscope.model.facts.Argument;
import cufscope.model.facts.CudaAttribute;
import cufscope.model.facts.DataClause;
import cufscope.model.facts.Directive;
import cufscope.model.facts.Figure;
import cufscope.model.facts.Id;
import cufscope.model.facts.Kernel;
import cufscope.model.facts.NameCase;
import cufscope.model.facts.ParameterBlock;
import cufscope.model.facts.Passing;
import cufscope.model.facts.Reason;
import cufscope.model.facts.Space;
import cufscope.model.facts.Transfer;
import cufscope.model.lowering.DeclarationText;
import cufscope.model.lowering.FirTypes;
import cufscope.model.lowering.Placements;
import cufscope.model.messages.WhyMapped;
import cufscope.model.messages.WhyNoBlock;
import cufscope.model.options.Profile;
import cufscope.model.semantics.Scope;
import cufscope.model.semantics.Step;
import cufscope.model.semantics.Variable;
import cufscope.model.syntax.Action;
import cufscope.model.syntax.Clause;
import cufscope.model.syntax.Offload;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The facts of a file's directives, with no figures yet. */
public final class DirectiveFacts {
    private DirectiveFacts() {}

    public static List<Directive> of(FileFlow file) {
        return Stream.concat(
                        file.compilation().scopes().stream()
                                .filter(Scope::isModule)
                                .flatMap(DirectiveFacts::ofModule),
                        all(file).map(DirectiveFacts::of))
                .toList();
    }

    private static Stream<Offloading> all(FileFlow file) {
        return file.procedures().stream().flatMap(procedure -> procedure.directives().stream());
    }

    private static Stream<Directive> ofModule(Scope module) {
        return Objects.requireNonNull(module.unit()).body().stream().mapMulti((statement, out) -> {
            if (statement instanceof Offload directive
                    && directive.form() == Offload.Form.DECLARE
                    && directive.isOn(module.compilation().options())) {
                Step head = Step.ofDeclaration(directive, module);
                out.accept(fact(head.site(directive), head, null, directive, Offloading.written(head, directive)));
            }
        });
    }

    private static Directive of(Offloading each) {
        return fact(each.id(), each.enclosure().head(), each.enclosure().closing(), each.directive(), each.items());
    }

    private static Directive fact(Id id, Step head, @Nullable Step closing, Offload directive, List<DataItem> items) {
        return new Directive(
                id,
                head.location(),
                closing == null ? null : closing.location(),
                head.scope().id(),
                directive.model(),
                Objects.requireNonNull(directive.form().kind()),
                directive.name(),
                Offloading.isAsync(directive, head.scope()),
                items.stream().map(DirectiveFacts::fact).toList());
    }

    private static Directive.Item fact(DataItem item) {
        Place place = item.place();
        DataClause clause = item.clause();
        boolean counted = item.isMapped() && (clause.holds() || clause.updates() || clause == DataClause.DELETE);
        return new Directive.Item(
                item.id(),
                item.name(),
                place == null ? null : place.last().id(),
                item.location(),
                clause,
                item.written() == null,
                item.reason(),
                counted || item.cause() == WhyMapped.Cause.UNSEEN
                        ? Directive.Presence.EITHER
                        : Directive.Presence.NOT_MAPPED,
                List.of());
    }

    public static List<Kernel> kernels(FileFlow file, Profile profile) {
        List<Kernel> kernels = new ArrayList<>();
        for (ProcedureFlow procedure : file.procedures()) {
            int before = kernels.size();
            procedure.directives().stream()
                    .filter(each -> each.directive().isCompute())
                    .forEach(each -> kernels.add(kernel(each, kernels.size() - before + 1, profile)));
        }
        return kernels;
    }

    private static Kernel kernel(Offloading region, int ordinal, Profile profile) {
        Step head = region.enclosure().head();
        Scope host = head.scope().subprogram();
        Map<String, Argument> arguments = new LinkedHashMap<>();
        List<Kernel.Reduction> reductions = new ArrayList<>();
        for (DataItem item : region.items()) {
            arguments.putIfAbsent(item.name(), argument(item, profile));
            if (item.written() instanceof Clause.Reduction reduction) {
                reductions.add(new Kernel.Reduction(reduction.operator(), item.name()));
            }
        }
        return new Kernel(
                region.id(),
                head.scope().id(),
                (host.name().isEmpty() ? "main" : host.spelling()) + " region " + ordinal,
                Kernel.Kind.valueOf(region.directive().model().name()),
                true,
                head.location(),
                null,
                null,
                List.copyOf(arguments.values()),
                new ParameterBlock.Unknown(new WhyNoBlock.Outlined()),
                List.of(),
                null,
                List.of(),
                List.of(),
                reductions,
                null,
                null);
    }

    private static Argument argument(DataItem item, Profile profile) {
        Place place = item.place();
        List<Reason> reasons = List.of(item.reason());
        if (place == null) {
            return new Argument(item.name(), null, "", Space.UNKNOWN, null, Passing.UNKNOWN, reasons, List.of());
        }
        Variable variable = place.last();
        Space space = Placements.of(place.operand(), profile);
        boolean byValue = item.clause() == DataClause.FIRSTPRIVATE && variable.rank() == 0;
        return new Argument(
                item.name(),
                variable.id(),
                DeclarationText.of(variable),
                space,
                FirTypes.data(variable),
                byValue ? Passing.VALUE : Passing.UNKNOWN,
                reasons,
                List.of());
    }

    /** @param endless whether no END directive stands for its close, so that its copies back are listed here too */
    static Stream<Transfer> transfers(Effect.Data data, boolean endless) {
        return data.items().stream()
                .flatMap(item -> Stream.of(Transfer.Kind.HOST_DEVICE, Transfer.Kind.DEVICE_HOST)
                        .filter(kind -> data.moves(item, kind) || (endless && item.moves(kind)))
                        .map(kind -> transfer(data.step(), item, kind)));
    }

    private static Transfer transfer(Step step, DataItem item, Transfer.Kind kind) {
        String operand = item.written() instanceof Clause.Data
                ? item.step().scope().text(item.expr())
                : NameCase.folded(item.name());
        return new Transfer(
                Directive.Item.transfer(item.id(), kind),
                step.location(),
                step.scope().id(),
                item.clause().name().toLowerCase(Locale.ROOT).replace("update_", "update ") + "(" + operand + ")",
                step.place() instanceof Action.Call && step.action() instanceof Offload call ? call.name() : null,
                item.clause(),
                kind,
                item.name(),
                item.name(),
                false,
                Figure.UNKNOWN,
                Figure.UNKNOWN,
                Figure.UNKNOWN,
                item.written() == null,
                step.region().hostLoops(),
                List.of(item.reason()));
    }

    static Stream<Allocation> deviceCopies(Effect.Data data) {
        Step step = data.step();
        return data.items().stream()
                .filter(data::creates)
                .map(item -> new Allocation(
                        item.id(),
                        step.location(),
                        step.scope().id(),
                        item.name(),
                        Objects.requireNonNull(item.place()).last().id(),
                        CudaAttribute.DEVICE,
                        item.clause(),
                        List.of(),
                        Figure.UNKNOWN,
                        Figure.UNKNOWN,
                        List.of(item.reason())));
    }
}
