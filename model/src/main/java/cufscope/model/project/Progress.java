package cufscope.model.project;

import cufscope.model.facts.Diagnostic;
import java.util.List;

/** Hears how far an analysis is, on any of its threads. */
@FunctionalInterface
public interface Progress {
    Progress NONE = (stage, done, total) -> {};

    void at(String stage, int done, int total);

    /** Hears the analysis's diagnostics, which are known well before its figures. It may yet be cancelled. */
    default void diagnosed(List<Diagnostic> all) {}
}
