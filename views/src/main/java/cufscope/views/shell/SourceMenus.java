package cufscope.views.shell;

import cufscope.views.common.NameMenu;
import cufscope.views.navigate.LineSheet;
import cufscope.views.navigate.Navigator;
import cufscope.views.navigate.OwnEditor;
import cufscope.views.navigate.PlacesPanel;
import cufscope.views.source.SourceActions;
import cufscope.views.workspace.Input;
import cufscope.views.workspace.Inquiry;
import cufscope.views.workspace.Selection;
import cufscope.views.workspace.Workspace;
import java.util.function.Function;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** The Edit and Go menus. */
final class SourceMenus {
    private final Shell shell;
    private final Workspace workspace;
    private final Settings settings;
    private final Function<MenuCommand, MenuItem> item;
    private final SourceActions source;
    private final Navigator navigator;
    private final OwnEditor editor;
    private final BooleanBinding noProgram;

    SourceMenus(Shell shell, Workspace workspace, Settings settings, Function<MenuCommand, MenuItem> item) {
        this.shell = shell;
        this.workspace = workspace;
        this.settings = settings;
        this.item = item;
        source = shell.source().actions();
        navigator = new Navigator(workspace, source, shell.places());
        editor = new OwnEditor(workspace, settings.editor, shell::showSheet, shell::closeSheet);
        noProgram = workspace.inputProperty().isNull();
    }

    Menu edit() {
        BooleanBinding notOnDisk = Bindings.createBooleanBinding(
                () -> !(workspace.inputProperty().get() instanceof Input.OnDisk), workspace.inputProperty());
        return new Menu(
                "_Edit",
                null,
                item.apply(MenuCommand.of("Undo", "Shortcut+Z", source::undo).unless(source.keyboardElsewhere())),
                item.apply(
                        MenuCommand.of("Redo", "Shortcut+Shift+Z", source::redo).unless(source.keyboardElsewhere())),
                new SeparatorMenuItem(),
                inSource(MenuCommand.of("Find in file…", "Shortcut+F", source::find)),
                inSource(MenuCommand.of("Find next", "F3", () -> source.findNext(true))),
                inSource(MenuCommand.of("Find previous", "Shift+F3", () -> source.findNext(false))),
                inSource(MenuCommand.of("Find in the project…", "Shortcut+Shift+F", navigator::findInProject)),
                new SeparatorMenuItem(),
                item.apply(MenuCommand.of("Open in my editor", NameMenu.EDITOR_KEYS, navigator::openInEditor)
                        .unless(notOnDisk)),
                item.apply(MenuCommand.of("Choose my editor…", "", editor::choose)));
    }

    Menu go() {
        Selection selection = workspace.selection();
        PlacesPanel places = shell.places();
        BooleanBinding noList = places.openProperty().not();
        return new Menu(
                "_Go",
                null,
                item.apply(MenuCommand.of("Search symbols and actions…", "Shortcut+K", shell::search)),
                item.apply(MenuCommand.of("Back", "Alt+Left", selection::back).unless(selection.nothingBehind())),
                item.apply(MenuCommand.of("Forward", "Alt+Right", selection::forward)
                        .unless(selection.nothingAhead())),
                inSource(MenuCommand.of(
                        "Go to line…",
                        "Shortcut+G",
                        () -> shell.showSheet(new LineSheet(navigator, shell::closeSheet)))),
                new SeparatorMenuItem(),
                inSource(inquiry(Inquiry.DEFINITION).also("F12")),
                inSource(inquiry(Inquiry.USES).also("Shift+F12")),
                inSource(inquiry(Inquiry.CALLERS)),
                inSource(inquiry(Inquiry.CALLEES)),
                item.apply(MenuCommand.of("Next in the list", "F4", () -> places.step(1))
                        .unless(noList)),
                item.apply(MenuCommand.of("Previous in the list", "Shift+F4", () -> places.step(-1))
                        .unless(noList)),
                new SeparatorMenuItem(),
                withProgram(MenuCommand.of("Next problem", "F2", () -> navigator.stepToProblem(1))),
                withProgram(MenuCommand.of("Previous problem", "Shift+F2", () -> navigator.stepToProblem(-1))),
                new SeparatorMenuItem(),
                withProgram(MenuCommand.of("Go to the outline", "Alt+1", shell.outline()::focusTree)),
                inSource(MenuCommand.of("Go to the source", "Alt+2", source::focus)),
                withProgram(MenuCommand.of(
                        "Go to the view",
                        "Alt+3",
                        () -> shell.inspector()
                                .showAndFocus(workspace.viewProperty().get()))));
    }

    private MenuCommand inquiry(Inquiry inquiry) {
        return MenuCommand.of(inquiry.title(), inquiry.keys(), () -> navigator.inquire(inquiry));
    }

    /** It brings back a source that was hidden. */
    private MenuItem inSource(MenuCommand command) {
        return withProgram(command.after(() -> settings.sourceShown.set(true)));
    }

    private MenuItem withProgram(MenuCommand command) {
        return item.apply(command.unless(noProgram));
    }
}
