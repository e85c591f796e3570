package cufscope.model.facts;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The size that memory maps give a variable: as declared, or else that of its largest ALLOCATE of known size. */
public final class KnownSizes {
    private final Map<Id, Long> allocated = new HashMap<>();

    public KnownSizes(Analysis analysis) {
        for (Allocation allocation : analysis.allocations()) {
            if (allocation.symbol() != null && allocation.bytes() != null) {
                allocated.merge(allocation.symbol(), allocation.bytes(), Math::max);
            }
        }
    }

    public @Nullable Long bytesOf(SymbolFact symbol) {
        return symbol.bytes() != null ? symbol.bytes() : allocated.get(symbol.id());
    }
}
