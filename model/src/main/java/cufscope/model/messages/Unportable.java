package cufscope.model.messages;

import cufscope.model.facts.Medium;
import cufscope.model.facts.Message;
import cufscope.model.options.Profile;
import java.util.List;

/** A fault by a rule that the file's own compiler lacks. */
public record Unportable(Message fault, List<Profile> to) implements Advising {
    @Override
    public String text(Medium medium) {
        return fault.text(medium) + " (not portable to " + Phrases.compilers(to) + ")";
    }
}
