package cufscope.model.checks;

import cufscope.model.facts.CudaAttribute;
import cufscope.model.facts.Execution;
import cufscope.model.facts.Location;
import cufscope.model.facts.Reason;
import cufscope.model.facts.Severity;
import cufscope.model.lowering.Attribution;
import cufscope.model.lowering.Passings;
import cufscope.model.lowering.SpaceMatching;
import cufscope.model.messages.ArgumentFault;
import cufscope.model.messages.Disagreement;
import cufscope.model.messages.Remark;
import cufscope.model.options.MemoryMode;
import cufscope.model.options.Rule;
import cufscope.model.semantics.Pairing;
import cufscope.model.semantics.Procedure;
import cufscope.model.semantics.Variable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An interface body that agrees with none of the definitions that it may be linked with. */
final class InterfaceMismatch {
    private static final int MAX_NOTES = 8;

    /** {@code harmless} says that the standard forbids it, but calls pass what the definition expects. */
    private record Difference(Disagreement how, Location here, Reason there, boolean harmless) {}

    private final Procedure body;
    private final Procedure definition;
    private final Forwarding forwarding;

    private InterfaceMismatch(Procedure body, Procedure definition, Forwarding forwarding) {
        this.body = body;
        this.definition = definition;
        this.forwarding = forwarding;
    }

    static void check(Externals externals, Report report) {
        for (Externals.Declared declared : externals.interfaces) {
            List<Difference> fewest = declared.definitions().stream()
                    .map(each -> new InterfaceMismatch(
                                    declared.body(), Externals.procedureOf(each), externals.forwarding)
                            .differences())
                    .min(Comparator.comparingLong((List<Difference> all) -> all.stream()
                                    .filter(each -> !each.harmless())
                                    .count())
                            .thenComparingInt(List::size))
                    .orElseThrow();
            if (!fewest.isEmpty()) {
                Difference first = fewest.getFirst();
                Stream<Reason> others = fewest.stream()
                        .skip(1)
                        .limit(MAX_NOTES)
                        .map(other -> new Reason(new ArgumentFault.Also(other.how()), other.here()));
                Stream<Reason> heading = first.here().equals(declared.body().location())
                        ? Stream.empty()
                        : Stream.of(Report.declaration(declared.body()));
                report.add(
                        first.harmless() ? Severity.NOTE : Severity.WARNING,
                        first.here(),
                        new ArgumentFault.Disagrees(
                                Externals.procedureOf(declared.definitions().getFirst())
                                        .spelling(),
                                first.how()),
                        Stream.of(heading, Stream.of(first.there()), others)
                                .flatMap(some -> some)
                                .toList());
            }
        }
    }

    /** The harmful ones first. */
    private List<Difference> differences() {
        if (definition.isDoubtful()) {
            return List.of();
        }
        Disagreement whole = ofProcedure();
        if (whole != null) {
            return List.of(new Difference(
                    whole,
                    body.location(),
                    new Reason(new Remark.DefinedHere(definition.spelling()), definition.location()),
                    false));
        }
        List<Difference> found = new ArrayList<>(0);
        for (int i = 0; i < body.dummies().size(); i++) {
            Variable here = body.dummies().get(i);
            Variable there = definition.dummies().get(i);
            Disagreement how = ofDummy(here, there);
            if (how != null) {
                found.add(
                        new Difference(how, here.location(), Report.declaration(there), isHarmless(how, here, there)));
            }
        }
        found.sort(Comparator.comparing(Difference::harmless));
        return found;
    }

    private @Nullable Disagreement ofProcedure() {
        Variable here = body.result();
        Variable there = definition.result();
        if (!runsAsDeclared()) {
            return new Disagreement.InExecution(body.execution(), definition.execution());
        } else if ((here == null) != (there == null)) {
            return new Disagreement.InSort(here != null);
        } else if (here != null && there != null && !haveOneType(here, there)) {
            return new Disagreement.InResult(
                    here.type().spelling(), there.type().spelling());
        }
        return body.dummies().size() == definition.dummies().size()
                ? null
                : new Disagreement.InCount(
                        body.dummies().size(), definition.dummies().size());
    }

