package cufscope.gpu.run;

import cufscope.gpu.binary.EntryNames;
import cufscope.gpu.trace.CallDetail;
import cufscope.gpu.trace.CallKind;
import cufscope.gpu.trace.Trace;
import cufscope.model.facts.CallSite;
import cufscope.model.facts.Kernel;
import cufscope.model.facts.NameCase;
import cufscope.model.index.Index;
import cufscope.model.index.Target;
import cufscope.model.options.Rule;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads a launch's parameters as the dummies of its kernel. */
final class LaunchReader {
    private final Trace trace;
    private final Index index;
    private final EventOrigins origins;
    private final Addresses addresses;

    LaunchReader(Trace trace, Index index, EventOrigins origins, Addresses addresses) {
        this.trace = trace;
        this.index = index;
        this.origins = origins;
        this.addresses = addresses;
    }

    Optional<SeenLaunch> of(int event) {
        if (trace.groupOf(event).kind() != CallKind.LAUNCH
                || !(trace.detail(event).orElse(null) instanceof CallDetail.Launch launch)) {
            return Optional.empty();
        }
        EventOrigin from = origins.ofEvent(event);
        Kernel kernel = from.kernel();
        String entry = trace.groupOf(event).key().kernel();
        boolean nvfortran = EntryNames.isNvfortrans(entry, kernel)
                // Both compilers give an external kernel the same name.
                || (kernel != null
                        && entry.equals(NameCase.folded(kernel.name()) + "_")
                        && trace.flangRelease() == null
                        && !index.analysis().profile().follows(Rule.FLANG_ABI));
        List<CallDetail.Parameter> parameters = launch.parameters();
        List<SeenArgument> arguments = null;
        if (parameters != null) {
            List<Carriers> carriers = kernel == null ? List.of() : Carriers.of(kernel, parameters, nvfortran, index);
            ArgumentReader reader = new ArgumentReader(
                    index, addresses, event, parameters, trace.scans().of(event));
            arguments = carriers.isEmpty() ? reader.unnamed(entry) : reader.named(carriers, callOf(from));
        }
        return Optional.of(new SeenLaunch(
                event,
                kernel == null ? EntryNames.plain(entry) : kernel.name(),
                entry,
                kernel == null ? null : kernel.id(),
                from.location(),
                launch.grid(),
                launch.block(),
                launch.sharedBytes(),
                arguments,
                nvfortran));
    }

    /** Null in a file that has changed, where the call may now pass other arrays. */
    @Nullable
    CallSite callOf(EventOrigin from) {
        return from.only()
                                .filter(fact -> !origins.isInChangedFile(fact))
                                .flatMap(fact -> index.target(fact.id()))
                                .orElse(null)
                        instanceof Target.OfCall(var call)
                ? call
                : null;
    }
}
