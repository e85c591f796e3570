package cufscope.views.shell;

import cufscope.model.facts.Analysis;
import cufscope.views.calls.SiteList;
import cufscope.views.common.Facts;
import cufscope.views.common.Segments;
import cufscope.views.common.Ui;
import cufscope.views.workspace.ViewName;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** The line under the tabs: the pages of the chosen tab, and the controls of the page on show. */
final class PageBar extends HBox {
    /** Each list of statements is a page of its own, beside the step that they make up. */
    private record Page(ViewName view, @Nullable SiteList list) {
        String title() {
            return list == null ? view.page() : list.title();
        }
    }

    private final Segments<Page> pages = new Segments<>(allPages(), Page::title);
    private final ObjectProperty<SiteList> sites;
    private final HBox tools = Facts.filling(Ui.styled(Ui.row(), "page-tools"));
    private boolean showing;

    PageBar(ObjectProperty<SiteList> sites, Consumer<ViewName> picked) {
        this.sites = sites;
        getStyleClass().addAll("row", "view-bar", "page-bar");
        setMinWidth(0);
        getChildren().addAll(pages, tools);
        pages.valueProperty().subscribe((_, page) -> {
            if (!showing) {
                picked.accept(page.view());
                Optional.ofNullable(page.list()).ifPresent(sites::set);
            }
        });
    }

    /** @param turnable whether the other pages are offered */
    void show(ViewName shown, List<Node> controls, Analysis analysis, boolean turnable) {
        showing = true;
        pages.valueProperty().set(new Page(shown, shown == ViewName.CALLS ? sites.get() : null));
        showing = false;
        pages.offer(page -> page.view().group() == shown.group()
                && (page.list() == null || page.list().isOffered(analysis)));
        if (!controls.equals(tools.getChildren())) {
            tools.getChildren().setAll(controls);
        }
        Ui.show(pages, turnable && shown.group().views().size() > 1);
        Ui.show(this, pages.isVisible() || !controls.isEmpty());
    }

    private static List<Page> allPages() {
        return Stream.of(ViewName.values())
                .flatMap(view -> view == ViewName.CALLS
                        ? Stream.of(SiteList.values()).map(list -> new Page(view, list))
                        : Stream.of(new Page(view, null)))
                .toList();
    }
}
