package cufscope.model.compare;

import cufscope.model.facts.NameCase;
import cufscope.model.options.Spelled;
import org.jspecify.annotations.Nullable;

/** A subject, an aspect or a value: as it is compared and given to programs, and as people read it. */
record Wording(String code, String words) {
    /** A text that is made of names and words in lower case. */
    static Wording named(String spelling) {
        return new Wording(NameCase.folded(spelling), spelling);
    }

    static Wording of(@Nullable Object value) {
        return switch (value) {
            case null -> of("unknown");
            case Wording worded -> worded;
            case Spelled constant -> of(constant.spelling());
            default -> new Wording(value.toString(), value.toString());
        };
    }
}
