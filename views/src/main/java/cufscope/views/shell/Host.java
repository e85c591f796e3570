package cufscope.views.shell;

import cufscope.views.common.View;
import cufscope.views.threads.OccupancySource;
import cufscope.views.workspace.ViewName;
import java.nio.file.Path;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.MenuItem;

/** What the application adds to the window: the GPU, and files that are not Fortran. */
public interface Host {
    /** The Environment, Descriptors or Binary view. */
    View view(ViewName name);

    /** It changes with the open binary and the live GPU. */
    ObservableValue<OccupancySource> occupancy();

    Node gpuStatus();

    List<MenuItem> gpuMenu();

    /** Opens sources, a folder, a project file, a lesson, a binary, a recording or a bundle. */
    void open(List<Path> paths);

    /** Opens a file as a recording, whatever its name. */
    void openRecording(Path file);

    void saveBundle();

    /** Shows the sheet that runs a program on the GPU and records it. */
    void record();

    /** Has a compiler check the predictions, and gives its verdicts to the workspace. */
    void verify();

    String version();
}
