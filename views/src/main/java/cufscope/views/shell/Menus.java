package cufscope.views.shell;

import cufscope.model.options.MemoryMode;
import cufscope.model.options.Profile;
import cufscope.views.common.Theme;
import cufscope.views.common.Ui;
import cufscope.views.lessons.LessonPlayer;
import cufscope.views.lessons.Shelf;
import cufscope.views.workspace.ViewName;
import cufscope.views.workspace.Workspace;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.binding.BooleanBinding;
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
        SourceMenus source = new SourceMenus(shell, workspace, settings, this::item);
        bar = Ui.rigid(new MenuBar(
                FileMenu.of(shell, workspace, settings, host, this::item),
                source.edit(),
                view(),
                source.go(),
                gpu,
                lessons(),
                help()));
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

    private Menu lessons() {
        Menu menu = new Menu("_Lessons");
        LessonPlayer player = shell.lessons();
        Shelf.lessons()
                .forEach(entry -> menu.getItems()
                        .add(item(MenuCommand.of(
                                entry.title(),
                                "",
                                () -> workspace.drafts().settleAll(() -> player.start(Shelf.lesson(entry)))))));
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
