package cufscope.views.shell;

import cufscope.model.options.MemoryMode;
import cufscope.model.options.Profile;
import cufscope.views.common.Theme;
import cufscope.views.common.Ui;
import cufscope.views.lessons.LessonPlayer;
import cufscope.views.lessons.Shelf;
import cufscope.views.workspace.Input;
import cufscope.views.workspace.ProjectStore;
import cufscope.views.workspace.Selection;
import cufscope.views.workspace.ViewName;
import cufscope.views.workspace.Workspace;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** The menu bar, and the list of every action for the keyboard and the search box. */
final class Menus {
    private final Shell shell;
    private final Workspace workspace;
    private final Settings settings;
    private final Host host;
    private final List<MenuCommand> actions = new ArrayList<>();
    private final BooleanBinding noProgram;
    private final MenuBar bar;

    Menus(Shell shell, Workspace workspace, Settings settings, Host host) {
        this.shell = shell;
        this.workspace = workspace;
        this.settings = settings;
        this.host = host;
        noProgram = workspace.inputProperty().isNull();
        Menu gpu = new Menu("G_PU");
        gpu.getItems().addAll(host.gpuMenu());
        gpu.getItems().stream()
                .filter(item -> item.getOnAction() != null)
                .forEach(item -> actions.add(
                        MenuCommand.of("GPU: " + item.getText(), "", item::fire).unless(item.disableProperty())));
        bar = Ui.rigid(new MenuBar(file(), view(), go(), gpu, lessons(), help()));
        for (Profile profile : Profile.values()) {
            actions.add(MenuCommand.of(
                    "Profile: " + profile.spelling(),
                    "",
                    () -> workspace.changeOptions(options -> options.withProfile(profile))));
        }
        for (MemoryMode mode : MemoryMode.values()) {
            actions.add(MenuCommand.of(
                    "Memory mode: " + mode.spelling(),
                    "",
                    () -> workspace.changeOptions(options -> options.withMemory(mode))));
        }
    }

    MenuBar bar() {
        return bar;
    }

    List<MenuCommand> actions() {
        return actions;
    }

    private Menu file() {
        Menu examples = new Menu("Examples");
        Shelf.examples()
                .forEach(entry -> examples.getItems()
                        .add(item(MenuCommand.of(entry.title(), "", () -> shell.openExample(entry)))));
        BooleanBinding notOnDisk = Bindings.createBooleanBinding(
                () -> !(workspace.inputProperty().get() instanceof Input.OnDisk), workspace.inputProperty());
        BooleanBinding noSources = noProgram.or(Bindings.createBooleanBinding(
                () -> workspace.inputProperty().get() instanceof Input.Recorded, workspace.inputProperty()));
        BooleanProperty noRecording = new SimpleBooleanProperty();
        workspace.follow(() -> noRecording.set(workspace.recordings().joined() == null));
        return menu(
                "_File",
                item(MenuCommand.of("New scratch file", "Shortcut+N", shell::openScratch)),
                item(MenuCommand.of("Open file…", "Shortcut+O", shell::chooseFile)),
                item(MenuCommand.of("Open folder…", "Shortcut+Shift+O", shell::chooseFolder)),
                recent(),
                examples,
                new SeparatorMenuItem(),
                item(MenuCommand.of("Record a run…", "Shortcut+R", host::record)),
                item(MenuCommand.of("Open a recording…", "", shell::chooseRecording)),
                item(MenuCommand.of("Close the recording", "", workspace.recordings()::close)
                        .unless(noRecording)),
                new SeparatorMenuItem(),
                item(MenuCommand.of("Macros and options…", "Shortcut+M", shell::editOptions)
                        .unless(noProgram)),
                item(MenuCommand.of("Import a build log…", "Shortcut+I", shell::importLog)
                        .unless(notOnDisk)),
                item(MenuCommand.of("Analyse again", "F5", workspace::reload).unless(noProgram)),
                item(MenuCommand.of("Verify with flang", "F6", host::verify).unless(noSources)),
                item(MenuCommand.of(
                                "Save options in project file", "Shortcut+S", () -> ProjectStore.saveOptions(workspace))
                        .unless(notOnDisk)),
                item(MenuCommand.of("Save bundle…", "Shortcut+Shift+S", host::saveBundle)
                        .unless(noProgram)),
                item(MenuCommand.of("Save view as PNG…", "", shell.inspector()::savePicture)
                        .unless(noProgram)),
                new SeparatorMenuItem(),
                item(MenuCommand.of("Close tab", "Shortcut+W", shell.source()::closeTab)
                        .unless(noProgram)),
                item(MenuCommand.of("Close project", "Shortcut+Shift+W", shell::showWelcome)),
                item(MenuCommand.of(
                        "Quit", "Shortcut+Q", () -> bar.getScene().getWindow().hide())));
    }

