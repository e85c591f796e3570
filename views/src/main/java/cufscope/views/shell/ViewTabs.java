package cufscope.views.shell;

import cufscope.views.common.Ui;
import cufscope.views.workspace.ViewName;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import javafx.geometry.Side;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/** The views' tabs on one line. Those that do not fit are in a menu at its end. */
final class ViewTabs extends HBox {
    private static final List<ViewName> FIRST_TO_GO = List.of(
            ViewName.BINARY,
            ViewName.DESCRIPTORS,
            ViewName.ENVIRONMENT,
            ViewName.COMPARE,
            ViewName.MODULES,
            ViewName.PROBLEMS,
            ViewName.CALLS,
            ViewName.THREADS,
            ViewName.KERNELS,
            ViewName.MEMORY,
            ViewName.RUN,
            ViewName.STEP,
            ViewName.FOOTPRINT);

    /** How much wider than it must be a tab gets where there is room, in ems. */
    private static final double SPREAD = 0.6;

    private final Map<ViewName, ToggleButton> tabs = new EnumMap<>(ViewName.class);
    private final Set<ViewName> offered = EnumSet.complementOf(EnumSet.of(ViewName.BINARY));
    private final Button more = Ui.iconButton(Feather.MORE_HORIZONTAL, "More views", this::showOthers);

    ViewTabs(Consumer<ViewName> picked) {
        getStyleClass().add("view-tabs");
        setMinSize(0, USE_PREF_SIZE);
        for (ViewName name : ViewName.values()) {
            ToggleButton tab = Ui.rigid(Ui.styled(new ToggleButton(name.title()), "view-tab"));
            tab.setId("tab-" + name.spelling());
            tab.setOnAction(_ -> {
                picked.accept(name);
                tab.setSelected(true);
            });
            tabs.put(name, Ui.growing(tab));
        }
        getChildren().addAll(tabs.values());
        getChildren().add(more);
    }

    void show(ViewName shown, boolean programOpen) {
        offered.add(shown);
        tabs.forEach((name, tab) -> {
            tab.setSelected(name == shown);
            tab.setDisable(!programOpen && !name.standsAlone());
        });
        Ui.show(tab(shown), true);
        requestLayout();
    }

    ToggleButton tab(ViewName name) {
        return Objects.requireNonNull(tabs.get(name));
    }

    @Override
    protected void layoutChildren() {
        Set<ViewName> fitting = EnumSet.copyOf(offered);
        double room = getWidth() - snappedLeftInset() - snappedRightInset();
        for (ViewName name : FIRST_TO_GO) {
            double needed = fitting.stream()
                            .mapToDouble(each -> snapSizeX(tab(each).prefWidth(-1)))
                            .sum()
                    + (fitting.equals(offered) ? 0 : more.prefWidth(-1));
            if (needed > room && !tab(name).isSelected()) {
                fitting.remove(name);
            }
        }
        tabs.forEach((name, tab) -> {
            Ui.show(tab, fitting.contains(name));
            tab.setMaxWidth(snapSizeX(tab.prefWidth(-1) + SPREAD * tab.getFont().getSize()));
        });
        Ui.show(more, !fitting.equals(offered));
        super.layoutChildren();
    }

    private void showOthers() {
        ContextMenu menu = new ContextMenu();
        for (ViewName name : offered) {
            if (!tab(name).isVisible()) {
                MenuItem item = Ui.menuItem(name.title(), tab(name)::fire);
                item.setDisable(tab(name).isDisable());
                menu.getItems().add(item);
            }
        }
        menu.show(more, Side.BOTTOM, 0, 0);
    }
}
