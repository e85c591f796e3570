package cufscope.model.messages;

import cufscope.model.facts.Medium;
import cufscope.model.facts.Message;

/** A message that may give {@link Advice}, or may hold a message that does. */
public interface Advising extends Message {
    @Override
    String text(Medium medium);

    @Override
    default String text() {
        return text(Medium.COMMAND_LINE);
    }
}
