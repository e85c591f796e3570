package cufscope.model.compare;

import cufscope.model.facts.NameCase;
import cufscope.model.options.Spelled;
import org.jspecify.annotations.Nullable;

/** A subject, an aspect or a value: as it is compared and given to programs, and as people read it. */
record Term(String code, String words) {
    /** A text that is made of names and words in lower case. */
    static Term named(String spelling) {
        return new Term(NameCase.folded(spelling), spelling);
    }

    static Term of(@Nullable Object value) {
        return switch (value) {
            case null -> of("unknown");
            case Term term -> term;
            case Spelled constant -> of(constant.spelling());
            default -> new Term(value.toString(), value.toString());
        };
    }
}
