package cufscope.model.lowering;

import cufscope.model.facts.CudaAttribute;
import cufscope.model.facts.Execution;
import cufscope.model.facts.Indirection;
import cufscope.model.facts.Location;
import cufscope.model.facts.Origin;
import cufscope.model.facts.Placement;
import cufscope.model.facts.Reason;
import cufscope.model.facts.ScopeFact;
import cufscope.model.facts.Space;
import cufscope.model.facts.Storage;
import cufscope.model.options.Profile;
import cufscope.model.options.Rule;
import cufscope.model.semantics.Scope;
import cufscope.model.semantics.Variable;
import cufscope.model.syntax.Attribute;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/** The sentences that say why a variable is where it is. */
final class PlacementReasons {
    private final Variable variable;
    private final Profile profile;
    private final Location declared;
    private final List<Reason> reasons = new ArrayList<>(3);

    private PlacementReasons(Variable variable, Profile profile, Location declared) {
        this.variable = variable;
        this.profile = profile;
        this.declared = declared;
    }

    static List<Reason> of(Variable variable, Placement placement, Profile profile, Location declared) {
        PlacementReasons all = new PlacementReasons(variable, profile, declared);
        Attribution attribution = Attribution.lowered(variable, profile);
        StorageRule rule = StorageRule.of(variable, attribution.attribute(), profile);
        all.attribute(attribution);
        all.add(rule.sentence(variable));
        all.consequences(placement, rule);
        return List.copyOf(all.reasons);
    }

    /** Why a variable has the attribute that calls and assignments go by. */
    static Reason ofAttribute(Variable variable, Profile profile) {
        return named(variable, Attribution.declared(variable, profile), profile);
    }

    /** Why a variable has the attribute that an ALLOCATE goes by. */
    static Reason ofLowered(Variable variable, Profile profile) {
        return named(variable, Attribution.lowered(variable, profile), profile);
    }

    private static Reason named(Variable variable, Attribution attribution, Profile profile) {
        PlacementReasons all = new PlacementReasons(variable, profile, variable.location());
        all.attribute(attribution);
        Reason first = all.reasons.getFirst();
        return new Reason(
                first.text().replaceFirst("\\b[Ii]t\\b", Matcher.quoteReplacement("'" + variable.name() + "'")),
                first.location());
    }

    private void add(String text) {
        reasons.add(new Reason(text, declared));
    }

    private void attribute(Attribution attribution) {
        String name = attribution.attribute().name();
        Attribute written = variable.cudaAttribute();
        Variable component = attribution.component();
        switch (attribution.cause()) {
            case NONE -> add(withoutAttribute());
            case WRITTEN ->
                reasons.add(new Reason(
                        "It is declared " + name + ".",
                        written == null ? declared : variable.tree().locate(written)));
            case MODULE_FILE_MARK ->
                add("Its module was built in " + attribution.attribute().spelling()
                        + " mode, and the module file marks it " + name + " implicitly.");
            case MEMORY_MODE ->
                add("It is " + (variable.indirection() == Indirection.POINTER ? "a pointer" : "allocatable")
                        + " with no CUDA attribute, and its file is built in "
                        + attribution.attribute().spelling() + " mode, so it is " + name + " implicitly.");
            case DEVICE_CODE ->
                reasons.add(
                        new Reason(inDeviceCode(), variable.scope().subprogram().location()));
            case COMPONENT -> placedBy(Objects.requireNonNull(component), written);
        }
    }

    private String withoutAttribute() {
        Execution execution = variable.scope().execution();
        if (variable.hidingMacro() != null) {
            return "It shows no CUDA attribute, but '" + variable.hidingMacro()
                    + "' is taken for a macro from a missing file, which may bring one.";
        } else if (execution == Execution.HOST_DEVICE) {
            return "It has no CUDA attribute in a HOST, DEVICE subprogram, which is compiled twice: this is the host's copy, and each GPU thread has its own.";
        } else if (!execution.isDeviceOnly() || variable.isComponent()) {
            return "It has no CUDA attribute.";
        }
        return variable.has(Attribute.Kind.VALUE)
                ? "It is a VALUE dummy of device code, which gets no implicit attribute."
                : variable.isResult()
                        ? "It is the result of a device function, which gets no implicit attribute."
                        : "No declaration names it, so it gets no implicit attribute, although it is in device code.";
    }

    private String inDeviceCode() {
        Scope subprogram = variable.scope().subprogram();
        String owner = (subprogram.execution().isKernel() ? "kernel " : "device subprogram ") + subprogram.name();
        return variable.isDummy()
                ? "It is a dummy argument of " + owner + " without VALUE, so it is DEVICE implicitly."
                : "It is declared in " + owner + ", so it is DEVICE implicitly.";
    }

    private void placedBy(Variable component, @Nullable Attribute written) {
        Attribution inner = Attribution.declared(component, profile);
        String caveat = inner.origin() == Origin.IMPLICIT
                ? " (the component's attribute is implicit; this case is inferred from upstream's review, not confirmed)"
                : "";
        reasons.add(new Reason(
                "Its type has the allocatable " + inner.attribute().name() + " component " + component.name()
                        + ", whose descriptor both sides must reach, so it is placed in managed memory" + caveat + ".",
                component.location()));
        if (written != null) {
            reasons.add(new Reason(
                    "That overrides the " + written.kind().name() + " written on it.",
                    variable.tree().locate(written)));
        }
    }

    private void consequences(Placement placement, StorageRule rule) {
        if (variable.indirection() == Indirection.POINTER) {
            add("Its data is wherever its target is; an ALLOCATE puts it in "
                    + (placement.data() == Space.HOST ? Space.HOST_HEAP : placement.data()).phrase() + ".");
        } else if (variable.isIndirect() && rule != StorageRule.PER_THREAD) {
            add(
                    placement.data() == Space.HOST_HEAP
                            ? "ALLOCATE puts its data in the host heap."
                            : "ALLOCATE puts its data in " + placement.data().phrase() + ".");
        }
        if (placement.descriptor() == Space.MANAGED) {
            add("flang keeps the descriptor in managed memory, where host and device can both read it.");
        } else if (rule == StorageRule.MODULE
                && variable.isIndirect()
                && placement.attribute() == CudaAttribute.DEVICE) {
            add("The GPU has a copy of the descriptor, which is brought up to date at each ALLOCATE.");
        }
        if (rule == StorageRule.MAIN_ALLOCATED
                && variable.isInitialized()
                && !variable.isIndirect()
                && profile == Profile.FLANG_22) {
            add("flang 22 emits no code for its initial value.");
        }
        if (!profile.follows(Rule.FLANG_ABI)
                && (rule.storage() == Storage.CUF_ALLOC || variable.scope().kind() == ScopeFact.Kind.PROGRAM)) {
            add("NVIDIA does not document how nvfortran provides this storage; the storage class shown is flang's.");
        }
    }
}
