package cufscope.views.common;

import cufscope.model.facts.Location;
import cufscope.model.facts.NameCase;
import cufscope.model.facts.ScopeFact;
import cufscope.model.project.ProjectFile;
import cufscope.model.words.Words;
import cufscope.views.workspace.Input;
import cufscope.views.workspace.ProjectStore;
import cufscope.views.workspace.Workspace;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;

/** Lets the user say which of several files gives a module. */
public final class ModuleChoice {
    private ModuleChoice() {}

    /** Empty unless the name has several definitions and there is a folder to save the choice in. */
    public static Optional<Node> of(Workspace workspace, String module) {
        List<Location> places = workspace.index().analysis().modules().stream()
                .filter(other ->
                        other.kind() == ScopeFact.Kind.MODULE && other.name().equalsIgnoreCase(module))
                .flatMap(other -> Stream.ofNullable(other.location()))
                .toList();
        if (places.size() < 2 || !(workspace.inputProperty().get() instanceof Input.OnDisk)) {
            return Optional.empty();
        }
        return Optional.of(new Card(
                Words.count(places.size(), "file") + " define " + module,
                Ui.wrapped(
                        "A USE takes the module of its own file, or else the nearest. A choice made here is saved in "
                                + ProjectFile.FILE_NAME + ".",
                        "muted"),
                Facts.some(
                        places,
                        6,
                        place -> Ui.styled(
                                Ui.row(
                                        Facts.filling(Ui.link(
                                                place.file(),
                                                () -> workspace.selection().showPlace(place))),
                                        Ui.button(
                                                "Use this one",
                                                () -> ProjectStore.chooseModule(
                                                        workspace, NameCase.folded(module), place.file()),
                                                "small")),
                                "item"))));
    }
}
