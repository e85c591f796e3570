package cufscope.views.shell;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.Scene;
import javafx.scene.input.TransferMode;

/** Opens the files that are dropped on the window. */
final class FileDrops {
    private FileDrops() {}

    static void accept(Scene scene, Host host) {
        scene.setOnDragOver(drag -> {
            if (drag.getDragboard().hasFiles()) {
                drag.acceptTransferModes(TransferMode.COPY);
            }
        });
        scene.setOnDragDropped(drop -> {
            List<Path> paths =
                    drop.getDragboard().getFiles().stream().map(File::toPath).toList();
            drop.setDropCompleted(!paths.isEmpty());
            if (!paths.isEmpty()) {
                host.open(paths);
            }
        });
    }
}
