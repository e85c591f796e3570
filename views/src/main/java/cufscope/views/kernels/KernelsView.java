package cufscope.views.kernels;

import cufscope.model.facts.Id;
import cufscope.model.facts.Kernel;
import cufscope.model.index.Index;
import cufscope.model.index.Target;
import cufscope.model.words.KernelWords;
import cufscope.views.common.EmptyState;
import cufscope.views.common.KernelBar;
import cufscope.views.common.MacroHint;
import cufscope.views.common.Seen;
import cufscope.views.common.Ui;
import cufscope.views.common.View;
import cufscope.views.workspace.ViewName;
import cufscope.views.workspace.Workspace;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** What a kernel really receives. It also shows the signature of a host or device procedure that is selected. */
public final class KernelsView implements View {
    private final Workspace workspace;
    private final BorderPane root = new BorderPane();
    private final ScrollPane scroller = Ui.scrolling(new VBox());
    private final KernelBar bar;
    private final Seen selected = new Seen();
    private final Seen drawn = new Seen();
    private @Nullable Routine shown;
    private @Nullable ProcedurePage page;

    public KernelsView(Workspace workspace) {
        this.workspace = workspace;
        bar = new KernelBar(workspace);
        workspace.follow(ViewName.KERNELS, this::refresh);
    }

    @Override
    public Node node() {
        return root;
    }

    @Override
    public List<Node> tools() {
        return List.of(bar);
    }

    @Override
    public boolean explains(Target target) {
        return target instanceof Target.OfKernel || target instanceof Target.OfScope;
    }

    private void refresh() {
        Index index = workspace.index();
        List<Kernel> kernels = index.kernels();
        Target target = workspace.selection().target();
        Id id = target == null ? null : target.id();
        Optional<Routine> kept = Routine.of(index, workspace.procedureProperty().get());
        boolean moved = selected.changed(target)
                && kept.filter(procedure -> procedure.takes(id)).isEmpty();
        Optional<Routine> next = (moved ? Routine.about(index, target) : Optional.<Routine>empty())
                .or(() -> kept)
                .or(() -> kernels.stream().findFirst().flatMap(first -> Routine.of(index, first.id())));
        next.ifPresent(procedure -> workspace.procedureProperty().set(procedure.id()));
        if (drawn.changed(index, next.map(Routine::id), workspace.recordings().process())) {
            next.ifPresentOrElse(this::show, this::showNothing);
        }
        if (page != null) {
            page.choose(id);
        }
    }

    private void show(Routine procedure) {
        if (shown == null || !shown.id().equals(procedure.id())) {
            scroller.setVvalue(0);
        }
        shown = procedure;
        page = new ProcedurePage(workspace, procedure);
        scroller.setContent(page);
        bar.show(procedure.id(), procedure.name(), kind(procedure));
        Ui.show(bar, true);
        root.setCenter(scroller);
    }

    private String kind(Routine procedure) {
        Kernel kernel = procedure.kernel();
        if (kernel == null) {
            return workspace
                    .index()
                    .scope(procedure.id())
                    .map(scope -> scope.execution().spelling().replace("-", " and ") + " procedure")
                    .orElse("procedure");
        }
        return KernelWords.kind(kernel);
    }

    private void showNothing() {
        shown = null;
        page = null;
        Ui.show(bar, false);
        root.setCenter(new EmptyState(
                Feather.CPU,
                "No kernels",
                "Nothing here is attributes(global), a !$cuf kernel loop or a compute construct that is switched on. Select any procedure to see its lowered signature.",
                MacroHint.buttons(workspace)));
    }
}
