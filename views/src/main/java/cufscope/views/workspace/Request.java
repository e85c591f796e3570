package cufscope.views.workspace;

import cufscope.model.facts.Location;
import cufscope.model.facts.Remedy;
import java.util.List;

/** What one part of the window asks of another that it does not know. */
public sealed interface Request {
    /** Makes a remedy's edits in the editor, where they can be undone. */
    record ApplyRemedy(Remedy remedy) implements Request {}

    /** Asks the user what becomes of unsaved files, and goes on unless that is cancelled or a save fails. */
    record Settle(List<String> files, Runnable then) implements Request {}

    record Inquire(Inquiry inquiry, Named subject) implements Request {}

    record OpenInEditor(Location place) implements Request {}

    /** Takes away a notice that is no longer true. */
    record Withdraw(Notice notice) implements Request {}

    record ChooseProgram() implements Request {}

    /** Takes away whatever speaks of the program that is being left. */
    record Leave() implements Request {}
}
