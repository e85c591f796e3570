package cufscope.model.values;

import cufscope.model.facts.Location;
import cufscope.model.facts.NameCase;
import org.jspecify.annotations.Nullable;

/**
 * What a formula calls a value: a variable, a part of one, or one of its bounds.
 *
 * @param text in lower case
 * @param spelling the same as it is declared, which tells no two names apart
 * @param scope the qualified name of the scope that declares the variable; empty if that is missing
 * @param input whether the program reads the variable from outside somewhere
 */
public record Name(String text, String spelling, String scope, Location declared, Kind kind, boolean input) {
    /** Of a text and a scope as they are declared. */
    public Name(String spelling, String scope, Location declared, Kind kind, boolean input) {
        this(NameCase.folded(spelling), spelling, NameCase.folded(scope), declared, kind, input);
    }

    public enum Kind {
        INTEGER,
        LOGICAL,
        BOUND
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Name name
                && text.equals(name.text)
                && scope.equals(name.scope)
                && (scope.isEmpty() || declared.equals(name.declared));
    }

    @Override
    public int hashCode() {
        return 31 * text.hashCode() + scope.hashCode();
    }

    long bit() {
        return 1L << Formula.mix(0, hashCode());
    }

    public String qualified() {
        return scope + "::" + text;
    }
}
