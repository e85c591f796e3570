package cufscope.views.source;

import cufscope.model.index.Target;
import cufscope.model.words.Summary;
import cufscope.model.words.Words;
import cufscope.views.common.Badges;
import cufscope.views.common.Lazy;
import cufscope.views.common.NameMenu;
import cufscope.views.common.Ui;
import cufscope.views.workspace.Named;
import cufscope.views.workspace.Workspace;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.fxmisc.richtext.NavigationActions;

/** The context menu of an editor: the problems on the line, what can be asked about the name, and the clipboard. */
final class SourceMenu {
    private static final int LETTERS = 70;

    private SourceMenu() {}

    static void attach(Workspace workspace, Editor editor) {
        SourceArea area = editor.area();
        Lazy<ContextMenu> menu = new Lazy<>(ContextMenu::new);
        area.addEventFilter(MouseEvent.MOUSE_PRESSED, press -> {
            menu.made().ifPresent(ContextMenu::hide);
            if (press.getButton() == MouseButton.SECONDARY) {
                int at = area.hit(press.getX(), press.getY()).getInsertionIndex();
                if (at < area.getSelection().getStart()
                        || at > area.getSelection().getEnd()) {
                    area.moveTo(at, NavigationActions.SelectionPolicy.CLEAR);
                }
                area.requestFocus();
            }
        });
        area.setOnContextMenuRequested(request -> {
            request.consume();
            Point2D corner = area.getCaretBounds()
                    .filter(_ -> request.isKeyboardTrigger())
                    .map(caret -> new Point2D(caret.getMaxX(), caret.getMaxY()))
                    .orElse(new Point2D(request.getScreenX(), request.getScreenY()));
            menu.get().getItems().setAll(items(workspace, editor));
            menu.get().show(area.getScene().getWindow(), corner.getX(), corner.getY());
        });
    }

    private static List<MenuItem> items(Workspace workspace, Editor editor) {
        SourceArea area = editor.area();
        List<MenuItem> problems = editor.problemsAtCaret().stream()
                .map(problem -> {
                    MenuItem item = Ui.menuItem(
                            Words.shortened(Summary.of(problem).replace("`", ""), LETTERS),
                            () -> workspace.reveal(new Target.OfProblem(problem)));
                    item.setGraphic(Badges.severity(problem.severity()));
                    return item;
                })
                .toList();
        boolean selected = area.getSelection().getLength() > 0;
        return NameMenu.sections(List.of(
                editor.isCaretLineAnalysed()
                        ? NameMenu.items(workspace, Named.at(workspace.index(), editor.caret()))
                        : List.of(),
                problems,
                List.of(
                        item("Cut", area::cut, selected && area.isEditable()),
                        item("Copy", area::copy, selected),
                        item("Paste", area::paste, area.isEditable()))));
    }

    private static MenuItem item(String name, Runnable action, boolean possible) {
        MenuItem item = Ui.menuItem(name, action);
        item.setDisable(!possible);
        return item;
    }
}
