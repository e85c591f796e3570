package cufscope.model.threads;

import cufscope.model.facts.Location;
import cufscope.model.facts.Message;
import cufscope.model.facts.Reason;
import cufscope.model.facts.Severity;
import java.util.List;

/** Something to tell the user about a kernel's threads. */
public record Observation(Topic topic, Severity severity, Location location, Message message, List<Reason> notes) {
    public enum Topic {
        OUT_OF_BOUNDS,
        DIVERGENT_BARRIER,
        RACE,
        UNCOVERED,
        UNCOALESCED,
        BANK_CONFLICT
    }
}
