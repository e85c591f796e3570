package cufscope.views.shell;

import cufscope.model.facts.Severity;
import cufscope.model.index.Index;
import cufscope.model.words.Words;
import cufscope.views.common.Ui;
import cufscope.views.workspace.ViewGroup;
import cufscope.views.workspace.ViewName;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;

/** The row of tabs. A tab opens on the page that it showed last. */
final class ViewTabs extends TabPane {
    private final Map<ViewGroup, Tab> tabs = new EnumMap<>(ViewGroup.class);
    private final Map<ViewGroup, ViewName> lastShown = new EnumMap<>(ViewGroup.class);
    private final Label problems = Ui.fixed("");
    private boolean showing;

    ViewTabs(Consumer<ViewName> picked) {
        getStyleClass().add("view-tabs");
        setTabClosingPolicy(TabClosingPolicy.UNAVAILABLE);
        setMinSize(0, USE_PREF_SIZE);
        for (ViewGroup group : ViewGroup.values()) {
            Tab tab = Ui.styled(new Tab(group.title()), "view-tab");
            tab.setTooltip(Ui.tooltip(group.question()));
            tabs.put(group, tab);
        }
        getTabs().setAll(tabs.values());
        tabs.forEach((group, tab) -> tab.setOnSelectionChanged(_ -> {
            if (tab.isSelected() && !showing) {
                picked.accept(lastShown.getOrDefault(group, group.views().getFirst()));
            }
        }));
    }

    void show(ViewName shown, boolean programOpen, boolean runOpen) {
        showing = true;
        lastShown.put(shown.group(), shown);
        Tab run = tab(ViewGroup.RUN);
        boolean runWanted = runOpen || shown == ViewName.RUN;
        if (runWanted && !getTabs().contains(run)) {
            getTabs().add(run);
        }
        tabs.forEach((group, tab) ->
                tab.setDisable(!programOpen && !group.views().getFirst().standsAlone()));
        getSelectionModel().select(tab(shown.group()));
        if (!runWanted) {
            getTabs().remove(run);
        }
        showing = false;
    }

    /** All problems, in the colour of the worst. */
    void count(Index index) {
        int all = index.analysis().diagnostics().size();
        problems.setText(Words.number(all));
        problems.getStyleClass()
                .setAll(
                        "label",
                        "pill",
                        "tab-count",
                        index.totals().count(Severity.ERROR) > 0
                                ? "danger"
                                : index.totals().count(Severity.WARNING) > 0 ? "warning" : "accent");
        tab(ViewGroup.PROBLEMS).setGraphic(all == 0 ? null : problems);
    }

    void forgetPages() {
        lastShown.clear();
    }

    private Tab tab(ViewGroup group) {
        return Objects.requireNonNull(tabs.get(group));
    }
}
