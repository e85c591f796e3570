package cufscope.views.gpu;

import cufscope.gpu.client.GpuTarget;
import cufscope.gpu.client.ProbeClient;
import cufscope.gpu.query.Captures;
import cufscope.gpu.query.Device;
import cufscope.gpu.query.DevicesQuery;
import cufscope.gpu.query.LoadQuery;
import cufscope.gpu.query.MirrorQuery;
import cufscope.gpu.query.Reading;
import cufscope.gpu.query.WalkQuery;
import cufscope.views.binary.BinaryModel;
import cufscope.views.binary.BinaryView;
import cufscope.views.common.FileDialogs;
import cufscope.views.common.Lazy;
import cufscope.views.common.View;
import cufscope.views.descriptors.DescriptorsModel;
import cufscope.views.descriptors.DescriptorsView;
import cufscope.views.environment.EnvironmentModel;
import cufscope.views.environment.EnvironmentView;
import cufscope.views.gpu.shared.EvidenceBar;
import cufscope.views.gpu.shared.GpuLink;
import cufscope.views.gpu.shared.GpuLink.Status;
import cufscope.views.threads.OccupancySource;
import cufscope.views.workspace.Latest;
import cufscope.views.workspace.Notice;
import cufscope.views.workspace.ViewName;
import cufscope.views.workspace.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** Everything in the window that speaks of a GPU: three views, a status button and a menu, over one link. */
public final class GpuViews implements AutoCloseable {
    private final Workspace workspace;
    private final GpuLink link;
    private final Lazy<EnvironmentModel> environment;
    private final Lazy<DescriptorsModel> descriptors;
    private final Lazy<BinaryModel> binary;
    private final Lazy<View> environmentView;
    private final Lazy<View> descriptorsView;
    private final Lazy<View> binaryView;
    private final Lazy<StatusButton> status;
    private final ObjectProperty<OccupancySource> occupancy = new SimpleObjectProperty<>(OccupancySource.NONE);
    private boolean watching;

    public GpuViews(Workspace workspace, GpuTarget target) {
        this(workspace, new GpuLink(workspace.ui(), target, ProbeClient::new, ShippedCaptures::all));
    }

    public GpuViews(Workspace workspace, GpuLink link) {
        this.workspace = workspace;
        this.link = link;
        environment = new Lazy<>(() -> {
            var model = new EnvironmentModel(link, workspace.optionsInForce().profileOrDefault(), System.getenv());
            workspace.follow(
                    ViewName.ENVIRONMENT,
                    () -> model.choose(workspace.optionsInForce().profileOrDefault()));
            return model;
        });
        descriptors = new Lazy<>(() -> new DescriptorsModel(link, workspace.optionsInForce()));
        binary = new Lazy<>(() -> {
            var model = new BinaryModel(workspace, link);
            model.shownProperty()
                    .subscribe((_, shown) -> occupancy.set(new OccupancySource(
                            shown == null ? null : shown.findings(),
                            occupancy.get().capability())));
            return model;
        });
        environmentView = new Lazy<>(() -> new EnvironmentView(workspace, link, environment.get()));
        descriptorsView = new Lazy<>(() -> new DescriptorsView(workspace, link, descriptors.get()));
        binaryView = new Lazy<>(() -> new BinaryView(
                workspace, link, binary.get(), () -> environment.get().variables()));
        status = new Lazy<>(() -> new StatusButton(link));
        link.statusProperty().subscribe(now -> {
            // A GPU whose probe has failed is still the same GPU.
            if (!(now instanceof Status.Lost)) {
                workspace.limitTo(device().map(Device::limits).orElse(null));
                occupancy.set(new OccupancySource(
                        occupancy.get().binary(),
                        device().map(Device::capability).orElse(null)));
            }
        });
        workspace.viewProperty().subscribe(view -> {
            if (view.asksTheGpu() != watching) {
                watching = !watching;
                link.watch(watching);
            }
        });
    }

    /** Starts the probe and lists the devices, which holds none of them; call it once the window is up. */
    public void connect() {
        link.connect(link.target());
    }

    public View environment() {
        return environmentView.get();
    }

    public View descriptors() {
        return descriptorsView.get();
    }

    public View binary() {
        return binaryView.get();
    }

    /** For the toolbar. */
    public Node status() {
        return status.get();
    }

