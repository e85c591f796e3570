package cufscope.model.compare;

import cufscope.model.compare.Change.Topic;
import cufscope.model.facts.Allocation;
import cufscope.model.facts.Analysis;
import cufscope.model.facts.Argument;
import cufscope.model.facts.CallSite;
import cufscope.model.facts.ContiguityCheck;
import cufscope.model.facts.CudaAttribute;
import cufscope.model.facts.DataClause;
import cufscope.model.facts.Diagnostic;
import cufscope.model.facts.Directive;
import cufscope.model.facts.Geometry;
import cufscope.model.facts.Id;
import cufscope.model.facts.Kernel;
import cufscope.model.facts.Location;
import cufscope.model.facts.Message;
import cufscope.model.facts.ModuleFact;
import cufscope.model.facts.NameCase;
import cufscope.model.facts.ParameterBlock;
import cufscope.model.facts.Passing;
import cufscope.model.facts.Placement;
import cufscope.model.facts.ScopeFact;
import cufscope.model.facts.Signature;
import cufscope.model.facts.SymbolFact;
import cufscope.model.facts.Transfer;
import cufscope.model.facts.TypeLayout;
import cufscope.model.messages.CallFault;
import cufscope.model.messages.Grounds;
import cufscope.model.messages.Refused;
import cufscope.model.options.Rule;
import cufscope.model.words.DirectiveWords;
import cufscope.model.words.SiteWords;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Flattens an analysis to items, each under the key that its counterpart in the other analysis has. */
final class Items {
    private final Map<List<Object>, Item> byKey = new LinkedHashMap<>();
    private final Map<List<Object>, Integer> repeats = new HashMap<>();
    private final Map<Id, ScopeFact> scopes = new HashMap<>();
    private final Bearing bearing;
    private final Matching matching;

    private Items(Matching matching, Bearing bearing) {
        this.bearing = bearing;
        this.matching = matching;
    }

    static Map<List<Object>, Item> of(Analysis analysis, Matching matching) {
        Items items = new Items(matching, new Bearing(analysis));
        analysis.scopes().forEach(scope -> items.scopes.put(scope.id(), scope));

        analysis.symbols().forEach(items::variable);
        analysis.types().forEach(items::type);
        analysis.kernels().stream().filter(kernel -> !kernel.kind().isRegion()).forEach(items::kernel);
        Map<Id, String> names = new HashMap<>();
        analysis.kernels().forEach(kernel -> names.put(kernel.id(), kernel.name()));
        analysis.directives().forEach(directive -> items.directive(directive, names.get(directive.id())));
        analysis.signatures().forEach(items::procedure);
        analysis.calls().forEach(items::call);
        analysis.transfers().forEach(items::transfer);
        analysis.allocations().forEach(items::allocation);
        analysis.contiguityChecks().forEach(items::contiguityCheck);
        analysis.modules().forEach(items::module);
        analysis.diagnostics().forEach(items::problem);
        return items.byKey;
    }

    private void variable(SymbolFact symbol) {
        Placement placement = symbol.placement();
        ScopeFact scope = scopes.get(symbol.scope());
        String subject = scope == null ? symbol.name() : scope.qualifiedName() + "::" + symbol.name();
        Item item = declared(Topic.VARIABLE, subject, symbol.location(), symbol.id())
                .aspect("attribute", placement.attribute())
                .aspect(
                        "origin",
                        new Wording(
                                placement.origin().spelling(),
                                placement.origin().phrase()))
                .aspect(
                        "type",
                        new Wording(
                                symbol.type().foldedSpelling(), symbol.type().spelling()))
                .aspect("data", placement.data().phrase())
                .aspect("storage", placement.storage())
                .aspect("bytes", symbol.bytes())
                .because(symbol.reasons());
        if (placement.descriptor() != null) {
            item.aspect("descriptor", placement.descriptor().phrase());
        }
        bearing.onVariable(item, symbol.id());
    }

    private void type(TypeLayout type) {
        Item item =
                declared(Topic.TYPE, type.name(), placeOf(type.id()), type.id()).aspect("bytes", type.bytes());
        type.members().forEach(member -> item.aspect(Wording.named("offset of " + member.name()), member.offset()));
    }

