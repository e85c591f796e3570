package cufscope.views.shell;

import cufscope.model.facts.Origin;
import cufscope.model.facts.Space;
import cufscope.model.words.Words;
import cufscope.views.common.Badges;
import cufscope.views.common.Facts;
import cufscope.views.common.Ui;
import java.util.List;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;

/** The key to the badges, and every shortcut. */
final class HelpSheet extends VBox {
    private static final List<Space> SPACES = List.of(
            Space.HOST,
            Space.PINNED,
            Space.MANAGED,
            Space.UNIFIED,
            Space.GLOBAL,
            Space.CONSTANT,
            Space.SHARED,
            Space.PER_THREAD,
            Space.KERNEL_PARAMETER,
            Space.WITH_ACTUAL,
            Space.ENCLOSING);

    HelpSheet(List<MenuCommand> actions, String version) {
        getStyleClass().addAll("column", "help");
        VBox badges = Ui.column(Ui.label("Memory spaces", "strong"));
        SPACES.forEach(space ->
                badges.getChildren().add(Ui.row(Badges.of(space), Ui.label(Words.capitalized(space.phrase())))));
        badges.getChildren()
                .addAll(
                        Ui.label("Attributes", "strong"),
                        Ui.row(Badges.of(Space.GLOBAL, Origin.WRITTEN), Ui.label("Written in the source")),
                        Ui.row(Badges.of(Space.GLOBAL, Origin.IMPLICIT), Ui.label("Added by the compiler")),
                        Ui.row(Badges.of(Space.HOST, Origin.NONE), Ui.label("None")));
        VBox keys = Ui.styled(Ui.column(Ui.label("Shortcuts", "strong")), "tight");
        for (MenuCommand action : actions) {
            if (!action.shortcuts().isEmpty()) {
                keys.getChildren()
                        .add(Ui.row(Facts.filling(Ui.label(action.name())), Ui.fixed(action.keysText(), "caption")));
            }
        }
        GridPane columns = Ui.grid(45, 55);
        columns.addRow(0, badges, keys);
        getChildren()
                .addAll(Ui.label("cufscope " + version, "heading"), Ui.scrolling(Ui.styled(columns, "sheet-scroll")));
    }
}
