package cufscope.views.gpu;

import cufscope.views.common.Lazy;
import cufscope.views.common.Theme;
import cufscope.views.common.Ui;
import cufscope.views.gpu.shared.GpuLink;
import cufscope.views.gpu.shared.GpuLink.Status;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.layout.Region;
import javafx.stage.Modality;

/** Says in the toolbar whether a GPU is live, and opens the dialog of devices and connection. */
final class StatusButton extends Button {
    private final GpuLink link;
    private final Region light = new Region();
    private final Lazy<Dialog<ButtonType>> dialog = new Lazy<>(this::dialog);

    StatusButton(GpuLink link) {
        this.link = link;
        getStylesheets().add(Theme.sheet("gpu"));
        getStyleClass().addAll("flat", "gpu-status");
        setMnemonicParsing(false);
        setGraphic(light);
        Ui.described(this, "GPU devices and connection");
        setOnAction(_ -> dialog.get().show());
        link.statusProperty().subscribe(status -> {
            switch (status) {
                case Status.Connecting() -> show("GPU…", "connecting");
                case Status.Live(var devices) -> show(shortName(devices.device()) + ", live", "live");
                case Status.Absent _ -> show("No GPU", "absent");
                case Status.Lost _ -> show("GPU lost", "lost");
            }
        });
    }

    /** "NVIDIA H100 80GB HBM3" becomes "H100". */
    static String shortName(String device) {
        return device.replaceFirst("^(NVIDIA )?(GeForce |Tesla )?", "").replaceFirst("(\\d[^ -]*)[ -].*", "$1");
    }

    private void show(String text, String state) {
        setText(text);
        light.getStyleClass().setAll("gpu-light", state);
    }

    private Dialog<ButtonType> dialog() {
        Dialog<ButtonType> devices = new Dialog<>();
        devices.initOwner(getScene().getWindow());
        devices.initModality(Modality.NONE);
        devices.setTitle("GPU Devices and Connection");
        devices.setResizable(true);
        devices.getDialogPane().getStylesheets().add(Theme.sheet("gpu"));
        devices.getDialogPane().getStyleClass().add("device-dialog");
        devices.getDialogPane().setContent(Ui.styled(Ui.scrolling(new DevicePane(link)), "device-scroll"));
        devices.getDialogPane().getButtonTypes().add(ButtonType.CLOSE);
        devices.showingProperty().subscribe((_, showing) -> link.watch(showing));
        return devices;
    }
}
