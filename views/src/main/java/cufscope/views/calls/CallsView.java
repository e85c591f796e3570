package cufscope.views.calls;

import cufscope.model.facts.SymbolFact;
import cufscope.model.index.Index;
import cufscope.model.index.Target;
import cufscope.model.words.Words;
import cufscope.views.common.EmptyState;
import cufscope.views.common.Frames;
import cufscope.views.common.ListAndDetail;
import cufscope.views.common.MacroHint;
import cufscope.views.common.Seen;
import cufscope.views.common.Ui;
import cufscope.views.common.View;
import cufscope.views.workspace.ViewName;
import cufscope.views.workspace.Workspace;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.WeakChangeListener;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** What crosses between host and device: calls and launches, transfers, allocations, directives and contiguity checks. */
public final class CallsView implements View {
    private final Workspace workspace;
    private final ObjectProperty<SiteList> listing;
    private final ChangeListener<SiteList> redraw = (_, _, _) -> draw();
    private final Map<SiteList, Rows<?>> tables = new EnumMap<>(SiteList.class);
    private final HBox bar = Ui.row();
    private final BorderPane root = new BorderPane();
    private final ListAndDetail calls;
    private final Seen selected = new Seen();

    private final Seen listed = new Seen();
    private final Seen detailed = new Seen();
    private @Nullable Target call;
    private @Nullable CallPage page;
    private boolean begun;

    /** @param listing the list on show, which follows the selection */
    public CallsView(Workspace workspace, ObjectProperty<SiteList> listing) {
        this.listing = listing;
        this.workspace = workspace;
        calls = new ListAndDetail(rows(SiteList.CALLS).table());
        // The property outlives this view, which is dropped with its program.
        listing.addListener(new WeakChangeListener<>(redraw));
        workspace.follow(ViewName.CALLS, this::refresh);
    }

    @Override
    public Node node() {
        return root;
    }

    @Override
    public boolean explains(Target target) {
        return target instanceof Target.OfCall
                || (target instanceof Target.OfKernel(var kernel)
                        && !kernel.kind().isRegion())
                || target instanceof Target.OfScope;
    }

    @Override
    public List<Node> tools() {
        return List.of(bar);
    }

    private void refresh() {
        if (!begun && workspace.index().isMostlyDirectives()) {

            listing.set(SiteList.DIRECTIVES);
        }
        begun |= !workspace.index().isEmpty();
        Target target = workspace.selection().target();
        if (selected.changed(target)) {
            if (target instanceof Target.OfCall) {
                call = target;
            }
            SiteList.of(target).ifPresent(listing::set);
        }
        draw();
    }

    private void draw() {
        if (workspace.viewProperty().get() != ViewName.CALLS) {
            return;
        }
        Index index = workspace.index();
        SiteList kind = listing.get();
        Rows<?> rows = rows(kind);
        if (listed.changed(index, kind)) {
            rows.table().filterField().setPromptText("Filter " + Words.number(kind.count(index.analysis())));
            bar.getChildren().setAll(rows.table().filterField());
            root.setCenter(
                    kind.count(index.analysis()) == 0
                            ? new EmptyState(
                                    Feather.REPEAT,
                                    "Nothing to list",
                                    kind.whenEmpty() + " Look at another list, or change the macros.",
                                    MacroHint.buttons(workspace))
                            : kind == SiteList.CALLS ? calls : rows.table());
        }
        call = Optional.ofNullable(call)
                .flatMap(last -> index.target(last.id()))
                .or(() -> index.analysis().calls().stream()
                        .min(Comparator.comparing(site -> !site.isLaunch()))
                        .map(Target.OfCall::new))
                .orElse(null);
        rows.show(index, kind == SiteList.CALLS ? call : workspace.selection().target());
        if (call instanceof Target.OfCall(var site) && detailed.changed(index, site)) {
            boolean atOnce = page != null || !index.isLarge();
            page = new CallPage(workspace, site);
            Frames.run(List.of(this::showPage), atOnce);
        }
        if (page != null) {
            page.choose(workspace.selection().symbol().map(SymbolFact::id).orElse(null));
        }
    }

    private void showPage() {
        if (page != null) {
            calls.showDetail(page);
        }
    }

    private Rows<?> rows(SiteList kind) {
        return tables.computeIfAbsent(kind, _ -> kind.rows(workspace));
    }
}
