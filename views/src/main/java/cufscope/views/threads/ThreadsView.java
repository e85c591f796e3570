package cufscope.views.threads;

import cufscope.model.facts.Examination;
import cufscope.model.facts.Id;
import cufscope.model.facts.Interior;
import cufscope.model.facts.Kernel;
import cufscope.model.index.Index;
import cufscope.model.index.Target;
import cufscope.model.runtime.Occupancy;
import cufscope.model.words.KernelWords;
import cufscope.views.common.KernelBar;
import cufscope.views.common.Seen;
import cufscope.views.common.Theme;
import cufscope.views.common.Ui;
import cufscope.views.common.View;
import cufscope.views.workspace.Notice;
import cufscope.views.workspace.Selection;
import cufscope.views.workspace.ViewName;
import cufscope.views.workspace.Workspace;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.ObservableValue;
import javafx.beans.value.WeakChangeListener;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Which thread of a kernel touches which element, and what that costs a warp. */
public final class ThreadsView implements View {
    private final Workspace workspace;
    private final ObservableValue<OccupancySource> occupancy;
    private final ChangeListener<OccupancySource> redraw = (_, _, _) -> draw();
    private final Replayer replayer;
    private final BorderPane root = new BorderPane();
    private final KernelBar bar;
    private final AccessList list;
    private final LaunchPanel launches;
    private final WhatIfBar controls;
    private final AccessPage page;
    private final VBox body;
    private final Seen selected = new Seen();
    private final Seen analysed = new Seen();
    private final Seen drawn = new Seen();
    private @Nullable Kernel kernel;
    private @Nullable Showing showing;

    /** Ahead of the one that is shown while its replay is under way. */
    private @Nullable WhatIf wanted;

    private int launch;
    private int position = -1;

    public ThreadsView(Workspace workspace, ObservableValue<OccupancySource> occupancy) {
        this.workspace = workspace;
        this.occupancy = occupancy;
        replayer = new Replayer(workspace.ui());
        bar = new KernelBar(workspace);
        Label title = Ui.fixed("What if", "strong");
        list = new AccessList(root, title, this::pick);
        launches = new LaunchPanel(workspace, this::turnToLaunch);
        controls = new WhatIfBar(
                title, change -> Optional.ofNullable(wanted).map(change).ifPresent(this::tryOut), this::foresee);
        HBox top = Ui.styled(new HBox(Ui.growing(list), launches), "accesses");
        top.setMinHeight(Region.USE_PREF_SIZE);
        page = new AccessPage(workspace);
        ScrollPane scroller = Ui.scrolling(page);
        scroller.setMinHeight(0);
        // The controls come first, so that nothing they change moves them from under the pointer.
        body = new VBox(controls, top, Ui.growing(scroller));
        root.getStyleClass().add("threads");
        root.getStylesheets().add(Theme.sheet("threads"));
        // The source outlives this view, which is dropped with its program.
        occupancy.addListener(new WeakChangeListener<>(redraw));
        workspace.follow(ViewName.THREADS, this::refresh);
    }

    @Override
    public Node node() {
        return root;
    }

    @Override
    public List<Node> tools() {
        return List.of(bar);
    }

    /** A name that was clicked in an access stands for the access here. */
    @Override
    public boolean explains(Target target) {
        return target instanceof Target.OfKernel
                || target instanceof Target.OfScope
                || spotChosen().isPresent();
    }

    @Override
    public void fillIn(Map<String, String> values) {
        if (wanted != null && showing != null) {
            wanted.filled(values, tile(showing))
                    .ifPresentOrElse(
                            this::tryOut,
                            () -> workspace.tell(Notice.failure(
                                    "This step's \"fill\" does not fit: it takes a \"block\" such as \"16, 16\","
                                            + " and a \"padding\" for an access to a shared array.")));
        }
    }

    private void refresh() {
        Index index = workspace.index();
        Id before = kernel == null ? null : kernel.id();
        Selection.Choice choice = workspace.selection().choiceProperty().get();
        // A choice that was only carried over to a new analysis has other facts, but is no new choice.
        boolean moved = choice == null
                ? selected.changed()
                : selected.changed(choice.target().id(), choice.shownAt());
        Optional<AccessPlaces.Spot> spot = moved ? spotChosen() : Optional.empty();
        kernel = spot.flatMap(found -> index.kernel(found.interior().kernel()))
                .or(() -> moved ? kernelChosen(index) : Optional.empty())
                .or(() -> index.kernel(workspace.procedureProperty().get()))
                .or(() -> index.kernel(before))
                .or(() -> index.kernels().stream()
                        .min(Comparator.comparing(each -> each.kind().isRegion())))
                .orElse(null);
        boolean another = kernel == null || !kernel.id().equals(before);
        if (another) {
            launch = 0;
            position = -1;
            wanted = null;
        }
        OptionalInt launched = moved ? launchChosen(index) : OptionalInt.empty();
        if (launched.isPresent() && launched.getAsInt() != launch) {
            launch = launched.getAsInt();
            wanted = null;
        }
        if (analysed.changed(index) || wanted == null) {
            examine();
        }
        if (kernel != null) {
            workspace.procedureProperty().set(kernel.id());
        }
        // A device procedure that is called twice has two accesses at one place.
        spot.filter(found -> showing == null
                        || position < 0
                        || !showing.access(position)
                                .location()
                                .equals(found.access().location()))
                .ifPresent(found -> position = found.position());
        draw();
    }

