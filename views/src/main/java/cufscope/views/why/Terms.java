package cufscope.views.why;

import cufscope.model.facts.CudaAttribute;
import cufscope.model.facts.Placement;
import cufscope.model.facts.SymbolFact;
import cufscope.model.index.Index;
import cufscope.model.words.Words;
import java.util.ArrayList;
import java.util.List;

/** The compiler's terms for a variable, which stand beside the plain words. */
final class Terms {
    private Terms() {}

    static List<String> of(Index index, SymbolFact symbol) {
        Placement placement = symbol.placement();
        List<String> terms = new ArrayList<>();
        Long bytes = index.bytesOf(symbol);
        if (bytes == null) {
            terms.add(symbol.type().bytes() == null ? "size unknown" : "size set at run time");
        } else {
            terms.add(Words.count(bytes, "byte")
                    + (symbol.bytes() != null
                            ? ""
                            : symbol.role() == SymbolFact.Role.DUMMY ? " passed" : " allocated"));
        }
        if (symbol.descriptorBytes() != null) {
            terms.add(symbol.descriptorBytes() + "-byte descriptor");
        }
        if (placement.attribute() != CudaAttribute.NONE) {
            terms.add(placement.attribute().name() + ", " + placement.origin().phrase());
        }
        terms.add("storage: " + placement.storage().spelling());
        if (symbol.uniqueName() != null) {
            terms.add(symbol.uniqueName());
        }
        return terms;
    }
}
