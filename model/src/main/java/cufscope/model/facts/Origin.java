package cufscope.model.facts;

import cufscope.model.options.Spelled;

/** Where a CUDA attribute came from. */
public enum Origin implements Spelled {
    NONE,
    WRITTEN,
    IMPLICIT;

    /** For people, to whom "written" is an access. */
    public String phrase() {
        return switch (this) {
            case NONE -> "no attribute";
            case WRITTEN -> "as declared";
            case IMPLICIT -> "implicit";
        };
    }
}
