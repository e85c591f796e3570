package cufscope.views.shell;

import cufscope.views.lessons.Shelf;
import cufscope.views.source.SourceActions;
import cufscope.views.workspace.Drafts;
import cufscope.views.workspace.Input;
import cufscope.views.workspace.ProjectStore;
import cufscope.views.workspace.Request;
import cufscope.views.workspace.Workspace;
import java.util.Map;
import java.util.function.Function;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** What opens, saves and closes. */
final class FileMenu {
    private FileMenu() {}

    static Menu of(
            Shell shell, Workspace workspace, Settings settings, Host host, Function<MenuCommand, MenuItem> item) {
        Menu examples = new Menu("Examples");
        Shelf.examples()
                .forEach(entry -> examples.getItems()
                        .add(item.apply(MenuCommand.of(entry.title(), "", () -> shell.openExample(entry)))));
        BooleanBinding noProgram = workspace.inputProperty().isNull();
        BooleanBinding notOnDisk = Bindings.createBooleanBinding(
                () -> !(workspace.inputProperty().get() instanceof Input.OnDisk), workspace.inputProperty());
        BooleanBinding noSources = noProgram.or(Bindings.createBooleanBinding(
                () -> workspace.inputProperty().get() instanceof Input.Recorded, workspace.inputProperty()));
        BooleanProperty noRecording = new SimpleBooleanProperty();
        workspace.follow(() -> noRecording.set(workspace.recordings().joined() == null));
        Drafts drafts = workspace.drafts();
        SourceActions source = shell.source().actions();
        return new Menu(
                "_File",
                null,
                item.apply(MenuCommand.of("New scratch file", "Shortcut+N", shell::openScratch)),
                item.apply(MenuCommand.of("Open file…", "Shortcut+O", shell::chooseFile)),
                item.apply(MenuCommand.of("Open folder…", "Shortcut+Shift+O", shell::chooseFolder)),
                recent(settings, host),
                examples,
                new SeparatorMenuItem(),
                item.apply(MenuCommand.of("Save", "Shortcut+S", source::save).unless(noSources)),
                item.apply(MenuCommand.of("Save all", "", () -> drafts.save(drafts.unsaved()))
                        .unless(drafts.standingsProperty().isEqualTo(Map.of()))),
                item.apply(MenuCommand.of("Save options in project file", "", () -> ProjectStore.saveOptions(workspace))
                        .unless(notOnDisk)),
                item.apply(MenuCommand.of("Save bundle…", "Shortcut+Shift+S", host::saveBundle)
                        .unless(noProgram)),
                item.apply(MenuCommand.of("Save view as PNG…", "", shell.inspector()::savePicture)
                        .unless(noProgram)),
                new SeparatorMenuItem(),
                item.apply(MenuCommand.of("Record a run…", "Shortcut+R", host::record)),
                item.apply(MenuCommand.of("Open a recording…", "", shell::chooseRecording)),
                item.apply(MenuCommand.of("Close the recording", "", workspace.recordings()::close)
                        .unless(noRecording)),
                new SeparatorMenuItem(),
                item.apply(MenuCommand.of("Macros and options…", "Shortcut+M", shell::editOptions)
                        .unless(noProgram)),
                item.apply(MenuCommand.of(
                                "Choose the main program…",
                                "Shortcut+P",
                                () -> workspace.requests().send(new Request.ChooseProgram()))
                        .unless(noSources.or(Bindings.createBooleanBinding(
                                () -> workspace.index().programs().size() < 2, workspace.indexProperty())))),
                item.apply(MenuCommand.of("Import a build log…", "Shortcut+I", shell::importLog)
                        .unless(notOnDisk)),
                item.apply(
                        MenuCommand.of("Analyse again", "F5", workspace::reload).unless(noProgram)),
                item.apply(
                        MenuCommand.of("Verify with flang", "F6", host::verify).unless(noSources)),
                new SeparatorMenuItem(),
                item.apply(MenuCommand.of("Close tab", "Shortcut+W", source::closeTab)
                        .unless(noProgram)),
                item.apply(MenuCommand.of("Close project", "Shortcut+Shift+W", shell::showWelcome)),
                item.apply(MenuCommand.of("Quit", "Shortcut+Q", shell::quit)));
    }

    private static Menu recent(Settings settings, Host host) {
        Menu recent = new Menu("Open recent");
        Runnable fill = () -> {
            recent.getItems()
                    .setAll(settings.recent.stream()
                            .map(opened -> MenuCommand.of(opened.getFirst().toString(), "", () -> host.open(opened))
                                    .menuItem())
                            .toList());
            recent.setDisable(settings.recent.isEmpty());
        };
        settings.recent.subscribe(fill);
        fill.run();
        return recent;
    }
}
