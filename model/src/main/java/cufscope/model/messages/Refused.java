package cufscope.model.messages;

import cufscope.model.facts.Medium;
import cufscope.model.facts.Message;
import cufscope.model.options.Profile;
import java.util.List;

/** A fault that only some compilers refuse. */
public record Refused(Message fault, List<Profile> by) implements Advising {
    @Override
    public String text(Medium medium) {
        return fault.text(medium) + " (refused by " + Phrases.compilers(by) + ")";
    }
}