    /** An interface may name just one side of a procedure that is compiled for both. */
    private boolean runsAsDeclared() {
        Execution here = body.execution();
        Execution there = definition.execution();
        if (here.isKernel() || there.isKernel()) {
            return here.isKernel() == there.isKernel() || SpaceMatching.mayBeCKernel(body);
        }
        return here == there
                || there == Execution.HOST_DEVICE
                || definition.isOffloadRoutine()
                || body.isOffloadRoutine();
    }

    private @Nullable Disagreement ofDummy(Variable here, Variable there) {
        if (here.isProcedure() || there.isProcedure() || here.hidingMacro() != null || there.hidingMacro() != null) {
            return null;
        }
        for (ArgumentFault.Trait trait : ArgumentFault.Trait.values()) {
            boolean matters = trait != ArgumentFault.Trait.OPTIONAL || Traits.has(here, trait);
            if (matters
                    && Traits.has(here, trait) != Traits.has(there, trait)
                    && !(trait == ArgumentFault.Trait.ASSUMED_SHAPE && mayGoByAddress(here, there))) {
                return new Disagreement.InTrait(here.spelling(), trait, Traits.has(here, trait));
            }
        }
        if (!haveOneType(here, there) && !Traits.viewsComplexAsReal(there, here.type())) {
            return new Disagreement.InType(
                    here.spelling(), here.type().spelling(), there.type().spelling());
        }
        Disagreement ofSpace = ofSpace(here, there);
        if (ofSpace != null) {
            return ofSpace;
        } else if (here.rank() != there.rank() && !here.ignores('r') && !there.ignores('r')) {
            return new Disagreement.InRank(here.spelling(), here.rank(), there.rank());
        }
        return ofOrder(here, there);
    }

    /** nvfortran passes an assumed-shape dummy by its address, and any descriptor after all arguments. */
    private static boolean mayGoByAddress(Variable here, Variable there) {
        return (here.takesShapeFromActual()
                        && (here.ignores('r')
                                || !here.scope()
                                        .compilation()
                                        .options()
                                        .profileOrDefault()
                                        .follows(Rule.FLANG_ABI)))
                || Passings.goesByBaseAddressSomewhere(here)
                || Passings.goesByBaseAddressSomewhere(there);
    }

    private @Nullable Disagreement ofSpace(Variable here, Variable there) {
        CudaAttribute given = attribute(here);
        CudaAttribute wanted = attribute(there);
        boolean clash = given.isDeviceOnly()
                ? wanted == CudaAttribute.NONE && forwarding.fateOf(there) == Forwarding.Fate.TAKEN_FOR_HOST_DATA
                : (given == CudaAttribute.NONE || given == CudaAttribute.PINNED)
                        && wanted != CudaAttribute.NONE
                        && wanted != CudaAttribute.PINNED;
        boolean bothOnHost = body.execution() == Execution.HOST && definition.execution() == Execution.HOST;
        boolean sharedMemory =
                body.scope().compilation().options().memoryOrDefault() == MemoryMode.UNIFIED && !given.isDeviceOnly();
        return clash && bothOnHost && !sharedMemory && !here.ignores('d') && !there.ignores('d')
                ? new Disagreement.InSpace(here.spelling(), given, wanted)
                : null;
    }

    /** Names may differ freely, but two that have changed places mislead every caller. */
    private @Nullable Disagreement ofOrder(Variable here, Variable there) {
        List<String> names = body.dummies().stream().map(Variable::name).toList();
        List<String> defined = definition.dummies().stream().map(Variable::name).toList();
        int position = names.indexOf(here.name());
        int other = defined.indexOf(here.name());
        return other > position && names.get(other).equals(there.name())
                ? new Disagreement.InOrder(here.spelling(), position + 1, other + 1)
                : null;
    }

    private static boolean isHarmless(Disagreement how, Variable here, Variable there) {
        return switch (how) {
            case Disagreement.InRank _ ->
                !here.takesShapeFromActual() && !here.isIndirect() && (here.rank() == 0) == (there.rank() == 0);
            case Disagreement.InTrait trait -> trait.trait() == ArgumentFault.Trait.OPTIONAL;
            default -> false;
        };
    }

    private static boolean haveOneType(Variable one, Variable other) {
        return Pairing.accepts(one, other.type())
                || Pairing.accepts(other, one.type())
                || Conformance.areNamesakes(one.type(), other.type());
    }

    private static CudaAttribute attribute(Variable dummy) {
        return Attribution.declared(dummy, dummy.scope().compilation().options().profileOrDefault())
                .attribute();
    }
}
