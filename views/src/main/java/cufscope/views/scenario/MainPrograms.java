package cufscope.views.scenario;

import cufscope.model.facts.ScopeFact;
import cufscope.model.index.Index;
import cufscope.views.workspace.Workspace;
import java.util.Optional;

/** Which of several main programs the figures follow. */
public final class MainPrograms {
    private MainPrograms() {}

    /** Empty unless there are several. */
    public static Optional<ScopeFact> followed(Index index) {
        return index.scope(index.forecast().entry())
                .filter(_ -> index.programs().size() > 1);
    }

    public static void follow(Workspace workspace, ScopeFact program) {
        String name = Assumptions.entryName(program, workspace.index().programs());
        workspace.changeScenario(scenario -> scenario.withEntry(name));
    }
}
