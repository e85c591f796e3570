package cufscope.views.outline;

import cufscope.model.facts.ScopeFact;
import cufscope.model.index.Index;
import cufscope.model.index.Target;
import cufscope.model.words.Words;
import cufscope.views.common.Facts;
import cufscope.views.common.Seen;
import cufscope.views.common.Ui;
import cufscope.views.scenario.MainPrograms;
import cufscope.views.workspace.Input;
import cufscope.views.workspace.Request;
import cufscope.views.workspace.Workspace;
import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/** Where the sources hold several main programs, says which one is followed, until the user has chosen or agreed. */
public final class ProgramBar extends HBox {
    private final Workspace workspace;
    private final Label sentence = Facts.filling(Ui.label(""));
    private final Seen shown = new Seen();

    public ProgramBar(Workspace workspace) {
        this.workspace = workspace;
        getStyleClass().addAll("row", "program-bar");
        Ui.show(this, false);
        getChildren()
                .addAll(
                        Ui.icon(Feather.PLAY_CIRCLE),
                        sentence,
                        Ui.button(
                                "Choose another…",
                                () -> workspace.requests().send(new Request.ChooseProgram()),
                                "small"),
                        Ui.button(
                                "Follow this one",
                                () -> MainPrograms.followed(workspace.index())
                                        .ifPresent(program -> MainPrograms.follow(workspace, program)),
                                "small",
                                "accent"));
        workspace.follow(this::refresh);
    }

    private void refresh() {
        Index index = workspace.index();
        if (shown.changed(index)) {
            Optional<ScopeFact> program = MainPrograms.followed(index)
                    .filter(_ -> index.analysis().options().scenario().entry() == null
                            && !(workspace.inputProperty().get() instanceof Input.Recorded));
            program.ifPresent(
                    guessed -> sentence.setText(Words.count(index.programs().size(), "main program")
                            + " are here. Sizes and counts follow " + new Target.OfScope(guessed).name() + " in "
                            + guessed.location().file() + ", since none does more with the GPU."));
            Ui.show(this, program.isPresent());
        }
    }
}