    private Optional<AccessPlaces.Spot> spotChosen() {
        Selection.Choice choice = workspace.selection().choiceProperty().get();
        if (choice == null) {
            return Optional.empty();
        }
        Id preferred = choice.target() instanceof Target.OfKernel(var chosen)
                ? chosen.id()
                : workspace.procedureProperty().get();
        return AccessPlaces.at(workspace.index(), choice.shownAt(), preferred);
    }

    private Optional<Kernel> kernelChosen(Index index) {
        return switch (workspace.selection().target()) {
            case null -> Optional.empty();
            case Target.OfKernel(var chosen) -> Optional.of(chosen);
            case Target.OfCall(var call) -> index.kernel(index.calleeOf(call));
            case Target other -> index.scopeOf(other).flatMap(scope -> index.kernel(scope.id()));
        };
    }

    /** The examination of the launch that is selected, if it has one of its own. */
    private OptionalInt launchChosen(Index index) {
        if (kernel == null || !(workspace.selection().target() instanceof Target.OfCall(var call))) {
            return OptionalInt.empty();
        }
        List<Examination> all =
                index.interior(kernel.id()).map(Interior::examinations).orElse(List.of());
        return IntStream.range(0, all.size())
                .filter(at -> call.location().equals(all.get(at).launch()))
                .findFirst();
    }

    /** Takes the kernel's facts afresh, and tries the same what-if on them. */
    private void examine() {
        replayer.stop();
        showing = null;
        Interior interior =
                kernel == null ? null : workspace.index().interior(kernel.id()).orElse(null);
        if (interior == null || interior.examinations().isEmpty()) {
            wanted = null;
            Ui.show(bar, kernel != null);
            root.setCenter(NoThreads.of(workspace, kernel, interior));
        } else {
            launch = Math.min(launch, interior.examinations().size() - 1);
            Examination own = interior.examinations().get(launch);
            showing = Showing.of(interior, own);
            if (position < 0 || position >= interior.accesses().size()) {
                position = showing.mostTelling();
            }
            wanted = wanted == null ? showing.whatIf() : wanted.carriedTo(own, interior.accesses());
            replay(interior, wanted);
            Ui.show(bar, true);
            root.setCenter(body);
        }
        if (kernel != null) {
            bar.show(kernel.id(), kernel.name(), KernelWords.kind(kernel));
        }
    }

    private void turnToLaunch(int chosen) {
        launch = chosen;
        wanted = null;
        examine();
        draw();
    }

    private void pick(int chosen) {
        if (showing != null) {
            position = chosen;
            new AccessPlaces.Spot(showing.interior(), chosen).select(workspace);
            draw();
        }
    }

    private void tryOut(WhatIf next) {
        if (showing != null) {
            wanted = next;
            replay(showing.interior(), next);
            draw();
        }
    }

    private void replay(Interior interior, WhatIf tried) {
        Examination own = interior.examinations().get(launch);
        Examination.Replay replay = own.replay();
        if (replay == null || !tried.needsReplay()) {
            replayer.stop();
            showing = Showing.of(interior, own);
        } else {
            replayer.run(replay, tried.variation(), varied -> {
                showing = new Showing(interior, own, varied, tried);
                draw();
            });
        }
    }

    private void draw() {
        Showing now = showing;
        if (now == null
                || kernel == null
                || wanted == null
                || workspace.viewProperty().get() != ViewName.THREADS) {
            return;
        }
        controls.show(wanted, tile(now), now.own().replay() != null);
        Occupancy resident = occupancy.getValue().of(workspace.index(), kernel, now.examination());
        if (drawn.changed(workspace.index(), kernel.id(), launch, now.whatIf(), position, resident)) {
            list.show(now.rows(), position);
            launches.show(now, kernel, launch, resident);
            page.show(now, position, kernel.name());
        }
        foresee();
    }

    private void foresee() {
        Examination.Replay replay = showing == null ? null : showing.own().replay();
        if (replay != null && wanted != null) {
            replayer.foresee(
                    replay,
                    controls.nextSteps(wanted).stream()
                            .filter(WhatIf::needsReplay)
                            .map(WhatIf::variation)
                            .toList());
        }
    }

    private @Nullable String tile(Showing now) {
        return position < 0 ? null : now.access(position).tile();
    }
}