    private void kernel(Kernel kernel) {
        Item item = kernel.kind() == Kernel.Kind.LOOP
                ? add(
                        matching.statement(kernel.location(), kernel.scope(), "loop"),
                        new Item(Topic.KERNEL, Wording.named(kernel.name()), kernel.location(), kernel.id()))
                : declared(Topic.KERNEL, kernel.name(), kernel.location(), kernel.id());
        item.aspect("kind", kernel.kind()).aspect("PTX name", kernel.entryName());
        for (Argument argument : kernel.arguments()) {
            if (kernel.kind() == Kernel.Kind.LOOP) {
                item.aspect(
                                Wording.named("captures " + argument.name()),
                                argument.space().phrase())
                        .because(argument.reasons());
                bearing.onVariable(item, argument.symbol());
            } else {
                passed(item, argument.name(), argument.symbol(), argument.firType(), argument.passing())
                        .because(argument.reasons());
            }
        }
        String slots = kernel.parameters().slots().stream()
                .map(slot -> slot.offset() + ":" + slot.size())
                .collect(Collectors.joining(" "));
        item.aspect("parameter block", kernel.parameters() instanceof ParameterBlock.Known ? slots : null)
                .aspect("static shared bytes", kernel.staticSharedBytes())
                .under(Rule.FLANG_ABI, true);
        geometry(item, kernel.geometry());
    }

    /** @param kernel the name of a compute construct's kernel; null for any other directive */
    private void directive(Directive directive, @Nullable String kernel) {
        Item item = add(
                        matching.statement(
                                directive.location(),
                                directive.scope(),
                                directive.kind().name()),
                        new Item(
                                kernel == null ? Topic.DIRECTIVE : Topic.KERNEL,
                                kernel == null ? Wording.of(DirectiveWords.title(directive)) : Wording.named(kernel),
                                directive.location(),
                                kernel == null ? null : directive.id()))
                .aspect("directive", DirectiveWords.heading(directive));
        for (Directive.Item each : directive.items()) {
            String clause = DirectiveWords.clause(each.clause())
                    + (each.implied() ? ", implied" : "")
                    + switch (each.presence()) {
                        case PRESENT -> "; finds it present";
                        case ABSENT -> "; finds it absent";
                        case EITHER -> "; may find it present";
                        case NOT_MAPPED -> "";
                    };
            // Two clauses, or two sections, may name one variable.
            Wording name = Wording.named(each.name());
            Item.Aspect earlier = item.aspects.get(name.code());
            String first = earlier == null ? clause : earlier.value().code();
            item.aspect(name, first.equals(clause) ? clause : first + " and " + clause);
            Bearing.onClause(item, each.rule());
            if (each.implied() || each.presence() == Directive.Presence.NOT_MAPPED) {
                item.reasons.add(each.name() + ": " + each.rule().text());
            }
        }
    }

    private void procedure(Signature signature) {
        Item item = declared(Topic.PROCEDURE, signature.name(), placeOf(signature.id()), signature.id())
                .aspect("FIR name", signature.uniqueName())
                .under(Rule.FLANG_ABI, true);
        for (Argument argument : signature.arguments()) {
            passed(item, argument.name(), argument.symbol(), argument.firType(), argument.passing())
                    .because(argument.reasons());
        }
        if (signature.resultType() != null) {
            item.aspect("result", signature.resultType());
        }
    }

    private void call(CallSite call) {
        Item item = statement(Topic.CALL, Wording.named(call.name()), call.location(), call.scope(), call.name())
                .aspect("callee", call.calleeUniqueName())
                .under(Rule.DISTANCES_COMPARED_IN_ORDER, call.candidates().size() + call.unlisted() > 1)
                .under(
                        Rule.OMITTED_OPTIONALS_COUNT,
                        call.candidates().size() + call.unlisted() > 1
                                && call.arguments().stream()
                                        .anyMatch(argument -> argument.passing() == Passing.ABSENT));
        int position = 0;
        for (CallSite.Association argument : call.arguments()) {
            position++;
            CallSite.Side dummy = argument.dummy();
            String name = dummy == null ? "argument " + position : dummy.text();
            passed(item, name, dummy == null ? null : dummy.symbol(), argument.firType(), argument.passing())
                    .under(Rule.FLANG_ABI, argument.firType() == null)
                    .because(argument.reasons());
            if (argument.mismatch() != null) {
                item.prose(Wording.named(name + " does not fit"), argument.mismatch());
            }
        }
        geometry(item, call.geometry());
    }

