package cufscope.views.outline;

import cufscope.model.facts.ScopeFact;
import cufscope.model.index.Index;
import cufscope.model.index.Target;
import cufscope.views.common.Badges;
import cufscope.views.common.PickList;
import cufscope.views.common.Ui;
import cufscope.views.scenario.MainPrograms;
import cufscope.views.workspace.Workspace;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The main programs, of which the user picks the one to follow. */
public final class ProgramSheet extends VBox {
    public ProgramSheet(Workspace workspace, Runnable close) {
        getStyleClass().addAll("column", "search-sheet");
        Index index = workspace.index();
        List<ScopeFact> programs = index.programs();
        PickList<ScopeFact> list = new PickList<>(
                "A main program's name or file",
                "No main program has that in its name or its file.",
                program -> Ui.row(
                        Badges.of(new Target.OfScope(program)),
                        Ui.fixed(new Target.OfScope(program).name(), "mono"),
                        program.id().equals(index.forecast().entry()) ? Ui.fixed("followed", "pill") : new Region(),
                        Ui.spacer(),
                        Ui.label(program.location().file(), "caption")),
                program -> {
                    close.run();
                    MainPrograms.follow(workspace, program);
                    workspace.selection().select(program.id());
                });
        list.queryProperty()
                .subscribe(text -> list.show(programs.stream()
                        .filter(program -> (program.name() + " "
                                        + program.location().file())
                                .toLowerCase(Locale.ROOT)
                                .contains(text.strip().toLowerCase(Locale.ROOT)))
                        .sorted(Comparator.comparing(
                                program -> !program.id().equals(index.forecast().entry())))
                        .toList()));
        getChildren().addAll(Ui.label("Which main program should sizes and counts follow?", "strong"), list);
    }
}
