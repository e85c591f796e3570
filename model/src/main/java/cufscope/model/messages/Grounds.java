package cufscope.model.messages;

import cufscope.model.facts.CudaAttribute;
import cufscope.model.facts.Message;
import cufscope.model.options.Profile;
import cufscope.model.options.Rule;
import org.jspecify.annotations.Nullable;

/** Which compilers a fault is a fault under. */
public final class Grounds {
    private Grounds() {}

    public static boolean holdsUnder(Message fault, Profile profile) {
        Rule rule = ruleOf(fault);
        return fault instanceof Refused refused
                ? refused.by().contains(profile)
                : rule == null || profile.follows(rule);
    }

    /** The rule that makes it a fault; null if it is one under every compiler. */
    public static @Nullable Rule ruleOf(Message fault) {
        return switch (fault) {
            case Unportable unportable -> ruleOf(unportable.fault());
            case KernelFault.UnsupportedStatement _,
                    KernelFault.UnsupportedInputOutput _,
                    AttributeFault.PointerOnDevice _ -> Rule.DEVICE_STATEMENTS_LIMITED;
            case CallFault.LaunchFromDevice _, CallFault.Recursive _, KernelFault.Prefixed _ ->
                Rule.DEVICE_CALLS_LIMITED;
            case KernelFault.LoopApart _, KernelFault.LooseNest _ -> Rule.KERNEL_LOOPS_TIGHT;
            case KernelFault.SingleBound _ -> Rule.LAUNCH_BOUNDS_NEED_TWO;
            case KernelFault.MixedShared _ -> Rule.SHARED_OF_ONE_SORT;
            case KernelFault.HostAddress _, KernelFault.BindcDescriptor _ -> Rule.FLANG_ABI;
            case AttributeFault.Texture _,
                    AttributeFault.OnProcedure _,
                    AttributeFault.InBlockData _,
                    AttributeFault.ConstantOnHost _,
                    AttributeFault.UnifiedOffHost _ -> Rule.ATTRIBUTES_LIMITED;
            case AccessFault.OptionUnsuited option
            when option.needed() == CudaAttribute.DEVICE -> Rule.ATTRIBUTES_LIMITED;
            case AttributeFault.Incompatible incompatible
            when incompatible.obstacle() == AttributeFault.Obstacle.POINTER_ARRAY ->
                Rule.MANAGED_POINTER_ARRAYS_REFUSED;
            case AccessFault.DeviceRead _, AccessFault.HostIntrinsic _ -> Rule.HOST_READS_NOT_COPIED;
            case AccessFault.DeviceParent _ -> Rule.DEVICE_PARENT_OUT_OF_REACH;
            case CallFault.Noncontiguous section ->
                switch (section.consequence()) {
                    case PACKED_ON_HOST -> Rule.SECTIONS_PACKED_ON_HOST;
                    case ABORTS -> Rule.CONTIGUITY_CHECK;
                    case REFUSED -> null;
                };
            // A command seldom tells flang's release.
            case AttributeFault.Repacked _ -> Rule.FLANG_ABI;
            case ProjectFault.NeedsCuda _ -> Rule.CUDA_MODULE_NEEDS_CUDA;
            default -> null;
        };
    }
}
