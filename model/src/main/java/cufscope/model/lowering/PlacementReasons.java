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
import cufscope.model.messages.Excerpt;
import cufscope.model.messages.WhyAttributed;
import cufscope.model.messages.WhyPlaced;
import cufscope.model.options.Profile;
import cufscope.model.options.Rule;
import cufscope.model.semantics.Scope;
import cufscope.model.semantics.Variable;
import cufscope.model.syntax.Attribute;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The reasons why a variable is where it is. */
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
        all.add(new WhyPlaced.Provided(rule.provision(), variable.isIndirect()));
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
        return new Reason(new WhyAttributed.Named(variable.spelling(), all.why(attribution)), all.placeOf(attribution));
    }

    private void add(WhyPlaced why) {
        reasons.add(new Reason(why, declared));
    }

    private void attribute(Attribution attribution) {
        reasons.add(new Reason(why(attribution), placeOf(attribution)));
        Attribute written = variable.cudaAttribute();
        if (attribution.cause() == Attribution.Cause.COMPONENT && written != null) {
            reasons.add(new Reason(
                    new WhyPlaced.Overrides(written.kind().cuda()),
                    variable.tree().locate(written)));
        }
    }

    private WhyAttributed why(Attribution attribution) {
        return switch (attribution.cause()) {
            case NONE -> withoutAttribute();
            case WRITTEN -> new WhyAttributed.Written(attribution.attribute());
            case MODULE_FILE_MARK -> new WhyAttributed.MarkedInModuleFile(attribution.attribute());
            case MEMORY_MODE ->
                new WhyAttributed.ByMemoryMode(attribution.attribute(), variable.indirection() == Indirection.POINTER);
            case DEVICE_CODE -> {
                Scope subprogram = variable.scope().subprogram();
                yield new WhyAttributed.InDeviceCode(
                        subprogram.spelling(), subprogram.execution().isKernel(), variable.isDummy());
            }
            case COMPONENT -> {
                Variable component = Objects.requireNonNull(attribution.component());
                Attribution inner = Attribution.declared(component, profile);
                yield new WhyAttributed.ByComponent(
                        component.spelling(), inner.attribute(), inner.origin() == Origin.IMPLICIT);
            }
        };
    }

    private Location placeOf(Attribution attribution) {
        Attribute written = variable.cudaAttribute();
        return switch (attribution.cause()) {
            case NONE, MODULE_FILE_MARK, MEMORY_MODE -> declared;
            case WRITTEN -> written == null ? declared : variable.tree().locate(written);
            case DEVICE_CODE -> variable.scope().subprogram().location();
            case COMPONENT -> Objects.requireNonNull(attribution.component()).location();
        };
    }

    private WhyAttributed withoutAttribute() {
        Execution execution = variable.scope().execution();
        String macro = variable.hidingMacro();
        if (macro != null) {
            return new WhyAttributed.HiddenByMacro(new Excerpt(macro));
        } else if (execution == Execution.HOST_DEVICE) {
            return new WhyAttributed.CompiledTwice();
        } else if (!execution.isDeviceOnly() || variable.isComponent()) {
            return new WhyAttributed.None();
        }
        return variable.has(Attribute.Kind.VALUE)
                ? new WhyAttributed.ValueDummy()
                : variable.isResult() ? new WhyAttributed.DeviceResult() : new WhyAttributed.Undeclared();
    }

    private void consequences(Placement placement, StorageRule rule) {
        if (placement.data() == Space.WITH_ACTUAL) {
            add(new WhyPlaced.WithActual());
        } else if (variable.indirection() == Indirection.POINTER) {
            add(new WhyPlaced.WithTarget(placement.data() == Space.HOST ? Space.HOST_HEAP : placement.data()));
        } else if (variable.isIndirect() && rule != StorageRule.PER_THREAD) {
            add(new WhyPlaced.Allocated(placement.data()));
        }
        if (placement.descriptor() == Space.MANAGED) {
            add(new WhyPlaced.ManagedDescriptor());
        } else if (rule == StorageRule.MODULE
                && variable.isIndirect()
                && placement.attribute() == CudaAttribute.DEVICE) {
            add(new WhyPlaced.MirroredDescriptor());
        }
        if (rule == StorageRule.MAIN_ALLOCATED
                && variable.isInitialized()
                && !variable.isIndirect()
                && profile.follows(Rule.MAIN_INITIAL_VALUE_LOST)) {
            add(new WhyPlaced.InitialValueLost(profile));
        }
        if (!profile.follows(Rule.FLANG_ABI)
                && (rule.storage() == Storage.CUF_ALLOC || variable.scope().kind() == ScopeFact.Kind.PROGRAM)) {
            add(new WhyPlaced.Undocumented());
        }
    }
}