    private Menu recent() {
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

    private Menu view() {
        Menu menu = new Menu("_View");
        for (ViewName name : ViewName.values()) {
            MenuCommand show = MenuCommand.of(
                    name.title(), name.keys(), () -> shell.inspector().showAndFocus(name));
            menu.getItems().add(item(name.standsAlone() ? show : show.unless(noProgram)));
        }
        menu.getItems()
                .addAll(
                        new SeparatorMenuItem(),
                        item(MenuCommand.of(
                                "Show or hide the outline",
                                "Shortcut+Shift+E",
                                () -> settings.outlineShown.set(!settings.outlineShown.get()))),
                        item(MenuCommand.of(
                                "Show or hide the source",
                                "Shortcut+Shift+U",
                                () -> settings.sourceShown.set(!settings.sourceShown.get()))),
                        item(MenuCommand.of(
                                "Light or dark theme",
                                "Shortcut+Shift+D",
                                () -> settings.theme.set(
                                        settings.theme.get() == Theme.DARK ? Theme.LIGHT : Theme.DARK))),
                        item(MenuCommand.of("Zoom in", "Shortcut+Equals", () -> settings.zoomBy(1))),
                        item(MenuCommand.of("Zoom out", "Shortcut+Minus", () -> settings.zoomBy(-1))),
                        item(MenuCommand.of("Actual size", "Shortcut+0", () -> settings.zoom.set(1))),
                        item(MenuCommand.of("Presentation mode", "F11", shell::togglePresentation)));
        return menu;
    }

    private Menu go() {
        Selection selection = workspace.selection();
        return menu(
                "_Go",
                item(MenuCommand.of("Search symbols and actions…", "Shortcut+K", shell::search)),
                item(MenuCommand.of("Back", "Alt+Left", selection::back).unless(selection.nothingBehind())),
                item(MenuCommand.of("Forward", "Alt+Right", selection::forward).unless(selection.nothingAhead())),
                new SeparatorMenuItem(),
                item(MenuCommand.of("Go to declaration", "Shortcut+B", shell.source()::goToDeclaration)
                        .unless(noProgram)),
                item(MenuCommand.of("Uses of the selected variable", "Shortcut+U", shell.inspector()::listUses)
                        .unless(noProgram)),
                item(MenuCommand.of("Find in file…", "Shortcut+F", shell.source()::find)
                        .unless(noProgram)),
                item(MenuCommand.of("Find next", "F3", () -> shell.source().findNext(true))
                        .unless(noProgram)),
                item(MenuCommand.of(
                                "Find previous",
                                "Shift+F3",
                                () -> shell.source().findNext(false))
                        .unless(noProgram)),
                new SeparatorMenuItem(),
                item(MenuCommand.of("Go to the outline", "Alt+1", shell.outline()::focusTree)
                        .unless(noProgram)),
                item(MenuCommand.of("Go to the source", "Alt+2", shell.source()::focusEditor)
                        .unless(noProgram)),
                item(MenuCommand.of(
                                "Go to the view",
                                "Alt+3",
                                () -> shell.inspector()
                                        .showAndFocus(workspace.viewProperty().get()))
                        .unless(noProgram)));
    }

    private Menu lessons() {
        Menu menu = new Menu("_Lessons");
        LessonPlayer player = shell.lessons();
        Shelf.lessons()
                .forEach(entry -> menu.getItems()
                        .add(item(MenuCommand.of(entry.title(), "", () -> player.start(Shelf.lesson(entry))))));
        BooleanBinding noLesson = player.positionProperty().isNull();
        menu.getItems()
                .addAll(
                        new SeparatorMenuItem(),
                        item(MenuCommand.of("Open a lesson file…", "", shell::chooseFile)),
                        item(MenuCommand.of("Next step", "F8", () -> player.move(1))
                                .unless(noLesson)),
                        item(MenuCommand.of("Previous step", "F7", () -> player.move(-1))
                                .unless(noLesson)));
        return menu;
    }

    private Menu help() {
        return menu(
                "_Help",
                item(MenuCommand.of(
                        "Badges and shortcuts", "F1", () -> shell.showSheet(new HelpSheet(actions, host.version())))));
    }

    private MenuItem item(MenuCommand action) {
        actions.add(action);
        return action.menuItem();
    }

    private static Menu menu(String title, MenuItem... items) {
        return new Menu(title, null, items);
    }
}
