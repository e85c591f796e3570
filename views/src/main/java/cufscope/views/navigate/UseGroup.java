package cufscope.views.navigate;

import cufscope.model.facts.Use;
import cufscope.model.index.Usage;
import java.util.List;

/** The uses that a user asks for together. One that both reads and writes is in two groups. */
enum UseGroup {
    ALL("All"),
    WRITES("Writes"),
    READS("Reads"),
    LIFETIME("Allocate and free"),
    PASSES("Passed on");

    final String title;

    UseGroup(String title) {
        this.title = title;
    }

    List<Usage> of(List<Usage> uses) {
        return uses.stream().filter(use -> holds(use.access())).toList();
    }

    private boolean holds(Use.Access access) {
        return this == ALL
                || switch (access) {
                    case READ -> this == READS;
                    case WRITE -> this == WRITES;
                    case READWRITE -> this == READS || this == WRITES;
                    case ALLOCATE, FREE -> this == LIFETIME;
                    case PASS -> this == PASSES;
                };
    }
}
