package cufscope.gpu.findings;

import cufscope.gpu.query.Listing;
import cufscope.model.facts.Examination;
import cufscope.model.runtime.Multiprocessor;
import cufscope.model.runtime.Occupancy;
import cufscope.model.words.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a kernel's machine code takes on one architecture whose multiprocessor is known. */
public record CompiledKernel(Occupancy.Target target, Listing.Resources resources) {
    /** That for the wanted architecture, or else the newest. Figures that a device link may yet raise are passed over. */
    static Optional<CompiledKernel> choose(List<Listing.Resources> all, @Nullable Multiprocessor wanted) {
        return all.stream()
                .filter(resources -> !resources.provisional())
                .flatMap(resources ->
                        Occupancy.Target.of(Occupancy.Origin.BINARY, List.of(resources.architecture())).stream()
                                .map(target -> new CompiledKernel(target, resources)))
                .max(Comparator.comparing((CompiledKernel each) ->
                                each.target.multiprocessor().equals(wanted))
                        .thenComparingInt(each -> each.target.multiprocessor().number()));
    }

    public int registers() {
        return resources.registers();
    }

    public Occupancy occupancy(Examination launch) {
        return Occupancy.of(target, launch, registers());
    }

    /** Such as "34 registers; 4,000 shared and 0 local bytes". */
    public static String spell(Listing.Resources resources) {
        Long local = resources.localBytes();
        return Words.count(resources.registers(), "register") + "; " + Words.number(resources.sharedBytes()) + " shared"
                + (local == null ? "" : " and " + Words.number(local) + " local") + " bytes"
                + (resources.provisional() ? "; the device link may add to these" : "");
    }
}
