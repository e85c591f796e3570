package cufscope.views.shell;

import cufscope.model.facts.Space;
import cufscope.model.index.Target;
import cufscope.views.calls.CallsView;
import cufscope.views.calls.SiteList;
import cufscope.views.common.Pictures;
import cufscope.views.common.Seen;
import cufscope.views.common.Ui;
import cufscope.views.common.View;
import cufscope.views.compare.CompareView;
import cufscope.views.footprint.FootprintView;
import cufscope.views.kernels.KernelsView;
import cufscope.views.memory.MemoryView;
import cufscope.views.modules.ModulesView;
import cufscope.views.overview.OverviewView;
import cufscope.views.problems.ProblemsView;
import cufscope.views.run.RunView;
import cufscope.views.step.StepView;
import cufscope.views.threads.ThreadsView;
import cufscope.views.why.WhyPanel;
import cufscope.views.workspace.ViewName;
import cufscope.views.workspace.Workspace;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The views, their tabs, and the reason panel below them. */
final class Inspector extends VBox {
    private static final double REASONS_SHARE = 0.4;

    private final Workspace workspace;
    private final Host host;
    private final Map<ViewName, View> views = new EnumMap<>(ViewName.class);

    private final BorderPane body = new BorderPane();
    private final ObjectProperty<SiteList> sites = new SimpleObjectProperty<>(SiteList.CALLS);
    private final ViewTabs header = new ViewTabs(this::turnTo);
    private final PageBar pages = new PageBar(sites, this::turnTo);
    private final WhyPanel why;
    private final Seen opened = new Seen();
    private final Seen analysed = new Seen();

    Inspector(Workspace workspace, Host host) {
        this.workspace = workspace;
        this.host = host;
        getStyleClass().add("inspector");
        why = new WhyPanel(workspace);

        body.setMinSize(0, 0);
        body.setPrefSize(0, 0);

        why.maxHeightProperty().bind(heightProperty().multiply(REASONS_SHARE));
        getChildren().addAll(header, pages, Ui.growing(body), why);
        sites.subscribe(this::showPages);
        workspace.follow(this::refresh);
    }

    View view(ViewName name) {
        View view = views.get(name);
        if (view == null) {
            view = switch (name) {
                case OVERVIEW -> new OverviewView(workspace, this::listSpace, this::listSites);
                case FOOTPRINT -> new FootprintView(workspace);
                case STEP -> new StepView(workspace);
                case RUN -> new RunView(workspace, host::record);
                case MEMORY -> new MemoryView(workspace);
                case KERNELS -> new KernelsView(workspace);
                case THREADS -> new ThreadsView(workspace, host.occupancy());
                case CALLS -> new CallsView(workspace, sites);
                case MODULES -> new ModulesView(workspace);
                case PROBLEMS -> new ProblemsView(workspace);
                case COMPARE -> new CompareView(workspace);
                case ENVIRONMENT, DESCRIPTORS, BINARY -> host.view(name);
            };
            views.put(name, view);
        }
        return view;
    }

    void showAndFocus(ViewName name) {
        workspace.viewProperty().set(name);
        header.requestFocus();
    }

    void showTabs(boolean shown) {
        Ui.show(header, shown);
        showPages();
    }

    void listTransfers() {
        listSites(SiteList.TRANSFERS);
    }

    void savePicture() {
        Node shown = body.getCenter();
        Pictures.save(
                workspace,
                shown instanceof ScrollPane pane ? pane.getContent() : body,
                workspace.viewProperty().get().spelling());
    }

    private void turnTo(ViewName name) {
        workspace.viewProperty().set(name);
        // Whoever changes the view wants to see it, not the reasons that they have read.
        why.open(false);
    }

    private void listSites(SiteList list) {
        workspace.viewProperty().set(ViewName.CALLS);
        sites.set(list);
    }

    private void showPages() {
        ViewName name = workspace.viewProperty().get();
        View view = views.get(name);
        pages.show(
                name, view == null ? List.of() : view.tools(), workspace.index().analysis(), header.isVisible());
    }

    private void listSpace(Space space) {
        workspace.viewProperty().set(ViewName.MEMORY);
        ((MemoryView) view(ViewName.MEMORY)).list(space);
    }

    /** A hidden view would hold on to the analysis that it last showed. */
    private void dropViews(@Nullable ViewName kept) {
        for (ViewName name : ViewName.values()) {
            if (name != kept && !name.standsAlone()) {
                views.remove(name);
                workspace.unfollow(name);
            }
        }
    }

    private void refresh() {
        ViewName name = workspace.viewProperty().get();
        boolean open = workspace.inputProperty().get() != null;
        boolean reanalysed = analysed.changed(workspace.index());
        boolean another = opened.changed(workspace.inputProperty().get());
        if (another) {
            header.forgetPages();
        }
        if (another || (reanalysed && workspace.index().isLarge())) {
            dropViews(open ? name : null);
        }
        header.show(name, open, workspace.recordings().joined() != null);
        header.count(workspace.index());
        View view = open || name.standsAlone() ? view(name) : null;
        body.setCenter(view == null ? null : view.node());
        showPages();
        Target target = workspace.selection().target();
        boolean asked = view != null && target != null && !(target instanceof Target.OfPlace) && !view.explains(target);
        Ui.show(why, asked);
        if (asked) {
            why.show(Objects.requireNonNull(target));
        }
    }
}