    private void transfer(Transfer transfer) {
        DataClause clause = transfer.clause();
        if (clause != null) {
            Item item = statement(
                            Topic.TRANSFER,
                            transfer.implicit()
                                    ? Wording.named(SiteWords.name(transfer))
                                    : Wording.of(SiteWords.name(transfer)),
                            transfer.location(),
                            transfer.scope(),
                            transfer.from() + " " + transfer.kind())
                    .aspect("direction", SiteWords.direction(transfer))
                    .aspect("bytes", transfer.bytes())
                    .aspect("times", transfer.times().value());
            transfer.reasons().forEach(rule -> Bearing.onClause(item, rule));
            return;
        }
        statement(Topic.TRANSFER, Wording.of(transfer.statement()), transfer.location(), transfer.scope(), "")
                .aspect(
                        "direction",
                        transfer.kind().name().toLowerCase(Locale.ROOT).replace("_", " to "))
                .aspect("bytes", transfer.bytes())
                .because(transfer.reasons())
                .under(Rule.MANAGED_PARTS_ASSIGNED_ON_HOST, bearing.hasManagedData());
    }

    private void allocation(Allocation allocation) {
        if (allocation.clause() != null) {
            statement(
                            Topic.ALLOCATION,
                            Wording.named("device copy of " + allocation.object()),
                            allocation.location(),
                            allocation.scope(),
                            "copy of " + allocation.object())
                    .aspect("bytes", allocation.bytes());
            return;
        }
        CudaAttribute attribute = allocation.attribute();
        String name = allocation.symbol() == null ? "" : allocation.symbol().name();
        Item item = statement(
                        Topic.ALLOCATION,
                        Wording.named(allocation.object()),
                        allocation.location(),
                        allocation.scope(),
                        name)
                .aspect("space", attribute == CudaAttribute.NONE ? "host" : attribute)
                .aspect("allocator", new Wording(String.valueOf(attribute.allocator()), attribute.allocatorName()))
                .aspect("bytes", allocation.bytes())
                .because(allocation.reasons());
        bearing.onAllocation(item, allocation);
    }

    private void contiguityCheck(ContiguityCheck check) {
        statement(Topic.CONTIGUITY_CHECK, Wording.of(check.argument()), check.location(), check.scope(), "")
                .aspect("outcome", check.outcome())
                .under(Rule.CONTIGUITY_CHECK, true)
                .reasons
                .add(check.explanation());
    }

    private void module(ModuleFact module) {
        if (module.location() != null && module.kind() == ScopeFact.Kind.MODULE) {
            declared(Topic.MODULE, module.name(), module.location(), module.id())
                    .aspect("read from", module.source())
                    .aspect("defines CUDA symbols", module.definesCuda() == null ? "no" : "yes")
                    .because(module.definesCuda() == null ? List.of() : List.of(module.definesCuda()));
        }
    }

    private void problem(Diagnostic diagnostic) {
        String code = diagnostic.code();
        Message fault = diagnostic.content() instanceof Refused refused ? refused.fault() : diagnostic.content();
        Rule grounds = Grounds.ruleOf(fault);
        Item item = statement(Topic.PROBLEM, Wording.of(code), diagnostic.location(), null, code)
                .aspect("severity", diagnostic.severity())
                .under(
                        Rule.HOST_DEVICE_CALLS_CHECKED,
                        diagnostic.content() instanceof Refused && fault instanceof CallFault.HostOnly)
                .under(
                        Rule.BINDC_LAUNCHED_AS_KERNEL,
                        diagnostic.content() instanceof Refused && fault instanceof CallFault.NoKernel);
        if (grounds != null) {
            item.rules.add(grounds);
        }
        item.reasons.add(diagnostic.message());
    }

    private Item passed(Item item, String name, @Nullable Id dummy, @Nullable String firType, Passing passing) {
        item.aspect(Wording.named(name + " receives"), passing.phrase())
                .aspect(Wording.named(name + " is lowered to"), firType);
        return bearing.onArgument(item, dummy, passing);
    }

    private static void geometry(Item item, @Nullable Geometry geometry) {
        if (geometry != null) {
            item.aspect("blocks", geometry.grid().product())
                    .aspect("threads a block", geometry.block().product());
        }
    }

    private Location placeOf(Id id) {
        ScopeFact scope = scopes.get(id);
        return scope == null ? Location.ofLine(id.unit(), 1) : scope.location();
    }

    private Item declared(Topic topic, String subject, Location location, Id id) {
        return add(matching.declaration(id), new Item(topic, Wording.named(subject), location, id));
    }

    private Item statement(Topic topic, Wording subject, Location location, @Nullable Id scope, String name) {
        return add(
                matching.statement(location, scope, NameCase.folded(name)), new Item(topic, subject, location, null));
    }

    private Item add(Object place, Item item) {
        int repeat = repeats.merge(List.of(item.topic, place), 1, Integer::sum);
        byKey.put(List.of(item.topic, place, repeat), item);
        return item;
    }
}