    public List<MenuItem> menuItems() {
        Menu examples = new Menu("Recorded Examples");
        // A menu with no item never opens, and the captures are not read until it does.
        examples.getItems().add(new SeparatorMenuItem());
        examples.setOnShowing(_ -> examples.getItems()
                .setAll(ShippedCaptures.all().stream()
                        .map(capture -> item(capture.query().title(), () -> reveal(List.of(capture))))
                        .toList()));
        return List.of(
                item("Devices and Connection…", () -> status.get().fire()),
                item("Reconnect", this::connect),
                new SeparatorMenuItem(),
                item("Open Compiled Code…", () -> BinaryView.browse(status(), workspace, binary.get())),
                new SeparatorMenuItem(),
                item(
                        "Open Capture…",
                        () -> FileDialogs.open(status(), "Open GPU Capture").ifPresent(this::openCapture)),
                item("Save Captures…", this::saveCaptures),
                examples);
    }

    public void openBinary(Path file) {
        binary.get().open(file);
        workspace.viewProperty().set(ViewName.BINARY);
    }

    public void openCapture(Path file) {
        new Latest("cufscope-capture", workspace.ui())
                .run(
                        () -> Captures.load(file),
                        this::reveal,
                        failure -> workspace.tell(Notice.failure(String.valueOf(failure.getMessage()))));
    }

    /** The way to the GPU that the user has chosen. */
    public GpuTarget target() {
        return link.target();
    }

    /** The live GPU, if there is one. */
    public Optional<Device> device() {
        return liveDevices().map(devices -> devices.answer().device());
    }

    public ObservableValue<OccupancySource> occupancy() {
        return occupancy;
    }

    /** The readings on show, then any other that was opened. */
    public List<Reading<?>> captures() {
        List<Reading<?>> readings = new ArrayList<>(liveDevices().stream().toList());
        environment
                .made()
                .map(model -> model.shownProperty().get().outcome().reading())
                .ifPresent(readings::add);
        descriptors
                .made()
                .map(model -> model.shownProperty().get().outcome().reading())
                .ifPresent(readings::add);
        binary.made()
                .map(model -> model.shownProperty().get())
                .map(shown -> shown.outcome().reading())
                .ifPresent(readings::add);
        for (Reading<?> opened : link.opened()) {
            if (readings.stream().noneMatch(reading -> reading.query().asksTheSameAs(opened.query()))) {
                readings.add(opened);
            }
        }
        return readings;
    }

    /** Puts each view on the first capture of its kind; the others show when their query is asked. */
    public void showCaptures(List<Reading<?>> captures) {
        link.open(captures);
        for (Reading<?> capture : captures.reversed()) {
            switch (capture.query()) {
                case MirrorQuery query -> environment.get().show(query);
                case WalkQuery query -> descriptors.get().show(query);
                case LoadQuery query -> binary.get().show(query);
                case DevicesQuery _ -> {}
            }
        }
    }

    @Override
    public void close() {
        link.close();
    }

    private void reveal(List<Reading<?>> captures) {
        // The view comes first, since it turns to the selected array when it appears.
        Optional<ViewName> view = captures.stream()
                .flatMap(capture -> switch (capture.query()) {
                    case MirrorQuery _ -> Stream.of(ViewName.ENVIRONMENT);
                    case WalkQuery _ -> Stream.of(ViewName.DESCRIPTORS);
                    case LoadQuery _ -> Stream.of(ViewName.BINARY);
                    case DevicesQuery _ -> Stream.empty();
                })
                .findFirst();
        view.ifPresent(workspace.viewProperty()::set);
        showCaptures(captures);
        if (view.isEmpty()) {
            status.get().fire();
        }
    }

    private void saveCaptures() {
        if (captures().isEmpty()) {
            workspace.tell(Notice.info("There is nothing to save: no GPU has answered, and no capture is open."));
        } else {
            EvidenceBar.save(workspace, status(), captures(), "gpu");
        }
    }

    private Optional<Reading<DevicesQuery.Answer>> liveDevices() {
        return link.statusProperty().get() instanceof Status.Live(var devices)
                ? Optional.of(devices)
                : Optional.empty();
    }

    private static MenuItem item(String text, Runnable action) {
        MenuItem item = new MenuItem(text);
        item.setMnemonicParsing(false);
        item.setOnAction(_ -> action.run());
        return item;
    }
}
