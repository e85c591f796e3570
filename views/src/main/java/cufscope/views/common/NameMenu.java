package cufscope.views.common;

import cufscope.model.facts.Location;
import cufscope.views.workspace.Input;
import cufscope.views.workspace.Inquiry;
import cufscope.views.workspace.Named;
import cufscope.views.workspace.Request;
import cufscope.views.workspace.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCombination;

/** The items of a context menu that lead on from a name, the same wherever the name stands. */
public final class NameMenu {
    public static final String EDITOR_KEYS = "Shortcut+E";

    private NameMenu() {}

    /** For what is selected; none if nothing is. */
    public static List<MenuItem> items(Workspace workspace) {
        return Named.of(
                        workspace.index(),
                        workspace.selection().choiceProperty().get())
                .map(subject -> items(workspace, subject))
                .orElse(List.of());
    }

    public static List<MenuItem> items(Workspace workspace, Named subject) {
        List<MenuItem> items = new ArrayList<>();
        for (Inquiry inquiry : Inquiry.values()) {
            subject.nameFor(inquiry, workspace.index())
                    .ifPresent(name -> items.add(item(
                            workspace, inquiry.about(name), inquiry.keys(), new Request.Inquire(inquiry, subject))));
        }
        Location place = subject.place();
        if (place != null && workspace.inputProperty().get() instanceof Input.OnDisk) {
            items.add(item(workspace, "Open in my editor", EDITOR_KEYS, new Request.OpenInEditor(place)));
        }
        return items;
    }

    /** With a rule between those that are not empty. */
    public static List<MenuItem> sections(List<List<MenuItem>> sections) {
        List<MenuItem> all = new ArrayList<>();
        for (List<MenuItem> section : sections) {
            if (!all.isEmpty() && !section.isEmpty()) {
                all.add(new SeparatorMenuItem());
            }
            all.addAll(section);
        }
        return all;
    }

    /** Gives a node, and all in it that have none, a menu of the selection's items and then its own. */
    public static void attach(Node node, Workspace workspace, Supplier<List<MenuItem>> own) {
        Lazy<ContextMenu> menu = new Lazy<>(ContextMenu::new);
        node.setOnContextMenuRequested(request -> {
            request.consume();
            // A menu that is still open would keep its place.
            menu.get().hide();
            menu.get().getItems().setAll(sections(List.of(items(workspace), own.get())));
            menu.get().show(node.getScene().getWindow(), request.getScreenX(), request.getScreenY());
        });
    }

    private static MenuItem item(Workspace workspace, String name, String keys, Request request) {
        MenuItem item = Ui.menuItem(name, () -> workspace.requests().send(request));
        item.setAccelerator(KeyCombination.valueOf(keys));
        return item;
    }
}
